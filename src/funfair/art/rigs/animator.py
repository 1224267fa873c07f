"""Poses a crowd of figures from a table of cues. It needs no window."""

from collections.abc import Sequence

import numpy as np

from funfair.art.rigs.figure import Figure
from funfair.art.rigs.posing import HEADER, place_held, pose_all
from funfair.base.arrays import Floats, Ints, Records

CUE = np.dtype(
    [
        ("figure", "i4"),  # -1 for nobody
        ("skin", "i4"),
        ("position", "f4", 3),
        ("heading", "f4"),  # degrees
        ("scale", "f4"),
        ("clip", "i4"),  # by its place among the figure's clips
        ("phase", "f4"),  # 0 at the clip's start and 1 at its end
        ("second_clip", "i4"),
        ("mix", "f4"),  # the second clip's share, at the same phase
        ("fade", "f4"),  # the seconds that a change of clip takes
        ("mirrored", "?"),
        ("tint", "f4", 3),  # multiplies its colour
        ("flash", "f4", 3),  # light that is added
    ],
    align=True,
)
_MEMORY = np.dtype([("figure", "i4"), ("clip", "i4"), ("faded", "f4"), ("mirrored", "?")], align=True)
_FIGURE = np.dtype([(name, "i4") for name in ("first_bone", "bones", "first_clip", "clips", "skins", "symmetric")])
_CLIP = np.dtype([("start", "i4"), ("frames", "i4")])
_BONE = np.dtype([("parent", "i4"), ("twin", "i4"), ("unbind", "f4", (4, 3))])


class Animator:
    """Keep each character in one row of `cues`, since a row remembers the pose that it is fading from."""

    def __init__(self, figures: Sequence[Figure], capacity: int) -> None:
        self.figures = tuple(figures)
        self.cues: Records = np.zeros(capacity, CUE)
        self.cues["figure"], self.cues["scale"], self.cues["fade"], self.cues["tint"] = -1, 1, 0.12, 1
        self.counts = np.zeros(len(figures), np.int64)  # of each figure's members
        most = max(len(figure.skeleton.names) for figure in figures)
        self.texels = np.zeros((len(figures) + capacity * (HEADER + 3 * most), 4), "f4")
        self._memories: Records = np.zeros(capacity, _MEMORY)
        self._memories["figure"] = -1
        self._tables = _packed(self.figures)
        self._poses = np.zeros((capacity, 3, most, 10), "f4")
        self._world = np.zeros((capacity, most + 1, 4, 3), "f4")
        self._sockets = {
            name: np.array([_socket(figure, name) for figure in figures])
            for name in {name for figure in figures for name in figure.sockets}
        }

    def clip(self, figure: int, name: str) -> int:
        """The number that a cue needs."""
        return list(self.figures[figure].clips).index(name)

    def advance(self, dt: float) -> None:
        pose_all(
            self.cues, self._memories, *self._tables, self._poses, self._world, self.texels, self.counts, float(dt)
        )

    def bone(self, member: int, name: str) -> Floats:
        """As last posed, in the world: its right, forward and up, and then its origin. Mirroring swaps sides."""
        skeleton = self.figures[self.cues["figure"][member]].skeleton
        bone = skeleton.names.index(name)
        if self.cues["mirrored"][member] and skeleton.twins is not None:
            bone = int(skeleton.twins[bone])
        return self._world[member, bone].copy()

    def held(self, socket: str, holding: Ints, thing: int, rows: Floats) -> Floats:
        """The first of a crowd's `rows`, moved to the socket of each member whose entry in `holding` is `thing`."""
        if len(rows) < len(holding) or len(holding) > len(self.cues):
            raise ValueError("holding needs at most an entry for each cue, and rows at least a row for each entry")
        if socket not in self._sockets:
            return rows[:0]
        return rows[: place_held(self.cues, self._sockets[socket], self._world, holding, thing, rows)]


def compile_posing(figure: Figure) -> None:
    """For a loading thread, so that the first frame need not wait for the compiler."""
    animator = Animator([figure], 0)
    animator.advance(0.0)
    for socket in figure.sockets:
        animator.held(socket, np.zeros(0, np.int64), 0, np.zeros((0, 0), "f4"))


def _socket(figure: Figure, name: str) -> tuple[int, int]:
    bone, twins = figure.sockets.get(name, -1), figure.skeleton.twins
    return bone, bone if twins is None else int(twins[bone])


def _packed(figures: Sequence[Figure]) -> tuple[Records, Records, Records, Floats]:
    rows: list[tuple[int, ...]] = []
    clips: list[tuple[int, int]] = []
    bones: list[tuple[int, int, Floats]] = []
    frames, start = [], 0
    for figure in figures:
        skeleton, count = figure.skeleton, len(figure.skeleton.names)
        own = [clip.frames for clip in figure.clips.values()] or [skeleton.rest[None]]
        rows.append((len(bones), count, len(clips), len(own), figure.skins, skeleton.twins is not None))
        twins = np.arange(count) if skeleton.twins is None else skeleton.twins
        bones += zip(skeleton.parents, twins, skeleton.unbind[..., :3], strict=True)
        for clip in own:
            clips.append((start, len(clip)))
            frames.append(clip.reshape(-1, 10))
            start += len(clip) * count
    return np.array(rows, _FIGURE), np.array(clips, _CLIP), np.array(bones, _BONE), np.concatenate(frames, dtype="f4")
