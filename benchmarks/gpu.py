"""Whole frames on this machine's GPU, by the clock, beside Ursina. Prints the tables of docs/performance.md.

It draws into memory, so it needs Linux and no display.
"""

import os
import tempfile
from concurrent.futures import ThreadPoolExecutor

from matches import BRAWL, CAMPAIGN, DRIVE, FIGHT, RACE, SWARM, ours, row, ursina

MATCHES = {
    "A race of 128": (*RACE, "--skip", 8),
    "The turret's campaign": CAMPAIGN,
    "2,800 enemies and shots": SWARM,
    "The drive at its most impaired": DRIVE,
    "The brawler, 36 fighters": BRAWL,
    "The adventure in a fight": FIGHT,
}
MONITOR, HEADSET = ("--pixels", 1920, 1080), ("--pixels", 2064, 2208, "--eyes", 2)


def frames(match, screen, quality, seconds):
    return ours("frames.py", *match, *screen, "--quality", quality, "--seconds", seconds)


def spread(result):
    return f"{result['frame_ms']['median']:.1f}, {result['frame_ms']['p99']:.1f}"


with tempfile.TemporaryDirectory() as home:
    os.environ.setdefault("FUNFAIR_HOME", home)
    os.environ["ALSOFT_DRIVERS"] = "null"
    with ThreadPoolExecutor() as pool:  # to fill the caches
        print(*{result["renderer"] for result in pool.map(lambda it: frames(it, MONITOR, "high", 1), MATCHES.values())})
    row("Match", "Monitor, `high`", "Headset, `high`", "Headset, `auto`", "On time", "Pixels drawn")
    print("|---|---|---|---|---|---|")
    for name, match in MATCHES.items():
        fixed = frames(match, MONITOR, "high", 5), frames(match, HEADSET, "high", 2)
        auto = frames(match, HEADSET, "auto", 12)
        row(name, *map(spread, (*fixed, auto)), f"{auto['on_time']:.1%}", f"{auto['share_of_pixels']:.0%}")
    print()
    row("Cubes", "Funfair", "Ursina", "Ratio")
    print("|---|---|---|---|")
    os.environ["IN_MEMORY"] = "1"
    for count in (200, 5000):
        mine, theirs = (result["frame_ms"]["median"] for result in (ours("cubes.py", count), ursina(count)))
        row(f"{count:,}", f"{mine:.2f} ms", f"{theirs:.1f} ms", f"{mine / theirs:.2f} of that")
