"""Checks a run by simulating it again, from each of its keyframes to the next."""

from typing import Any

import numpy as np

from funfair.base.errors import UserError
from funfair.base.inflating import UNREADABLE
from funfair.base.text import printable
from funfair.game import Game, find_game
from funfair.net.lobby.likeness import differences, with_our_zeros
from funfair.net.lobby.runs import Run
from funfair.net.lobby.shapes import Board, Verdict
from funfair.net.messages import LONGEST_NAME, RELEASE
from funfair.sim.codec import restore
from funfair.sim.contract import Commands, Event, Rules, Setup
from funfair.sim.recorder import Recorder
from funfair.sim.session import Session


def judge(run: Run) -> Verdict:
    if run.release != RELEASE:
        raise UserError(f"The lobby runs Funfair {RELEASE}, and the run is from {printable(run.release, 64)}.")
    game = find_game(run.game)
    setup = _setup_of(game, run)
    rules = game.build_rules(setup)
    ticks, second = _commands_of(run, rules), rules.tick_rate
    session: Session[Any, Any] = Session(rules, setup.seed)
    session.recorder = Recorder(setup, rules, session.state)
    events: list[Event] = []
    for number, keyframe in enumerate(run.keyframes):
        for commands in ticks[number * second : (number + 1) * second]:
            if session.outcome is not None:
                raise UserError("The run goes on after its end.")
            session.commands[:] = commands
            events += (event for event in session.step() if event.seat == 0)
        _carry_on_from(keyframe, session)
    board = Board(game.name, setup.level, setup.mode, game.ghost_label(setup))
    records = game.summarise(rules, setup, session.seen, 0, events).records if session.outcome else ()
    record = next((record for record in records if record.label == board.label), None)
    if record is None:
        raise UserError("The run does not reach the finish.")
    name = printable(run.name, LONGEST_NAME) or "Player"
    return Verdict(name, run.key, board, record, session.recorder.replay().to_bytes())


def _setup_of(game: Game, run: Run) -> Setup:
    if run.mode not in game.ghost_modes or run.level not in game.levels:  # so that a level's name opens no other file
        raise UserError(f"{game.title} has no leaderboard for that level and mode.")
    return game.setup(run.level, run.mode, 1, run.seed, game.applying(run.mode, run.options))


def _commands_of(run: Run, rules: Rules[Any, Any]) -> Commands:
    count, spare = divmod(len(run.commands), rules.command.itemsize)
    if spare or not count or len(run.keyframes) != -(-count // rules.tick_rate):
        raise UserError("The run needs whole commands, and a keyframe for each second of them.")
    commands = np.frombuffer(run.commands, rules.command)
    for name in rules.command.names or ():
        values = commands[name]
        if (values.dtype.kind == "f" and not np.isfinite(values).all()) or (
            values.dtype.kind == "b" and values.view(np.uint8).max() > 1
        ):
            raise UserError(f"The run's commands hold a {name} that no controller gives.")
    return commands


def _carry_on_from(keyframe: bytes, session: Session[Any, Any]) -> None:
    """Taking the sender's State keeps the rounding of two machines from adding up."""
    try:
        theirs = restore(keyframe, session.state)
    except UNREADABLE as error:
        raise UserError(f"The run's keyframe at {session.seconds:.0f} s cannot be read.") from error
    if place := next(differences(session.state, theirs), None):
        raise UserError(f"The run is not what its commands lead to: at {session.seconds:.0f} s, {place} differs.")
    theirs = with_our_zeros(session.state, theirs)
    for name in theirs.__struct_fields__ if session.outcome is None else ():
        setattr(session.state, name, getattr(theirs, name))  # in place, since the recorder holds it too
