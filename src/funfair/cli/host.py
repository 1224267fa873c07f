"""The command that runs a dedicated server."""

import gc
import json
import logging
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from funfair.base.errors import UserError
from funfair.base.text import printable
from funfair.cli import arguments
from funfair.cli.lobby import require_lobby
from funfair.cli.progress import preparing, showing_progress

if TYPE_CHECKING:
    from funfair.net.hosting import Hosting
    from funfair.sim.contract import Setup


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
    agones: Annotated[bool, typer.Option("--agones", help="Run as an Agones GameServer, with public rooms.")] = False,
    metrics: Annotated[int | None, typer.Option(metavar="P", min=1, max=65535, help="TCP, for Prometheus.")] = None,
    as_json: arguments.Json = False,
) -> None:
    """Runs a server with no window. A match starts when everyone in a room is ready."""
    if agones or metrics:
        require_lobby("--agones" if agones else "--metrics")

    def open_rooms(*, public: bool) -> "Hosting":
        from funfair.base.meanwhile import while_compiling
        from funfair.net.hosting import Hosting

        chosen, setup = arguments.game_and_setup(game, level, mode, seats, seed, options)
        hosting, title = Hosting(bind, port, rate), printable(name or "", 50) or chosen.title
        with while_compiling(_compile_netcode, setup, rate):
            chosen.session(setup)
        for number in range(1, rooms + 1):
            numbered = f"{title} {number}" if rooms > 1 else title
            hosting.add_room(chosen, setup, numbered, public=public, has_host=not public, seeded=seed is not None)
        if metrics:
            _serve_metrics(hosting, metrics)
        signal.signal(signal.SIGINT, lambda *_: hosting.stop())
        gc.freeze()  # a full collection over Numba's objects would hold up several beats
        return hosting

    if agones:
        _run_in_a_fleet(partial(open_rooms, public=True), as_json=as_json)
    else:
        _run_alone(partial(open_rooms, public=public), as_json=as_json)


def _compile_netcode(setup: "Setup", rate: int) -> Iterator[None]:
    from funfair.game import find_game
    from funfair.net.rehearsal import rehearse_server
    from funfair.net.remote import layout_for

    game = find_game(setup.game)
    rehearse_server(layout_for(game, game.build_rules(setup), rate))
    yield


def _run_alone(open_rooms: Callable[[], "Hosting"], *, as_json: bool) -> None:
    with showing_progress(preparing):
        hosting = open_rooms()
    signal.signal(signal.SIGTERM, lambda *_: hosting.stop())
    _print_invites(hosting, as_json=as_json, with_codes=True)
    hosting.run()


def _run_in_a_fleet(open_rooms: Callable[[], "Hosting"], *, as_json: bool) -> None:
    from funfair.net.lobby.logs import log_as_json
    from funfair.net.lobby.sidecar import Sidecar
    from funfair.net.readiness import MATCHED, Readiness

    log_as_json()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # a container's first process would ignore it
    with closing(Sidecar()) as sidecar:
        hosting = open_rooms()
        signal.signal(signal.SIGTERM, lambda *_: hosting.drain())
        for room in hosting.server.rooms:
            room.readiness = Readiness(MATCHED)
        sidecar.attend(hosting)
        _print_invites(hosting, as_json=as_json, with_codes=False)  # standard output goes to the cluster's logs
        hosting.run_unannounced()


def _print_invites(hosting: "Hosting", *, as_json: bool, with_codes: bool) -> None:
    from funfair.net.invite import spoken_code

    for room in hosting.server.rooms:
        invite, code = hosting.invite(room), spoken_code(room.key)
        told = {"invite": str(invite), "code": code} if with_codes else {"invite": str(invite._replace(code=""))}
        print(json.dumps(told | {"room": room.title}) if as_json else told["invite"], flush=True)
        logging.getLogger(__name__).info("%s is open on UDP port %d. Ctrl+C closes it.", room.title, hosting.port)
        if not as_json and not room.public:
            print(f"On this network, choose {room.title} from the list and type the code {code}", flush=True)


def _serve_metrics(hosting: "Hosting", port: int) -> None:
    from prometheus_client import start_http_server

    from funfair.net.lobby.metrics import registry_of

    try:
        start_http_server(port, hosting.bound, registry_of(lambda: [hosting.vitals]))
    except OSError as error:
        raise UserError(f"Cannot listen on {hosting.bound}, port {port}: {error.strerror}.") from error
