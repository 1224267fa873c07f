"""A client's own copy of the declared tables, which it moves on by itself between the news of each row."""

import math
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from funfair.base.arrays import Floats, Ints, Records
from funfair.base.jit import compiled
from funfair.net.bits import Bytes
from funfair.net.columns import load, store
from funfair.net.layout import Layout
from funfair.sim.contract import Event

_EASE_SECONDS = 0.025
_MEMORY_SECONDS = 2  # news older than this is taken to be only so old


class Mirror:
    def __init__(self, layout: Layout, own: range) -> None:
        self._layout, self._own, self._predict = layout, own, layout.sharing.predict
        self.tick, self._is_unheard = 0, True
        self.vacant: Collection[int] = ()  # own seats that a bot has, which are foretold as a rival's are
        self._world, self._before = layout.new_world(), layout.new_world()
        self.commands = layout.commands(self._world)
        self.avatars = layout.table(self._world, layout.sharing.avatars) if layout.sharing.avatars else None
        self._own_commands = np.zeros((_MEMORY_SECONDS * layout.rules.tick_rate, len(own)), layout.rules.command)
        self._offsets = np.zeros(layout.values)  # how far each value is drawn from where it is believed to be
        self._keep = math.exp(-1 / (_EASE_SECONDS * layout.rules.tick_rate))
        self._tables = layout.rows, layout.columns
        self._plans = layout.plans, layout.plan_ticks, layout.sure_start, own.start, own.stop
        self._seats = np.arange(layout.rules.seats)
        self._held, self._guess = np.zeros_like(self._seats), layout.sharing.guess
        self._told = np.zeros_like(self._seats)  # the tick that each avatar's plans start from

        shared = np.arange(layout.shared_rows)
        self._is_predicted = (layout.avatar_span.start <= shared) & (shared < layout.avatar_span.stop)
        self._is_predicted &= self._predict is not None
        self._shared_row = np.concatenate([shared, shared[layout.avatar_span]])
        self._coasting = shared[~self._is_predicted]
        # Whole records move as plain bytes, which NumPy does many times as fast.
        self._avatar_bytes = None if self.avatars is None else self.avatars.view(f"V{self.avatars.itemsize}")
        self._command_bytes = self.commands.view(f"V{self.commands.itemsize}")
        self._own_bytes = self._own_commands.view(self._command_bytes.dtype)

    def step(self, command: Records | None) -> Sequence[Event]:
        """One tick on. `command` has a row for each of this client's own seats."""
        self.tick += 1
        if self._predict:
            if command is not None and self._is_unheard:  # off the line, the best guess is that they do as we do
                self._command_bytes[:] = command.view(self._command_bytes.dtype)[0]
            self._steer(self._seats, self.tick, self.avatars, self.commands, self._world)
        if self._own:
            history, slot = self._own_bytes, self.tick % len(self._own_bytes)
            history[slot] = history[slot - 1] if command is None else command.view(history.dtype)
            for person, seat in enumerate(self._own):
                if seat not in self.vacant:
                    self._command_bytes[seat] = history[slot, person]
        if self.tick <= self._layout.sharing.quiet_ticks:
            return ()
        if len(self._coasting):
            _coast(self._world, self._coasting, 1 / self._layout.rules.tick_rate, *self._tables)
        return self._predict(self.avatars, self.commands) if self._predict else ()

    def skip_to(self, tick: int) -> None:
        for _ in range(min(tick - self.tick, len(self._own_bytes))):
            self.step(None)
        self.tick = max(tick, self.tick)

    def correct(self, news: Bytes, fresh: Ints, tick: int, *, gently: bool = True) -> None:
        """Takes rows as they were at an earlier tick, and brings them up to now."""
        layout = self._layout
        self._before[:] = self._world
        self._is_unheard = tick <= layout.sharing.quiet_ticks
        _copy(news, self._world, fresh, *self._tables)
        ticks = min(max(self.tick - max(tick, layout.sharing.quiet_ticks), 0), len(self._own_bytes))
        fresh = self._shared_row[fresh]
        predicted = self._is_predicted[fresh]
        if len(self._coasting):
            _coast(self._world, fresh[~predicted], ticks / layout.rules.tick_rate, *self._tables)
        if self._predict and len(seats := fresh[predicted] - layout.avatar_span.start):
            self._told[seats] = self.tick - ticks
            self._replay(seats, ticks)
        if gently:
            _absorb(self._before, self._world, fresh, self._offsets, *self._tables)

    def picture(self, rest: Any, ticks: int = 1) -> Any:
        """An observation of now, `ticks` after the last, with what remains of each correction."""
        shown = self._world.copy()
        _offset(shown, self._offsets, self._keep**ticks, self._layout.shared_rows, *self._tables)
        if self._layout.sharing.derive:
            self._layout.sharing.derive(self._layout.seen(rest, shown, self.tick))
        shown.flags.writeable = False  # as any observation is, or a bot's kernel would compile again for it
        return self._layout.seen(rest, shown, self.tick)

    def _replay(self, seats: Ints, ticks: int) -> None:
        assert self._predict and self.avatars is not None and self._avatar_bytes is not None
        rows, orders = self._avatar_bytes[seats], self._command_bytes[seats]
        avatars, commands, predict = rows.view(self.avatars.dtype), orders.view(self.commands.dtype), self._predict
        order_bytes = orders.view(np.uint8)
        first = enumerate(seats[: len(self._own)].tolist())  # a client's own rows come first
        own = [
            (place, seat - self._own.start) for place, seat in first if seat in self._own and seat not in self.vacant
        ]
        history = self._own_bytes
        for tick in range(self.tick - ticks + 1, self.tick + 1):
            self._steer(seats, tick, avatars, commands, order_bytes)
            for place, person in own:
                orders[place] = history[tick % len(history), person]
            predict(avatars, commands)
        self._avatar_bytes[seats] = rows

    def _steer(self, seats: Ints, tick: int, avatars: Records, commands: Records, command_bytes: Bytes) -> None:
        _follow_plans(self._world, seats, self._told, tick, command_bytes, self._held, *self._plans)
        if self._guess:
            self._guess(avatars, commands, self._held[: len(seats)])


@compiled
def _copy(news: Bytes, world: Bytes, numbers: Ints, rows: Records, columns: Records) -> None:
    for number in numbers:
        row = rows[number]
        for column in columns[row["column"] : row["column"] + row["width"]]:
            store(world, column, row["index"], load(news, column, row["index"]))


@compiled
def _follow_plans(
    world: Bytes,
    seats: Ints,
    told: Ints,
    tick: int,
    commands: Bytes,
    held: Ints,
    plans: Records,
    plan_ticks: int,
    sure_start: int,
    own_start: int,
    own_stop: int,
) -> None:
    """Writes the planned parts of those seats' commands for a tick, and how many ticks each is past its plans."""
    for place in range(len(seats)):
        seat = seats[place]
        ahead, sure = max(tick - told[seat], 1), world[sure_start + seat]
        held[place] = 0 if own_start <= seat < own_stop else max(ahead - sure * plan_ticks, 0)
        plan = min(min((ahead - 1) // plan_ticks, sure) + 1, len(plans) - 1)
        for index in range(plans.shape[1]):
            store(commands, plans[0, index], place, load(world, plans[plan, index], seat))


@compiled
def _coast(world: Bytes, numbers: Ints, seconds: float, rows: Records, columns: Records) -> None:
    for number in numbers:
        row = rows[number]
        for column in columns[row["column"] : row["column"] + row["width"]]:
            if column["rate"] >= 0:
                change = load(world, columns[row["column"] + column["rate"]], row["index"]) * seconds
                store(world, column, row["index"], load(world, column, row["index"]) + change)


@compiled
def _absorb(before: Bytes, after: Bytes, numbers: Ints, offsets: Floats, rows: Records, columns: Records) -> None:
    for number in numbers:
        row, leapt = rows[number], False
        for place in range(row["width"]):
            column = columns[row["column"] + place]
            if column["ease"]:
                offset = offsets[row["value"] + place]
                offset += load(before, column, row["index"]) - load(after, column, row["index"])
                if column["wraps"]:
                    turn = (column["most"] - column["least"] + 1) * column["step"]
                    offset -= turn * math.floor(offset / turn + 0.5)
                offsets[row["value"] + place] = offset
                leapt |= not abs(offset) < column["ease"]
        for place in range(row["width"] * leapt):
            offsets[row["value"] + place] = 0


@compiled
def _offset(shown: Bytes, offsets: Floats, keep: float, count: int, rows: Records, columns: Records) -> None:
    for row in rows[:count]:
        for place in range(row["width"]):
            at = row["value"] + place
            if offsets[at]:
                column = columns[row["column"] + place]
                offsets[at] *= keep * (abs(offsets[at]) > 0.02 * column["step"])
                store(shown, column, row["index"], load(shown, column, row["index"]) + offsets[at])
