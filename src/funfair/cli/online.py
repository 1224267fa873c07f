"""The commands that join rooms."""

import json
import time
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from funfair.base.errors import UserError
from funfair.cli import arguments
from funfair.cli.playing import WindowSize
from funfair.cli.progress import showing_progress

if TYPE_CHECKING:
    from funfair.net.invite import Invite
    from funfair.net.lobby.client import Lobby

_LOOKING_SECONDS = 2.5


def join(
    invite: Annotated[str | None, typer.Argument(metavar="[INVITE]", help="In quotes, since it holds an &.")] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="Yours, for this once.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="As a spectator.")] = False,
    as_json: arguments.Json = False,
    size: WindowSize = None,
    vr: arguments.UseVr = False,
    vr_sim: arguments.UseSimulator = False,
    sim_profile: arguments.SimProfile = None,
    sim_eyes: arguments.SimEyes = None,
) -> None:
    """Joins a room. With no invite, lists the rooms on this network."""
    if invite is None:
        _list_rooms(as_json=as_json)
        return
    from funfair.net.invite import parse_invite

    parsed, pixels = parse_invite(invite), arguments.picture_size(size) if size else None
    headset = arguments.headset(vr, vr_sim, sim_profile, sim_eyes)

    from funfair.view.shell import open_room

    open_room(parsed, name, watch, pixels, headset)


def swarm(
    invites: Annotated[
        list[str], typer.Argument(metavar="INVITE...|LOBBY_URL...", help="Clients spread over several invites.")
    ],
    clients: Annotated[int, typer.Option(metavar="N", min=1, max=1000, help="Each has its own connection.")] = 16,
    seconds: arguments.Seconds = None,
    game: Annotated[str, typer.Option(metavar="NAME", help="What to ask a lobby for.")] = "racer",
    as_json: arguments.Json = False,
) -> None:
    """Fills a room with bot clients, for one match or for so many seconds."""
    from funfair.net.invite import parse_invite
    from funfair.net.lobby.client import nearest
    from funfair.net.swarm import Swarm

    if any("funfair:" in text.lower() for text in invites):
        crowd = Swarm([*map(parse_invite, invites)], clients, once=seconds is None)
    else:
        crowd = Swarm(partial(_quick_match, nearest(invites), game), clients, once=seconds is None)
    with showing_progress(crowd.describe):
        report = crowd.run(float("inf") if seconds is None else seconds)
    if as_json:
        print(json.dumps(report._asdict()))
        return
    print(f"{report.joined} joined, {report.refused} were refused and {report.dropped} dropped.", *report.problems)
    print(
        f"Each got {report.down_bytes_per_client_s:,.0f} bytes a second while playing. "
        f"The largest snapshot was {report.largest_snapshot_bytes:,} bytes."
    )
    if not report.results_agree:
        raise UserError("The clients were told different results.")


def _quick_match(lobby: "Lobby", game: str) -> "Invite":
    from funfair.net.lobby.shapes import NO_SUCH_GAME, Refusal

    try:
        return lobby.quick_match(game)
    except Refusal as refusal:
        if str(refusal).startswith(NO_SUCH_GAME):
            raise UserError(f"{refusal} The swarm asked for '{game}': name another with --game.") from refusal
        raise


def _list_rooms(*, as_json: bool) -> None:
    from funfair.net.discovery import Browser

    browser = Browser()
    try:
        time.sleep(_LOOKING_SECONDS)
        rooms = browser.rooms()
    finally:
        browser.close()
    if as_json:
        print(json.dumps([room._asdict() | {"invite": str(room.invite)} for room in rooms]))
        return
    for room in rooms:
        door = "open to all" if room.public else "add &code= and its code"
        print(f"{room.title}: {room.game}, {room.players} of {room.seats} seats, {door}\n  {room.invite}")
    if not rooms:
        print("No rooms were found on this network.")
