"""Which runs a leaderboard believes."""

import math
import zlib

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from net.lobby.running import lap

from funfair.base.errors import UserError
from funfair.game import installed_games
from funfair.games.adventure import GAME as ADVENTURE
from funfair.games.racer import GAME as RACER
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.tuning import TUNING
from funfair.net.lobby.judging import judge
from funfair.net.lobby.likeness import differences, with_our_zeros
from funfair.net.lobby.runs import Run, read_run, run_of
from funfair.net.readiness import Wait
from funfair.sim.codec import restore, snapshot
from funfair.sim.contract import Outcome
from funfair.sim.playback import Playback
from funfair.sim.replay import read_replay

RANKED = [game for game in installed_games() if game.ghost_modes]


@pytest.fixture(scope="module")
def run():
    return run_of(RACER, lap(), "Ada", "key")


def played(run, rules, meddle):
    """The run's commands on another machine, where `meddle` may change the State after each tick."""
    state, keyframes, ticks = rules.start(run.seed), [], np.frombuffer(run.commands, rules.command)
    for tick in range(1, len(ticks) + 1):
        rules.step(state, ticks[tick - 1 : tick].copy())
        meddle(state)
        if tick % rules.tick_rate == 0 or tick == len(ticks):
            keyframes.append(snapshot(state))
    return replace(run, keyframes=keyframes)


def jiggle(value, luck):
    """Moves each float that is in play by one step of its precision, or leaves it."""
    if isinstance(value, msgspec.Struct):
        for name in value.__struct_fields__:
            if not isinstance(held := getattr(value, name), float):
                jiggle(held, luck)
            elif held != round(held, 2) and not value.__struct_config__.frozen:
                setattr(value, name, held + math.ulp(held) * int(luck.integers(-1, 2)))
    elif isinstance(value, np.ndarray) and value.dtype.names:
        for name in value.dtype.names:
            jiggle(value[name], luck)
    elif isinstance(value, np.ndarray) and value.dtype.kind == "f" and value.flags.writeable:
        value += np.spacing(value) * luck.integers(-1, 2, value.shape) * (value != np.round(value, 2))


@pytest.mark.parametrize("game", RANKED, ids=lambda game: game.name)
def test_a_true_run_passes_with_or_without_rounding_noise_and_leaves_a_ghost(game):
    setup = game.setup(None, game.ghost_modes[0], 1)
    session, luck = game.session(setup, record=True), np.random.default_rng(1)
    session.run()
    sent = read_run(run_of(game, session.recorder.replay(), " Ada\n<b> ", "key").to_bytes())
    verdict = judge(sent)
    assert verdict.record in game.summarise(session.rules, setup, session.seen, 0).records
    assert (verdict.name, verdict.board.label) == ("Ada <b>", game.ghost_label(setup))
    assert read_replay(verdict.ghost, "ghost").checksums == session.recorder.replay().checksums

    noisy = played(sent, session.rules, lambda state: jiggle(state, luck))
    assert sum(ours != theirs for ours, theirs in zip(sent.keyframes, noisy.keyframes, strict=True)) > 10
    second = judge(noisy)
    assert second.record.value == pytest.approx(verdict.record.value, abs=0.02)
    assert len([*Playback(read_replay(second.ghost, "ghost"), session.rules).observations()]) > 100


@pytest.mark.parametrize(
    ("field", "change", "tick"),
    [
        ("distance", 0.01, 600),
        ("speed", 0.05, 600),
        ("angle", 0.01, 900),
        ("lap_began", 0.01, 600),
        ("ended", -0.01, -1),
    ],
)
def test_a_changed_position_speed_or_time_is_refused(run, field, change, tick):
    def meddle(state):
        if state.tick == tick or (tick < 0 and state.over):
            state.ships[field] += change

    with pytest.raises(UserError, match=f"not what its commands lead to.*ships.{field}"):
        judge(played(run, RACER.build_rules(lap().setup), meddle))


@pytest.mark.parametrize(("field", "change"), [("body.x", 0.01), ("body.vz", 0.01), ("clock", -1)])
def test_a_changed_time_attack_is_refused(field, change):
    setup = ADVENTURE.setup(None, "time-attack", 1)
    session, keyframes = ADVENTURE.session(setup), []
    commands = bytearray()
    for tick in range(1, 5 * 60 + 1):
        session.step()
        commands += session.commands.tobytes()
        if tick == 5 * 60:
            holder, name = session.state.body if "." in field else session.state, field.rpartition(".")[2]
            setattr(holder, name, getattr(holder, name) + change)
        keyframes += [snapshot(session.state)] if tick % 60 == 0 else []
    with pytest.raises(UserError, match=f"at 5 s, state.{field} differs"):
        judge(Run("Ada", "key", setup.game, setup.level, setup.mode, setup.seed, {}, bytes(commands), keyframes))


def test_a_float_at_rest_cannot_be_raised_a_little_each_second(run):
    def tow(state):
        state.ships["draft"] += 0.0009 * (state.tick % 60 == 0)

    with pytest.raises(UserError, match=r"at 2 s, state\.ships\.draft"):
        judge(played(run, RACER.build_rules(lap().setup), tow))


def test_zeros_are_kept_wherever_they_lie():
    def nest(small):
        return {"a": [Outcome(True, (small, 1 + small))], "b": Wait(small, 2), "c": np.array([small, 1 + small])}

    kept = with_our_zeros(nest(0.0), nest(1e-4))
    assert (kept["a"], kept["b"].share, [*kept["c"]]) == ([Outcome(True, (0, 1.0001))], 0, [0, 1.0001])


def test_a_clock_that_was_put_back_is_refused(run):
    rules = RACER.build_rules(lap().setup)
    state = restore(run.keyframes[9], rules.start(0))
    state.tick -= 1
    with pytest.raises(UserError, match=r"at 10 s, state\.tick"):
        judge(replace(run, keyframes=[*run.keyframes[:9], snapshot(state), *run.keyframes[10:]]))


def test_a_ship_tuned_a_thousandth_faster_is_refused(run):
    ships = type(TUNING.ships)(replace(ship, cruise=1.001 * ship.cruise) for ship in TUNING.ships)
    with pytest.raises(UserError, match="not what its commands lead to"):
        judge(played(run, RacerRules(lap().setup, replace(TUNING, ships=ships)), lambda state: None))


def test_each_other_fault_is_named(run, hoop):
    second = 60 * 5
    faults = {
        "no leaderboard for that level": replace(run, level=str(hoop)),
        "no leaderboard for that level and mode": replace(run, mode="race"),
        "No game called": replace(run, game="chess"),
        "run is from 9.9": replace(run, release="9.9"),
        "not a value for laps": replace(run, options={"laps": 0}),
        "A seed is": replace(run, seed=-1),
        "does not reach the finish": replace(run, commands=run.commands[: 9 * second], keyframes=run.keyframes[:9]),
        "goes on after its end": replace(run, commands=run.commands + bytes(second), keyframes=[*run.keyframes, b""]),
        "a keyframe for each second": replace(run, keyframes=run.keyframes[::2]),
        "no controller gives": replace(run, commands=b"\0\0\0\7\0" + run.commands[5:]),
        "cannot be read": replace(run, keyframes=[b"\x93"] * len(run.keyframes)),
    }
    for cause, faulty in faults.items():
        with pytest.raises(UserError, match=cause):
            judge(faulty)
    for data in (b"", b"hello", run.to_bytes()[:-9], zlib.compress(bytes(200 * 2**20), 1), zlib.compress(b"\x80")):
        with pytest.raises(UserError, match="not a run"):
            read_run(data)


@given(st.data())
def test_a_damaged_keyframe_is_refused_or_changes_nothing(run, data):
    keyframe = bytearray(run.keyframes[5])
    keyframe[data.draw(st.integers(0, len(keyframe) - 1))] ^= data.draw(st.integers(1, 255))
    short = replace(run, commands=run.commands[: 7 * 300], keyframes=[*run.keyframes[:5], keyframe, run.keyframes[6]])
    with pytest.raises(UserError, match=r"cannot be read|at 6 s|does not reach the finish"):
        judge(short)


def test_only_floats_have_any_tolerance():
    ours = {"a": [1.0, 2, "x", np.float32(3)], "b": np.array([np.nan, 1e9])}
    assert not [*differences(ours, {"a": (1.0009, 2, "x", 3.0), "b": np.array([np.nan, 1e9])})]
    assert [*differences(ours, {"a": [np.nan, 3, np.zeros(2), np.inf], "b": np.array([0, 1e9])})] == [
        *(f"state.a[{index}]" for index in range(4)),
        "state.b",
    ]
    assert [*differences(ours, {"a": []})] == ["state"]
