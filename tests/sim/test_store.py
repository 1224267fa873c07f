import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct

from funfair.base.errors import UserError
from funfair.sim.settings import open_settings
from funfair.sim.store import Store


class Purse(Struct):
    coins: int = 0
    weight: float = 0.0
    items: dict[str, list[int]] = {}


items = st.dictionaries(st.text(), st.lists(st.integers(-(2**63), 2**63 - 1), max_size=3), max_size=4)
purses = st.builds(Purse, st.integers(0, 10**9), st.floats(allow_nan=False, allow_infinity=False), items)
MIGRATIONS = [lambda old: {"gold": old["money"]}, lambda old: {"coins": 100 * old["gold"]}]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Spiel [1].v2 é" / "purse.json"


def opened(path, migrations=()):
    return Store(path, "purse", Purse, migrations)


def write(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else json.dumps({"format": "purse", **content}).encode())
    return path.read_bytes()


@given(st.lists(purses, min_size=1, max_size=3))
def test_the_last_value_saved_is_the_one_loaded(values):
    with tempfile.TemporaryDirectory() as scratch:
        store = opened(Path(scratch, "purse.json"))
        for store.value in values:
            store.save()
            assert opened(store.path).value == store.value


def test_opening_writes_nothing(path):
    assert (opened(path).value, opened(path).problems) == (Purse(), [])
    assert not path.parent.exists()


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "is damaged"),
        (b'{"format": "purse", "version": 1, "coi', "is damaged"),
        (bytes(64), "is damaged"),
        (b'{\n"version": 1,\n"coins": 1,5\n}', "on line 3"),
        (b"[" * 100_000, "is damaged"),
        (b"\xff\xfe{\x00", "not UTF-8"),
        ({"version": 1, "coins": "many"}, "$.coins"),
        ({"version": True}, "is damaged"),
        ({"version": 1, "format": "settings"}, "is damaged"),
        ({"version": 2, "coins": 5}, "newer release"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_kept_and_reported_and_another_stands_in(path, content, says):
    original = write(path, content)
    store = opened(path)
    assert store.value == Purse()
    store.value.coins = 7
    store.save()
    (problem,) = store.problems
    assert all(part in problem for part in (str(path), says, "purse-2.json"))
    assert path.read_bytes() == original
    assert opened(path).value.coins == 7
    path.unlink()
    assert (opened(path).value.coins, opened(path).problems) == (7, [])


def test_a_file_that_a_newer_release_saves_meanwhile_is_kept(path):
    store = opened(path)
    original = write(path, {"version": 9})
    store.value.coins = 7
    store.save()
    assert path.read_bytes() == original
    assert "newer release" in store.problems[0]
    assert opened(path).value.coins == 7


@pytest.mark.parametrize(
    "content", [{"version": 1, "money": 3}, {"version": 2, "gold": 3}, {"version": 3, "coins": 300}]
)
def test_every_older_version_is_migrated_once(path, content):
    write(path, content)
    opened(path, MIGRATIONS).save()
    assert opened(path, MIGRATIONS).value.coins == 300
    assert json.loads(path.read_text())["version"] == 3


def test_a_file_that_trips_its_migration_is_damaged(path):
    write(path, {"version": 1})
    assert "is damaged" in opened(path, MIGRATIONS).problems[0]


def test_unknown_keys_survive(path):
    write(path, {"version": 1, "hat": "red"})
    opened(path).save()
    assert json.loads(path.read_text())["hat"] == "red"


def test_a_value_that_would_not_load_again_is_not_saved(path):
    original = write(path, {"version": 1, "coins": 3})
    store = opened(path)
    store.value.weight = math.nan
    with pytest.raises(UserError, match="weight"):
        store.save()
    assert path.read_bytes() == original


def test_two_windows_keep_each_others_settings():
    with open_settings().editing() as settings:
        settings.bindings = {"racer": {"fire": ["key:e"], "boost": ["key:b"]}}
    first, second = open_settings(), open_settings()
    first.value.music_volume = 0.1
    del first.value.bindings["racer"]["fire"]
    second.value.fullscreen = True
    second.value.bindings["racer"]["brake"] = ["key:x"]
    for store in first, second, first, second:
        store.save()
    both = open_settings().value
    assert (both.music_volume, both.fullscreen) == (0.1, True)
    assert both.bindings == {"racer": {"boost": ["key:b"], "brake": ["key:x"]}}
    assert not first.value.fullscreen


def test_processes_that_save_at_once_lose_nothing():
    script = """
import sys
from funfair.sim.settings import open_settings
store = open_settings()
for number in range(25):
    store.value.bindings[f"{sys.argv[1]} {number}"] = {}
    store.save()
"""
    writers = [subprocess.Popen([sys.executable, "-c", script, name]) for name in "abc"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert len(open_settings().value.bindings) == 75
