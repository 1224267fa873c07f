import zlib

import msgspec
import numpy as np
import pytest
from game import tally
from game.tally import GAME, played
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from funfair.base.errors import UserError
from funfair.sim.codec import checksum
from funfair.sim.playback import Playback, verify
from funfair.sim.progress import Progress
from funfair.sim.replay import load_replay

SETUP = GAME.setup("long", seed=5)
RULES = GAME.build_rules(SETUP)
REPLAY = played(SETUP, 200).recorder.replay()


@pytest.fixture
def path(tmp_path):
    REPLAY.save(path := tmp_path / "Läufe [1]" / "my best.v2.replay")
    return path


def shown_tick(frame):
    return frame.before.tick + frame.blend * (frame.after.tick - frame.before.tick)


@pytest.mark.parametrize("ticks", [0, 1, 3, 59, 60, 61, 120, None])
def test_a_replay_of_any_length_round_trips_and_verifies(path, ticks):
    session, live = played(SETUP, ticks), GAME.session(SETUP)
    session.recorder.replay().save(path)
    replay = load_replay(path)
    assert (replay.setup, replay.ticks, replay.outcome) == (SETUP, session.tick, session.outcome)
    verify(replay, RULES)
    for tick, seen in Playback(replay, RULES).observations():
        live.run(tick - live.tick)
        assert checksum(seen) == checksum(live.seen)
    assert live.tick == session.tick
    assert shown_tick(Playback(replay, RULES).advance(1000)) == session.tick


def test_recording_goes_on_after_a_replay_is_taken():
    session = played(SETUP, 70)
    session.recorder.replay()
    session.run(130)
    assert session.recorder.replay() == REPLAY


def test_the_progress_at_the_start_is_stored():
    progress = Progress(done=["tutorial"])
    session = played(SETUP, 10, progress=progress)
    progress.done.append("later")
    verify(replay := session.recorder.replay(), RULES)
    assert replay.progress.done == ["tutorial"]


@given(st.lists(st.floats(-1, 5), min_size=1, max_size=4))
def test_a_seek_shows_that_moment_with_a_cut_and_no_events(moments):
    playback = Playback(REPLAY, RULES)
    for seconds in moments:
        playback.seek(seconds)
        frame = playback.advance(0)
        assert shown_tick(frame) == pytest.approx(np.clip(seconds * 60, 0, 200))
        assert (frame.cut, frame.events, playback.advance(0).cut) == (True, [], False)


@given(st.floats(0.05, 3), st.sampled_from([0.25, 1, 4]))
def test_every_event_plays_once_at_any_speed_and_frame_rate(dt, speed):
    live, playback, heard = GAME.session(SETUP), Playback(REPLAY, RULES), []
    playback.speed = speed
    while not playback.ended:
        heard += playback.advance(dt).events
    assert heard == [event for _ in range(200) for event in live.step()]


def test_pause_and_speed():
    playback = Playback(REPLAY, RULES)
    playback.speed = 2
    assert shown_tick(playback.advance(0.5)) == 60
    playback.paused = True
    frame = playback.advance(1)
    assert (shown_tick(frame), frame.seconds, frame.events) == (60, 1, [])
    playback.paused, playback.speed = False, -1
    assert [shown_tick(playback.advance(0.75)) for _ in range(2)] == [15, 0]


def test_after_retuning_it_plays_but_does_not_verify():
    retuned = GAME.build_rules(replace(SETUP, options=SETUP.options | {"stride": 2}))
    assert checksum(Playback(REPLAY, retuned).advance(9).after) == checksum(played(SETUP, 200).seen)
    with pytest.raises(UserError, match="can still be watched"):
        verify(REPLAY, retuned)


def test_it_plays_after_fields_come_and_go(monkeypatch):
    counts = played(SETUP, 200).seen.players["count"].tolist()

    class Seen(msgspec.Struct):
        weather: str
        players: np.ndarray

    class Rules(tally.Rules):
        command = np.dtype([("duck", "?"), ("push", "i2")])

        def observe(self, state, seat):
            return Seen("fine", state.players)

    monkeypatch.setattr(tally, "PLAYER", np.dtype([("armour", "f4"), ("count", "i8")]))
    seen = Playback(REPLAY, Rules(SETUP)).advance(9).after
    assert (seen.weather, seen.players["count"].tolist(), seen.players["armour"].tolist()) == ("fine", counts, [0] * 3)


@pytest.mark.parametrize("part", ["commands", "seen", "events"])
def test_verify_says_where_a_replay_was_edited(part):
    chunk = Playback(REPLAY, RULES).chunk(2)
    edited = chunk._replace(**{part: getattr(chunk, part)[::-1]}).compressed()
    with pytest.raises(UserError, match="from 2 s in"):
        verify(replace(REPLAY, chunks=[*REPLAY.chunks[:2], edited, REPLAY.chunks[3]]), RULES)


def test_verify_notices_a_false_outcome():
    honest = played(GAME.setup()).recorder.replay()
    with pytest.raises(UserError, match="outcome"):
        verify(
            replace(honest, outcome=replace(honest.outcome, won=not honest.outcome.won)), GAME.build_rules(honest.setup)
        )


@given(share=st.floats(0, 0.9999), flip=st.integers(0, 255))
def test_any_changed_byte_or_cut_is_refused_by_name(path, share, flip):
    REPLAY.save(path)
    data = bytearray(path.read_bytes())
    data[at := int(share * len(data))] ^= flip
    path.write_bytes(data if flip else data[:at])
    with pytest.raises(UserError) as caught:
        load_replay(path)
    assert str(caught.value).startswith(str(path))
    assert "\n" not in str(caught.value)


@given(st.integers(0, 700), st.integers(1, 255))
def test_a_malformed_chunk_is_read_or_called_damaged(at, flip):
    inside = bytearray(zlib.decompress(REPLAY.chunks[0]))
    inside[at] ^= flip
    try:
        chunk = Playback(replace(REPLAY, chunks=[zlib.compress(inside), *REPLAY.chunks[1:]]), RULES).chunk(0)
        assert [seen.players.dtype for seen in chunk.seen] == [tally.PLAYER] * 21
    except UserError as error:
        assert "is damaged" in str(error)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (msgspec.msgpack.encode({"format": "funfair-replay", "version": 2, "reel": 1}), "newer release"),
        (msgspec.msgpack.encode({"format": "other", "version": 1}), "not a Funfair replay"),
        (b'format = "racer-track"', "not a Funfair replay"),
        (b"", "not a Funfair replay"),
    ],
)
def test_other_files_are_told_apart(path, content, says):
    path.write_bytes(content)
    with pytest.raises(UserError, match=says):
        load_replay(path)
