"""Run as a script, this file plays the scenes that its listening tests judge."""

import os
import re
import subprocess
import sys
import threading
import time
import wave
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from funfair.art.sound import Song, Sound, styles, synth
from funfair.base.errors import UserError
from funfair.view.audio import Mixer, describe_audio
from funfair.view.audio.shots import MOST_PLAYING, VOICES_PER_SOUND

EFFECT_HZ, MUSIC_HZ = 1000, 300
MIXED_AT_ONCE = 1024
BEEP = Sound("test/beep", lambda _: synth.sine(EFFECT_HZ, 0.15))
HUM = Sound("test/hum", lambda _: synth.sine(EFFECT_HZ, 0.45), loop=True)
# As loud as a file can be, and all alike so that they add up.
BLASTS = [Sound(f"test/blast{n}", lambda _: synth.sine(80, 0.6), loudness=0) for n in range(8)]
ROAR = Sound("test/roar", lambda _: synth.sine(80, 0.45), loudness=0, loop=True)
SONG = Song("test/song", title="Test", style=styles.TRANCE)
OTHER_SONG = replace(SONG, name="test/other")
FAR_AWAY = np.array([5000.0, -3000.0, 200.0])


def run_for(mixer, seconds, frame=lambda now: None):
    start = last = time.monotonic()
    while (now := time.monotonic()) < start + seconds:
        frame(now - start)
        mixer.update(now - last)
        last = now
        time.sleep(0.01)


def one_shot(mixer, offset, forward=(0, 1, 0)):
    mixer.listen(FAR_AWAY, forward, (0, 0, 1), (0, 0, 0))
    mixer.play(BEEP, None if offset is None else FAR_AWAY + offset)
    run_for(mixer, 0.25)


def music_and_hum(mixer, volumes=(1, 1, 1), paused=False):
    mixer.set_volumes(*volumes)
    mixer.pause_effects(paused)
    mixer.music(SONG)
    mixer.loop(HUM).set()
    mixer.update(1)
    run_for(mixer, 0.4)


def racing(mixer, speed):
    rival = mixer.loop(HUM)

    def frame(now):
        mixer.listen((0, 230 * now, 0), (0, 1, 0), (0, 0, 1), (0, 230, 0))
        rival.set((0, 230 * now + 20, 0), (0, speed, 0))

    frame(0)
    mixer.update(1)
    run_for(mixer, 0.4, frame)


def worst_case(mixer):
    mixer.load(BLASTS)
    mixer.music(SONG)
    for _ in range(5):
        mixer.loop(ROAR).set(at=(-1, 0, 0))
    mixer.update(1)
    for _ in range(2):
        for n in range(20):
            mixer.play(BLASTS[n % 8], at=(-1, 0, 0))
        run_for(mixer, 0.45)


SCENES = {
    "left": lambda mixer: one_shot(mixer, (-10, 0, 0)),
    "turned": lambda mixer: one_shot(mixer, (-10, 0, 0), forward=(0, -1, 0)),
    "far": lambda mixer: one_shot(mixer, (-100, 0, 0)),
    "head": lambda mixer: one_shot(mixer, None),
    "both": music_and_hum,
    "half": lambda mixer: music_and_hum(mixer, (0.5, 1, 1)),
    "no music": lambda mixer: music_and_hum(mixer, (1, 0, 1)),
    "no effects": lambda mixer: music_and_hum(mixer, (1, 1, 0)),
    "paused": lambda mixer: music_and_hum(mixer, paused=True),
    "alongside": lambda mixer: racing(mixer, 230),
    "closing": lambda mixer: racing(mixer, 130),
    "worst": worst_case,
}


def give_file(home, name, data):
    path = home / "data" / "art" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def give_songs(home):
    for song in (SONG, OTHER_SONG):
        give_file(home, f"{song.name}.wav", synth.wav(np.array([synth.sine(MUSIC_HZ, 0.1)] * 2)))


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=60)


@pytest.fixture(scope="module")
def heard(tmp_path_factory):
    """What OpenAL sent to the speakers in each scene, with its own limiter off."""
    from support import unavailable

    folder = tmp_path_factory.mktemp("heard")
    home = folder / "Zoë's [new] home.v2"
    give_songs(home)
    settings = folder / "alsoft.conf"
    settings.write_text(
        "[general]\noutput-limiter=false\nsample-type=int16\nchannels=stereo\nfrequency=44100\ndither=false\n"
        f"period_size={MIXED_AT_ONCE}\n[wave]\nfile={folder / 'heard.wav'}\n"
    )
    environment = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(settings), "FUNFAIR_HOME": str(home)}
    subprocess.run([sys.executable, __file__, folder], env=os.environ | environment, check=True, timeout=120)
    if not (folder / "left.wav").exists():
        unavailable("needs OpenAL Soft's wave writer")
    # Python 3.11's wave module refuses the extensible header that OpenAL writes.
    data = {scene: (folder / f"{scene}.wav").read_bytes().partition(b"data")[2][4:] for scene in SCENES}
    return {scene: np.frombuffer(samples, "<i2").reshape(-1, 2).T / 32768 for scene, samples in data.items()}


@pytest.fixture
def mixer():
    from support import unavailable

    mixer = Mixer()
    if mixer.silent:
        unavailable("needs OpenAL")
    yield mixer
    mixer.close()


def amplitude(channels, hz):
    """Of one tone, over the last fifth of a second."""
    window = np.hanning(8820)
    return 2 * abs(np.sum(channels[0, -8820:] * window * np.exp(2j * np.pi * hz * synth.times(0.2)))) / window.sum()


def test_sounds_are_heard_where_they_are(heard):
    peaks = {scene: np.abs(heard[scene]).max(axis=1) for scene in ("left", "turned", "far", "head")}
    assert peaks["left"][0] > 3 * peaks["left"][1]
    assert peaks["turned"][1] > 3 * peaks["turned"][0]
    assert 0 < peaks["far"][0] < 0.2 * peaks["left"][0]
    assert peaks["head"][0] == pytest.approx(peaks["head"][1], rel=0.05)
    assert peaks["head"][0] > 0.5 * peaks["left"][0]


@pytest.mark.parametrize(
    ("scene", "music", "effects"), [("half", 0.5, 0.5), ("no music", 0, 1), ("no effects", 1, 0), ("paused", 1, 0)]
)
def test_volumes_are_separate(heard, scene, music, effects):
    for hz, share in ((MUSIC_HZ, music), (EFFECT_HZ, effects)):
        assert amplitude(heard[scene], hz) / amplitude(heard["both"], hz) == pytest.approx(share, abs=0.05)


def test_a_streamed_song_and_a_loop_repeat_without_a_click(heard):
    for scene, hz in (("no effects", MUSIC_HZ), ("no music", EFFECT_HZ)):
        signal = heard[scene][0, -13000:]
        assert np.abs(np.diff(signal)).max() < 2.2 * np.abs(signal).max() * 2 * np.pi * hz / synth.RATE


def test_doppler_is_mild_and_follows_relative_speed(heard):
    def pitch(scene):
        return np.abs(np.fft.rfft(heard[scene][0, -8820:], synth.RATE)).argmax() / EFFECT_HZ

    assert pitch("alongside") == pytest.approx(1, abs=0.003)
    assert 1.03 < pitch("closing") < 1.1


def test_the_worst_mix_is_loud_but_does_not_clip(heard):
    levels = np.abs(heard["worst"]).max(axis=0)
    peaks = np.sort(np.maximum.reduceat(levels, np.arange(0, len(levels), MIXED_AT_ONCE)))
    # OpenAL's thread reads its voices one by one. If it is held up among them, one block is mixed from old volumes
    # and new, and the next fades back. With no room made, every block would clip.
    assert 0.5 < peaks[-3] < 0.99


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


if __name__ == "__main__":
    recording = Path(sys.argv[1]) / "heard.wav"
    for name, scene in SCENES.items():
        player = Mixer()
        player.load([BEEP, HUM, ROAR])
        scene(player)
        player.close()
        if recording.exists():
            recording.rename(recording.with_stem(name))
