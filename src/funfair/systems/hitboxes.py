"""Hit boxes, with Z up. `touches` is for a side-on fight along X, and `touches_facing` for any heading."""

import math
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from funfair.base.arrays import Record, Records
from funfair.base.jit import inlined
from funfair.sim.datafile import FieldError, Table

Frame = Annotated[int, Meta(ge=0, le=600)]
Metres = Annotated[float, Meta(ge=-20, le=20)]

# Add these to a record of your own. One that is all zeros is never active.
BOX_FIELDS = (
    ("start", "i8"),
    ("end", "i8"),  # the first frame on which it is gone
    *((name, "f8") for name in ("back", "front", "low", "high", "depth")),
)


class HitBox(Table, frozen=True, kw_only=True):
    """Measured from its owner's feet. Subclass it to say what a hit does."""

    frames: tuple[Frame, Frame]  # the first and the last on which it is active, counting from 0
    reach: tuple[Metres, Metres]  # from and to, the way that its owner faces
    height: tuple[Metres, Metres]
    depth: Annotated[float, Meta(gt=0, le=20)] = 0.55  # how far to either side of its owner's lane it reaches

    def row(self) -> tuple[float, ...]:
        """The values of BOX_FIELDS."""
        return self.frames[0], self.frames[1] + 1, *self.reach, *self.height, self.depth


def check_boxes(boxes: Sequence[HitBox], frames: int, field: str, origin: str) -> None:
    """The boxes of a move that lasts so many frames must come one after another, and inside it."""
    free = 0
    for number, box in enumerate(boxes, 1):
        if not free <= box.frames[0] <= box.frames[1] < frames:
            problem = f"expected a first and a last frame from {free} to {frames - 1}, after those of the box before."
            raise FieldError(f"{field}[{number}].frames", problem, origin)
        for name, (least, most) in (("reach", box.reach), ("height", box.height)):
            if least >= most:
                raise FieldError(f"{field}[{number}].{name}", "put the smaller number first.", origin)
        free = box.frames[1] + 1


@inlined
def active_box(boxes: Records, frame: float) -> int:
    """Which of a move's boxes is out on a frame, or -1."""
    for index in range(len(boxes)):
        if boxes[index]["start"] <= frame < boxes[index]["end"]:
            return index
    return -1


@inlined
def touches(box: Record, owner: Record, target: Record, radius: float, height: float) -> bool:
    """Both records have `x`, `y` and `z` at their feet, and the owner a `facing` of 1 or -1."""
    ahead = (target["x"] - owner["x"]) * owner["facing"]
    return _holds(box, ahead, abs(target["y"] - owner["y"]), target["z"] - owner["z"], radius, height)


@inlined
def touches_facing(box: Record, owner: Record, target: Record, radius: float, height: float) -> bool:
    """As `touches`, for an owner with a `heading` in degrees anticlockwise from +Y."""
    east, north, turn = target["x"] - owner["x"], target["y"] - owner["y"], math.radians(owner["heading"])
    ahead, aside = north * math.cos(turn) - east * math.sin(turn), east * math.cos(turn) + north * math.sin(turn)
    return _holds(box, ahead, abs(aside) - radius, target["z"] - owner["z"], radius, height)


@inlined
def _holds(box: Record, ahead: float, aside: float, above: float, radius: float, height: float) -> bool:
    in_reach = (ahead + radius >= box["back"]) & (ahead - radius <= box["front"])
    return (aside <= box["depth"]) & in_reach & (above + height >= box["low"]) & (above <= box["high"])
