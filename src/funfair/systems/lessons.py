"""A player's way through a tutorial."""

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar


class Titled(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def text(self) -> str:
        """A name in {braces} is a slot, shown as its control."""


Lesson = TypeVar("Lesson", bound=Titled, covariant=True)


class Course(Generic[Lesson]):
    """A game's own subclass watches the player, and calls `earn` or sets `passed` and `share`."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self.lessons = lessons
        self.passed = 0
        self.share = 0.0  # of the current lesson

    @property
    def left(self) -> int:
        return len(self.lessons) - self.passed

    @property
    def lesson(self) -> Lesson | None:
        return self.lessons[self.passed] if self.left else None

    @property
    def heading(self) -> str:
        return f"{self.passed + 1} / {len(self.lessons)}   {self.lesson.title}" if self.lesson else ""

    def earn(self, share: float) -> bool:
        """Returns whether that passed the lesson."""
        self.share += share
        if passed := self.share >= 1:
            self.skip()
        return passed

    def skip(self) -> None:
        self.passed, self.share = min(self.passed + 1, len(self.lessons)), 0.0
