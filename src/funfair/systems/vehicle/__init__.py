"""A car on four sprung wheels, whose tyres slip and run out of grip."""

from funfair.systems.vehicle.contact import CRASH_SPEED, bounce, jolt, overlap, stand
from funfair.systems.vehicle.model import CAR, CONTACT, CarModel, model_record, wheel_place
from funfair.systems.vehicle.motion import roll_on
from funfair.systems.vehicle.steering import work_controls

__all__ = [
    "CAR",
    "CONTACT",
    "CRASH_SPEED",
    "CarModel",
    "bounce",
    "jolt",
    "model_record",
    "overlap",
    "roll_on",
    "stand",
    "wheel_place",
    "work_controls",
]
