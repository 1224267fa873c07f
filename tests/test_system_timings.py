import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[1] / "benchmarks" / "systems.py"


def test_the_benchmark_loads_every_case_and_times_the_one_named():
    ran = subprocess.run([sys.executable, SCRIPT, "events"], capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
    heading, _, row = (line.split("|")[1:-1] for line in ran.stdout.splitlines())
    assert len(row) == len(heading) and row[0].strip() == "Events" and all(cell.strip() for cell in row)
