"""The mixer's voices, files and songs, with nobody listening."""

import os
import re
import subprocess
import sys
import threading
import wave
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support import unavailable
from tones import BEEP, BLASTS, HUM, OTHER_SONG, SONG, give_file, give_songs, run_for

from funfair.art.sound import Song
from funfair.base.errors import UserError
from funfair.view.audio import Mixer, describe_audio
from funfair.view.audio.shots import MOST_PLAYING, VOICES_PER_SOUND


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=60)


@pytest.fixture
def mixer():
    mixer = Mixer()
    if mixer.silent:
        unavailable("needs OpenAL")
    yield mixer
    mixer.close()


def test_voices_are_bounded_and_far_sounds_take_none(mixer):
    mixer.play(BEEP, at=(151, 0, 0))
    assert mixer.voices == 0
    for _ in range(50):
        mixer.play(BEEP)
    assert mixer.voices == VOICES_PER_SOUND
    for blast in BLASTS * 10:
        mixer.play(blast)
    assert mixer.voices == MOST_PLAYING


def test_nothing_is_read_after_loading_and_nothing_is_left_after_a_race(mixer, home, capfd):
    sounds = [replace(BEEP, name=f"test/beep{n}") for n in range(40)]
    paths = [give_file(home, f"{sound.name}.wav", BEEP.file().read_bytes()) for sound in sounds]
    mixer.load(sounds)
    for path in paths:
        path.write_bytes(b"spoilt")
    for _ in range(20):
        mixer.load(sounds)
        loops = [mixer.loop(sound) for sound in sounds * 8]  # more than OpenAL has sources
        for loop in loops:
            loop.set(at=(1, 2, 3))
        mixer.update(0.02)
        for loop in loops:
            loop.stop()
        mixer.update(1)
        mixer.update(1)
        assert mixer.voices == 0
    mixer.play(sounds[0], pitch=8)
    run_for(mixer, 0.15)
    assert (mixer.voices, capfd.readouterr().err) == (0, "")


@pytest.mark.parametrize("odd", [float("nan"), float("inf"), -1.0, 0.0])
def test_odd_numbers_upset_nothing(mixer, capfd, odd):
    mixer.set_volumes(odd, odd, odd)
    loop = mixer.loop(HUM)
    loop.set()
    mixer.update(0.1)
    mixer.play(BEEP, (odd, 0, 0), volume=odd, pitch=odd)
    mixer.play(BEEP, pitch=odd)
    loop.set((odd, 0, 0), (odd, 0, 0), odd, odd)
    mixer.listen((0, odd, 0), (odd, 0, 0), (0, 0, odd), (odd, 0, 0))
    mixer.update(0.1)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("suffix", [".ogg", ".wav", ".flac", ".opus", ".mp3"])
@pytest.mark.parametrize("data", [b"", b"not audio" * 500, b"fLaC\0\0\0\x22cut"], ids=["empty", "text", "cut"])
def test_a_replacement_that_does_not_decode_is_named(mixer, home, capfd, suffix, data):
    for piece, use in ((BEEP, mixer.play), (SONG, mixer.music)):
        path = give_file(home, piece.name + suffix, data)
        with pytest.raises(UserError, match=re.escape(str(path))):
            use(piece)
    assert capfd.readouterr().err == ""


def test_a_stereo_replacement_at_another_rate_plays(mixer, home, capfd):
    with wave.open(str(give_file(home, "test/beep.wav", b"")), "wb") as file:
        file.setparams((2, 1, 22050, 0, "NONE", ""))
        file.writeframes(bytes(range(256)) * 99)
    mixer.play(BEEP, at=(3, 0, 0))
    assert (mixer.voices, capfd.readouterr().err) == (1, "")


def test_the_old_song_plays_until_the_new_one_is_made(mixer, home, monkeypatch):
    give_songs(home)
    finish, asked = threading.Event(), []
    monkeypatch.setattr(Song, "ready", lambda song: song == SONG)
    mixer.music(SONG)
    path = OTHER_SONG.file()
    monkeypatch.setattr(Song, "file", lambda song: asked.append(song) or (finish.wait(30) and path))
    for _ in range(3):
        mixer.music(OTHER_SONG)
        mixer.update(0.1)
    assert mixer.song == SONG
    finish.set()
    wait_for_composer()
    mixer.update(0.1)
    assert (mixer.song, asked) == (OTHER_SONG, [OTHER_SONG])
    mixer.music(None)
    assert mixer.song is None


def test_a_failure_to_save_a_song_reaches_the_main_thread(mixer, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("FUNFAIR_HOME", str(tmp_path / "file"))
    monkeypatch.setattr(Song, "samples", lambda song: np.zeros((2, 99)))
    mixer.music(SONG)
    wait_for_composer()
    with pytest.raises(UserError, match="Cannot write"):
        mixer.update(0.1)


def wait_for_composer():
    for thread in threading.enumerate():
        if thread.name == "composer":
            thread.join()


def test_exit_does_not_wait_for_a_song(tmp_path):
    result = python(
        "import time; from funfair.art.sound import Song; from funfair.view import audio, menu_sounds\n"
        "once = Song.samples; Song.samples = lambda song: [once(song).size for _ in range(1000)]\n"
        "mixer = audio.Mixer(); mixer.music(menu_sounds.THEME); time.sleep(0.3); mixer.close()",
        FUNFAIR_HOME=str(tmp_path / "cold"),
    )
    assert (result.returncode, result.stderr) == (0, "")


def test_the_manuals_example_runs_quietly_with_no_device():
    manual = (Path(__file__).parents[2] / "docs" / "audio.md").read_text("utf-8")
    example = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    # The wave writer cannot open without a file to write.
    result = python(example + "from funfair.view.audio import *; assert Mixer().silent", ALSOFT_DRIVERS="wave")
    assert (result.returncode, result.stderr) == (0, "")
    assert Path(result.stdout.strip()).is_file()


def test_the_doctor_says_what_it_found_or_how_to_mend_it(mixer):
    assert describe_audio().startswith("OpenAL")
    result = python("from funfair.view.audio import describe_audio; describe_audio()", ALSOFT_DRIVERS="wave")
    assert re.search("UserError: No audio device.*speakers or headphones", result.stderr)


def test_a_silent_or_closed_mixer_makes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("FUNFAIR_HOME", str(tmp_path / "cold"))
    closed = Mixer()
    closed.close()
    for mixer in (Mixer(silent=True), closed):
        mixer.load([BEEP])
        mixer.play(BEEP)
        mixer.music(SONG)
        mixer.loop(HUM).set(volume=1)
        mixer.update(0.1)
        assert (mixer.silent, mixer.voices, mixer.song) == (True, 0, None)
        mixer.close()
    assert not (tmp_path / "cold").exists()
