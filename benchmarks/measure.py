"""What the benchmarks share."""

import json
import math
import statistics


def milliseconds(seconds):
    ordered = sorted(seconds)
    p99 = ordered[math.ceil(len(ordered) * 0.99) - 1]
    return {
        "median": round(statistics.median(ordered) * 1e3, 3),
        "p99": round(p99 * 1e3, 3),
        "max": round(ordered[-1] * 1e3, 3),
    }


def report(**figures):
    print(json.dumps(figures), flush=True)
