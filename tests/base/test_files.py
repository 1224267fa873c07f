import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from funfair.base.errors import UserError, suggest
from funfair.base.files import check_writable, exists, folder, read_bytes, read_text, write_atomically

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links and devices")


@pytest.mark.parametrize("name", ["with spaces.toml", "[old] (2).toml", "v1.2..final.toml", "Größe 軌道.toml"])
def test_odd_paths_are_written_and_read(tmp_path, name):
    path = tmp_path / name / name
    check_writable(path)
    write_atomically(path, "é".encode())
    assert read_text(path, 10) == "é"
    assert [file.name for file in path.parent.iterdir()] == [name]


def test_a_full_disk_leaves_the_old_file_whole_and_no_litter(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "saves" / "save.json"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match=r"save\.json: No space left"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(path.parent.iterdir()) == [path]


@posix_only
def test_a_kill_in_the_middle_of_a_write_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "save.json"
    path.write_bytes(b"old")
    # The system kills a process at the very byte where it passes its limit on a file's size.
    script = f"""
import pathlib, resource, signal
from funfair.base.files import write_atomically
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
write_atomically(pathlib.Path({str(path)!r}), bytes(5000))
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode < 0
    assert [draft.stat().st_size for draft in tmp_path.glob(".*.draft")] == [1000]
    assert path.read_bytes() == b"old"


@posix_only
def test_a_linked_file_stays_linked(tmp_path):
    link, real = tmp_path / "settings.json", tmp_path / "dotfiles.json"
    real.write_bytes(b"old")
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert real.read_bytes() == b"new"


def test_the_size_limit_is_exact(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(bytes(100))
    assert len(read_bytes(path, 100)) == 100
    with pytest.raises(UserError, match="larger than the limit"):
        read_bytes(path, 99)


@posix_only
def test_an_endless_file_is_refused():
    with pytest.raises(UserError, match="larger than the limit"):
        read_bytes(Path("/dev/zero"), 1000)


def test_text_is_utf8_with_or_without_a_mark(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text("é", "utf-8-sig")
    assert read_text(path, 100) == "é"
    path.write_text("é", "utf-16")
    with pytest.raises(UserError, match=r"level\.toml is not UTF-8"):
        read_text(path, 100)


@pytest.mark.parametrize("name", ["missing", ".", "x" * 400])
def test_what_cannot_be_read_is_named(tmp_path, name):
    with pytest.raises(UserError, match="Cannot read"):
        read_bytes(tmp_path / name, 2**20)


@pytest.mark.parametrize("name", [".", "/", "plain/inside"])
def test_a_hopeless_destination_is_refused_early(tmp_path, name):
    (tmp_path / "plain").touch()
    with pytest.raises(UserError, match="Cannot write"):
        check_writable(tmp_path / name)


def test_an_impossible_name_does_not_exist(tmp_path):
    assert exists(tmp_path)
    assert not exists(tmp_path / ("x" * 400))


def test_funfair_home_holds_every_folder(home, monkeypatch):
    kinds = "config", "data", "cache", "logs"
    assert [folder(kind) for kind in kinds] == [home / kind for kind in kinds]
    monkeypatch.delenv("FUNFAIR_HOME")
    assert all("funfair" in folder(kind).parts and home not in folder(kind).parents for kind in kinds)


def test_suggestions():
    assert suggest("RACE", ["race", "duel"]) == "Did you mean 'race'?"
    assert suggest("zzz", ["race", "duel"]) == "Choose from: race, duel."
    assert suggest("zzz", []) == "There are none to choose from."
