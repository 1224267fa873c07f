"""What the network is told about a room, and how that is written in a TXT record."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from funfair.base.text import printable
from funfair.net.invite import KEY_LETTERS, Invite

SERVICE = "_funfair._udp.local."
LIFE_SECONDS = 10  # how long the rooms of a server that crashed stay listed
LONGEST_TEXT = 60  # characters, since an entry holds 255 bytes

_TEXT = f".{{0,{LONGEST_TEXT}}}"
_FORMS = {
    "game": f".{{1,{LONGEST_TEXT}}}",
    "title": _TEXT,
    "release": _TEXT,
    "pin": "[0-9a-f]{64}",
    "code": f"[0-9A-Z]{{0,{2 * KEY_LETTERS}}}",
    "public": "[01]",
    "playing": "[01]",
    "players": "[0-9]{1,4}",
    "seats": "[0-9]{1,4}",
    "serial": "[0-9]{1,12}",
}


class Listing(NamedTuple):
    game: str
    title: str
    invite: Invite  # as heard from the network, it has a code only if the room is public
    public: bool
    players: int
    seats: int
    playing: bool
    release: str


def to_entries(listing: Listing, serial: int) -> dict[str, str]:
    """`serial` rises with each change, since an answer that was held back can arrive after a newer one."""
    return {
        "game": printable(listing.game, LONGEST_TEXT),
        "title": printable(listing.title, LONGEST_TEXT),
        "release": printable(listing.release, LONGEST_TEXT),
        "pin": listing.invite.pin,
        **({"code": listing.invite.code} if listing.public else {}),
        "public": f"{listing.public:d}",
        "playing": f"{listing.playing:d}",
        "players": str(listing.players),
        "seats": str(listing.seats),
        "serial": str(serial),
    }


def from_entries(entries: Mapping[bytes, bytes | None], host: str, port: int) -> tuple[int, Listing] | None:
    """The serial and the listing in a stranger's record, or None if any part of it is amiss."""
    try:
        told = {name: (entries.get(name.encode()) or b"").decode() for name in _FORMS}
    except UnicodeDecodeError:
        return None
    if not port or not all(text.isprintable() and re.fullmatch(_FORMS[name], text) for name, text in told.items()):
        return None
    public, playing = told["public"] == "1", told["playing"] == "1"
    invite = Invite(host, port, told["pin"], told["code"] if public else "")
    players, seats = int(told["players"]), int(told["seats"])
    listing = Listing(told["game"], told["title"], invite, public, players, seats, playing, told["release"])
    return int(told["serial"]), listing
