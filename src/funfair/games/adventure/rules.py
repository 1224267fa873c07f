"""The adventure's rules."""

from collections.abc import Sequence

from funfair.base.errors import UserError
from funfair.games.adventure import hero
from funfair.games.adventure.controls import Command
from funfair.games.adventure.course import COUNTDOWN_TICKS, count_down, tend_course
from funfair.games.adventure.fighting import swing
from funfair.games.adventure.foes import tend_foes
from funfair.games.adventure.island import read_island
from funfair.games.adventure.journey import Journey, journey_in, state_from
from funfair.games.adventure.requests import announce, serve
from funfair.games.adventure.state import COMMAND, DT, NOTHING, TICK_RATE, Adventure, HeroSeen, Run, Seen
from funfair.games.adventure.things import regrow, tend_circuit, tend_things
from funfair.games.adventure.turn import Setting, Turn
from funfair.sim.contract import Commands, Event, Outcome, Seat, Setup
from funfair.sim.progress import START, Progress
from funfair.systems.moves import press

HARM = {"easy": 0.5, "normal": 1.0, "hard": 1.5}
LONGEST_SITTING, LONGEST_RUN = 4 * 3600 * TICK_RATE, 600 * TICK_RATE


class AdventureRules:
    tick_rate = TICK_RATE
    command = COMMAND
    seats = 1

    def __init__(self, setup: Setup) -> None:
        self.setup, self.island = setup, read_island(setup.source, setup.level)
        self.racing, self.tuning = setup.mode == "time-attack", self.island.tuning
        if self.racing and not self.island.gates:
            raise UserError(f"{setup.level} has no [course], so it has no time attack. Play its story.")
        self.setting = Setting(self.island, harm=HARM[str(setup.options["difficulty"])], racing=self.racing)
        self.world = self.setting.world

    def start(self, seed: int, progress: Progress | None = None) -> Adventure:
        if self.racing:
            state = state_from(self.setting, Journey(), seed)
            state.foes, state.run = [], Run(COUNTDOWN_TICKS)
            return state
        saved = progress and progress.bookmark_in(self.setup.level, str(self.setup.options[START]))
        state = state_from(self.setting, journey_in(saved) if saved else Journey(), seed)
        self.setting.mediator.send(state, self.island.quests.begin(state.log))
        return state

    def step(self, state: Adventure, commands: Commands) -> Sequence[Event]:
        if self._is_over(state):
            return ()
        state.tick += 1
        turn, command = Turn(self.setting, state), Command._make(commands.item(0))
        if self.racing:
            self._race(turn, command)
            return turn.events
        serve(turn, command)
        if not command.still:
            state.clock += 1
            self._tell(turn, command)
        announce(turn)
        return turn.events

    def observe(self, state: Adventure, seat: Seat | None) -> Seen:
        island = self.island
        return Seen(
            state.tick,
            state.clock,
            self._hero_seen(state),
            tuple(state.foes),
            state.shots,
            state.drops,
            state.spent,
            state.live,
            state.power.levels.copy(),
            state.log.journal,
            island.items.observe(state.bag),
            island.atlas.observe(state.chart),
            island.talks.observe(state.talk),
            island.films.observe(state.showing),
            state.run,
            state.focus,
            state.prompt,
            state.note,
            state.leftovers.notes,
            state.faints,
            state.won,
        )

    def outcome(self, state: Adventure) -> Outcome | None:
        if not self._is_over(state):
            return None
        if self.racing:
            return Outcome(state.won, (-state.clock * DT,))
        return Outcome(state.won, (float(len(state.log.journal.finished())),))

    def _is_over(self, state: Adventure) -> bool:
        return state.won or state.tick >= (LONGEST_RUN if self.racing else LONGEST_SITTING)

    def _tell(self, turn: Turn, command: Command) -> None:
        state, island = turn.state, self.island
        if state.showing.busy:
            island.films.step(state.showing, command.skip, DT, turn.post)
            tend_circuit(turn)
            hero.stand(turn, command)
        elif state.talk.busy:
            island.talks.step(state.talk, command.reply, DT, turn.post)
            hero.stand(turn, command)
        elif state.freeze:
            state.freeze -= 1
            if command.attack:
                press(state.hero, 0)
        else:
            self._move(turn, command)
            tend_foes(turn)
            regrow(turn)

    def _race(self, turn: Turn, command: Command) -> None:
        if turn.state.run.countdown:
            count_down(turn)
            return
        turn.state.clock += 1
        if self._move(turn, command):
            tend_course(turn)

    def _move(self, turn: Turn, command: Command) -> bool:
        """Returns whether she is here and now, and neither away nor going back."""
        state = turn.state
        tend_circuit(turn)
        if state.hero.away:
            hero.come_round(turn)
            return False
        if hero.rewind(turn, command):
            state.focus, state.prompt = NOTHING, ""
            return False
        hero.run(turn, command)
        used = tend_things(turn, command.use)
        swing(turn, command.attack and not used)
        hero.weather(turn)
        return True

    def _hero_seen(self, state: Adventure) -> HeroSeen:
        body, own, rewinding = state.body, state.hero, state.trail.rewinding
        return HeroSeen(
            *body.at,
            body.heading,
            body.vx,
            body.vy,
            body.vz,
            body.grounded,
            doing=own.clip if rewinding else body.doing,
            paces=body.paces,
            move=own.move,
            frame=own.frame,
            health=own.health,
            energy=own.energy,
            charged=state.power.hands.charges > 0,
            rewinding=rewinding,
            rewind_left=self.setting.rewinder.seconds_left(state.trail),
            can_dash=not (body.resting or body.dash_spent),
            grace=own.grace,
            away=own.away,
            fainted=own.fainted,
            hazard=own.hazard,
        )
