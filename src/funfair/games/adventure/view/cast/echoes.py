"""Wren at other times: the ghost of a time attack, and the selves that a rewind passes through."""

import math
from collections.abc import Sequence

from funfair.art.colour import Colour, linear
from funfair.art.rigs.figure import Figure
from funfair.games.adventure.state import DT, TICK_RATE, HeroSeen, Seen
from funfair.games.adventure.view.cast.hero import stride_of
from funfair.games.adventure.view.materials import PHANTOM
from funfair.sim.contract import Frame
from funfair.sim.playback import Playback
from funfair.systems.character import DOINGS, Point
from funfair.systems.rewind import Pose, Recall, Rewinder, Trail, pose_at
from funfair.view import Stage
from funfair.view.troupe import Troupe
from funfair.view.widgets.rewind import RewindSpline

_SELVES, _APART = 4, 30  # and the ticks between them
_CLEAR_OF_EYE = 2.2  # metres. Her past lies toward the camera, where it would hide her
_GHOST, _PAST = linear("#9a8aff", 1.3), linear("#45d0ff", 0.7)


class Ghost:
    """A replay's hero, in a rewind's recording."""

    def __init__(self, playback: Playback[Seen], stride: int) -> None:
        self._track, self._stride = Trail(), stride
        recorder = Rewinder(Recall(seconds=3600, interval=DT * stride), max(TICK_RATE // stride, 1))
        for _, seen in playback.observations():
            recorder.record(self._track, _pose_of(seen.hero))
            self.splits = seen.run.splits

    def about(self, tick: float) -> tuple[Pose, Pose]:
        """Its pose a tick earlier, and then."""
        before, now = (pose_at(self._track.poses, at / self._stride + 1) for at in (tick - 1, tick))
        return before, now


class Echoes:
    def __init__(self, stage: Stage, figure: Figure, recall: Recall, ghost: Ghost | None) -> None:
        self.troupe, self._ghost = Troupe(stage, [figure], 1 + _SELVES, PHANTOM, casts_shadow=False), ghost
        self._clips = {name: number for number, name in enumerate(figure.clips)}
        # A copy of the rules' trail, which is too bulky to observe. It is made from what is seen of her.
        self._rewinder, self.trail = Rewinder(recall, TICK_RATE), Trail()
        self._spline, self.shows_path = RewindSpline(stage), False
        self._last: Seen | None = None
        self._idle = True

    def draw(self, frame: Frame[Seen], eye: Point, dt: float, rewound: float, *, moved: bool, waiting: bool) -> None:
        self._follow(frame.after, moved=moved, waiting=waiting)
        poses, cues = self.trail.poses, self.troupe.cues
        self._spline.draw(poses if self.shows_path else ())
        idle = not (self._ghost or (rewound > 0.02 and poses))
        if idle and self._idle:
            return
        self._idle, cues["figure"] = idle, -1
        if self._ghost:
            before, now = self._ghost.about(frame.seconds * TICK_RATE)
            self._cue(0, before, now, _GHOST, min(math.dist(now.at, frame.after.hero.at) / 2.5, 1))
        if rewound > 0.02 and poses:
            for row, tick in enumerate(self._moments(), 1):
                pose = pose_at(poses, tick)
                if (room := math.dist((pose.x, pose.y, pose.z + 1.2), eye) - _CLEAR_OF_EYE) > 0:
                    self._cue(row, pose_at(poses, tick - 1), pose, _PAST, rewound * min(room / 2, 1))
        self.troupe.advance(dt)

    def _moments(self) -> Sequence[int]:
        return range((self.trail.now - 6) // _APART * _APART, self.trail.earliest - 1, -_APART)[:_SELVES]

    def _cue(self, row: int, before: Pose, now: Pose, light: Colour, strength: float) -> None:
        speed, climb = math.dist(before.at[:2], now.at[:2]) / DT, (now.z - before.z) / DT
        clip, phase = stride_of(now.clip, now.phase, speed, climb, 0)
        flash = [part * strength for part in light]
        self.troupe.cues[row] = (
            0,
            0,
            now.at,
            now.heading,
            1,
            self._clips[clip],
            phase,
            0,
            0,
            0.08 * (row == 0),
            False,
            1,
            flash,
        )

    def _follow(self, seen: Seen, *, moved: bool, waiting: bool) -> None:
        last, self._last, pose = self._last, seen, _pose_of(seen.hero)
        if last is None or waiting or (moved and not seen.hero.rewinding):
            self.trail = Trail()
        else:
            ticks = min(seen.tick - last.tick, TICK_RATE)
            for tick in range(1, ticks + 1):
                if self._rewinder.rewind(self.trail, seen.hero.rewinding, pose, {}) is None:
                    x, y, z = (a + (b - a) * tick / ticks for a, b in zip(last.hero.at, pose.at, strict=True))
                    self._rewinder.record(self.trail, Pose(x, y, z, pose.heading, pose.clip, pose.phase))


def _pose_of(hero: HeroSeen) -> Pose:
    return Pose(*hero.at, hero.heading, hero.doing % len(DOINGS), hero.paces)
