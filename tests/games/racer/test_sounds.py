import wave
from itertools import combinations

import numpy as np
import pytest

from funfair.art.sound import Sound, synth
from funfair.art.sound.music.perform import LOUDNESS
from funfair.art.sound.music.score import Score
from funfair.art.sound.theory import KEYS, MODES
from funfair.games.racer.view import sounds
from funfair.view import menu_sounds

EFFECTS = (*sounds.ALL, *menu_sounds.ALL)
SONGS = (*sounds.SONGS.values(), menu_sounds.THEME)


def read(piece):
    with wave.open(str(piece.file())) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).reshape(-1, file.getnchannels()).T / 32767


def assert_seamless(signal):
    """The seam bends the wave no more sharply than the moments around it do."""
    bends = np.abs(np.diff(np.r_[signal[-2000:], signal[:2000]], 2))
    assert bends[1998:2000].max() <= np.delete(bends, [1998, 1999]).max()


@pytest.mark.parametrize("module", [sounds, menu_sounds])
def test_all_lists_every_sound(module):
    assert set(module.ALL) == {value for value in vars(module).values() if isinstance(value, Sound)}


def test_every_piece_can_be_replaced_on_its_own():
    names = [piece.name for piece in EFFECTS + SONGS]
    assert len({name.lower() for name in names}) == len(names)


@pytest.mark.parametrize("sound", EFFECTS, ids=lambda sound: sound.name)
def test_an_effect_is_clean(sound):
    (signal,) = read(sound)
    assert np.abs(signal).max() < 0.9
    assert abs(signal.mean()) < 0.002
    assert synth.loudness(signal) == pytest.approx(sound.loudness, abs=1.5)
    if sound.loop:
        assert_seamless(signal)
        power = np.abs(np.fft.rfft(signal)) ** 2
        assert power[len(power) // 2 :].sum() < 1e-3 * power.sum()  # what would alias an octave up
    else:
        assert signal[0] == signal[-1] == 0


@pytest.mark.parametrize("song", SONGS, ids=lambda song: song.name)
def test_a_song_is_clean_in_key_and_as_loud_as_the_rest(song):
    left, right = channels = read(song)
    assert 60 <= len(left) / synth.RATE <= 90
    assert np.abs(channels).max() < 0.9
    assert np.abs(channels.mean(axis=1)).max() < 1e-3
    assert 0.3 < np.corrcoef(left, right)[0, 1] < 0.95  # wide, yet safe on one speaker
    assert left.std() == pytest.approx(right.std(), rel=0.15)
    assert_seamless(left)
    assert_seamless(right)

    blocks = left[: len(left) // 2**15 * 2**15].reshape(-1, 2**15)
    assert 10 * np.log10(sum(map(synth.energy, blocks)) / blocks.size) == pytest.approx(LOUDNESS, abs=1)
    hz, power = np.fft.rfftfreq(2**15, 1 / synth.RATE), (np.abs(np.fft.rfft(blocks)) ** 2).sum(axis=0)
    tuneful = (hz > 200) & (hz < 2000)
    semitones = np.round(12 * np.log2(hz[tuneful] / synth.hertz("C4")) - KEYS[song.key]) % 12
    assert power[tuneful][np.isin(semitones, MODES[song.mode].semitones)].sum() > 0.9 * power[tuneful].sum()

    score = Score(song)
    bars = np.array([bar.std() for bar in np.array_split(left, score.bars)])
    level = {kind: bars[first : first + length].mean() for kind, first, length in score.sections}
    assert level["chorus"] > level["verse"] > 1.2 * max(level["break"], level["intro"])


def test_the_racers_songs_differ():
    assert list(sounds.SONGS) == ["title", "asteroids", "refinery", "station"]
    for one, other in combinations(sounds.SONGS.values(), 2):
        assert all(getattr(one, trait) != getattr(other, trait) for trait in ("title", "style", "tempo", "key"))
        assert Score(one).roots[:20] != Score(other).roots[:20]
