"""What a car is, and what changes as it moves. Wheels go front left, front right, rear left, rear right."""

import math
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta

from funfair.base.arrays import Record, Records
from funfair.base.jit import inlined
from funfair.sim.datafile import Table

GRAVITY = 9.81


class CarModel(Table, frozen=True):
    """A family hatchback with an automatic gearbox, unless told otherwise."""

    mass: Annotated[float, Meta(ge=600, le=3_500)] = 1_350.0  # kg
    torque: Annotated[float, Meta(ge=60, le=800)] = 190.0  # the engine's, in newton metres
    drive: Literal["front", "rear", "four"] = "front"
    steering_lock: Annotated[float, Meta(ge=20, le=50)] = 35.0  # degrees at the road wheels
    top_speed: Annotated[float, Meta(ge=30, le=250)] = 160.0  # km/h
    grip: Annotated[float, Meta(ge=0.3, le=1.4)] = 0.95  # of the tyres on asphalt, in g
    spring_rate: Annotated[float, Meta(ge=0.9, le=2.2)] = 1.35  # bounces a second
    damping: Annotated[float, Meta(ge=0.15, le=0.8)] = 0.35  # as a share of critical


_SIZES = {"length": 4.3, "width": 1.8, "front": 1.15, "rear": 1.5, "track": 1.54, "height": 0.55, "wheel": 0.31}
_DERIVED = ("mass", "inertia", "torque", "front_drive", "lock", "top_speed", "grip", "stiffness", "damper")
MODEL = np.dtype([(name, "f8") for name in (*_SIZES, *_DERIVED)])

CAR = np.dtype(
    [
        ("x", "f8"),  # x, y and z are under the centre of mass, where the ground is when the car is at rest
        ("y", "f8"),
        ("z", "f8"),
        ("heading", "f8"),  # radians anticlockwise from east, never wrapping
        ("pitch", "f8"),  # radians, nose up: the slope and the body's own dive together
        ("roll", "f8"),  # radians, right side down
        ("east", "f8"),  # velocity
        ("north", "f8"),
        ("climb", "f8"),
        ("yaw_rate", "f8"),
        ("pitch_rate", "f8"),
        ("roll_rate", "f8"),
        ("speed", "f8"),  # metres a second along the heading, so negative in reverse
        ("steer", "f8"),  # radians at the road wheels, positive to the right
        ("turn", "f8"),  # the steering after easing, from -1 to 1
        ("throttle", "f8"),  # from 0 to 1, and negative in reverse
        ("brake", "f8"),
        ("revs", "f4"),  # a minute
        ("gear", "i4"),  # from 1
        ("surge", "f4"),  # m/s² felt forwards
        ("sway", "f4"),  # and to the right
        ("aligning", "f4"),  # the tyres' pull on the steering wheel, from about -1 to 1, positive to the right
        ("skid", "f4"),  # from 0 to 1, as the worst tyre passes its grip
        ("squash", "f4", (4,)),  # metres that each spring is shorter than at rest
        ("airborne", "?"),
        ("earlier", "f8", (2, 2)),  # east and north as `jolt` last saw them, and the time before
    ],
    align=True,
)

# The ground under one wheel: its height, its rise to the east and north, its grip (asphalt's is 1) and its drag in g.
CONTACT = np.dtype([(name, "f8") for name in ("z", "east", "north", "grip", "drag")])


def model_record(model: CarModel) -> Records:
    """An array of one record, for kernels. `front` and `rear` run from the centre of mass to each axle."""
    pulse = math.tau * model.spring_rate
    derived = (
        model.mass,
        model.mass * 1.75,
        model.torque,
        {"front": 1.0, "rear": 0.0, "four": 0.5}[model.drive],
        math.radians(model.steering_lock),
        model.top_speed / 3.6,
        model.grip,
        pulse**2,  # this and the damper are for each kilogram that a wheel carries
        2 * model.damping * pulse,
    )
    return np.array([(*_SIZES.values(), *derived)], MODEL)


@inlined
def wheel_place(model: Record, wheel: int) -> tuple[float, float]:
    """Metres ahead of the centre of mass, and to its left."""
    return model["front"] if wheel < 2 else -model["rear"], model["track"] * (0.5 - wheel % 2)
