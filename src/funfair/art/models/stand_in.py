"""Lets the user's animated model play a character, through a table from a game's names to the model's."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Annotated, Literal

import msgspec
import numpy as np

from funfair.art.models import explaining
from funfair.art.models.animation import clip_names
from funfair.art.models.document import Document
from funfair.art.models.rigged import Rig
from funfair.art.rigs.figure import SCALE, SHIFT, TURN, UNMOVED, Clip, Figure, Skeleton
from funfair.base.arrays import Ints
from funfair.base.errors import UserError, suggest
from funfair.geometry.poses import turned, turns_about, turns_from_axes, turns_from_hpr, within
from funfair.sim.datafile import FieldError, Table, parse_data

_QUARTERS = {"+z": 0, "+x": 1, "-z": 2, "-x": 3}  # the turns to the right that bring it to face +z

_Metres = Annotated[float, msgspec.Meta(ge=-100, le=100)]
_Degrees = Annotated[float, msgspec.Meta(ge=-360, le=360)]


class Socket(Table, frozen=True):
    bone: str
    offset: tuple[_Metres, _Metres, _Metres] = (0, 0, 0)  # metres right, forward and up, as the model idles
    turn: tuple[_Degrees, _Degrees, _Degrees] = (0, 0, 0)  # heading, pitch and roll


class StandIn(Table, frozen=True):
    model: str
    scale: Annotated[float, msgspec.Meta(ge=1e-6, le=1e6)] | None = None
    facing: Literal["+z", "-z", "+x", "-x"] = "+z"
    clips: dict[str, str] = msgspec.field(default_factory=dict)
    sockets: dict[str, str | Socket] = msgspec.field(default_factory=dict)


def read_stand_in(
    text: str, origin: str, kind: str, clips: Collection[str], sockets: Collection[str], size: float
) -> Figure:
    """`origin` is the table's path and `kind` its format. `clips` and `sockets` are the names that the game knows.

    The figure has `idle` and those others that the table names. Without a `scale`, its longest side is `size`.
    """
    table = parse_data(text, origin, kind, StandIn)
    held = {name: Socket(socket) if isinstance(socket, str) else socket for name, socket in table.sockets.items()}
    _check_names("clips", {name: name for name in table.clips}, clips, "the game has no clip called", origin)
    _check_names("sockets", {name: name for name in held}, sockets, "the game has no socket called", origin)
    if PureWindowsPath(table.model).anchor or "\0" in table.model:
        raise FieldError("model", "name the model by a path relative to this file.", origin)
    path = Path(origin).parent / table.model.replace("\\", "/")
    bones = {name: socket.bone for name, socket in held.items()}
    try:
        with explaining(path):
            document = Document(path)
            rig, names = Rig(document, list(bones.values())), clip_names(document)
            wanted = dict(zip(["idle"], _called("idle", names), strict=False)) | table.clips
            figure = rig.figure(list(wanted.values()))
            rest = Clip(figure.skeleton.rest[None], 1.0)
            playing = {"idle": rest} | {name: figure.clips[own] for name, own in wanted.items() if own in names}
            figure = _fitted(replace(figure, clips=playing), table, size)
    except UserError as error:
        raise FieldError("model", str(error), origin) from error
    _check_names("clips", table.clips, names, f"{path.name} has no animation called", origin)
    _check_names("sockets", bones, rig.node_names, f"{path.name} has no bone called", origin)
    for name, socket in held.items():
        figure = _with_socket(figure, name, socket)
    return figure


def _check_names(table: str, given: Mapping[str, str], known: Collection[str], complaint: str, origin: str) -> None:
    for key, name in given.items():
        if name not in known:
            alike = _called(name, known)
            fix = f"Did you mean '{alike[0]}'?" if alike else suggest(name, known)
            raise FieldError(f"{table}.{key}", f"{complaint} '{name}'. {fix}", origin)


def _called(name: str, names: Collection[str]) -> list[str]:
    """In any case, and with or without the rig's name that exporters add, as in Armature|Walk or mixamorig:Head."""
    alike = (other for other in names if name.lower() in (other.lower(), re.split("[|:]", other.lower())[-1]))
    return sorted(alike, key=len)


def _fitted(figure: Figure, table: StandIn, size: float) -> Figure:
    """Sized, turned, and stood on its spot, all by its first bone."""
    points = figure.points(figure.clips["idle"].frames[0].astype(float))
    least, most = points.min(axis=0), points.max(axis=0)
    extent = float((most - least).max())
    if not 1e-9 < extent < 1e12 or not np.isfinite(figure.body.mesh.colours).all():
        raise UserError("it has no size, or holds a value that is not a finite number.")
    root = figure.skeleton.rest[0].copy()
    root[SCALE] = scale = table.scale or size / extent
    turn = turns_about(2, -np.pi / 2 * _QUARTERS[table.facing])
    root[TURN] = within(turn, root[TURN])
    # An origin that is under the model was put there on purpose, as between the feet of something with a tail.
    is_astray = (np.maximum(least, -most)[:2] > 0.01 * extent).any()
    root[SHIFT] = -scale * turned(np.append(is_astray * (least + most)[:2] / 2, least[2]), turn)
    for frames in (figure.skeleton.rest[None], *(clip.frames for clip in figure.clips.values())):
        frames[:, 0] = root
    moving = np.unique(figure.body.bones[figure.body.weights > 0])
    for clip in figure.clips.values():
        _keep_in_place(clip, figure.skeleton, moving, scale * extent)
    return figure


def _keep_in_place(clip: Clip, skeleton: Skeleton, bones: Ints, size: float) -> None:
    """A clip that ends in its first pose but further on, as a walk may, would slide away from the hit boxes."""
    first, last = skeleton.matrices(clip.frames[[0, -1]].astype(float))[:, bones, 3, :3]
    travel = (last - first).mean(axis=0) * (1, 1, 0)
    if abs(last - first - travel).max() < 0.02 * size < np.linalg.norm(travel):
        clip.frames[:, 0, SHIFT] -= np.linspace(0, travel, len(clip.frames))


def _with_socket(figure: Figure, name: str, socket: Socket) -> Figure:
    """Bones point every which way, so a socket is a new one that starts out square with the model."""
    skeleton = figure.skeleton
    parent = skeleton.names.index(socket.bone)
    undo = np.linalg.pinv(skeleton.matrices(figure.clips["idle"].frames[0].astype(float))[parent, :3, :3])
    place = UNMOVED.copy()
    place[SHIFT] = np.array(socket.offset) @ undo
    place[TURN] = within(turns_from_axes(undo[1], undo[2]), turns_from_hpr(socket.turn))
    grown = Skeleton(
        (*skeleton.names, name),
        np.append(skeleton.parents, parent),
        np.vstack([skeleton.rest, place]),
        np.concatenate([skeleton.unbind, np.eye(4)[None]]),
    )
    clips = {
        own: replace(clip, frames=np.insert(clip.frames, len(skeleton.names), place, axis=1))
        for own, clip in figure.clips.items()
    }
    return replace(figure, skeleton=grown, clips=clips, sockets={**figure.sockets, name: len(skeleton.names)})
