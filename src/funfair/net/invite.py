"""The text that leads a player to a room: where the server is, how to know it, and the code that opens the door."""

import re
import secrets
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from funfair.base.errors import UserError

CODE_LETTERS = 6  # what a player types
KEY_LETTERS = 20  # what an invite carries: the code, then enough more that guessing is hopeless
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none looks like another
_FORM = "funfair://HOST:PORT/?pin=…&code=…"


class Invite(NamedTuple):
    host: str
    port: int
    pin: str  # the SHA-256 of the server's certificate, in hexadecimal
    code: str = ""

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        query = urlencode({"pin": self.pin} | ({"code": self.code} if self.code else {}))
        return f"funfair://{host}:{self.port}/?{query}"


def parse_invite(text: str) -> Invite:
    """Finds the invite in text as it comes out of a chat, with whatever was round it."""
    found = re.search(r"""funfair://[^\s"'<>`()]+""", text[:4000].replace("&amp;", "&"), re.IGNORECASE)
    if found is None:
        raise UserError(f"That is not an invite. One looks like {_FORM}")
    try:
        parts = urlsplit(found[0].rstrip(".,;!"))
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or not port:
        raise UserError(f"The invite lacks a proper address and port. One looks like {_FORM}")
    query = {name.lower(): value for name, value in parse_qsl(parts.query)}
    pin = query.get("pin", "").lower()
    if not re.fullmatch("[0-9a-f]{64}", pin):
        raise UserError("The invite's pin is missing or cut short. Copy the whole invite.")
    return Invite(host, port, pin, tidy_code(query.get("code", "")))


def new_key() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(KEY_LETTERS))


def tidy_code(typed: str) -> str:
    return re.sub("[^0-9A-Z]", "", typed.upper())[: 2 * KEY_LETTERS]


def spoken_code(key: str) -> str:
    """The part of a key that is read out to a friend, such as K7P-2QX."""
    return f"{key[: CODE_LETTERS // 2]}-{key[CODE_LETTERS // 2 : CODE_LETTERS]}"
