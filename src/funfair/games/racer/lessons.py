"""The tutorial: one lesson for each mechanic, passed by doing it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from funfair.base.arrays import Record
from funfair.games.racer.motion import SQUARE
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import Status
from funfair.sim.contract import Event
from funfair.systems.lessons import Course


class Moment(NamedTuple):
    ship: Record
    cell: Record  # of the tube, under the ship
    events: Sequence[Event]  # the ship's own
    dt: float

    def count(self, kind: str, at_least: float = 0) -> int:
        return sum(event.kind == kind and event.value >= at_least for event in self.events)


class Lesson(NamedTuple):
    title: str
    text: str  # a name in {braces} is a slot, shown as its control
    need: float
    earned: Callable[[Moment], float]
    undone_by: str = ""  # a kind of event that starts it again


def _metres_on_ribbon(moment: Moment) -> float:
    riding = moment.cell["ribbons"] > 0 and moment.ship["status"] == Status.RACING
    return riding * max(moment.ship["speed"], 0) * moment.dt


LESSONS = (
    Lesson("Thrust", "Hold {throttle} to fly. {brake} brakes.", 1, lambda m: (m.ship["speed"] > 70) * m.dt),
    Lesson(
        "Steer",
        "{steer.negative} and {steer.positive} take you all the way round the tube. The inside of a bend is shorter.",
        45,
        lambda m: abs(m.ship["drift"]) * m.dt,
    ),
    Lesson(
        "Boost",
        "Hold {boost} to spend shield on speed. Let go, and it mends.",
        1.2,
        lambda m: m.ship["boosting"] * m.dt,
    ),
    Lesson("Pads", "Green arrows chain up to your top speed. Hit three in a row.", 1, lambda m: m.count("pad", 3)),
    Lesson(
        "Gates",
        "Red gates slow you and hurt. Steer round them, and fly 900 m without touching one.",
        900,
        lambda m: max(m.ship["speed"], 0) * m.dt,
        "gate",
    ),
    Lesson(
        "Jumps",
        "Hit a yellow ramp on its white line, without steering, for the most lift and speed.",
        1,
        lambda m: m.count("jump", SQUARE),
    ),
    Lesson(
        "Tunnels",
        "In a tunnel you ride the inside, and most of the pads are on the ceiling. Hit two in there.",
        2,
        lambda m: (m.cell["radius"] < 0) * m.count("pad"),
    ),
    Lesson(
        "Splits",
        "The tube parts into ribbons. Stay between the orange edges, or you fall.",
        500,
        _metres_on_ribbon,
        "fall",
    ),
    Lesson(
        "Drafting",
        "Tuck in behind a ship and it tows you along. Too close, and your bubbles bump.",
        1.5,
        lambda m: (m.ship["draft"] > 0.3) * m.dt,
    ),
    Lesson(
        "Weapons",
        "Weapons are an option. Fly through a violet gem, then press {fire}.",
        1,
        lambda m: m.count("fire"),
    ),
)


class School(Course[Lesson]):
    def __init__(self, rules: RacerRules) -> None:
        super().__init__(LESSONS)
        self._tube = rules.tube

    def watch(self, ship: Record, events: Sequence[Event], dt: float) -> bool:
        """Returns whether that passed the lesson."""
        if (lesson := self.lesson) is None:
            return False
        moment = Moment(ship, self._tube.cells[self._tube.cell_at(ship["distance"])], events, dt)
        return self.earn(-self.share if moment.count(lesson.undone_by) else float(lesson.earned(moment)) / lesson.need)
