"""The brawler's rules."""

from collections.abc import Sequence

import numpy as np

from funfair.base.arrays import Records
from funfair.games.brawler.bout import AFTER, BEFORE, ON_STAGE, Bout, Terms
from funfair.games.brawler.flow import fade, run_screen
from funfair.games.brawler.referee import BEAT, count_goal, referee
from funfair.games.brawler.rulebook import DIFFICULTIES, write_book
from funfair.games.brawler.seats import FIRST_CHOICE_TICKS, LIVES, tend_lives, tend_seat
from funfair.games.brawler.stages import read_level
from funfair.games.brawler.state import (
    BODY,
    COMMAND,
    MATCH,
    MOST_ENEMIES,
    MOST_SEATS,
    MOST_THINGS,
    PLAYER,
    THING,
    TICK_RATE,
    Brawl,
    Happened,
    Phase,
    Seen,
    Status,
)
from funfair.games.brawler.tick import play
from funfair.games.brawler.world import LEDGER, MIND
from funfair.sim.codec import frozen_copy
from funfair.sim.contract import Commands, Event, Outcome, Seat, Setup
from funfair.sim.kernel import EventLog, new_random
from funfair.sim.progress import Progress
from funfair.systems.framing import CAMERA, SUBJECT, chain, cut

LONGEST_MATCH = 3 * 3600 * TICK_RATE
_BODIES = MOST_SEATS + MOST_ENEMIES
_IN_PLAY = Status.CHOOSING, Status.READY, Status.PLAYING, Status.CONTINUING


class BrawlRules:
    tick_rate = TICK_RATE
    command = COMMAND

    def __init__(self, setup: Setup) -> None:
        self.setup, self.seats, self.mode = setup, setup.seats, setup.mode
        self.level = read_level(setup.source, setup.level)
        self.stages = self.level.stages if self.mode == "story" else self.level.stages[:1]
        self.practice = any(stage.practice for stage in self.stages)
        self._has_goals = any(point.goal != "clear" for stage in self.stages for point in stage.checkpoints)
        scenes = {
            (number, cue): scene
            for number, stage in enumerate(self.stages)
            for cue, scene in (
                (BEFORE, stage.before),
                *enumerate(checkpoint.scene for checkpoint in stage.checkpoints),
                (AFTER, stage.after),
            )
            if scene
        }
        self.scenes = tuple(scenes.values())
        difficulty, versus = DIFFICULTIES[str(setup.options["difficulty"])], self.mode == "versus"
        self.book = write_book(difficulty, versus=versus, practice=self.practice and not versus)
        self._log, self._subjects = EventLog(Happened, capacity=8 * _BODIES), np.zeros(_BODIES, SUBJECT)
        self._commands = np.zeros(self.seats, COMMAND)
        self._command_bytes = self._commands.data.cast("B")
        chains = tuple(chain(stage.checkpoints) for stage in self.stages)
        parts = self.stages, chains, self.scenes, tuple(scenes), self.book, self._log.rows
        self._terms = Terms(self.mode, difficulty, *parts)

    def stage_ids(self) -> list[str]:
        """As `Progress.done` names them. Only a story has any."""
        return [f"stage:{name}" for name in self.level.ids] if self.mode == "story" else []

    def start(self, seed: int, progress: Progress | None = None) -> Brawl:
        screens = [self.setup.screen_of(seat) for seat in range(self.seats)]
        match, players, ledger = np.zeros(1, MATCH), np.zeros(self.seats, PLAYER), np.zeros(1, LEDGER)
        match["pace"], match["boss"], match["winner"], ledger["after_fade"] = TICK_RATE, -1, -1, -1
        done = [place for place, name in enumerate(self.stage_ids(), 1) if progress and name in progress.done]
        reached = max(done, default=0)
        match["reached"], match["stage"] = min(reached, len(self.stages) - 1), reached % len(self.stages)
        match["choosing"] = reached > 0
        players["fighter"], players["lives"], players["foe"] = range(self.seats), LIVES, -1
        players["continues"] = self._terms.difficulty.continues * (self.mode == "story")
        players["screen"] = [sorted(set(screens)).index(screen) for screen in screens]
        present = players[: max(len(self.setup.players), 1)]  # those who started the match need not ask to join
        present["status"], present["timer"] = Status.CHOOSING, FIRST_CHOICE_TICKS
        crowds = np.zeros(_BODIES, BODY), np.zeros(MOST_THINGS, THING), np.zeros(len(set(screens)), CAMERA)
        hidden = np.zeros(_BODIES, MIND), ledger, np.zeros(self.seats, COMMAND)
        state = Brawl(0, new_random(seed), match, players, *crowds, *hidden)
        Bout(self._terms, state).remove(slice(None))
        for screen in range(len(state.cameras)):
            cut(state.cameras, screen, self._terms.chains[0], *self.stages[0].checkpoints[0].start.at)
        return state

    def step(self, state: Brawl, commands: Commands) -> Sequence[Event]:
        if len(commands) != self.seats:
            raise ValueError(f"{self.seats} seats need as many commands, not {len(commands)}")
        # In a copy of its own, since the kernel would be compiled again for commands that are read-only.
        self._command_bytes[:] = commands.tobytes()
        bout, commands = Bout(self._terms, state), self._commands
        if (phase := bout.phase) == Phase.OVER:
            return ()
        state.tick += 1
        bout.match["clock"] += 1
        for seat, (status, command) in enumerate(zip(state.players["status"].tolist(), commands.tolist(), strict=True)):
            *_, joins, leaves = command
            if leaves or (joins if status == Status.OPEN else status != Status.PLAYING):
                tend_seat(bout, commands, seat)
        if phase in ON_STAGE or state.tick == 1:  # the first tick compiles the kernel, behind the loading screen
            self._play(state, commands, self._terms.chains[bout.match["stage"]])
        self._direct(bout, commands, phase)
        state.last.data.cast("B")[:] = self._command_bytes
        events = self._log.drain(state.tick)
        if self._has_goals and events:
            count_goal(bout, events)
        return events

    def observe(self, state: Brawl, seat: Seat | None) -> Seen:
        bodies = frozen_copy(state.bodies)
        crowds = bodies[: self.seats], bodies[MOST_SEATS:], frozen_copy(state.things), frozen_copy(state.cameras)
        return Seen(state.tick, frozen_copy(state.match), frozen_copy(state.players), *crowds)

    def outcome(self, state: Brawl) -> Outcome | None:
        if state.match["phase"].item() != Phase.OVER:
            return None
        scores = state.players["wins" if self.mode == "versus" else "score"]
        return Outcome(bool(state.match["won"][0]), tuple(map(float, scores)))

    def _play(self, state: Brawl, commands: Commands, checkpoints: Records) -> None:
        crowds = state.players, state.bodies, state.minds, state.things
        filming = state.cameras, checkpoints, self._subjects
        play(
            state.tick, commands, self.book, state.match, state.ledger, *crowds, state.random, self._log.rows, *filming
        )

    def _direct(self, bout: Bout, commands: Commands, phase: int) -> None:
        is_leaving, tick = bout.ledger["after_fade"] >= 0, bout.state.tick
        if is_leaving or bout.match["fade"]:
            fade(bout)
        if is_leaving:
            return
        if phase != Phase.FIGHT:
            run_screen(bout, commands)
        elif tick % BEAT == 0:
            if self.mode != "versus":
                tend_lives(bout)
            referee(bout)
        if tick % BEAT == 0 and (not bout.seats(*_IN_PLAY) or tick >= LONGEST_MATCH):
            bout.fade_to(Phase.OVER)
