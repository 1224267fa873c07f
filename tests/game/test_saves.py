import errno
import json
import math
import os

import pytest
from game.tally import GAME, played
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from funfair.base.errors import UserError
from funfair.game.match import load_ghost
from funfair.game.saves import Saves
from funfair.sim.progress import Progress, Record
from funfair.sim.replay import load_replay

SLOW, FAST = (GAME.setup(mode="solo", options={"stride": stride}) for stride in (1, 3))


def finish(saves, setup):
    session = played(setup)
    return saves.keep(setup, GAME.summarise(session.rules, setup, session.seen, 0), session.recorder.replay())


def ghost_setup(setup=SLOW):
    return load_replay(Saves(GAME).ghost_file(setup)).setup


def own_level(path, text="goal = 20"):
    path.write_text(text)
    return GAME.setup(path, "solo")


@given(st.lists(st.floats(), min_size=1), st.booleans())
def test_only_the_best_finite_record_is_held(values, lower):
    progress = Progress()
    for value in values:
        progress.improve(Record("a", "b", "c", value, "", lower))
    assert [record.value for record in progress.records] == sorted(filter(math.isfinite, values), reverse=not lower)[:1]


def test_a_record_and_its_ghost_give_way_only_to_a_better_run():
    assert [len(finish(Saves(GAME), setup)) for setup in (SLOW, SLOW, FAST, SLOW)] == [1, 0, 1, 0]
    assert [record.value for record in Saves(GAME).progress.records] == [played(FAST).tick]
    assert ghost_setup() == FAST


def test_missing_things_are_reported_and_kept():
    old = Saves(GAME)
    old.progress.choices = {"ship": "Zephyr", "level": "long", "stride": 2}
    old.progress.records = [Record("atlantis", "duel", "Best", 1, "1"), Record("long", "tag", "Best", 1, "1")]
    old.save()
    saves = Saves(GAME)
    (problem,) = saves.problems()
    assert "here: the ship 'Zephyr', the level 'atlantis', the mode 'tag'." in problem
    finish(saves, SLOW)
    after = Saves(GAME).progress
    assert (after.choices, after.records[:2]) == (old.progress.choices, old.progress.records)


def test_a_full_disk_loses_nothing_that_was_saved(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    finish(saves := Saves(GAME), SLOW)
    with monkeypatch.context() as patch, pytest.raises(UserError, match="No space left"):
        patch.setattr(os, "fsync", full)
        finish(saves, FAST)
    assert (Saves(GAME).progress.records[0].value, ghost_setup()) == (played(SLOW).tick, SLOW)
    saves.save()
    assert Saves(GAME).progress.records[0].value == played(FAST).tick


def test_a_newer_save_is_reported_and_left_alone(home):
    (path := home / "data" / "saves" / "tally.json").parent.mkdir(parents=True)
    path.write_text(text := json.dumps({"format": "tally-progress", "version": 99}))
    finish(saves := Saves(GAME), SLOW)
    assert "newer release" in saves.problems()[0]
    assert (path.read_text(), len(Saves(GAME).progress.records)) == (text, 1)


def test_a_damaged_ghost_is_set_aside_and_reported():
    finish(saves := Saves(GAME), SLOW)
    saves.ghost_file(SLOW).write_bytes(b"damaged")
    finish(saves, FAST)
    (kept,) = set(saves.replays()) - {saves.ghost_file(SLOW)}
    assert (kept.read_bytes(), ghost_setup()) == (b"damaged", FAST)
    assert kept.name in saves.problems()[0]


def test_two_windows_keep_each_others_records_and_the_faster_ghost():
    first, second = Saves(GAME), Saves(GAME)
    first.progress.done.append("tutorial")
    second.progress.done.append("ending")
    assert finish(first, FAST)
    assert not finish(second, SLOW)
    assert finish(second, GAME.setup("long", "solo"))
    first.progress.choices["ship"] = "Barge"
    first.save()
    both = Saves(GAME).progress
    assert (sorted(both.done), sorted(record.level for record in both.records)) == (
        ["ending", "tutorial"],
        ["long", "short"],
    )
    assert (both.choices, ghost_setup()) == ({"ship": "Barge"}, FAST)


def test_editing_a_level_starts_its_records_afresh(tmp_path):
    saves, path = Saves(GAME), tmp_path / "mine.toml"
    texts = "goal = 20", "goal=20\r\n", "goal = 40"
    assert [len(finish(saves, own_level(path, text))) for text in texts] == [1, 0, 1]
    assert saves.problems() == []


def test_saved_replays_never_replace_each_other_whatever_the_level_is_called():
    saves, setup = Saves(GAME), replace(SLOW, level="../" + "軌道" * 60)
    replay = played(setup, 5).recorder.replay()
    paths = {saves.save_replay(replay) for _ in range(3)}
    assert (len(paths), set(saves.replays())) == (3, paths)
    finish(saves, setup)
    assert ghost_setup(setup) == setup


def test_a_ghost_races_only_where_it_was_recorded(tmp_path):
    path, mine = tmp_path / "friend.replay", own_level(tmp_path / "mine.toml")
    played(mine).recorder.replay().save(path)
    assert load_ghost(GAME, own_level(tmp_path / "renamed.toml", "goal = 20  # same"), path).setup == mine
    refusals = {
        "the level mine": SLOW,
        "another version": own_level(tmp_path / "mine.toml", "goal = 21"),
        "no ghosts in duel": GAME.setup(),
    }
    for says, setup in refusals.items():
        with pytest.raises(UserError, match=says):
            load_ghost(GAME, setup, path)
    played(replace(mine, game="chess")).recorder.replay().save(path)
    with pytest.raises(UserError, match="a replay of chess"):
        load_ghost(GAME, mine, path)
