"""Draws every body in a frame, with what it holds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from funfair.art.colour import Colour
from funfair.base.arrays import Floats, Records
from funfair.games.brawler.cast import CAST
from funfair.games.brawler.state import BODY, MOST_ENEMIES, MOST_SEATS, Seen
from funfair.games.brawler.view.cast.cues import MEMORY, PART, ROLE, STATES, TIMING, cue_bodies
from funfair.games.brawler.view.cast.motion.manners import MANNERS, RUN
from funfair.games.brawler.view.cast.wardrobe import LOOKS, Wardrobe, build_of
from funfair.games.brawler.view.cast.weapons import MUZZLES, WEAPONS, weapon_mesh
from funfair.geometry.poses import turned
from funfair.sim.contract import Frame
from funfair.view import Crowd, Stage
from funfair.view.crowd import PLACE, TURN, plain_rows
from funfair.view.troupe import Troupe

_BODIES = MOST_SEATS + MOST_ENEMIES
_BY_THE_CLOCK = ("idle", "block", "holding", "cheer", "held")
_GAITS = ("walk", "walk_back", "run")
# What a stand-in tries for a clip that it lacks, before it falls back to idle.
_NEXT_BEST = {
    "walk_back": "walk",
    "winded": "hurt",
    "hoisted": "held",
    "flipped": "held",
    "thrown": "flying",
    "dead": "down",
}


class Extra(NamedTuple):
    """A character on show outside a fight."""

    character: int
    skin: int
    position: tuple[float, float, float]
    heading: float = 180.0  # toward the camera
    clip: str = "idle"  # it loops
    seconds: float = 0.0
    tint: Colour = (1.0, 1.0, 1.0)
    scale: float = 1.0
    mirrored: bool = False  # so that one who faces left does not show their back


class Actors:
    """Bodies go by their numbers in Seen. After `draw`, `places` has the feet of each that is `shown`."""

    def __init__(self, stage: Stage, wardrobe: Wardrobe) -> None:
        self._figures = [
            *wardrobe.figures,
            *(wardrobe.figures[character].reflected() for character in _lopsided(wardrobe)),
        ]
        self.troupe = Troupe(stage, self._figures, _BODIES)
        self.places = np.zeros((_BODIES, 3))
        self._before, self._after = np.zeros((2, _BODIES), BODY)
        self._tables = _roles(wardrobe), _parts(wardrobe), _timings()
        self._memories: Records = np.zeros(_BODIES, MEMORY)
        self._holding, self._rows = np.zeros(_BODIES, np.int64), plain_rows(_BODIES)
        self._weapons = {int(kind): Crowd(stage, weapon_mesh(kind), casts_shadow=True) for kind in WEAPONS}
        self._seconds = 0.0
        self._armed: set[int] = set()

    @property
    def shown(self) -> np.ndarray:
        return self.troupe.cues["figure"] >= 0

    def draw(self, frame: Frame[Seen]) -> None:
        for bodies, seen in ((self._before, frame.before), (self._after, frame.after)):
            bodies[: len(seen.fighters)], bodies[MOST_SEATS:] = seen.fighters, seen.enemies
        if frame.cut:
            self._memories["id"] = -1
        dt = self._elapsed(frame.seconds)
        self._cue(float(frame.blend), dt)
        self.troupe.advance(dt)
        self._arm()

    def show(self, extras: Sequence[Extra]) -> None:
        """Instead of `draw`."""
        cues = self.troupe.cues
        cues["figure"], cues["mix"], cues["flash"], cues["fade"] = -1, 0, 0, 0.15
        self._memories["id"], self._holding[:] = -1, 0
        for cue, extra in zip(cues, extras, strict=False):
            figure = self._figures[extra.character]
            clip = extra.clip if extra.clip in figure.clips else "idle"
            cue["figure"] = self._tables[0]["leftward"][extra.character] if extra.mirrored else extra.character
            cue["skin"], cue["mirrored"] = extra.skin % figure.skins, extra.mirrored
            cue["clip"], cue["phase"] = list(figure.clips).index(clip), extra.seconds / figure.clips[clip].seconds % 1
            cue["position"], cue["heading"] = extra.position, extra.heading
            cue["tint"], cue["scale"] = extra.tint, extra.scale
        self.troupe.advance(1 / 60)  # each extra has a clock of its own, so fades go by frames
        self._arm()

    def bone(self, number: int, name: str) -> Floats:
        """Where it starts. For a stand-in that has no such bone, somewhere about its middle."""
        if name in self._figures[self.troupe.cues["figure"][number]].skeleton.names:
            return self.troupe.bone(number, name)[3]
        return self.places[number] + (0, 0, 1)

    def muzzle(self, number: int) -> Floats:
        only = (np.arange(_BODIES) == number).astype(np.int64)
        for row in self.troupe.held("hand", only, 1, self._rows):
            return row[PLACE] + turned(MUZZLES.get(self._holding[number], (0, 0, 0)), row[TURN])
        return self.places[number] + (0, 0, 1.3)

    def _cue(self, blend: float, dt: float) -> None:
        moment = self._before, self._after, blend, self._seconds, dt
        cue_bodies(*moment, *self._tables, self._memories, self.troupe.cues, self.places, self._holding)

    def _elapsed(self, seconds: float) -> float:
        last, self._seconds = self._seconds, float(seconds)
        return max(self._seconds - last, 0.0)

    def _arm(self) -> None:
        held = self._weapons.keys() & self._holding.tolist()
        for kind in held | self._armed:
            self._weapons[kind].place_rows(self.troupe.held("hand", self._holding, kind, self._rows))
        self._armed = held


def _lopsided(wardrobe: Wardrobe) -> list[int]:
    return [at for at, name in enumerate(CAST.ids) if LOOKS[name].lopsided and at not in wardrobe.stand_ins]


def _roles(wardrobe: Wardrobe) -> Records:
    rows, reflections = [], {character: len(CAST.ids) + at for at, character in enumerate(_lopsided(wardrobe))}
    for character, (name, figure) in enumerate(zip(CAST.ids, wardrobe.figures, strict=True)):
        leg, stands_in = build_of(name).leg, character in wardrobe.stand_ins
        leftward = reflections.get(character, character)
        rows.append((MANNERS[name].gait.stride * leg, RUN.stride * leg, figure.skins, leftward, stands_in))
    return np.array(rows, ROLE)


def _parts(wardrobe: Wardrobe) -> Records:
    parts = np.zeros((len(wardrobe.figures), len(STATES) + len(CAST.moves)), PART)
    for character, figure in enumerate(wardrobe.figures):
        numbers = {name: number for number, name in enumerate(figure.clips)}
        # Nothing is known of a stand-in's stride, so its gaits keep their own time.
        looping = _BY_THE_CLOCK + _GAITS * (character in wardrobe.stand_ins)
        for act, wanted in enumerate((*STATES, *(move.name for move in CAST.moves))):
            name = next(name for name in (wanted, _NEXT_BEST.get(wanted, "idle"), "idle") if name in numbers)
            parts[character, act] = numbers[name], figure.clips[name].seconds * (name in looping)
    return parts


def _timings() -> Records:
    starts = [min([*(hit.frames[0] for hit in move.hits), *move.shot_frames, move.frames]) for move in CAST.moves]
    carries = [0 if move.carry is None else -1 if move.carry[0] < 0 else 1 for move in CAST.moves]
    return np.array(
        [(move.frames, max(at, 1), way) for move, at, way in zip(CAST.moves, starts, carries, strict=True)], TIMING
    )
