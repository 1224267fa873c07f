"""The quality presets."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Preset:
    most_pixels: int  # a larger window is drawn at this size and stretched; the UI is always sharp
    samples: int  # of anti-aliasing
    bloom_steps: tuple[int, ...]  # each blur's size, as a divisor of the picture's; none means no post effects
    shadow_size: int
    detail: float  # the share of scenery that a game should draw
    share_of_pixels: float = 1.0  # of those that the window or `most_pixels` allows


PRESETS = {
    "low": Preset(854 * 480, 0, (4, 8, 16), 0, 0.4),
    "medium": Preset(1920 * 1080, 2, (4, 8, 16, 32), 1024, 0.7),
    "high": Preset(3840 * 2160, 4, (2, 4, 8, 16, 32), 2048, 1.0),
}
# Straight to the window: no HDR picture, and so no bloom, anti-aliasing, fade, brightness or contrast.
BARE = Preset(0, 0, (), 0, 1.0)
