"""What calibration found out about one steering wheel. Positions are the device's own, from -1 to 1."""

from typing import Annotated

from msgspec import Meta, Struct

Position = Annotated[float, Meta(ge=-1, le=1)]
Number = Annotated[int, Meta(ge=0, le=255)]


class Pedal(Struct, frozen=True):
    device: str  # the wheel, or pedals with a plug of their own
    axis: Number
    released: Position
    floored: Position


class Steering(Struct, frozen=True):
    axis: Number = 0
    left: Position = -1.0
    centre: Position = 0.0
    right: Position = 1.0
    quarter_turn: Annotated[float, Meta(ge=0.01, le=2)] = 0.2  # how far the axis moves in 90 degrees


class WheelProfile(Struct, frozen=True):
    steering: Steering = Steering()
    throttle: Pedal | None = None
    brake: Pedal | None = None
    buttons: tuple[Number, Number, Number] = (0, 1, 9)  # choose, back and menu
    sensitivity: Annotated[float, Meta(ge=0.5, le=3)] = 1.0
    strength: Annotated[float, Meta(ge=0, le=1)] = 0.6  # of forces
    reversed: bool = False  # drivers disagree on which way a force pulls

    def __post_init__(self) -> None:
        steering = self.steering
        if (steering.left - steering.centre) * (steering.right - steering.centre) >= 0:
            raise ValueError("a wheel's `centre` must lie between its `left` and its `right`")
        if any(pedal and pedal.released == pedal.floored for pedal in (self.throttle, self.brake)):
            raise ValueError("a pedal's `released` and `floored` must differ")
        if len(set(self.buttons)) < len(self.buttons):
            raise ValueError("a wheel's three `buttons` must differ")
