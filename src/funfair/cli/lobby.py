"""The command for matchmaking and leaderboards."""

import ipaddress
import json
import logging
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from funfair.base.errors import UserError
from funfair.base.extras import require_extra
from funfair.cli import arguments

if TYPE_CHECKING:
    from funfair.net.lobby.seating import Offer

MOST_ROOMS = 256
USUAL_ROOMS = 8  # each takes about 200 MB


def require_lobby(feature: str) -> None:
    require_extra("lobby", feature, "fastapi", "httpx", "prometheus_client", "uvicorn")


def lobby(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="Offer rooms of this game alone.")] = None,
    level: arguments.Level = None,
    mode: arguments.Mode = None,
    seats: arguments.Seats = None,
    options: arguments.Options = None,
    bind: Annotated[str, typer.Option(metavar="ADDRESS", help="Where to listen.")] = "127.0.0.1",
    port: Annotated[int | None, typer.Option(metavar="P", min=0, max=65535, help="TCP. 0 picks a free one.")] = None,
    data: Annotated[Path | None, typer.Option(metavar="FILE", help="The leaderboards' database.")] = None,
    rooms: Annotated[int | None, typer.Option(metavar="N", min=0, max=MOST_ROOMS, help="The most at once.")] = None,
    room_address: Annotated[str | None, typer.Option(metavar="HOST", help="Of this machine, for invites.")] = None,
    room_ports: Annotated[
        int, typer.Option(metavar="P", min=0, max=65535 - MOST_ROOMS, help="The first of the rooms' UDP ports.")
    ] = 0,
    allocator: Annotated[str | None, typer.Option(metavar="URL", help="Get rooms from Agones.")] = None,
    tls: Annotated[Path | None, typer.Option(metavar="DIR", help="Its ca.crt, tls.crt and tls.key.")] = None,
    namespace: Annotated[str | None, typer.Option(metavar="NAME", help="The fleets', if not 'default'.")] = None,
    as_json: arguments.Json = False,
) -> None:
    """Runs Quick Match and the leaderboards."""
    require_lobby("The lobby")
    says_what = bool(level or mode or seats is not None or options)
    if allocator and (game or says_what or rooms is not None or room_address or room_ports):
        raise UserError("With --allocator, the Fleet says what is played and where. Leave out the rooms' options.")
    if bool(allocator) != bool(tls):
        raise UserError("--allocator and --tls go together.")
    if namespace and not allocator:
        raise UserError("--namespace needs --allocator.")
    if game is None and says_what:
        raise UserError("Name the game that those options are for, as in: funfair lobby racer --seats 16")

    from funfair.base.files import folder
    from funfair.net.lobby.allocator import AgonesRooms, mutual_tls
    from funfair.net.lobby.client import USUAL_PORT
    from funfair.net.lobby.local_rooms import LocalRooms, Site
    from funfair.net.lobby.logs import log_as_json
    from funfair.net.lobby.records import Records
    from funfair.net.lobby.service import lobby_app
    from funfair.net.lobby.serving import serve
    from funfair.net.port import resolve

    def opened(url: str) -> None:
        print(json.dumps({"url": url}) if as_json else url, flush=True)
        log_as_json()
        logging.getLogger(__name__).info("The lobby is open.", extra={"facts": {"url": url}})

    room_address = room_address and _plain_host(room_address)
    everywhere = "::" if ":" in (room_address or "") else "0.0.0.0"
    rooms_bind = everywhere if room_address else resolve(bind, 0)[0]
    site = Site(USUAL_ROOMS if rooms is None else rooms, rooms_bind, room_address, room_ports)
    source = (
        AgonesRooms(allocator, mutual_tls(tls), namespace or "default")
        if allocator and tls
        else LocalRooms(_offers(game, level, mode, seats, options), site)
    )
    records = Records(data or folder("data") / "lobby.sqlite")
    serve(lobby_app(source, records), bind, USUAL_PORT if port is None else port, opened)


def _plain_host(typed: str) -> str:
    with suppress(ValueError):
        return str(ipaddress.ip_address(typed.strip("[]")))
    if not re.fullmatch(r"[\w.-]+", typed):
        raise UserError("--room-address takes a name or an IP address alone, such as play.example.org")
    return typed


def _offers(
    name: str | None, level: str | None, mode: str | None, seats: int | None, options: list[str] | None
) -> "list[Offer]":
    from funfair.game import find_game, installed_games
    from funfair.net.lobby.seating import Offer

    if name is None:
        return [Offer.usual(game) for game in installed_games() if game.max_seats > 1]
    if find_game(name).max_seats == 1:
        raise UserError("A game for one has no rooms. Leave out its name, since a lobby keeps every leaderboard.")
    seats = Offer.usual(find_game(name)).seats if seats is None else seats
    game, setup = arguments.game_and_setup(name, level, mode, seats, None, options)
    chosen = game.applying(setup.mode, setup.options)
    return [Offer(game.name, game.title, (level,) if level else game.levels, setup.mode, seats, chosen)]
