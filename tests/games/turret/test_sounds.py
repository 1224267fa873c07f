import wave

import numpy as np
import pytest

from funfair.art.sound import Sound, synth
from funfair.games.turret.state import Happened
from funfair.games.turret.view import sounds


def test_every_kind_of_event_has_a_sound_and_all_are_listed():
    assert set(sounds.FOR_EVENT) == {kind.name.lower() for kind in Happened}
    assert set(sounds.ALL) == {value for value in vars(sounds).values() if isinstance(value, Sound)}


@pytest.mark.parametrize("piece", [*sounds.ALL, *sounds.SONGS.values()], ids=lambda piece: piece.name)
def test_a_piece_is_clean(piece):
    with wave.open(str(piece.file())) as file:
        signal = np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32767
    assert 0.05 < np.abs(signal).max() < 0.9 and abs(signal.mean()) < 0.002
    if isinstance(piece, Sound):
        assert synth.loudness(signal) == pytest.approx(piece.loudness, abs=1.5)
        assert piece.loop or signal[0] == signal[-1] == 0
