"""A tutorial of two lessons, which watches a player walk and then jump. It needs no window."""

from typing import NamedTuple

from funfair.systems.lessons import Course


class Lesson(NamedTuple):
    title: str
    text: str  # funfair.view.coach.Coach shows each {slot} as the player's own control
    deed: str
    needed: float


class Basics(Course[Lesson]):
    def watch(self, deed: str, amount: float) -> None:
        if self.lesson and deed == self.lesson.deed:
            self.earn(amount / self.lesson.needed)


course = Basics(
    [Lesson("Walk", "Hold {move.up} for 8 m.", "walk", 8), Lesson("Jump", "Press {jump} twice.", "jump", 2)]
)
for deed, amount in [("walk", 4), ("jump", 1), ("walk", 4), ("jump", 1), ("jump", 1)]:
    print(f"{course.heading}: {course.share:4.0%}, then a {deed}")
    course.watch(deed, amount)
print(f"{course.left} lessons are left.")
