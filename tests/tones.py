"""Plain sounds and songs for the mixer's tests."""

import time
from dataclasses import replace

import numpy as np

from funfair.art.sound import Song, Sound, styles, synth

EFFECT_HZ, MUSIC_HZ = 1000, 300
BEEP = Sound("test/beep", lambda _: synth.sine(EFFECT_HZ, 0.15))
HUM = Sound("test/hum", lambda _: synth.sine(EFFECT_HZ, 0.45), loop=True)
# As loud as a file can be, and all alike so that they add up.
BLASTS = [Sound(f"test/blast{n}", lambda _: synth.sine(80, 0.6), loudness=0) for n in range(8)]
ROAR = Sound("test/roar", lambda _: synth.sine(80, 0.45), loudness=0, loop=True)
SONG = Song("test/song", title="Test", style=styles.TRANCE)
OTHER_SONG = replace(SONG, name="test/other")


def run_for(mixer, seconds, frame=lambda now: None):
    start = last = time.monotonic()
    while (now := time.monotonic()) < start + seconds:
        frame(now - start)
        mixer.update(now - last)
        last = now
        time.sleep(0.01)


def give_file(home, name, data):
    path = home / "data" / "art" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def give_songs(home):
    for song in (SONG, OTHER_SONG):
        give_file(home, f"{song.name}.wav", synth.wav(np.array([synth.sine(MUSIC_HZ, 0.1)] * 2)))
