"""The tutorial: a sober drive on an empty road, with one lesson for each thing that a drive asks for."""

from collections.abc import Callable
from typing import NamedTuple

from funfair.base.arrays import Record
from funfair.games.drive.state import Phase, Seen
from funfair.systems.lessons import Course
from funfair.systems.road import LANE


class Moment(NamedTuple):
    car: Record
    driver: Record
    in_lane: bool
    looking: bool  # away from the road
    tuned: bool  # the radio has just been changed
    dt: float


class Lesson(NamedTuple):
    title: str
    text: str  # a name in {braces} is a slot, shown as its control
    need: float
    earned: Callable[[Moment], float]


def _metres_near_the_limit(moment: Moment) -> float:
    speed = moment.car["speed"]
    return (moment.in_lane and 0.75 < speed / moment.driver["limit"] < 1.08) * speed * moment.dt


LESSONS = (
    Lesson(
        "Pull away",
        "Press {throttle} to accelerate. The gears change by themselves.",
        1,
        lambda m: (m.car["speed"] > 6) * m.dt,
    ),
    Lesson(
        "Your lane",
        "Steer gently with {steer.negative} and {steer.positive}. A drive measures how much you weave.",
        150,
        lambda m: m.in_lane * max(m.car["speed"], 0) * m.dt,
    ),
    Lesson(
        "The limit", "Signs and the dashboard show it. Stay in your lane, just under it.", 150, _metres_near_the_limit
    ),
    Lesson(
        "Stopping",
        "Brake to a stop with {brake}, as you must for a deer. {reverse} backs up.",
        0.3,
        lambda m: (abs(m.car["speed"]) < 0.5) * m.dt,
    ),
    Lesson("The radio", "{radio_next} plays the next song, and {radio_off} turns it off.", 1, lambda m: m.tuned),
    Lesson(
        "Looking round",
        "{phone} looks at the phone on the passenger seat. Do that only when parked.",
        0.6,
        lambda m: m.looking * m.dt,
    ),
)
_IN_A_HEADSET = {
    "The radio": "{radio_next} plays the next song. The pause menu turns it off.",
    "Looking round": "Turn your head to the phone on the passenger seat. Do that only when parked.",
}


class School(Course[Lesson]):
    def __init__(self, keep: int, *, headset: bool = False) -> None:
        reworded = _IN_A_HEADSET if headset else {}
        super().__init__([lesson._replace(text=reworded.get(lesson.title, lesson.text)) for lesson in LESSONS])
        self._keep = keep

    def watch(self, seen: Seen, dt: float, *, looking: bool = False, tuned: bool = False) -> bool:
        """Returns whether that passed the lesson."""
        if (lesson := self.lesson) is None or seen.story[0]["phase"] != Phase.DRIVING:
            return False
        driver = seen.driver[0]
        in_lane = abs(driver["offset"] * self._keep - LANE / 2) < LANE / 2 - 0.7
        return self.earn(float(lesson.earned(Moment(seen.car[0], driver, in_lane, looking, tuned, dt))) / lesson.need)
