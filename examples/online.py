"""A server and two bot clients in one program, on this machine alone."""

import time

from funfair.game import find_game
from funfair.net.client import Client
from funfair.net.drone import Drone, Stagehand
from funfair.net.hosting import Hosting
from funfair.net.port import resolve

racer = find_game("racer")
hosting = Hosting("127.0.0.1", port=0)
room = hosting.add_room(racer, racer.setup(seats=8), "Example", public=False)
hosting.start()

invite, stagehand = hosting.invite(room), Stagehand()
address = resolve(invite.host, invite.port)
ada, bo = (Drone(Client(invite, address, name, time.perf_counter()), stagehand) for name in ("Ada", "Bo"))
while not (ada.frame and ada.frame.seconds > 5):
    for drone in (ada, bo):
        assert drone.client.problem is None, drone.client.problem
        drone.ready_up()
        drone.update(time.perf_counter())
    time.sleep(1 / 60)

print(f"A second after the start, Ada sees speeds of {ada.frame.after.ships['speed'].round()} m/s.")
hosting.close()
