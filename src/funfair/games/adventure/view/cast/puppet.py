"""Creatures of a few rigid parts, whose clips are sums."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

import numpy as np

from funfair.art.mesh import Mesh
from funfair.art.rigs.figure import SHIFT, UNMOVED, Bound, Clip, Figure, Skeleton
from funfair.geometry.poses import turns_from_hpr

Triple: TypeAlias = tuple[float, float, float]


class Part(NamedTuple):
    mesh: Mesh  # in the creature's own axes
    pivot: Triple = (0, 0, 0)
    parent: str = ""


class Bend(NamedTuple):
    shift: Triple = (0, 0, 0)
    turn: Triple = (0, 0, 0)  # heading, pitch and roll
    scale: Triple = (1, 1, 1)


Motion: TypeAlias = Callable[[float], Mapping[str, Bend]]  # from a phase, for the parts that move


def puppet(parts: Mapping[str, Part], motions: Mapping[str, Motion], frames: int = 31) -> Figure:
    names = tuple(parts)
    parents = np.array([names.index(part.parent) if part.parent else -1 for part in parts.values()])
    pivots = np.array([part.pivot for part in parts.values()], float)
    rest, unbind = np.tile(UNMOVED, (len(names), 1)), np.tile(np.eye(4), (len(names), 1, 1))
    rest[:, SHIFT], unbind[:, 3, :3] = pivots - pivots[parents] * (parents >= 0)[:, None], -pivots

    def clip(motion: Motion) -> Clip:
        poses = map(motion, np.linspace(0, 1, frames).tolist())
        shifts, turns, scales = np.array([[pose.get(name, Bend()) for name in names] for pose in poses]).transpose(
            2, 0, 1, 3
        )
        return Clip(np.concatenate([rest[:, SHIFT] + shifts, turns_from_hpr(turns), scales], axis=-1), 1.0)

    body = Bound.together(Bound.rigid(part.mesh, bone) for bone, part in enumerate(parts.values()))
    return Figure(body, Skeleton(names, parents, rest, unbind), {name: clip(how) for name, how in motions.items()})
