"""Measures Funfair beside its peers, and prints the tables of docs/performance.md.

usage: xvfb-run -a uv run python benchmarks/run.py [sim] [frames] [start] [memory] [eyes]
It needs uv, to give Ursina the Python that it asks for.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from matches import BRAWL, CAMPAIGN, DRIVE, FIGHT, FUNFAIR, MATCHES, RACE, SWARM, ours, row, run, ursina, ursina_python

from funfair.game import find_game


def sim():
    game = find_game("racer")
    for seats in (32, 128):
        floor = statistics.median(ours("peers/compiled_floor.py", seats)["ship_steps_per_cpu_s"] for _ in range(3))
        cases = [("--level", level) for level in game.levels]
        cases += [("--mode", mode.name, "--set", "weapons=on") for mode in game.modes if mode.seats > 1]
        runs = [run(*FUNFAIR, "sim", "racer", "--seats", seats, "--json", *case) for case in cases]
        rates = [result["ticks"] * seats / result["step_cpu_seconds"] for result in runs]
        for name, rate in (("defaults", rates[0]), (f"the slowest of {len(cases)} setups", min(rates))):
            measure = f"Ship-steps a CPU-second, {seats} bots, {name}"
            row(measure, f"{rate / 1e6:.1f} million", f"{floor / 1e6:.1f} million", f"{rate / floor:.2f} of the floor")


def frames():
    for count in (200, 5000):
        theirs, mine = ursina(count), ours("cubes.py", count)
        for key, name in (("logic_cpu_ms", "before drawing"), ("main_cpu_ms", "in all")):
            fast, slow = mine[key]["median"], theirs[key]["median"]
            row(f"{count:,} cubes, {name}", f"{fast:.2f} ms", f"{slow:.1f} ms", f"{slow / fast:.0f} times less")
        if count == 200:
            budget = theirs["logic_cpu_ms"]["median"]
    row("50,000 cubes, before drawing", f"{ours('cubes.py', 50_000)['logic_cpu_ms']['median']:.2f} ms", "", "")
    for name, arguments in MATCHES.items():
        p99 = ours("frames.py", *arguments)["logic_cpu_ms"]["p99"]
        row(
            f"{name}, p99 before drawing",
            f"{p99:.2f} ms",
            f"{budget:.2f} ms, for 200 cubes",
            f"{p99 / budget:.2f} of that",
        )


def eyes():
    print()
    row("Match", "Eyes", "Before drawing", "Cull", "Draw", "Most draw calls an eye")
    print("|---|---|---|---|---|---|")
    matches = {"Race of 128": RACE, "Campaign": CAMPAIGN, "2,800 enemies and shots": SWARM, "Drive, 50 cars": DRIVE}
    matches |= {"Brawler, 36 fighters": BRAWL, "Adventure": FIGHT}
    for name, arguments in matches.items():
        for count in (1, 2):
            result = ours("frames.py", *arguments, "--eyes", count, "--quality", "high", "--seconds", 6)
            medians = (f"{result[f'{stage}_cpu_ms']['median']:.2f} ms" for stage in ("logic", "cull", "draw"))
            row(name, str(count), *medians, f"{result['most_draw_calls_an_eye']:.0f}")


def start():
    def first_frame(script):
        return statistics.median([script(time.time())["first_frame_s"] for _ in range(6)][1:])

    ursina_python()
    mine, theirs = first_frame(lambda now: ours("launcher.py", now)), first_frame(lambda now: ursina(1, now))
    row("Start to first frame", f"{mine:.2f} s", f"{theirs:.2f} s", f"{mine / theirs:.2f} times as long")


def memory():
    for seats in (16, 128):
        result = ours("memory.py", 20, seats)
        early, late = result["resident_mb"][4], result["resident_mb"][19]  # on the same track
        row(
            f"Memory over 20 races of {seats}",
            f"{early} MB after 5, {late} MB after 20, {result['peak_mb']} MB at most",
            "",
            "",
        )


with tempfile.TemporaryDirectory() as home:
    os.environ |= {"FUNFAIR_HOME": home, "ALSOFT_DRIVERS": "null"}
    for game in ("racer", "turret", "drive", "brawler", "adventure"):
        subprocess.run([*FUNFAIR, "play", game, "--bot", "--seconds", "1"], capture_output=True, check=True)
    row("Measure", "Funfair", "Peer", "Ratio")
    print("|---|---|---|---|")
    for part in (sim, frames, start, memory, eyes):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
