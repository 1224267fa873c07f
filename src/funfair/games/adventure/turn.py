"""What each part of the rules is handed: the unchanging setting, and one tick's state, post and events."""

import math

from funfair.games.adventure.island import Island
from funfair.games.adventure.state import FULL, NOTHING, TICK_RATE, WOUNDED, Adventure, Drop, Happened
from funfair.sim.contract import Event
from funfair.systems.character import Character, Point, Walker, World
from funfair.systems.events import Effect, Mediator
from funfair.systems.inventory import IN_GRID
from funfair.systems.rewind import Rewinder

MOST_DROPS = 48  # past this, the oldest is lost


class Setting:
    def __init__(self, island: Island, *, harm: float = 1.0, racing: bool = False) -> None:
        self.island, self.tuning, self.harm, self.racing = island, island.tuning, harm, racing
        self.world = World(island.ground, [*island.solids, *island.bulk])
        self.character = Character(self.world, self.tuning.file.movement, TICK_RATE)
        self.rewinder = Rewinder(self.tuning.file.rewind, TICK_RATE, self.character)
        self.walkers = {look: Walker(self.world, kind.build) for look, kind in self.tuning.foes.items()}
        self.mediator = mediator = Mediator[Adventure](lambda state: state.board)
        island.quests.connect(mediator, lambda state: state.log)
        island.items.connect(mediator, lambda state: state.bag)
        island.atlas.connect(mediator, lambda state: state.chart, shown_by=("show",))
        island.talks.connect(mediator, lambda state: state.talk)
        island.films.connect(mediator, lambda state: state.showing)
        mediator.add("hero", ("heal", "energise", "dropped", "end"), _heed)
        mediator.add("circuit", ("activate", "deactivate"), self._activate)
        mediator.answer("hurt", lambda state, _: state.hero.health < FULL)
        mediator.answer("wounded", lambda state, _: state.hero.health < WOUNDED)
        mediator.answer("charged", lambda state, _: state.power.hands.charges > 0)
        mediator.answer("rewinding", lambda state, _: state.trail.rewinding)
        mediator.answer("fighting", lambda state, kind: island.is_fighting(state.foes, kind))
        mediator.answer("tired", lambda state, _: state.hero.energy < FULL)
        mediator.answer("worn-down", lambda state, _: min(state.hero.health, state.hero.energy) < FULL)
        mediator.answer("opened", lambda state, id: island.is_opened(state.spent, id))
        mediator.answer("powered", lambda state, id: island.is_powered(state.live, id))

    def _activate(self, state: Adventure, effect: Effect) -> None:
        if effect.name in self.island.circuit.parts:
            self.island.circuit.activate(state.power, effect.name, "story", effect.verb == "activate")


class Turn:
    def __init__(self, setting: Setting, state: Adventure) -> None:
        self.setting, self.island, self.state = setting, setting.island, state
        self.post = setting.mediator.post(state)
        self.events: list[Event] = []

    def emit(self, kind: Happened, other: int = NOTHING, value: float = 0.0) -> None:
        self.events.append(Event(self.state.tick, len(self.events), kind.value, 0, other, float(value)))

    def note(self, text: str) -> None:
        self.state.note = text
        self.emit(Happened.NOTE)

    def perk(self, name: str) -> float:
        """One factor, over all that is worn."""
        perks, items = self.setting.tuning.file.perks, self.island.items.items
        worn = (items[stack.item].id for stack in self.state.bag.stacks if stack.slot != IN_GRID)
        return math.prod(getattr(perks[id], name) for id in worn if id in perks)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(start[0] - end[0], end[1] - start[1]))


def apart(first: Point, second: Point) -> float:
    """As seen from above."""
    return math.hypot(first[0] - second[0], first[1] - second[1])


def leave(state: Adventure, drop: Drop) -> None:
    state.drops = (*state.drops[1 - MOST_DROPS :], drop)


def _heed(state: Adventure, effect: Effect) -> None:
    hero = state.hero
    if effect.verb == "heal":
        hero.health = min(hero.health + effect.amount, FULL)
    elif effect.verb == "energise":
        hero.energy = min(hero.energy + effect.amount, FULL)
    elif effect.verb == "dropped":  # where she can come back for it, and not on a ferry or in the air
        leave(state, Drop(effect.name, effect.amount, hero.firm))
    else:
        state.won = True
