"""Checks a FLAC file's structure. Panda3D 1.10 crashes on a bad header, and plays noise in place of a missing frame."""

import mmap
import re
import struct
from pathlib import Path
from typing import Literal

Layout = Literal["plain", "tagged", "broken", "not FLAC"]

_FRAME = re.compile(rb"\xff[\xf8\xf9]")
_MOST_BLOCKS = 1000  # of metadata


def flac_layout(path: Path) -> Layout:
    """A "tagged" one is whole, but comes after an ID3v2 tag."""
    try:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            start = _after_tag(data[:10])
            if data[start : start + 4] != b"fLaC":
                return "not FLAC"
            return "broken" if not _is_whole(data, start + 4) else "tagged" if start else "plain"
    except (OSError, ValueError):  # it is missing or empty
        return "not FLAC"


def _after_tag(head: bytes) -> int:
    if head[:3] != b"ID3" or len(head) < 10:
        return 0
    return (20 if head[5] & 0x10 else 10) + sum(byte << 7 * place for place, byte in enumerate(head[:5:-1]))


def _is_whole(data: mmap.mmap, at: int) -> bool:
    if len(data) < at + 38 or data[at : at + 4] not in (b"\x00\x00\x00\x22", b"\x80\x00\x00\x22"):
        return False
    block_size, least_bytes, shape = struct.unpack_from(">6xH3s3xQ", data, at)
    for _ in range(_MOST_BLOCKS):
        header = int.from_bytes(data[at : at + 4])
        at += 4 + (header & 0xFFFFFF)
        if header >> 31:  # the last
            break
    if not (block_size and _FRAME.match(data, at)) or len(data) - at < int.from_bytes(least_bytes):
        return False
    if data[at + 1] & 1:  # frames of varying size are not numbered
        return True
    # A frame's number is spelt as UTF-8 would spell it. The sync code turns up by chance within frames too.
    frames, found = min(-(-(shape & 2**36 - 1) // block_size), 0x10FFFF), 0
    for sync in _FRAME.finditer(data, at):
        number = chr(found).encode(errors="surrogatepass")
        found += found < frames and data[sync.end() + 2 : sync.end() + 2 + len(number)] == number
    return found == frames
