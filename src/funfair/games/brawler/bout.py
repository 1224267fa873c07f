"""One match as the referees see it. They are plain Python, since they have little to do on most ticks."""

from typing import NamedTuple

import numpy as np

from funfair.base.arrays import Record, Records
from funfair.games.brawler.cast import CAST
from funfair.games.brawler.rulebook import Difficulty, kind_named
from funfair.games.brawler.stages import Checkpoint, Line, Stage
from funfair.games.brawler.state import MOST_SEATS, TICK_RATE, Brawl, Happened, Phase, Pose, Status
from funfair.games.brawler.things import add_thing
from funfair.games.brawler.world import World
from funfair.sim.kernel import emit

ON_STAGE = Phase.SCENE, Phase.FIGHT, Phase.CLEAR
BEFORE, AFTER = -1, -2  # in place of a checkpoint's number, for a stage's first and last scenes
_FAR = 2000.0


class Terms(NamedTuple):
    """What never changes in a match."""

    mode: str
    difficulty: Difficulty
    stages: tuple[Stage, ...]
    chains: tuple[Records, ...]  # each stage's checkpoints, for its cameras
    scenes: tuple[tuple[Line, ...], ...]
    cues: tuple[tuple[int, int], ...]  # each scene's stage and checkpoint
    book: Records
    log: Records


class Bout:
    def __init__(self, terms: Terms, state: Brawl) -> None:
        self.terms, self.state = terms, state
        self.match: Record = state.match[0]
        self.ledger: Record = state.ledger[0]

    @property
    def phase(self) -> int:
        return int(self.match["phase"])

    @property
    def stage(self) -> Stage:
        return self.terms.stages[self.match["stage"]]

    @property
    def checkpoint(self) -> Checkpoint:
        return self.stage.checkpoints[self.match["checkpoint"]]

    def seats(self, *statuses: Status) -> list[int]:
        return [seat for seat, status in enumerate(self.state.players["status"].tolist()) if status in statuses]

    def announce(self, kind: Happened, seat: int = -1, other: int = -1, value: float = 0.0) -> None:
        emit(self.terms.log, kind, seat, other, value)

    def begin(self, phase: Phase) -> None:
        self.match["phase"], self.match["clock"] = phase, 0
        self.state.bodies["still"][:MOST_SEATS] = phase != Phase.FIGHT

    def fade_to(self, phase: Phase) -> None:
        self.ledger["after_fade"] = phase

    def set_clock(self, seconds: int) -> None:
        self.ledger["ticks_left"], self.match["seconds_left"] = seconds * TICK_RATE, seconds

    def play_scene(self, cue: int) -> bool:
        """Returns whether the stage has one there."""
        key = int(self.match["stage"]), cue
        if plays := self.terms.mode == "story" and key in self.terms.cues:
            self.begin(Phase.SCENE)
            self.match["scene"], self.match["line"] = self.terms.cues.index(key), 0
            self.announce(Happened.LINE)
        return plays

    def set_down(self, number: int, character: int, health: int, x: float, y: float, z: float = 0.0) -> Record:
        """Puts a new body on the stage."""
        bodies, minds = self.state.bodies, self.state.minds
        serial = (int(bodies[number]["id"]) + 1) % 256
        self.remove(number)
        body = bodies[number]
        body["id"], body["character"], body["pose"] = serial, character, Pose.JUMP if z else Pose.IDLE
        body["x"], body["y"], body["z"], body["health"], body["most_health"] = x, y, z, health, health
        body["left"], body["right"], body["far"], body["pace"] = -_FAR, _FAR, self.stage.depth, TICK_RATE
        minds[number]["safe_x"], minds[number]["safe_y"] = x, y
        self.announce(Happened.ENTER, number if number < MOST_SEATS else -1, number)
        return body

    def remove(self, rows: int | slice) -> None:
        bodies, minds = self.state.bodies, self.state.minds
        serials = bodies["id"][rows].copy()
        bodies[rows], minds[rows] = np.zeros((), bodies.dtype), np.zeros((), minds.dtype)
        bodies["id"][rows], bodies["facing"][rows] = serials, 1
        for name in ("move", "partner"):
            bodies[name][rows] = -1
        for name in ("box", "blow", "thrower", "target"):
            minds[name][rows] = -1

    def arm(self, body: Record, weapon: str | None) -> None:
        body["weapon"] = kind_named(weapon)
        body["uses"] = next((arm.uses for name, arm in CAST.armoury.weapons.items() if name == weapon), 0)

    def place(self, kind: str, x: float, y: float, holds: str | None = None) -> None:
        state = self.state
        crowds = state.players, state.bodies, state.minds, state.things
        world = World(self.terms.book[0], self.match, self.ledger, *crowds, state.random, self.terms.log)
        add_thing(world, kind_named(kind), x, y, 0.0, -1)["holds"] = kind_named(holds)
