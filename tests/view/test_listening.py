"""Run as a script, this file plays the scenes that its listening tests judge."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support import unavailable
from tones import BEEP, BLASTS, EFFECT_HZ, HUM, MUSIC_HZ, ROAR, SONG, give_songs, run_for

from funfair.art.sound import synth
from funfair.view.audio import Mixer

MIXED_AT_ONCE = 1024
FAR_AWAY = np.array([5000.0, -3000.0, 200.0])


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


@pytest.fixture(scope="module")
def heard(tmp_path_factory):
    """What OpenAL sent to the speakers in each scene, with its own limiter off."""
    folder = tmp_path_factory.mktemp("heard")
    home = folder / "Zoë's [new] home.v2"
    give_songs(home)
    settings = folder / "alsoft.conf"
    settings.write_text(
        "[general]\noutput-limiter=false\nsample-type=int16\nchannels=stereo\nfrequency=44100\ndither=false\n"
        f"period_size={MIXED_AT_ONCE}\n[wave]\nfile={folder / 'heard.wav'}\n"
    )
    environment = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(settings), "FUNFAIR_HOME": str(home)}
    environment["PYTHONPATH"] = str(Path(__file__).parents[1])
    subprocess.run([sys.executable, __file__, folder], env=os.environ | environment, check=True, timeout=120)
    if not (folder / "left.wav").exists():
        unavailable("needs OpenAL Soft's wave writer")
    # Python 3.11's wave module refuses the extensible header that OpenAL writes.
    data = {scene: (folder / f"{scene}.wav").read_bytes().partition(b"data")[2][4:] for scene in SCENES}
    return {scene: until_stopped(np.frombuffer(samples, "<i2").reshape(-1, 2).T) for scene, samples in data.items()}


def until_stopped(channels):
    """On a busy machine, OpenAL mixes on between the sounds' stopping and the device's closing."""
    return channels[:, : np.flatnonzero(channels.any(axis=0))[-1] - MIXED_AT_ONCE] / 32768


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


if __name__ == "__main__":
    recording = Path(sys.argv[1]) / "heard.wav"
    for name, scene in SCENES.items():
        player = Mixer()
        player.load([BEEP, HUM, ROAR])
        scene(player)
        player.close()
        if recording.exists():
            recording.rename(recording.with_stem(name))
