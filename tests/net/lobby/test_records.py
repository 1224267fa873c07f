"""The leaderboards' database."""

import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.base.errors import UserError
from funfair.net.lobby import records
from funfair.net.lobby.records import Records
from funfair.net.lobby.shapes import Board, Verdict
from funfair.sim.progress import Record

BOARD = Board("racer", "hoop", "lap-attack", "1 lap")

WRITER = """
import itertools, pathlib, sys
from net.lobby.test_records import Records, verdict
held = Records(pathlib.Path(sys.argv[1]))
for number in itertools.count(int(sys.argv[2])):
    held.add(verdict(str(number % 20), -number, ghost=str(number).encode() * 100_000))
    print(number, flush=True)
"""


def verdict(name, value, key="key", ghost=b"", lower_is_better=True):
    return Verdict(name, key, BOARD, Record("hoop", "lap-attack", "1 lap", value, str(value), lower_is_better), ghost)


@given(st.lists(st.tuples(st.sampled_from("abAcde"), st.integers(0, 9)), max_size=12), st.booleans())
def test_a_board_holds_each_players_best_in_order(tmp_path_factory, sent, lower_is_better):
    held, bests, sign = Records(tmp_path_factory.mktemp("b") / "b.sqlite"), {}, 1 if lower_is_better else -1
    for order, (name, value) in enumerate(sent):
        placing = held.add(verdict(name, value, ghost=b"%d" % order, lower_is_better=lower_is_better))
        assert placing.improved == (sign * value < bests.get(name.lower(), (99,))[0])
        if placing.improved:
            bests[name.lower()] = sign * value, order, name
        assert placing.best.rank == 1 + sorted(bests.values()).index(bests[name.lower()])
    kept = [(sign * entry.value, int(held.ghost(entry.id)), entry.name) for entry in held.entries(BOARD)]
    assert kept == sorted(bests.values())


def test_a_name_is_only_text_and_takes_nobody_elses_place(tmp_path, monkeypatch):
    monkeypatch.setattr(records, "MOST_ENTRIES", 2)
    held, name = Records(tmp_path / "a b" / "ø?.sqlite"), "'); DROP TABLE runs"
    slowest = held.add(verdict(name, 5)).best
    held.add(verdict(name, 3, key="another"))
    assert [(entry.name, entry.value) for entry in held.entries(BOARD)] == [(name, 3), (name, 5)]
    assert (held.add(verdict("Slow", 6)).best, held.add(verdict("Fast", 1)).best.rank) == (None, 1)
    assert (held.ghost(slowest.id), held.boards("racer"), held.boards("other")) == (None, [BOARD], [])


def test_a_removed_file_is_made_again(tmp_path):
    held = Records(path := tmp_path / "lobby.sqlite")
    held.add(verdict("Ada", 1))
    path.unlink()
    assert (held.boards("racer"), held.add(verdict("Bo", 2)).best.rank) == ([], 1)


def test_records_survive_a_kill_in_the_middle_of_a_write(tmp_path, pytestconfig):
    path, luck, last = tmp_path / "lobby.sqlite", random.Random(1), 0
    for _ in range(5):
        command = [sys.executable, "-c", WRITER, path, str(last + 2)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath / "tests") as writer:
            told = [writer.stdout.readline() for _ in range(3)]
            time.sleep(luck.uniform(0, 0.03))  # it does nothing but write
            writer.kill()
            last = int([*told, *writer.stdout][-1])
        held = Records(path)
        entries = held.entries(BOARD)
        assert -entries[0].value in (last, last + 1)
        assert all(held.ghost(entry.id) == b"%d" % -entry.value * 100_000 for entry in entries)
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "not a database"),
        ("CREATE TABLE recipes (name)", "another program"),
        ("PRAGMA user_version = 2", "newer"),
    ],
)
def test_a_file_that_is_not_ours_to_write_is_left_alone(tmp_path, script, cause):
    path = tmp_path / "lobby.sqlite"
    if script:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(script)
    else:
        path.write_text("My best times\n" * 100)
    before = path.read_bytes()
    with pytest.raises(UserError, match=cause):
        Records(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("part", ["schema", "rows"])
def test_a_damaged_file_is_refused_at_the_start_and_left_alone(tmp_path, part):
    path = tmp_path / "lobby.sqlite"
    Records(path)
    data = path.read_bytes()
    data = data.replace(b"TABLE runs (", b"TABLE runs \xff") if part == "schema" else data[:4096].ljust(len(data), b"?")
    path.write_bytes(data)
    with pytest.raises(UserError, match=r"lobby\.sqlite"):
        Records(path)
    assert path.read_bytes() == data
