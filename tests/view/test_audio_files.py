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


def crc(data, polynomial, bits):
    value = 0
    for byte in data:
        value ^= byte << bits - 8
        for _ in range(8):
            value = value << 1 ^ polynomial * (value >> bits - 1)
    return value.to_bytes(bits // 8)


def flac_frame(number):
    """A tenth of a second of the tone, stored verbatim."""
    header = struct.pack(">HBBBH", 0xFFF8, 0x74, 0x08, number, RATE // 10 - 1)
    body = header + crc(header, 0x107, 8) + b"\2" + np.frombuffer(TONE, "<i2")[: RATE // 10].astype(">i2").tobytes()
    return body + crc(body, 0x18005, 16)


FLAC_HEAD = b"fLaC\x80\0\0\x22" + struct.pack(">HH6xQ16x", RATE // 10, RATE // 10, RATE << 44 | 15 << 36 | RATE)
FRAMES = [*map(flac_frame, range(10))]
FLAC = FLAC_HEAD + b"".join(FRAMES)
ID3 = b"ID3\3\0\0\0\0\2\0" + b"TIT2\0\0\0\3\0\0\0hi".ljust(256, b"\0")


@pytest.mark.parametrize(
    "data", [FLAC, ID3 + FLAC, FLAC + b"TAG" + bytes(125), wav()], ids=["plain", "ID3v2", "ID3v1", "misnamed"]
)
def test_a_flac_file_is_heard_however_it_was_tagged(load, data):
    test_it_is_heard_whole(load, "song.flac", data)


@pytest.mark.parametrize("name", ["song.flac", "song.ogg"])
@pytest.mark.parametrize(
    "data",
    [FLAC[:30], FLAC_HEAD, FLAC[:60], ID3 + FLAC[:9000], FLAC.replace(FRAMES[4], b"")],
    ids=["header", "no frames", "first frame", "half", "hole"],
)
def test_a_flac_file_with_a_part_missing_is_refused(load, name, data):
    with pytest.raises(UserError, match="a part missing"):
        load(name, data)
