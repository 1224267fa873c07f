"""What a game wants the player's hands to feel."""

from typing import NamedTuple


class Feel(NamedTuple):
    """One frame's forces. The kit limits and smooths them. Positive pulls the wheel to the right, or clockwise."""

    torque: float = 0.0  # -1 to 1: a steady pull, such as the tyres' self-aligning torque
    roughness: float = 0.0  # 0 to 1: a shake that goes on, such as gravel's
    bumps_per_second: float = 20.0  # of that shake
    jolt: float = 0.0  # -1 to 1: a blow that lands in this frame
