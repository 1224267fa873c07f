"""The server's bot, which has every seat and is heeded in those with no player."""

from typing import Any

import msgspec
import numpy as np

from funfair.net.inbox import Inbox
from funfair.net.layout import PLANS, Layout
from funfair.sim.codec import frozen_copy
from funfair.sim.contract import Bot


class Understudy:
    """Where a game predicts, the bot plays a little ahead of the server, as a client does.

    Clients are then told what it is about to do, and need not guess.
    """

    def __init__(self, bot: Bot[Any], layout: Layout, inbox: Inbox) -> None:
        self._bot, self._layout, self._inbox = bot, layout, inbox
        self.foresight = PLANS * layout.plan_ticks if layout.sharing.predict else 0
        self._own, self._all = (np.zeros(layout.rules.seats, layout.rules.command) for _ in range(2))
        self._own_bytes, self._all_bytes = (
            commands.view(np.uint8).reshape(len(commands), -1) for commands in (self._own, self._all)
        )

    def plan(self, seen: Any, tick: int, until: int) -> None:
        """Makes sure of its commands up to a tick. `seen` is of `tick`, and only prediction can see past the next."""
        inbox, sharing = self._inbox, self._layout.sharing
        if inbox.planned >= until:
            return
        if until == tick + 1:
            self._drive(seen, until)
            return
        assert sharing.predict and sharing.avatars
        rows = getattr(seen, sharing.avatars)
        avatars = np.ndarray(rows.shape, rows.dtype, bytearray(rows.tobytes()))
        held = inbox.held.copy()
        for ahead in range(tick + 1, until + 1):
            if ahead > inbox.planned:
                clock = {sharing.clock: ahead - 1} if sharing.clock else {}
                self._drive(msgspec.structs.replace(seen, **{sharing.avatars: frozen_copy(avatars)}, **clock), ahead)
            if sharing.quiet_ticks < ahead < until:
                inbox.deal(ahead, self._all_bytes, held)
                sharing.predict(avatars, self._all)

    def _drive(self, seen: Any, tick: int) -> None:
        self._bot.drive(seen, self._own)
        self._inbox.add_plan(tick, self._own_bytes)
