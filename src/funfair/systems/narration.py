"""Text that fades in line by line and waits for a button, and fades through black between scenes."""

from collections.abc import Sequence

import numpy as np

from funfair.base.arrays import Floats, Record
from funfair.base.jit import inlined

MOST_LINES = 16

# Add these to a record of your own.
NARRATION_FIELDS = (
    ("lines", "i4"),  # on this page; 0 when there is none
    ("line", "i4"),  # the one now fading in or being read. Those before it stay up
    ("line_seconds", "f4"),  # since it began
    ("line_alpha", "f4"),  # from 0 to 1
    ("waiting", "?"),  # all are up, and only the button is needed
)
FADE_FIELDS = (
    ("fade", "f4"),  # 0 is clear and 1 is black
    ("leaving", "?"),  # on the way to black
)

_FADE_IN = 0.6  # seconds, for a line
_LETTERS_A_SECOND = 22


def reading_times(lines: Sequence[str]) -> Floats:
    """Seconds for each line before the next comes, padded with zeros to MOST_LINES."""
    if len(lines) > MOST_LINES:
        raise ValueError(f"a page has {MOST_LINES} lines at most, not {len(lines)}")
    return np.array([_FADE_IN + len(line) / _LETTERS_A_SECOND for line in lines] + [0.0] * (MOST_LINES - len(lines)))


@inlined
def open_page(page: Record, lines: int) -> None:
    page["lines"], page["line"], page["line_seconds"], page["line_alpha"], page["waiting"] = lines, 0, 0.0, 0.0, False


@inlined
def narrate(page: Record, times: Floats, pressed: bool, dt: float) -> bool:
    """Whether the page has been read and dismissed. A press hurries a line that is fully up, but skips none."""
    if page["waiting"] or page["lines"] == 0:
        return pressed or page["lines"] == 0
    page["line_seconds"] += dt
    page["line_alpha"] = min(page["line_seconds"] / _FADE_IN, 1.0)
    if page["line_alpha"] >= 1:
        if page["line"] == page["lines"] - 1:
            page["waiting"] = True
        elif pressed or page["line_seconds"] >= times[page["line"]]:
            page["line"], page["line_seconds"], page["line_alpha"] = page["line"] + 1, 0.0, 0.0
    return False


@inlined
def fade(screen: Record, seconds: float, dt: float) -> bool:
    """Darkens while `leaving` is set, and otherwise clears. True on the one tick when the scene should change."""
    if screen["leaving"] and screen["fade"] >= 1:
        screen["leaving"] = False
        return True
    screen["fade"] = min(max(screen["fade"] + (dt if screen["leaving"] else -dt) / seconds, 0.0), 1.0)
    return False
