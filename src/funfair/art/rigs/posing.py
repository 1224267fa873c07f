"""The kernel that samples, blends and cross-fades clips, and chains bones into matrices."""

import math
from typing import Any

from funfair.base.arrays import Floats, Ints, Record, Records
from funfair.base.jit import compiled, inlined

HEADER = 3  # texels before a member's bones: its skin and then its tint and its flash


@compiled
def pose_all(
    cues: Records, memories: Records, figures: Records, clips: Records, bones: Records, frames: Floats,
    poses: Floats, world: Floats, texels: Floats, counts: Ints, dt: float,
) -> None:  # fmt: skip
    """Fills `texels` with a row for each figure that says where its members start, and then with the members."""
    at = len(figures)
    for kind in range(len(figures)):
        figure = figures[kind]
        texels[kind, 0], texels[kind, 1] = at, HEADER + 3 * figure.bones
        counts[kind] = 0
        for row in range(len(cues)):
            cue = cues[row]
            if cue.figure != kind:
                continue
            skeleton = bones[figure.first_bone : figure.first_bone + figure.bones]
            _pose(cue, memories[row], figure, clips, skeleton, frames, poses[row], dt)
            _chain(cue, skeleton, poses[row, 0], world[row])
            _write(cue, figure, skeleton, world[row], texels[at:])
            at += HEADER + 3 * figure.bones
            counts[kind] += 1
    for row in range(len(cues)):
        memories[row].figure = cues[row].figure


@inlined
def _pose(
    cue: Record, memory: Record, figure: Record, clips: Records, bones: Records, frames: Floats, poses: Floats,
    dt: float,
) -> None:  # fmt: skip
    shown, held, spare = poses[0], poses[1], poses[2]
    mirrored = cue.mirrored and figure.symmetric
    if memory.figure != cue.figure or cue.fade <= 0:
        memory.faded = 1.0
    elif memory.clip != cue.clip or memory.mirrored != mirrored:
        # Fading from what was last shown stays smooth even when one fade interrupts another.
        memory.faded = 0.0
        for bone in range(len(bones)):
            for channel in range(10):
                held[bone, channel] = shown[bone, channel]
    memory.clip, memory.mirrored = cue.clip, mirrored
    memory.faded = min(memory.faded + dt / max(cue.fade, 1e-6), 1.0)
    first = clips[figure.first_clip + min(max(cue.clip, 0), figure.clips - 1)]
    second = clips[figure.first_clip + min(max(cue.second_clip, 0), figure.clips - 1)]
    for bone in range(len(bones)):
        place, source = shown[bone], bones[bone].twin if mirrored else bone
        _sample(frames, first, cue.phase, len(bones), source, place)
        if cue.mix > 0:
            _sample(frames, second, cue.phase, len(bones), source, spare[0])
            _blend(place, spare[0], cue.mix, place)
        if mirrored:
            place[0], place[5], place[6] = -place[0], -place[5], -place[6]
        if memory.faded < 1:
            _blend(held[bone], place, memory.faded * memory.faded * (3 - 2 * memory.faded), place)


@inlined
def _sample(frames: Floats, clip: Record, phase: float, bones: int, bone: int, place: Floats) -> None:
    at = (min(phase, 1.0) if phase > 0 else 0.0) * (clip.frames - 1)
    before = int(at)
    after = min(before + 1, clip.frames - 1)
    _blend(frames[clip.start + before * bones + bone], frames[clip.start + after * bones + bone], at - before, place)


@inlined
def _blend(first: Floats, second: Floats, share: float, place: Floats) -> None:
    agreement = first[3] * second[3] + first[4] * second[4] + first[5] * second[5] + first[6] * second[6]
    for channel in range(10):
        sign = -1.0 if agreement < 0 and 3 <= channel < 7 else 1.0  # the short way round
        place[channel] = first[channel] + (sign * second[channel] - first[channel]) * share
    shrink = 1 / math.sqrt(place[3] ** 2 + place[4] ** 2 + place[5] ** 2 + place[6] ** 2)
    for channel in range(3, 7):
        place[channel] *= shrink


@inlined
def _chain(cue: Record, bones: Records, places: Floats, world: Floats) -> None:
    """A bone's matrix is four rows: its three axes and its origin. The last of `world` is the member's own."""
    root = world[len(world) - 1]
    cos, sin = math.cos(math.radians(cue.heading)) * cue.scale, math.sin(math.radians(cue.heading)) * cue.scale
    root[0, 0], root[0, 1], root[1, 0], root[1, 1], root[2, 2] = cos, sin, -sin, cos, cue.scale
    root[3, 0], root[3, 1], root[3, 2] = cue.position[0], cue.position[1], cue.position[2]
    for bone in range(len(bones)):
        place, parent = places[bone], world[bones[bone].parent]
        w, x, y, z = place[3], place[4], place[5], place[6]
        right = 1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)
        forward = 2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)
        up = 2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)
        for axis in range(3):
            world[bone, 0, axis] = _along(right, parent, axis) * place[7]
            world[bone, 1, axis] = _along(forward, parent, axis) * place[8]
            world[bone, 2, axis] = _along(up, parent, axis) * place[9]
            world[bone, 3, axis] = _along(place, parent, axis) + parent[3, axis]


@inlined
def _along(vector: Any, matrix: Floats, axis: int) -> float:
    return vector[0] * matrix[0, axis] + vector[1] * matrix[1, axis] + vector[2] * matrix[2, axis]


@inlined
def _write(cue: Record, figure: Record, bones: Records, world: Floats, texels: Floats) -> None:
    texels[0, 0] = cue.skin if 0 <= cue.skin < figure.skins else 0
    for channel in range(3):
        texels[1, channel], texels[2, channel] = cue.tint[channel], cue.flash[channel]
    for bone in range(len(bones)):
        unbind, matrix = bones[bone].unbind, world[bone]
        for axis in range(3):
            texel = texels[HEADER + 3 * bone + axis]
            for row in range(4):
                texel[row] = _along(unbind[row], matrix, axis)
            texel[3] += matrix[3, axis]


@compiled
def place_held(cues: Records, sockets: Ints, world: Floats, holding: Ints, thing: int, rows: Floats) -> int:
    """Fills a crowd's rows for the members who hold `thing`. `sockets` has a bone and its twin for each figure."""
    count = 0
    for member in range(len(holding)):
        cue = cues[member]
        if holding[member] != thing or not 0 <= cue.figure < len(sockets) or sockets[cue.figure, 0] < 0:
            continue
        matrix, row = world[member, sockets[cue.figure, 1 if cue.mirrored else 0]], rows[count]
        row[0], row[1], row[2] = matrix[3, 0], matrix[3, 1], matrix[3, 2]
        row[6], row[7], row[8], row[9] = _turn_of(_unit(matrix[0]), _unit(matrix[1]), _unit(matrix[2]))
        count += 1
    return count


@inlined
def _unit(axis: Floats) -> tuple[float, float, float]:
    length = math.sqrt(axis[0] ** 2 + axis[1] ** 2 + axis[2] ** 2) + 1e-20
    return axis[0] / length, axis[1] / length, axis[2] / length


@inlined
def _turn_of(x: Any, y: Any, z: Any) -> tuple[float, float, float, float]:
    """Each branch gives the answer times one of its components, which it knows to be large."""
    if x[0] + y[1] + z[2] > 0:
        turn = 1 + x[0] + y[1] + z[2], y[2] - z[1], z[0] - x[2], x[1] - y[0]
    elif x[0] > max(y[1], z[2]):
        turn = y[2] - z[1], 1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2]
    elif y[1] > z[2]:
        turn = z[0] - x[2], x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1]
    else:
        turn = x[1] - y[0], z[0] + x[2], y[2] + z[1], 1 - x[0] - y[1] + z[2]
    length = math.sqrt(turn[0] ** 2 + turn[1] ** 2 + turn[2] ** 2 + turn[3] ** 2)
    return turn[0] / length, turn[1] / length, turn[2] / length, turn[3] / length
