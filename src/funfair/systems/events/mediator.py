"""Carries each event to the managers that listen for it, first in and first out."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from msgspec import Struct

from funfair.base.errors import UserError, suggest
from funfair.systems.events.phrases import Condition, Effect

LONGEST_CHAIN = 100_000

World = TypeVar("World")
Handler = Callable[[World, Effect], Iterable[Effect] | None]


class RunawayError(UserError):
    """Events that cause each other for ever."""


class Board(Struct):
    """All that the mediator changes. Keep it in State, and save it as it is."""

    flags: dict[str, int] = {}
    listening: dict[str, bool] = {}  # the managers that have subscribed or unsubscribed in play
    pending: list[Effect] = []  # empty, except during a delivery


class Mediator(Generic[World]):
    """Wire it once, and keep it in Rules. `board_of` finds the Board in a world, which is usually State."""

    def __init__(self, board_of: Callable[[World], Board], limit: int = LONGEST_CHAIN) -> None:
        self._board_of, self._limit = board_of, limit
        self._handlers: dict[str, list[tuple[str, Handler[World]]]] = {}
        self._at_first: dict[str, bool] = {}
        self._answers: dict[str, Callable[[World, str], int]] = {}
        self.add("flags", ("set", "clear"), self._flag)
        self.answer("flag", lambda world, name: board_of(world).flags.get(name, 0))

    def add(self, manager: str, verbs: Iterable[str], handler: Handler[World], subscribed: bool = True) -> None:
        """Managers hear an event in the order that they were added. A handler may return further events."""
        if manager in self._at_first:
            raise ValueError(f"there is already a manager called '{manager}'")
        self._at_first[manager] = subscribed
        for verb in dict.fromkeys(verbs):
            self._handlers.setdefault(verb, []).append((manager, handler))

    def answer(self, test: str, count: Callable[[World, str], int]) -> None:
        """`test name 3` holds when `count(world, name)` is 3 or more. A truth counts as 1."""
        self._answers[test] = count

    def subscribe(self, world: World, manager: str) -> None:
        """It hears from the next event on, in its old place in the order."""
        self._listen(world, manager, True)

    def unsubscribe(self, world: World, manager: str) -> None:
        """It hears nothing more, even of the event now being delivered."""
        self._listen(world, manager, False)

    def send(self, world: World, effects: Iterable[Effect]) -> list[Effect]:
        """Delivers these and all that follow from them, and returns the lot. Inside a handler, it only queues."""
        board = self._board_of(world)
        queue, nested = board.pending, bool(board.pending)
        queue.extend(effects)
        if nested:
            return []
        try:
            for count, effect in enumerate(queue):
                if count >= self._limit:
                    last = ", ".join(map(str, queue[count - 4 : count]))
                    raise RunawayError(f"One event led to over {self._limit:,} others. Look for a loop in: {last}.")
                due = [entry for entry in self._handlers.get(effect.verb, ()) if self._hears(board, entry[0])]
                for manager, handler in due:
                    if self._hears(board, manager):
                        queue.extend(handler(world, effect) or ())
        finally:
            board.pending = []
        return queue

    def holds(self, world: World, conditions: Iterable[Condition]) -> bool:
        for test, name, amount, wanted in conditions:
            if test not in self._answers:
                raise UserError(f"No manager answers the condition '{test}'. {suggest(test, self._answers)}")
            if (self._answers[test](world, name) >= amount) != wanted:
                return False
        return True

    def post(self, world: World) -> "Post":
        return Post(lambda effects: self.send(world, effects), lambda conditions: self.holds(world, conditions))

    def _hears(self, board: Board, manager: str) -> bool:
        return board.listening.get(manager, self._at_first[manager])

    def _listen(self, world: World, manager: str, listening: bool) -> None:
        if manager not in self._at_first:
            raise ValueError(f"there is no manager called '{manager}'. {suggest(manager, self._at_first)}")
        self._board_of(world).listening[manager] = listening

    def _flag(self, world: World, effect: Effect) -> None:
        flags = self._board_of(world).flags
        if effect.verb == "set":
            flags[effect.name] = effect.amount
        else:
            flags.pop(effect.name, None)


class Post:
    """A mediator and its world together, for one tick. `heard` gathers all that it delivered."""

    def __init__(
        self,
        deliver: Callable[[Iterable[Effect]], list[Effect]] = list,
        holds: Callable[[Iterable[Condition]], bool] = lambda _: True,
    ) -> None:
        self._deliver, self.holds = deliver, holds
        self.heard: list[Effect] = []

    def send(self, effects: Iterable[Effect]) -> None:
        self.heard += self._deliver(effects)
