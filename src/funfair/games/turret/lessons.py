"""The tutorial: one lesson for each wave of data/gunnery-school.toml, whose goal passes it, and one for the cards."""

from typing import NamedTuple

from funfair.games.turret.state import Seen, Stage
from funfair.systems.lessons import Course


class Lesson(NamedTuple):
    title: str
    text: str  # a name in {braces} is a slot, shown as its control
    wave: int
    cards: bool = False  # it is the choice after that wave


LESSONS = (
    Lesson("Cannon", "Point at a dart until it has a reticle, and hold {fire}. The shells lead it for you.", 1),
    Lesson("Heat", "Keep firing at the hulk until the cannon overheats. In a fight, fire in bursts.", 2),
    Lesson("Incoming", "An enemy glows before it attacks. Its shots are slow: shoot down three.", 3),
    Lesson("Beam", "Shields stop shells. Take the beam with {next_gun}. Hold {fire} to charge it, then let go.", 4),
    Lesson(
        "Missiles",
        "Wisps dodge all but missiles. Take them with {next_gun}. Hold {fire}, sweep over three wisps, then let go.",
        5,
    ),
    Lesson("Upgrades", "After each wave, point at a card and press {fire} to take it.", 5, cards=True),
    Lesson("Radar", "The radar and the arrows show what is out of view. Find the darts on either side.", 6),
    Lesson("Combos", "Five quick kills raise your score's multiplier, and being hit ends it. Try the swarm.", 7),
)


class School(Course[Lesson]):
    """Follows Seen alone, so it is right after a jump in time too."""

    def __init__(self) -> None:
        super().__init__(LESSONS)

    def watch(self, seen: Seen) -> bool:
        """Returns whether a lesson has been passed since the last call."""
        turret, before = seen.turret[0], self.passed
        now = (int(turret["wave"] + (turret["stage"] == Stage.WON)), bool(turret["stage"] == Stage.CHOOSING))
        self.passed = sum((lesson.wave, lesson.cards) < now for lesson in LESSONS)
        self.share = float(turret["progress"]) if turret["stage"] == Stage.FIGHTING else 0.0
        return self.passed > before
