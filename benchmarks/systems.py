"""Times each public system, cold and warm, at its usual size and at ten times that. Prints a table for the docs.

usage: xvfb-run -a uv run python benchmarks/systems.py [SYSTEM ...]
"""

import gc
import importlib
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from system_cases import CASES, MODULES

ROUNDS, SECONDS = 3, 0.25  # a figure is the best of at least so many rounds, and of enough to last so long
LONG = 1.0  # seconds. A round that lasts longer is not repeated, and resets may take no longer in all
COLUMNS = "System", "Operation", "Usual size", "Cold", "Warm", "Ten times", "Growth", "Peer, at both sizes"


def warm(work, calls, done):
    """Seconds a call, in the best round."""
    rounds, began = [], time.thread_time()
    gc.collect()
    gc.freeze()  # as a game's window does once it has loaded
    while len(rounds) < ROUNDS or (sum(rounds) < SECONDS and time.thread_time() - began < LONG):
        work.reset()
        numbers, start = range(done, done := done + calls), time.thread_time()
        for number in numbers:
            work.call(number)
        rounds.append(time.thread_time() - start)
        if rounds[-1] > LONG:
            break
    gc.unfreeze()
    return min(rounds) / calls


def measure(case, size):
    """Seconds until the first result, for a call, and for the peer's call."""
    given = case.given(size)
    began = time.thread_time()
    steps = case.steps(given)
    work = next(steps)
    work.reset()
    work.call(0)
    figures = [time.thread_time() - began, warm(work, case.calls, 1)]
    return figures + [warm(peer, case.calls, 0) for peer in steps]


def in_new_process(case):
    with tempfile.TemporaryDirectory() as home:
        fresh = {"FUNFAIR_HOME": home, "NUMBA_CACHE_DIR": "", "MESA_SHADER_CACHE_DIR": home}
        quiet = {"ALSOFT_DRIVERS": "null", "OPENBLAS_NUM_THREADS": "1"}  # so that the timed thread does all the work
        command = [sys.executable, Path(__file__).resolve(), "--case", *case.key]
        ran = subprocess.run(command, cwd=home, env=os.environ | fresh | quiet, stdout=subprocess.PIPE, text=True)
    return None if ran.returncode else json.loads(ran.stdout.splitlines()[-1])


def duration(seconds):
    scale, unit = (1, "s") if seconds >= 0.995 else (1e3, "ms") if seconds >= 0.995e-3 else (1e6, "µs")
    return f"{seconds * scale:.{int(seconds * scale < 9.95)}f} {unit}"


def cells(case, figures):
    (cold, small, *peer), (_, big, *big_peer) = figures[0], figures[-1]
    usual = case.system, case.operation, f"{case.size:,} {case.unit}", duration(cold), duration(small)
    if case.times == 1:
        return *usual, "", "", ""
    larger = duration(big) + f", with {case.size * case.times:,}" * (case.times != 10)
    beside = f"{case.peer}: {duration(*peer)} and {duration(*big_peer)}" if peer else ""
    return *usual, larger, f"{big / small:.1f}", beside


def row(*texts):
    print(f"| {' | '.join(texts)} |", flush=True)


def main(names):
    for module in MODULES:
        importlib.import_module(module)
    known = dict.fromkeys(name for case in CASES.values() for name in case.names)
    if strangers := [name for name in names if name.lower() not in known]:
        sys.exit(f"There is no system called {strangers[0]}. Choose from {', '.join(known)}.")
    row(*COLUMNS)
    print("|---" * len(COLUMNS) + "|")
    failed = []
    for case in CASES.values():
        if not names or {*case.names} & {name.lower() for name in names}:
            if figures := in_new_process(case):
                row(*cells(case, figures))
            else:
                failed.append(".".join(case.key))
    sys.exit(f"These failed: {', '.join(failed)}" if failed else 0)


if sys.argv[1:2] == ["--case"]:
    importlib.import_module(sys.argv[2])
    chosen = CASES[tuple(sys.argv[2:])]
    print(json.dumps([measure(chosen, chosen.size * times) for times in sorted({1, chosen.times})]))
else:
    main(sys.argv[1:])
