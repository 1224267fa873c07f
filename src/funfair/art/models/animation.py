"""Samples glTF's animations, as its specification describes, into evenly spaced frames."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from funfair.art.models.document import Document
from funfair.art.rigs.figure import SCALE, SHIFT, TURN, Clip
from funfair.base.arrays import Floats
from funfair.base.errors import UserError
from funfair.geometry.poses import dot, normalised

FRAME_RATE = 60
SECONDS_LIMIT = 120  # of one clip
_CHANNELS = {"translation": SHIFT, "rotation": TURN, "scale": SCALE}
_WXYZ = [3, 0, 1, 2]


def clip_names(document: Document) -> list[str]:
    """One that has no name, or the name of an earlier one, goes by its place in the file, counting from 1."""
    names: dict[str, None] = {}
    for number, animation in enumerate(document.json.get("animations", []), 1):
        name = str(animation.get("name") or number)
        names[name if name not in names else f"{name} ({number})"] = None
    return list(names)


def sampled_clip(document: Document, index: int, rest: Floats, bones: Mapping[int, int]) -> Clip:
    """`bones` gives the bone of each node that has one. The clip starts at its first key."""
    animation, name = document.json["animations"][index], clip_names(document)[index]
    tracks = [
        (bones[target["node"]], target["path"], animation["samplers"][channel["sampler"]])
        for channel in animation["channels"]
        if (target := channel["target"]).get("node") in bones and target["path"] in _CHANNELS
    ]
    times = [document.array(sampler["input"]).ravel().astype(float) for _, _, sampler in tracks]
    if any(not len(keys) or (np.diff(keys) < 0).any() for keys in times):
        raise UserError(f"the key frames of the clip '{name}' are missing or out of order.")
    start, end = min((keys[0] for keys in times), default=0.0), max((keys[-1] for keys in times), default=0.0)
    if end - start > SECONDS_LIMIT:
        raise UserError(f"the clip '{name}' lasts {end - start:,.0f} s, and the limit is {SECONDS_LIMIT} s.")
    moments = np.linspace(start, end, math.ceil((end - start) * FRAME_RATE - 1e-3) + 1)
    frames = np.tile(rest.astype(np.float32), (len(moments), 1, 1))
    for (bone, path, sampler), keys in zip(tracks, times, strict=True):
        values = _values(document, sampler, path, len(keys), name)
        frames[:, bone, _CHANNELS[path]] = sample(keys, values, sampler.get("interpolation", "LINEAR"), moments)
    if not (abs(frames) < 1e12).all() or (dot(frames[..., TURN], frames[..., TURN]) < 0.5).any():
        raise UserError(f"the clip '{name}' has a position, turn or scale that is out of range.")
    return Clip(frames, max(float(end - start), 1 / FRAME_RATE))


def sample(times: Floats, values: Floats, interpolation: str, moments: Floats) -> Floats:
    """Rows of four are quaternions. A cubic sampler has three rows a key: its slope in, its value and its slope out."""
    # Keys are stored as float32, so one may fall a hair after the frame that it was meant for.
    before = np.clip(np.searchsorted(times, moments + 1e-5, "right") - 1, 0, len(times) - 1)
    after = np.minimum(before + 1, len(times) - 1)
    span = (times[after] - times[before])[:, None]
    t = np.clip((moments - times[before])[:, None] / np.where(span > 0, span, np.inf), 0, 1)
    turning = values.shape[1] == 4
    if interpolation == "STEP":
        rows = values[before]
    elif interpolation == "CUBICSPLINE":
        slopes_in, keys, slopes_out = values[0::3], values[1::3], values[2::3]
        rows = (2 * t**3 - 3 * t**2 + 1) * keys[before] + span * (t**3 - 2 * t**2 + t) * slopes_out[before]
        rows += (3 * t**2 - 2 * t**3) * keys[after] + span * (t**3 - t**2) * slopes_in[after]
    elif turning:
        first, second = normalised(values[before]), normalised(values[after])
        agreement = dot(first, second)[:, None]
        angle = np.maximum(np.arccos(np.minimum(abs(agreement), 1)), 1e-6)
        rows = np.sin(angle * (1 - t)) * first + np.copysign(np.sin(angle * t), agreement) * second
    else:
        rows = values[before] * (1 - t) + values[after] * t
    return normalised(rows) if turning else rows


def _values(document: Document, sampler: dict[str, Any], path: str, keys: int, clip: str) -> Floats:
    values, interpolation = document.array(sampler["output"]).astype(float), sampler.get("interpolation", "LINEAR")
    if interpolation not in ("LINEAR", "STEP", "CUBICSPLINE"):
        raise UserError(f"the clip '{clip}' uses the interpolation {interpolation}, which is not part of glTF 2.")
    if values.shape != (keys * (3 if interpolation == "CUBICSPLINE" else 1), 4 if path == "rotation" else 3):
        raise UserError(f"the clip '{clip}' has {keys} key frames but {len(values)} values for a {path}.")
    return values[:, _WXYZ] if path == "rotation" else values
