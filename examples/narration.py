"""Reads out a page, presses its button, and fades to the next scene. It needs no window."""

import numpy as np

from funfair.systems.narration import FADE_FIELDS, NARRATION_FIELDS, fade, narrate, open_page, reading_times

LINES, DT = ["The lamp went out.", "Somewhere below, a door opened."], 0.3
story, times = np.zeros(1, [*NARRATION_FIELDS, *FADE_FIELDS])[0], reading_times(LINES)

open_page(story, len(LINES))
while not narrate(story, times, pressed=story["waiting"], dt=DT):
    print(f"{story['line_alpha']:4.0%} {LINES[story['line']]}")
story["leaving"] = True
while not fade(story, seconds=0.9, dt=DT):
    print(f"{story['fade']:4.0%} black")
print("The scene changes.")
