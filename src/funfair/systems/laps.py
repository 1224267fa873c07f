"""Lap and sector times from distance alone.

Distance never wraps at the line and only the furthest sector reached counts. So there are no checkpoints to miss,
and nothing is gained by crossing a line twice.
"""

from funfair.base.arrays import Record
from funfair.base.jit import inlined

SECTORS = 3

# The fields that a racer's record needs. Times are seconds from the start, and 0 where there is none yet.
LAP_FIELDS = [
    ("lap_began", "f4"),
    ("sector_began", "f4"),
    ("sector_times", "f4", SECTORS),
    ("last_lap", "f4"),
    ("best_lap", "f4"),
    ("sectors_done", "i4"),
]


@inlined
def pass_sector(racer: Record, distance: float, speed: float, lap_length: float, now: float) -> bool:
    """Times the next sector if `distance` is beyond its end, and says whether it was. Call it until it says no."""
    beyond = distance - (racer["sectors_done"] + 1) * lap_length / SECTORS
    if beyond < 0:
        return False
    # The line was crossed between two ticks, and a close finish turns on just when.
    crossed = max(now - beyond / max(speed, 1.0), racer["sector_began"])
    racer["sector_times"][racer["sectors_done"] % SECTORS] = crossed - racer["sector_began"]
    racer["sectors_done"] += 1
    racer["sector_began"] = crossed
    if racer["sectors_done"] % SECTORS == 0:
        racer["last_lap"] = crossed - racer["lap_began"]
        racer["lap_began"] = crossed
        if racer["best_lap"] == 0 or racer["last_lap"] < racer["best_lap"]:
            racer["best_lap"] = racer["last_lap"]
    return True


def clock_text(seconds: float) -> str:
    """Such as 1:07.25."""
    minutes, hundredths = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"
