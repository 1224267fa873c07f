"""One step of a car's engine, springs and tyres. It is stable for steps of up to a hundredth of a second."""

import math

from funfair.base.arrays import Record, Records
from funfair.base.jit import inlined
from funfair.systems.vehicle.model import GRAVITY, wheel_place

_RATIOS = (13.0, 8.0, 5.6, 4.2, 3.3)  # turns of the engine to one of the wheels
_IDLE, _RED_LINE = 800.0, 6_200.0
_REVERSE_SPEED = 4.0
_AIR = 0.4  # newtons at a metre a second
_ROLLING, _ENGINE_BRAKING = 0.012, 0.03  # in g
_CORNERING = (11.0, 16.0)  # g for each radian of slip, front and rear. The stiffer rear makes it run wide, not spin
_AXLE_GRIP = (0.96, 1.12)  # and so does the front letting go first
_STEADYING, _SKEW = 14.0, 0.05  # stability control: its gain, and the radians of tail slide at which it starts
_TRAVEL = 0.16  # metres to the bump stop
_HEAVIEST = 3.5  # times a wheel's load at rest. It keeps any landing far gentler than a crash
_PITCH_RADIUS, _ROLL_RADIUS = 1.25, 0.62  # of gyration
_ROLL_LEVER = 0.75  # anti-roll bars take the rest
_MOST_TILT = 1.0


@inlined
def roll_on(car: Record, model: Record, contacts: Records, dt: float) -> None:
    """`contacts` holds the ground under each wheel. Forces here are for each kilogram of the car."""
    cos, sin = math.cos(car["heading"]), math.sin(car["heading"])
    forward, left = car["east"] * cos + car["north"] * sin, car["north"] * cos - car["east"] * sin
    push = _engine(car, model, forward)
    along = across = up = yaw = pitch = roll = grip_along = grip_across = aligning = skid = sunk = 0.0
    for wheel in range(4):
        ground, axle = contacts[wheel], wheel // 2
        ahead, beside = wheel_place(model, wheel)
        share = (1 - abs(ahead) / (model["front"] + model["rear"])) / 2
        rolling, sliding = forward - car["yaw_rate"] * beside, left + car["yaw_rate"] * ahead
        rise, lean = ground["east"] * cos + ground["north"] * sin, ground["north"] * cos - ground["east"] * sin

        squash = ground["z"] - car["z"] - ahead * math.sin(car["pitch"]) - beside * math.sin(car["roll"])
        closing = rise * rolling + lean * sliding - car["climb"] - ahead * car["pitch_rate"] - beside * car["roll_rate"]
        droop = GRAVITY / model["stiffness"]
        car["squash"][wheel], sunk = min(max(squash, -droop), _TRAVEL), max(sunk, squash - _TRAVEL)
        if squash <= -droop:
            continue
        load = GRAVITY + model["stiffness"] * squash + model["damper"] * closing
        load = share * min(max(load, 0.0), _HEAVIEST * GRAVITY)

        angle = -car["steer"] * (axle == 0)
        turn_cos, turn_sin = math.cos(angle), math.sin(angle)
        rolling, sliding = rolling * turn_cos + sliding * turn_sin, sliding * turn_cos - rolling * turn_sin
        slip = sliding / max(abs(rolling), 3.0)
        upright = 1 / (1 + rise * rise + lean * lean)
        friction = model["grip"] * ground["grip"] * _AXLE_GRIP[axle]
        most = friction * load * upright
        slowing = car["brake"] * GRAVITY * (0.36, 0.16)[axle] + load * (_ROLLING + ground["drag"])
        driven = model["front_drive"] if axle == 0 else 1 - model["front_drive"]
        wanted = push * driven / 2 - slowing * min(max(rolling / 0.2, -1.0), 1.0)
        # Anti-lock brakes and traction control leave some grip for steering, and more of it at the rear.
        spare = most * (0.95, 0.8)[axle]
        drive = min(max(wanted, -spare), spare)
        demand = _CORNERING[axle] * slip / friction
        side = -math.sqrt(most * most - drive * drive) * math.tanh(demand)
        if axle == 0:  # the pull fades as the tyre lets go, which is how a driver feels it happen
            aligning += side / (0.35 * GRAVITY) / (1 + (0.5 * demand) ** 2)
        if abs(rolling) + abs(sliding) > 2:
            skid = max(skid, abs(demand) - 1.2, abs(wanted) / max(most, 0.1) - 0.95)

        tyre_along, tyre_across = drive * turn_cos - side * turn_sin, drive * turn_sin + side * turn_cos
        grip_along, grip_across = grip_along + tyre_along, grip_across + tyre_across
        along, across = along + tyre_along - load * rise * upright, across + tyre_across - load * lean * upright
        yaw += ahead * tyre_across - beside * tyre_along
        up, pitch, roll = up + load, pitch + load * ahead, roll + load * beside

    along -= _AIR / model["mass"] * forward * abs(forward)
    car["east"] += (along * cos - across * sin) * dt
    car["north"] += (along * sin + across * cos) * dt
    car["yaw_rate"] += yaw * model["mass"] / model["inertia"] * dt
    if up > 0 and forward > 5:
        skew = (left - car["yaw_rate"] * model["rear"]) / forward
        car["yaw_rate"] += min(max(_STEADYING * (skew - min(max(skew, -_SKEW), _SKEW)), -1.5), 1.5) * dt
    car["climb"] += (up - GRAVITY) * dt
    # The tyres push at the ground, below the centre of mass, which is what moves weight between them.
    car["pitch_rate"] += (pitch + grip_along * model["height"]) / _PITCH_RADIUS**2 * dt
    car["roll_rate"] += (roll + grip_across * model["height"] * _ROLL_LEVER) / _ROLL_RADIUS**2 * dt
    car["surge"], car["sway"], car["airborne"] = along, -across, up == 0
    car["aligning"], car["skid"] = aligning, min(skid, 1.0)
    if sunk > 0:
        _bottom_out(car, contacts, sunk)
    if car["throttle"] == 0 and math.hypot(forward, left) < 0.12 and math.hypot(along, across) < 4 and up > 0:
        car["east"] = car["north"] = car["yaw_rate"] = 0.0  # the hill holder
    _advance(car, dt)


@inlined
def _engine(car: Record, model: Record, forward: float) -> float:
    """Chooses a gear, and returns the push at the driven wheels."""
    turning, throttle = abs(forward) / model["wheel"] * 60 / math.tau, abs(car["throttle"])
    gear = min(max(car["gear"], 1), len(_RATIOS))
    if gear < len(_RATIOS) and turning * _RATIOS[gear - 1] > 2_500 + 3_200 * throttle**2:
        gear += 1
    elif gear > 1 and turning * _RATIOS[gear - 2] < 1_900 + 2_600 * throttle**2:
        gear -= 1
    revs = max(turning * _RATIOS[gear - 1], _IDLE + 1_300 * throttle)
    car["gear"], car["revs"] = gear, car["revs"] + (revs - car["revs"]) * 0.1
    torque = model["torque"] * max(1 - 0.35 * ((revs - 4_000) / 3_000) ** 2, 0.0) * (revs < _RED_LINE)
    push = 0.88 * torque * _RATIOS[gear - 1] / model["wheel"] / model["mass"]
    headroom = model["top_speed"] - forward if car["throttle"] >= 0 else _REVERSE_SPEED + forward
    dragging = _ENGINE_BRAKING * GRAVITY * (1 - throttle) * min(max(forward / 5, -1.0), 1.0)
    return car["throttle"] * push * min(max(headroom, 0.0), 1.0) - dragging


@inlined
def _bottom_out(car: Record, contacts: Records, sunk: float) -> None:
    """The bump stops act straight up, so they never change the speed over the ground."""
    following = 0.0
    for wheel in range(4):
        following += (contacts[wheel]["east"] * car["east"] + contacts[wheel]["north"] * car["north"]) / 4
    car["z"] += min(sunk, 0.5)
    car["climb"] = max(car["climb"], min(following, 3.0))


@inlined
def _advance(car: Record, dt: float) -> None:
    car["x"] += car["east"] * dt
    car["y"] += car["north"] * dt
    car["z"] += car["climb"] * dt
    car["heading"] += car["yaw_rate"] * dt
    pitch, roll = car["pitch"] + car["pitch_rate"] * dt, car["roll"] + car["roll_rate"] * dt
    # It never turns over, which would be no fun in a headset.
    if abs(pitch) < _MOST_TILT:
        car["pitch"] = pitch
    else:
        car["pitch_rate"] = 0.0
    if abs(roll) < _MOST_TILT:
        car["roll"] = roll
    else:
        car["roll_rate"] = 0.0
    car["speed"] = car["east"] * math.cos(car["heading"]) + car["north"] * math.sin(car["heading"])
