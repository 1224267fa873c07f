"""Hitting things, and telling a crash from a scrape."""

import math

from funfair.base.arrays import Record
from funfair.base.jit import inlined

CRASH_SPEED = 5 * 0.44704  # 5 mph, in metres a second

_SPRINGINESS = 0.15
_SCRAPING = 0.35


@inlined
def stand(car: Record, x: float, y: float, z: float, heading: float, pitch: float) -> None:
    """Puts a car somewhere, at rest. `jolt` does not take that for a crash."""
    car["x"], car["y"], car["z"], car["heading"], car["pitch"] = x, y, z, heading, pitch
    car["east"] = car["north"] = car["climb"] = car["speed"] = car["roll"] = 0.0
    car["yaw_rate"] = car["pitch_rate"] = car["roll_rate"] = 0.0
    car["steer"] = car["turn"] = car["throttle"] = car["brake"] = 0.0
    for age in range(2):
        car["earlier"][age, 0] = car["earlier"][age, 1] = 0.0


@inlined
def jolt(car: Record) -> float:
    """Call it once a step. The most that the velocity over the ground has changed within the last two."""
    earlier, change = car["earlier"], 0.0
    for age in range(2):
        change = max(change, math.hypot(car["east"] - earlier[age, 0], car["north"] - earlier[age, 1]))
    earlier[1, 0], earlier[1, 1] = earlier[0, 0], earlier[0, 1]
    earlier[0, 0], earlier[0, 1] = car["east"], car["north"]
    return change


@inlined
def overlap(car: Record, model: Record, x: float, y: float, radius: float) -> tuple[float, float, float]:
    """How deep an upright cylinder is in the car's outline, and the way east and north that would free the car."""
    cos, sin = math.cos(car["heading"]), math.sin(car["heading"])
    ahead, left = (x - car["x"]) * cos + (y - car["y"]) * sin, (y - car["y"]) * cos - (x - car["x"]) * sin
    past_end, past_side = abs(ahead) - model["length"] / 2, abs(left) - model["width"] / 2
    if past_end > 0 and past_side > 0:
        gap = math.hypot(past_end, past_side)
        back, right = past_end / gap, past_side / gap
    else:
        gap = max(past_end, past_side)
        back, right = (1.0, 0.0) if past_end > past_side else (0.0, 1.0)
    back, right = math.copysign(back, ahead), math.copysign(right, left)
    return radius - gap, right * sin - back * cos, -back * sin - right * cos


@inlined
def bounce(
    car: Record,
    model: Record,
    place: tuple[float, float],
    way_out: tuple[float, float, float],
    velocity: tuple[float, float],
    mass: float,
) -> float:
    """Parts the car from something that touches it at `place`, and returns how fast they met.

    `way_out` is as `overlap` gives it. `velocity` and `mass` are the other thing's, and the mass may be infinite.
    """
    depth, east, north = way_out
    arm_east, arm_north = place[0] - car["x"], place[1] - car["y"]
    car["x"] += east * min(depth, 0.2)
    car["y"] += north * min(depth, 0.2)
    moving_east = car["east"] - car["yaw_rate"] * arm_north - velocity[0]
    moving_north = car["north"] + car["yaw_rate"] * arm_east - velocity[1]
    closing, sliding = -(moving_east * east + moving_north * north), moving_north * east - moving_east * north
    if closing <= 0:
        return 0.0
    lever, give = arm_east * north - arm_north * east, 1 / model["mass"] + 1 / mass
    push = (1 + _SPRINGINESS) * closing / (give + lever**2 / model["inertia"])
    stopping = abs(sliding) / (give + (arm_east * east + arm_north * north) ** 2 / model["inertia"])
    rub = -math.copysign(min(_SCRAPING * push, stopping), sliding)
    impulse_east, impulse_north = push * east - rub * north, push * north + rub * east
    car["east"] += impulse_east / model["mass"]
    car["north"] += impulse_north / model["mass"]
    car["yaw_rate"] += (arm_east * impulse_north - arm_north * impulse_east) / model["inertia"]
    return closing
