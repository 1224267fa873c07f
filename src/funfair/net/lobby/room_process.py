"""The process that runs one of the lobby's rooms."""

import gc
import logging
import signal
import threading

from funfair.base.errors import UserError
from funfair.game import find_game
from funfair.net.hosting import Hosting
from funfair.net.lobby.children import Parent
from funfair.net.lobby.logs import log_as_json
from funfair.net.lobby.seating import RoomOrder
from funfair.net.readiness import MATCHED, Readiness


def _open(order: RoomOrder) -> Hosting:
    game, offer = find_game(order.offer.game), order.offer
    setup = game.setup(order.level, offer.mode, offer.seats, 0, offer.options)
    hosting = Hosting(order.bind, order.port)
    hosting.add_room(game, setup, order.title, public=True, has_host=False).readiness = Readiness(MATCHED)
    return hosting


def _serve(hosting: Hosting, lobby: Parent) -> None:
    def outlive_the_lobby() -> None:
        lobby.hear(bytes)
        hosting.drain()

    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: hosting.stop())
    threading.Thread(target=outlive_the_lobby, daemon=True).start()
    lobby.tell(hosting.invite(hosting.server.rooms[0], from_here=True))
    gc.freeze()
    hosting.run_unannounced(lambda: lobby.tell(hosting.vitals))


if __name__ == "__main__":
    log_as_json()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # on Windows, Ctrl+C reaches the lobby's children too
    parent = Parent()
    if wanted := parent.hear(RoomOrder):
        try:
            _serve(_open(wanted), parent)
        except UserError as error:
            logging.getLogger("funfair.room").error("%s could not open. %s", wanted.title, error)
