"""The tutorial: one lesson for each task of the quest in data/sorting-yard.toml."""

from typing import NamedTuple

from funfair.games.adventure.state import Seen
from funfair.systems.lessons import Course


class Lesson(NamedTuple):
    title: str
    text: str  # a name in {braces} is a slot, shown as its control


LESSONS = (
    Lesson("Running", "Run to the chest with {move.up}, and open it with {use}. The compass points the way."),
    Lesson("Satchel", "Open your satchel with {bag}, and equip the staff."),
    Lesson("Jumping", "Hold {jump} to jump high, and cross the pillars. The sea only puts you back."),
    Lesson("Dashing", "This gap is wider. Jump, then press {dash} in the air."),
    Lesson("Fighting", "Press {attack} three times for a combo. A foe glows before it strikes: {dash} through it."),
    Lesson("Crafting", "Gather saltberries and a glowcap. Open your satchel with {bag}, and combine them."),
    Lesson("Charge", "Take a charge from the charger with {use}, and carry it to the generator."),
    Lesson(
        "Rewinding", "Drop into the pit and throw the switch. Then hold {rewind} to go back up, and run for the gate."
    ),
    Lesson("Beacons", "{map} shows the map, and {journal} your quests. Light the beacon to finish."),
)


class School(Course[Lesson]):
    """Follows Seen alone, so it is right after a jump in time too."""

    def __init__(self) -> None:
        super().__init__(LESSONS)

    def watch(self, seen: Seen) -> bool:
        """Returns whether a lesson has been passed since the last call."""
        before, self.passed = self.passed, sum(map(seen.journal.is_done, range(len(LESSONS))))
        return self.passed > before
