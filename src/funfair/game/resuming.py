"""Brings a match on changed files to where the player was.

State is never carried over, since a kernel does not check its indices against the new level. The new match is played.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from funfair.base.errors import UserError
from funfair.game.definition import Game
from funfair.sim.codec import checksum, restore, snapshot
from funfair.sim.contract import Seat, Setup
from funfair.sim.progress import AUTOSAVE, START, Bookmark, Progress
from funfair.sim.replay import Replay
from funfair.sim.session import Session

LONGEST_CHASE = 20.0  # real seconds
_LONGEST_TALK = 180  # seconds of play, for a story to reach a moment that can be saved


class Place(NamedTuple):
    """Where a player had got to."""

    replay: Replay
    bookmark: Bookmark | None


class Resumed(NamedTuple):
    setup: Setup
    session: Session[Any, Any]
    how: str  # for the player


def place_in(game: Game, session: Session[Any, Any]) -> Place:
    """The session must be recording, and must not be stepped meanwhile. It is left as it is."""
    assert session.recorder is not None
    replay = session.recorder.replay()
    setup, rules = replay.setup, session.rules
    if not game.bookmarker or START not in game.applying(setup.mode, setup.options):
        return Place(replay, None)
    copy = Session(rules, setup.seed, game.build_bot(rules, setup, range(setup.seats)))
    copy.state, copy.seen = restore(snapshot(session.state), session.state), session.seen
    while not (bookmark := game.bookmark(rules, copy.state)) and not copy.outcome and copy.seconds < _LONGEST_TALK:
        copy.step()
    return Place(replay, bookmark)


def resume(game: Game, setup: Setup, people: Sequence[Seat], place: Place) -> Resumed:
    """A recording session, from the bookmark if there is one, and else at the same tick if the match lasts so long."""
    replay = place.replay
    if place.bookmark:
        setup = replace(setup, options={**setup.options, START: AUTOSAVE})
        progress = replace(replay.progress or Progress())
        progress.mark(replace(place.bookmark, level=setup.level, slot=AUTOSAVE))
        return Resumed(setup, game.session(setup, people, record=True, progress=progress), "You are where you were.")
    session = game.session(setup, people, record=True, progress=replay.progress)
    rules, deadline, session.bot = session.rules, time.perf_counter() + LONGEST_CHASE, None
    is_exact = _retrace(session, replay, deadline)
    goal = replay.ticks * rules.tick_rate // replay.tick_rate
    session.bot = game.build_bot(rules, setup, range(setup.seats))
    while not session.outcome and session.tick < goal and time.perf_counter() < deadline:
        session.step()
    if session.outcome:
        session = game.session(setup, people, record=True, progress=replay.progress)
        return Resumed(setup, session, "The match would be over by now, so it starts again.")
    session.commands[:] = 0
    session.bot = game.build_bot(rules, setup, [seat for seat in range(setup.seats) if seat not in people])
    return Resumed(setup, session, "You are where you were." if is_exact else "A bot has played up to here.")


def _retrace(session: Session[Any, Any], replay: Replay, deadline: float) -> bool:
    """Gives the recorded commands again for as long as they lead to the same State. Returns whether they all did."""
    with suppress(UserError):  # the command has changed its shape
        for index, expected in enumerate(replay.checksums):
            for commands in replay.commands_in(index, session.commands):
                if session.outcome:
                    return False
                session.commands[:] = commands
                session.step()
            if checksum(session.state) != expected or time.perf_counter() > deadline:
                return False
        return True
    return False
