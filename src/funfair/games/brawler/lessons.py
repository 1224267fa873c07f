"""The tutorial: one lesson for each checkpoint of data/back-lane.toml, whose goal passes it."""

from typing import NamedTuple

from funfair.games.brawler.state import Seen
from funfair.systems.lessons import Course


class Lesson(NamedTuple):
    title: str
    text: str  # a name in {braces} is a slot, shown as its control
    times: int = 1


LESSONS = (
    Lesson("Walking", "Head up the street with {move.right}. {move.up} and {move.down} change your lane."),
    Lesson("Combos", "Get into his lane, and mix {punch} and {kick}. Each press follows on from the last.", 2),
    Lesson("Jumping", "Press {jump}, then {punch} or {kick} in the air. Land two.", 2),
    Lesson("Running", "Tap {move.right} twice to run, then strike with {punch} or {kick}. Land two.", 2),
    Lesson("Blocking", "Enemies wind up before they strike. Face him, and hold {block} to stop two blows.", 2),
    Lesson("Throws", "Walk into someone to grab him. {punch} pummels, and {kick} throws. Throw two.", 2),
    Lesson("Specials", "Surrounded? Hold {block} and press {punch}. Nothing can touch you, but it costs health."),
    Lesson("Weapons", "Break the crate, and stand over the bat. {punch} picks it up and swings it; {kick} throws it."),
)


class School(Course[Lesson]):
    """Follows Seen alone, so it is right after a jump in time too."""

    def __init__(self) -> None:
        super().__init__(LESSONS)

    def watch(self, seen: Seen) -> bool:
        """Returns whether a lesson has been passed since the last call."""
        match, before = seen.match[0], self.passed
        self.passed = len(LESSONS) if match["won"] else min(int(match["checkpoint"]), len(LESSONS))
        self.share = int(match["tally"]) / self.lesson.times if self.lesson else 0.0
        return self.passed > before
