"""The commands for online play."""

import gc
import json
import logging
import signal
import time
from typing import Annotated

import typer

from funfair.base.errors import UserError
from funfair.cli import arguments
from funfair.cli.playing import WindowSize
from funfair.cli.progress import preparing, showing_progress

_LOOKING_SECONDS = 2.5


def host(
    game: arguments.GameName,
    level: arguments.Level = None,
    mode: arguments.Mode = None,
    seats: arguments.Seats = None,
    seed: arguments.Seed = None,
    options: arguments.Options = None,
    bind: Annotated[str, typer.Option(metavar="ADDRESS", help="Where to listen.")] = "0.0.0.0",
    port: Annotated[int | None, typer.Option(metavar="P", min=0, max=65535, help="UDP. 0 picks a free one.")] = None,
    rate: Annotated[int, typer.Option(metavar="HZ", help="Packets a second, each way.")] = 20,
    rooms: Annotated[int, typer.Option(metavar="N", min=1, help="Each has its own invite.")] = 1,
    public: Annotated[bool, typer.Option("--public", help="Anyone may join, with no code.")] = False,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="What the list of LAN rooms shows.")] = None,
    as_json: arguments.Json = False,
) -> None:
    """Runs a server with no window. A match starts when everyone in a room is ready."""
    from funfair.net.hosting import Hosting
    from funfair.net.invite import spoken_code
    from funfair.net.messages import plain_text

    with showing_progress(preparing):
        chosen, setup = arguments.game_and_setup(game, level, mode, seats, seed, options)
        hosting, title = Hosting(bind, port, rate), plain_text(name or "", 50) or chosen.title
        for number in range(1, rooms + 1):
            numbered = f"{title} {number}" if rooms > 1 else title
            hosting.add_room(chosen, setup, numbered, public=public, has_host=not public, seeded=seed is not None)
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: hosting.stop())
    for room in hosting.server.rooms:
        invite, code = str(hosting.invite(room)), spoken_code(room.key)
        print(json.dumps({"invite": invite, "code": code, "room": room.title}) if as_json else invite, flush=True)
        logging.getLogger(__name__).info("%s is open on UDP port %d. Ctrl+C closes it.", room.title, hosting.port)
        if not as_json and not public:
            print(f"On this network, choose {room.title} from the list and type the code {code}", flush=True)
    gc.freeze()  # a full collection over Numba's objects would hold up several beats
    hosting.run()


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
    invites: Annotated[list[str], typer.Argument(metavar="INVITE...", help="With several, the clients spread out.")],
    clients: Annotated[int, typer.Option(metavar="N", min=1, max=1000, help="Each has its own connection.")] = 16,
    seconds: arguments.Seconds = None,
    as_json: arguments.Json = False,
) -> None:
    """Fills a room with bot clients, for one match or for so many seconds."""
    from funfair.net.invite import parse_invite
    from funfair.net.swarm import Swarm

    crowd = Swarm([*map(parse_invite, invites)], clients, once=seconds is None)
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
