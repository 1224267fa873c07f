"""Measures a minute of driving that weaves by a metre each way. It needs no window."""

import numpy as np

from funfair.systems.measures import SAMPLE, SAMPLE_RATE, measure

trace = np.zeros(60 * SAMPLE_RATE, SAMPLE)
trace["time"] = np.arange(1, len(trace) + 1) / SAMPLE_RATE
trace["speed"], trace["limit"], trace["gap"], trace["lead_speed"] = 20, 22, 35, 20
trace["lane_position"] = np.sin(trace["time"] * 2 * np.pi / 10)
trace["lane_margin"] = 0.85 - np.abs(trace["lane_position"])

measures = measure(trace)
print(f"SDLP {measures.sdlp:.3f} m, {measures.departures} lane departures, headway {measures.mean_headway:.2f} s")
