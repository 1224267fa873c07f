"""Sound files as recorders and editors leave them."""

import os
import struct
import sys

import numpy as np
import pytest

from funfair.base.errors import UserError
from funfair.view.audio.clip import Clip
from funfair.view.audio.device import open_manager

RATE = 8000
TONE = (16384 * np.sin(np.arange(RATE) / 3)).astype("<i2").tobytes()


def wav(channels=1, rate=RATE, before=b"", length=None):
    shape = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, channels, rate, 2 * channels * rate, 2 * channels, 16)
    body = b"WAVE" + shape + before + struct.pack("<4sI", b"data", len(TONE) if length is None else length) + TONE
    return struct.pack("<4sI", b"RIFF", len(body) if length is None else length) + body


@pytest.fixture
def load(tmp_path):
    def loaded(name, data):
        (tmp_path / name).write_bytes(data)
        return Clip(open_manager(), tmp_path / name)

    return loaded


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("tagged.wav", wav(before=b"note\3\0\0\0abc\0")),
        ("unfinished.wav", wav(length=0)),
        ("piped.wav", wav(length=2**32 - 1)),
        ("misnamed.ogg", wav()),
        ("Café [2] v1.0.WAV", wav()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_it_is_heard_whole(load, name, data):
    clip = load(name, data)
    assert (clip.seconds, clip.peak_after(0.9)) == pytest.approx((1, 0.5), abs=0.01)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep names as text")
def test_a_name_from_an_old_disc_need_not_be_utf8(load):
    assert load(os.fsdecode(b"caf\xe9.wav"), wav()).seconds == 1


@pytest.mark.parametrize(("shape", "cause"), [({"channels": 6}, "it has 6 channels"), ({"rate": 0}, "damaged")])
def test_a_refusal_names_the_cause(load, shape, cause):
    with pytest.raises(UserError, match=cause):
        load("boost.wav", wav(**shape))
