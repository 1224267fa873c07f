"""A story so far, as stable ids: what a save slot holds, and the State that it gives."""

from typing import TYPE_CHECKING, Annotated

import msgspec
from msgspec import Meta, Struct, field

from funfair.base.errors import UserError
from funfair.games.adventure.foes import foe_at
from funfair.games.adventure.hero import come_round
from funfair.games.adventure.land import DRY
from funfair.games.adventure.state import FULL, TICK_RATE, Adventure, Drop, Hero, Leftovers
from funfair.games.adventure.turn import MOST_DROPS, Setting, Turn
from funfair.sim.codec import restore, snapshot
from funfair.sim.kernel import new_random
from funfair.sim.progress import Bookmark
from funfair.systems.atlas import SavedChart
from funfair.systems.character import Place, Point
from funfair.systems.cinematics import Showing
from funfair.systems.circuits import SavedCircuit
from funfair.systems.dialogue import SavedTalk
from funfair.systems.events import Board
from funfair.systems.inventory import SavedBag
from funfair.systems.quests import NO_QUEST, SavedQuests

if TYPE_CHECKING:
    from funfair.games.adventure.rules import AdventureRules

VERSION = 1

_Count = Annotated[int, Meta(ge=0, le=2**40)]
_Share = Annotated[float, Meta(ge=0, le=FULL)]


class Lying(Struct, frozen=True):
    item: str
    count: Annotated[int, Meta(ge=1, le=255)]
    at: Place


class Journey(Struct):
    """With its defaults, it is a story that has not begun."""

    version: int = VERSION
    ticks: _Count = 0
    at: Place | None = None
    heading: Annotated[float, Meta(ge=-360, le=360)] = 0.0
    waystone: str = ""
    health: _Share = FULL
    energy: _Share = FULL
    faints: _Count = 0
    flags: dict[str, _Count] = {}
    spent: dict[str, _Count] = {}  # by thing, the ticks until it grows back, or 0 for never
    foes: dict[str, _Count] = {}  # the health of those that have lost any
    drops: list[Lying] = []
    quests: SavedQuests = field(default_factory=SavedQuests)
    bag: SavedBag = field(default_factory=SavedBag)
    chart: SavedChart = field(default_factory=SavedChart)
    circuit: SavedCircuit = field(default_factory=SavedCircuit)
    talk: SavedTalk = SavedTalk()
    showing: Showing = field(default_factory=Showing)


def bookmark(rules: "AdventureRules", state: Adventure) -> Bookmark | None:
    """None in the finale, so that the last save leaves the side quests open."""
    scenes = {("talk", name) for name in (state.talk.conversation, *state.talk.waiting)}
    scenes |= {("play", name) for name in (state.showing.cinematic, *state.showing.waiting)}
    if rules.setting.racing or state.won or scenes & rules.island.finale:
        return None
    if state.hero.away:  # it holds her as she will be when she is put back
        state = restore(snapshot(state), state)
        while state.hero.away:
            come_round(Turn(rules.setting, state))
    island, followed = rules.island, state.log.journal.followed
    title = island.region_at(state.body.x, state.body.y).name
    title += "" if followed == NO_QUEST else f": {island.quests.rows[followed].quest.name}"
    content = msgspec.json.decode(msgspec.json.encode(journey_of(rules.setting, state)))
    return Bookmark(title, state.clock / TICK_RATE, content)


def journey_in(saved: Bookmark) -> Journey:
    advice = "It is kept as it is. Start from another slot."
    if saved.content.get("version", VERSION) != VERSION:
        raise UserError(f"The save in {saved.slot} is from another release of Funfair. {advice}")
    try:
        return msgspec.convert(saved.content, Journey)
    except msgspec.ValidationError as error:
        raise UserError(f"The save in {saved.slot} is damaged ({error}). {advice}") from error


def journey_of(setting: Setting, state: Adventure) -> Journey:
    island, hero, kept = setting.island, state.hero, state.leftovers
    waits = {number: max(due - state.clock, 1) for due, number in state.regrowing}
    spent = {thing.id: waits.get(number, 0) for number, thing in enumerate(island.things) if state.spent[number]}
    foes = zip(island.posts, state.foes, strict=True)
    return Journey(
        ticks=state.clock,
        at=_safe_place(setting, state),
        heading=state.body.heading % 360,
        waystone=hero.waystone,
        health=hero.health,
        energy=hero.energy,
        faints=state.faints,
        flags=dict(state.board.flags),
        spent=spent | kept.spent,
        foes={post.id: foe.health for post, foe in foes if foe.health < post.kind.health} | kept.foes,
        drops=[Lying(drop.item, drop.count, drop.at) for drop in (*kept.drops, *state.drops)],
        quests=island.quests.save(state.log),
        bag=island.items.save(state.bag),
        chart=island.atlas.save(state.chart),
        circuit=island.circuit.save(state.power),
        talk=island.talks.save(state.talk),
        showing=island.films.observe(state.showing),
    )


def state_from(setting: Setting, journey: Journey, seed: int) -> Adventure:
    island = setting.island
    log, lost_quests = island.quests.load(journey.quests)
    bag, lost_items = island.items.load(journey.bag)
    chart, lost_icons = island.atlas.load(journey.chart)
    power, lost_parts = island.circuit.load(journey.circuit)
    start = island.course_start if setting.racing else island.start
    body = setting.character.start(journey.at or start.at, power.levels, journey.heading)
    if not journey.at or setting.character.floor_under(*body.at, power.levels) < DRY:  # the land may have changed
        body = setting.character.start(start.at, power.levels, start.heading)
    waystone = journey.waystone if journey.waystone in island.numbers else ""
    hero = Hero(health=max(journey.health, 1.0), energy=journey.energy, firm=body.at, waystone=waystone)
    foes = [foe_at(post, min(journey.foes.get(post.id, post.kind.health), post.kind.health)) for post in island.posts]
    spent = bytes(thing.id in journey.spent for thing in island.things)
    state = Adventure(new_random(seed), body, hero, foes, power, Board(dict(journey.flags)), log, bag, chart, spent)
    state.clock, state.faints = journey.ticks, journey.faints
    state.live = bytes(cell.on for cell in power.cells.values())
    waits = ((wait, island.numbers[id]) for id, wait in journey.spent.items() if wait and id in island.numbers)
    state.regrowing = sorted((journey.ticks + wait, number) for wait, number in waits)
    drops = [Drop(lying.item, lying.count, lying.at) for lying in journey.drops]
    state.drops = tuple(drop for drop in drops if drop.item in island.items.numbers)[-MOST_DROPS:]
    posts = {post.id for post in island.posts}
    gone_things = {id: wait for id, wait in journey.spent.items() if id not in island.numbers}
    gone_foes = {id: health for id, health in journey.foes.items() if id not in posts}
    gone_drops = tuple(drop for drop in drops if drop.item not in island.items.numbers)
    gone = {"object": [*gone_things], "foe": [*gone_foes], "item": [drop.item for drop in gone_drops]}
    notes = [
        f"The {kind} '{id}' is no longer in the game. It is kept in the save." for kind in gone for id in gone[kind]
    ]
    notes = [*dict.fromkeys([*lost_quests, *lost_items, *lost_parts, *notes, *lost_icons])]
    state.leftovers = Leftovers(tuple(notes), gone_things, gone_foes, gone_drops)
    state.showing = island.films.load(journey.showing)
    island.talks.resume(state.talk, journey.talk, setting.mediator.post(state))
    return state


def _safe_place(setting: Setting, state: Adventure) -> Point:
    """The fixed floor under her, or her last firm ground if she is over the sea or a cliff."""
    body, walker = state.body, setting.character
    if body.grounded and body.z >= DRY and (body.on < 0 or not setting.world.solids[body.on].moves):
        return body.at
    x, y, z = body.x, body.y, walker.floor_under(*body.at, {})
    below = walker.start((x, y, z), state.power.levels)
    is_fixed = below.on < 0 or not setting.world.solids[below.on].moves
    return below.at if below.grounded and is_fixed and z >= DRY else state.hero.firm
