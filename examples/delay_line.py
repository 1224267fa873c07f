"""Delays a control by three ticks. It needs no window."""

from funfair.systems.delay import delay_line, delayed

line = delay_line(seconds=0.3, tick_rate=10, channels=1)
for tick, pedal in enumerate([0, 1, 1, 0, 0, 0, 0]):
    print(f"tick {tick}: the foot is at {pedal}, and the car feels {delayed(line, tick, 0, pedal):.0f}")
