"""Effects and conditions, and the kit's own words for them."""

from typing import Annotated, NamedTuple

from msgspec import Meta

MOST_AMOUNT = 1_000_000

Name = Annotated[str, Meta(min_length=1, max_length=60)]
Words = Annotated[str, Meta(max_length=400)]
Phrases = Annotated[tuple[str, ...], Meta(max_length=64)]


class Effect(NamedTuple):
    """An order, such as `give cell 2`, or news, such as `opened chest`."""

    verb: str
    name: str = ""
    amount: int = 1

    @property
    def cue(self) -> str:
        """What a listener waits for, whatever the amount."""
        return f"{self.verb} {self.name}".rstrip()

    def __str__(self) -> str:
        return self.cue if self.amount == 1 else f"{self.cue} {self.amount}"


class Condition(NamedTuple):
    """Such as `has cell 2`, or `not finished beacon`."""

    test: str
    name: str = ""
    amount: int = 1
    wanted: bool = True


# Each word, with the kind of thing that it names.
ORDERS = {
    "start": "quest",
    "advance": "task",
    "play": "cinematic",
    "talk": "conversation",
    "activate": "object",
    "deactivate": "object",
    "give": "item",
    "take": "item",
    "set": "flag",
    "clear": "flag",
    "show": "icon",
    "hide": "icon",
}
NEWS = {
    "started": "quest",
    "finished": "quest",
    "completed": "task",
    "watched": "cinematic",
    "talked": "conversation",
    "opened": "object",
    "destroyed": "object",
    **dict.fromkeys(("got", "lost", "used", "made", "dropped", "equipped", "unequipped"), "item"),
}
TESTS = {
    "started": "quest",
    "active": "quest",
    "finished": "quest",
    "doing": "task",
    "completed": "task",
    "has": "item",
    "wearing": "item",
    "flag": "flag",
}
