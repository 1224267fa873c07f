import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import funfair
from funfair.art.sound import Song, Sound, styles, synth

SONG = Song("test/song", title="Test", style=styles.TRANCE)
HISS = Sound("test/hiss", lambda rng: synth.noise(rng, 0.1))


@pytest.fixture(autouse=True)
def cold_home(home, tmp_path, monkeypatch):
    path = tmp_path / "Zoë's [new] home.v2"
    monkeypatch.setenv("FUNFAIR_HOME", str(path))
    return path


def test_a_sound_is_seeded_and_made_once():
    made = HISS.file().stat()
    assert (HISS.file().stat().st_ino, HISS.file().stat().st_mtime_ns) == (made.st_ino, made.st_mtime_ns)
    assert HISS.file().read_bytes() == synth.wav(HISS.samples())
    for other in (replace(HISS, seed=1), replace(HISS, loudness=-20), replace(HISS, loop=True)):
        assert other.file().read_bytes() != HISS.file().read_bytes()


def test_values_bound_to_a_recipe_are_part_of_its_key():
    def tone(hz, rng):
        return synth.sine(hz, 0.1)

    def closed_over(hz):
        return lambda rng: tone(hz, rng)

    for bind in (closed_over, partial(partial, tone)):
        low, low_again, high = (Sound("test/tone", bind(hz)).file() for hz in (220, 220, 440))
        assert low == low_again != high


@pytest.mark.parametrize("samples", [np.zeros(0), np.zeros((2, 99)), np.full(99, np.nan)])
def test_a_broken_recipe_is_named(samples):
    with pytest.raises(ValueError, match="test/broken"):
        Sound("test/broken", lambda _: samples).file()


@pytest.mark.parametrize("suffix", [".ogg", ".wav", ".flac", ".opus", ".MP3"])
def test_the_users_file_wins(cold_home, suffix):
    folder = cold_home / "data" / "art" / "test"
    folder.mkdir(parents=True)
    for piece in (HISS, SONG):
        theirs = folder / (piece.name.removeprefix("test/") + suffix)
        theirs.touch()
        assert piece.file() == theirs
    assert SONG.ready()
    assert not (cold_home / "cache").exists()


def test_threads_that_want_one_song_share_one_rendering(monkeypatch):
    rendered = []
    monkeypatch.setattr(Song, "samples", lambda song: rendered.append(song) or np.zeros((2, 500_000)))
    assert not SONG.ready()
    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(Song.file, [SONG] * 4))) == 1
    assert rendered == [SONG]
    assert SONG.ready()
    assert not replace(SONG, style=replace(SONG.style, swing=0.1)).ready()


def test_a_warm_start_imports_no_synthesis_and_edited_code_is_noticed(tmp_path):
    for package in ("art", "base"):
        shutil.copytree(Path(funfair.__file__).parent / package, tmp_path / "funfair" / package)
    (tmp_path / "funfair" / "__init__.py").touch()
    game = tmp_path / "game.py"
    game.write_text(
        "import sys\n"
        "from funfair.art.sound import Sound, styles, synth\n"
        "print(Sound('beep', lambda _: synth.sine(440, 0.1)).file().name)\n"
        "print(*(name for name in sys.modules if '.synth.' in name or name.startswith(('scipy', 'panda3d'))))\n"
    )

    def run():
        environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
        name, *imported = subprocess.check_output([sys.executable, game], text=True, env=environment).split()
        return name, imported

    (cold, cold_imports), (warm, warm_imports) = run(), run()
    assert "funfair.art.sound.synth.waves" in cold_imports
    assert (warm, warm_imports) == (cold, [])
    names = {cold}
    for source in (game, tmp_path / "funfair/art/sound/synth/waves.py"):
        source.write_text(source.read_text() + "EDITED = True\n")
        names.add(run()[0])
    assert len(names) == 3
