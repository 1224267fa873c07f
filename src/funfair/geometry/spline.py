"""Closed splines, sampled evenly, with frames that do not twist."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline

from funfair.base.arrays import Floats
from funfair.geometry.poses import dot, normalised


@dataclass(frozen=True)
class Loop:
    """Row i of each array lies `i * spacing` metres along the curve, and the last row leads back to the first."""

    length: float
    centre: Floats
    forward: Floats
    up: Floats
    right: Floats
    curvature: Floats  # points to the inside of a bend; its length is one over the bend's radius

    @property
    def spacing(self) -> float:
        return self.length / len(self.centre)


def closed_spline(points: ArrayLike, spacing: float) -> Loop:
    """The smooth loop through three or more 3D points, of which no two neighbours are equal."""
    corners = np.asarray(points, float)
    corners = np.vstack([corners, corners[:1]])
    knots = _running_length(corners)
    curve = CubicSpline(knots, corners, bc_type="periodic")

    fine = np.linspace(0, knots[-1], max(int(4 * knots[-1] / spacing), 64))
    travelled = _running_length(curve(fine))
    length = float(travelled[-1])
    samples = np.interp(np.linspace(0, length, max(round(length / spacing), 8), endpoint=False), travelled, fine)

    velocity, acceleration = curve(samples, 1), curve(samples, 2)
    forward = normalised(velocity)
    across = acceleration - forward * dot(acceleration, forward)[:, None]
    curvature = across / np.maximum(dot(velocity, velocity), 1e-12)[:, None]
    up = _twist_free_up(forward)
    return Loop(length, curve(samples), forward, up, np.cross(forward, up), curvature)


def _running_length(points: Floats) -> Floats:
    return np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))])


def _twist_free_up(forward: Floats) -> Floats:
    # Start from any perpendicular, then undo the twist between each one and the next.
    skyward = np.where(np.abs(forward[:, 2:]) < 0.99, [0.0, 0.0, 1.0], [0.0, 1.0, 0.0])
    up = normalised(skyward - forward * dot(skyward, forward)[:, None])
    right = np.cross(forward, up)
    next_forward, next_up, next_right = (np.roll(axis, -1, axis=0) for axis in (forward, up, right))
    halfway = normalised(forward + next_forward)
    carried = up - 2 * halfway * dot(up, halfway)[:, None]
    twist = np.cumsum(np.arctan2(dot(carried, next_right), dot(carried, next_up)))
    # A frame carried round a loop comes back rolled. No frame avoids that, so spread it: under half a turn a lap.
    leftover = (twist[-1] + np.pi) % (2 * np.pi) - np.pi
    roll = np.concatenate([[0], twist[:-1]]) - leftover * np.arange(len(forward)) / len(forward)
    return up * np.cos(roll)[:, None] + right * np.sin(roll)[:, None]
