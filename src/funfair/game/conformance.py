"""The promises of the contract, as checks that any game's tests can run. Each raises AssertionError if broken."""

import tempfile
import tomllib
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name

import numpy as np

from funfair.base.errors import UserError, suggest
from funfair.game.definition import Game
from funfair.game.slips import parts_of
from funfair.input import Actions, Bindings, Controls
from funfair.sim.codec import checksum, frozen_copy, restore, snapshot
from funfair.sim.contract import Event, Setup
from funfair.sim.playback import Playback, verify
from funfair.sim.replay import load_replay

SAMPLE_SECONDS = 20
LONGEST_MATCH_SECONDS = 4 * 3600


def parts_and_levels_load(game: Game, setup: Setup) -> None:
    for part in *parts_of(game).values(), *(option.namer for option in game.options):
        if part:
            try:
                resolve_name(part)
            except (ImportError, AttributeError, ValueError) as error:
                raise AssertionError(f"the part '{part}' does not load: {error}") from error
    for level in game.levels:
        try:
            kind = tomllib.loads(game.setup(level).source).get("format", next(iter(game.readers)))
        except UserError as error:
            raise AssertionError(f"the level '{level}' does not load: {error}") from error
        _require(kind in game.readers, f"`readers` lacks the format '{kind}', and has {', '.join(game.readers)}")


def a_persons_command_fits(game: Game, setup: Setup) -> None:
    record = game.build_rules(setup).command
    _require(bool(getattr(record, "names", None)), "the rules' `command` must be np.dtype([(name, type), ...])")
    commands = np.zeros(1, record)
    try:
        commands[0] = game.command(Actions(Controls(), Bindings(game.actions)))
    except (KeyError, ValueError, TypeError) as error:
        raise AssertionError(f"`command` must give a tuple of {commands.dtype.names}: {error}") from error


def same_seed_gives_same_checksums(game: Game, setup: Setup) -> None:
    first, second = game.session(setup), game.session(setup)
    for _ in range(SAMPLE_SECONDS):
        first.run(first.rules.tick_rate)
        second.run(second.rules.tick_rate)
        _require(checksum(first.state) == checksum(second.state), f"two runs differ by tick {first.tick}")


def restoring_and_stepping_again_matches(game: Game, setup: Setup) -> None:
    trial, session = game.session(setup), game.session(setup)
    trial.run(SAMPLE_SECONDS * trial.rules.tick_rate)
    ticks = trial.tick // 2  # even a short match is caught in the middle
    session.run(ticks)
    saved = snapshot(session.state)
    history = []
    while session.tick < trial.tick and session.outcome is None:
        events = list(session.step())
        history.append((frozen_copy(session.commands), events))
    rules = game.build_rules(setup)  # fresh, so that anything hidden in the old ones is missed
    state = restore(saved, rules.start(setup.seed))
    for commands, events in history:
        _require(list(rules.step(state, commands)) == events, "a restored state gives other events")
    _require(checksum(state) == checksum(session.state), "a restored state ends somewhere else")


def observations_and_events_keep(game: Game, setup: Setup) -> None:
    session = game.session(setup)
    while session.seconds < SAMPLE_SECONDS and session.outcome is None:
        state_before = checksum(session.state)
        seen = session.seen, session.rules.observe(session.state, 0)
        seen_before = checksum(seen)
        _require(checksum(session.state) == state_before, "observing changed the state")
        events = session.step()
        _require(checksum(seen) == seen_before, "a step changed an earlier observation")
        _require(all(event.tick == session.tick for event in events), "an event has the wrong tick")
        _require(len({event.id for event in events}) == len(events), f"two events share an id in {events}")


def replay_round_trips(game: Game, setup: Setup) -> None:
    session = game.session(setup, record=True)
    session.run(SAMPLE_SECONDS * session.rules.tick_rate + 1)
    assert session.recorder is not None
    with tempfile.TemporaryDirectory() as scratch:
        session.recorder.replay().save(Path(scratch, "match.replay"))
        try:
            replay = load_replay(Path(scratch, "match.replay"))
            rules = game.build_rules(replay.setup)
            verify(replay, rules)
        except UserError as error:
            raise AssertionError(f"a fresh replay does not verify: {error}") from error
    *_, (tick, seen) = Playback(replay, rules).observations()
    _require((tick, checksum(seen)) == (session.tick, checksum(session.seen)), "the replay ends on another picture")


def bots_finish(game: Game, setup: Setup) -> None:
    session = game.session(setup)
    events: list[Event] = []
    while session.seconds < LONGEST_MATCH_SECONDS and session.outcome is None:
        events += (event for event in session.step() if event.seat == 0)
    _require(session.outcome is not None, "bots never reach an outcome")
    _require(session.outcome is not None and len(session.outcome.scores) == setup.seats, "a seat has no score")
    game.summarise(session.rules, setup, session.seen, None)
    labels = [record.label for record in game.summarise(session.rules, setup, session.seen, 0, events).records]
    if labels and setup.mode in game.ghost_modes and session.outcome and session.outcome.won:
        label = game.ghost_label(setup)
        _require(label in labels, f"no ghost is kept, as no record has the label '{label}'. {suggest(label, labels)}")


def bots_keep_to_their_seats(game: Game, setup: Setup) -> None:
    session = game.session(setup, people=[0])
    idle = np.zeros(1, session.rules.command).tobytes()
    while session.seconds < SAMPLE_SECONDS and session.outcome is None:
        session.step()
        _require(session.commands[:1].tobytes() == idle, "a bot wrote a person's command")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)


CHECKS: tuple[Callable[[Game, Setup], None], ...] = (
    parts_and_levels_load,
    a_persons_command_fits,
    same_seed_gives_same_checksums,
    restoring_and_stepping_again_matches,
    observations_and_events_keep,
    replay_round_trips,
    bots_finish,
    bots_keep_to_their_seats,
)
