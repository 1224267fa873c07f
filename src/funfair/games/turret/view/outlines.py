"""What the turret shooter's rules test, for the debug overlay."""

import numpy as np

from funfair.games.turret.rules import TurretRules
from funfair.games.turret.state import DT, EMITTER, Doing, Seen
from funfair.games.turret.vectors import load, turned
from funfair.geometry.poses import turns_from_axes
from funfair.sim.contract import Frame
from funfair.sim.shortcuts import lag_of
from funfair.view.debug.sketch import Sketch


def outline_siege(sketch: Sketch, rules: TurretRules, frame: Frame[Seen]) -> None:
    """A shot is the line that it covers in a tick. The ring is the window through which enemies are sighted."""
    seen, book, turret = frame.after, rules.book[0], frame.after.turret[0]
    lag = lag_of(frame, rules.tick_rate)
    enemies = seen.enemies[seen.enemies["doing"] != Doing.DEAD.value]
    sketch.spheres("body", enemies["position"] - lag * enemies["velocity"], book["kinds"]["radius"][enemies["kind"]])
    tips = seen.shots["position"] - lag * seen.shots["velocity"]
    sketch.lines("attack", tips - DT * seen.shots["velocity"], tips)
    if turret["beam_left"] > 0:
        sketch.lines("attack", turned(load(turret["aim"]), EMITTER), turret["beam_end"])
    window = turret["hand"] + turret["aim"] * book["window_distance"]
    sketch.discs("limit", window, book["window_radius"], turns_from_axes(turret["aim"], np.array([1e-3, 0, 1])))
