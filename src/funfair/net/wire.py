"""The datagrams. Each begins with a byte that says which it is."""

import struct

from funfair.net.link import LARGEST_DATAGRAM

# From a client
PING = struct.Struct("<BdHH")  # its clock, then its round trip and the lead that it needs, in milliseconds
# Match, newest beat heard, a mask of the 16 before, newest tick, seat watched, a mask of its own seats with nobody in
COMMANDS = struct.Struct("<BBIHIHB")

# From a server
PONG = struct.Struct("<Bdd")  # the client's clock as it was sent, and the server's
SNAPSHOT_HEADER = 5  # its kind with the match, the beat in 3 bytes, and how many ticks of commands were to spare
PIECE = struct.Struct("<BIBB")  # of a snapshot too large for one datagram: beat, index, count

IS_PING, IS_COMMANDS, IS_PONG, IS_PIECE = 1, 2, 3, 4
IS_SNAPSHOT = 128  # plus the match's number, which goes round
MATCHES = 128
UNKNOWN_SPARE = -128
MOST_PIECES = 64
PIECE_BYTES = LARGEST_DATAGRAM - PIECE.size
MOST_EVENTS = 32  # of the declared kinds, in one snapshot


class Malformed(Exception):
    """What the other end sent could not have come from this release."""


def in_pieces(snapshot: bytes, beat: int) -> list[bytes]:
    starts = range(0, len(snapshot), PIECE_BYTES)
    return [
        PIECE.pack(IS_PIECE, beat, index, len(starts)) + snapshot[start : start + PIECE_BYTES]
        for index, start in enumerate(starts)
    ]


class Pieces:
    """Puts snapshots together again. It waits for the pieces of the newest few."""

    _MOST_OPEN = 4

    def __init__(self) -> None:
        self._open: dict[int, dict[int, bytes]] = {}

    def add(self, piece: bytes) -> bytes | None:
        if len(piece) < PIECE.size:
            raise Malformed("a piece has no header")
        _, beat, index, count = PIECE.unpack_from(piece)
        if not index < count <= MOST_PIECES:
            raise Malformed("a piece is out of range")
        parts = self._open.setdefault(beat, {})
        parts[index] = piece[PIECE.size :]
        if len(self._open) > self._MOST_OPEN:
            del self._open[next(iter(self._open))]
        if not all(part in parts for part in range(count)):
            return None
        self._open.pop(beat, None)
        return b"".join(parts[part] for part in range(count))
