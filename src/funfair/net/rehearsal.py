"""Runs each of the netcode's kernels once, so that none compiles in the middle of a match."""

from contextlib import suppress

import numpy as np

from funfair.net.broadcast import Broadcast
from funfair.net.inbox import Inbox
from funfair.net.layout import Layout
from funfair.net.mirror import Mirror
from funfair.net.receiver import Receiver
from funfair.net.wire import Malformed


def rehearse_server(layout: Layout) -> None:
    broadcast, inbox = Broadcast(layout, 0, lambda seat: layout.like, 1), Inbox(layout, 0)
    broadcast.publish(layout.like, [])
    inbox.add(broadcast.add_viewer(range(1)), b"?")
    inbox.sort(0, 0, broadcast.viewers, broadcast.done)
    commands = np.zeros((layout.rules.seats, layout.rules.command.itemsize), np.uint8)
    inbox.deal(1, commands, commands)
    inbox.foresee(1, broadcast.world)
    broadcast.snapshots()
    if layout.sharing.predict and layout.sharing.avatars:
        layout.sharing.predict(layout.table(broadcast.world, layout.sharing.avatars), layout.commands(broadcast.world))


def rehearse_client(layout: Layout) -> None:
    receiver, mirror = Receiver(layout), Mirror(layout, range(1))
    with suppress(Malformed):
        receiver.read(bytes(16))
    mirror.tick = layout.sharing.quiet_ticks
    mirror.step(None)
    mirror.correct(receiver.world, np.arange(layout.shared_rows), 0)
    mirror.picture(layout.rest_of(layout.like))
