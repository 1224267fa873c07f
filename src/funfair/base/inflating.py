"""Unpacks data from a file or a stranger, without letting it fill the memory."""

import zlib

import msgspec

# What inflating damaged data and then decoding it may raise.
UNREADABLE = msgspec.DecodeError, ValueError, TypeError, OverflowError, RecursionError, zlib.error


def inflate(data: bytes, limit: int, dictionary: bytes | None = None) -> bytes:
    """One whole zlib stream, which is raw if it has a `dictionary`. Past `limit` bytes it raises ValueError."""
    inflater = zlib.decompressobj() if dictionary is None else zlib.decompressobj(-zlib.MAX_WBITS, dictionary)
    body = inflater.decompress(data, limit + 1)
    if len(body) > limit:
        raise ValueError(f"it unpacks to more than the limit of {limit / 2**20:g} MB")
    if not inflater.eof:
        raise ValueError("it is cut short")
    return body
