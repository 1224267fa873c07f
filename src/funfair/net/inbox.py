"""Players' commands, waiting for their ticks. A seat has one place for each tick, however much its player sends."""

import math

import numpy as np

from funfair.base.arrays import Ints, Records
from funfair.base.jit import compiled, inlined
from funfair.net.bits import Bytes
from funfair.net.columns import COLUMN, FLOATS, TRUTH, load, store
from funfair.net.layout import HISTORY, Layout, numbers_in
from funfair.net.wire import COMMANDS, MATCHES

_SECONDS_AHEAD = 2
_PATIENCE_SECONDS = 1  # with no command for so long, a bot takes the seat until one comes
_HEADER = COMMANDS.size
_NEVER = -(2**40)


class Inbox:
    def __init__(self, layout: Layout, number: int) -> None:
        rules = layout.rules
        self._layout, self._number, dtype = layout, number % MATCHES, rules.command
        self._waiting = np.zeros((rules.seats, _SECONDS_AHEAD * rules.tick_rate, dtype.itemsize), np.uint8)
        self._stamps = np.zeros(self._waiting.shape[:2], np.int64)
        self._patience = _PATIENCE_SECONDS * rules.tick_rate
        self._newest = np.full(rules.seats, _NEVER)  # the last tick that each seat's player has commanded
        self.held = np.zeros((rules.seats, dtype.itemsize), np.uint8)  # the last command of each seat's player
        self._bots, self.planned = np.zeros_like(self._waiting), 0  # the bot's commands, and its last tick
        suspect = [name for name in dtype.names or () if dtype[name].base.str[1:] in ("f4", "f8", "b1")]
        places = [place for name in suspect for place in numbers_in(dtype, name)]
        self._checked = np.zeros(len(places), COLUMN)
        self._checked["start"], self._checked["kind"] = np.array(places, int).reshape(-1, 2).T
        self._senders: list[int] = []
        self._packets: list[bytes] = []

    def expect(self, seat: int, tick: int) -> None:
        """Keeps the bot off a seat for a while from that tick."""
        self._newest[seat] = tick

    def release(self, seat: int) -> None:
        self._newest[seat] = _NEVER

    def needs_bot(self, tick: int) -> bool:
        return bool(self._newest.min() < tick - self._patience)

    def add(self, viewer: int, packet: bytes) -> None:
        self._senders.append(viewer)
        self._packets.append(packet)

    def forget(self, viewer: int) -> None:
        kept = [index for index, sender in enumerate(self._senders) if sender != viewer]
        self._senders, self._packets = [self._senders[at] for at in kept], [self._packets[at] for at in kept]

    def sort(self, tick: int, beat: int, viewers: Records, done: Bytes) -> set[int]:
        """Reads what has been added since `tick` and `beat`. Returns the viewers whose packets were malformed."""
        if not self._packets:
            return set()
        senders, lengths = np.array(self._senders), np.array([*map(len, self._packets)])
        data, layout = np.frombuffer(b"".join(self._packets), np.uint8), self._layout
        self._senders, self._packets = [], []
        terms = self._number, tick, beat, layout.rules.tick_rate, layout.rate
        done = done[layout.avatar_span]
        bad = _sort(
            data, senders, lengths, *terms, viewers, done, self._waiting, self._stamps, self._newest, self._checked
        )
        return set(senders[lengths < 0].tolist()) if bad else set()

    def add_plan(self, tick: int, commands: Bytes) -> None:
        self._bots[:, tick % self._bots.shape[1]], self.planned = commands, tick

    def deal(self, tick: int, commands: Bytes, held: Bytes) -> None:
        """Writes each seat's command for a tick: its player's, else their last again, else the bot's."""
        _deal(tick, self._patience, self._waiting, self._stamps, self._newest, self._bots, held, commands)

    def foresee(self, tick: int, world: Bytes) -> None:
        """Fills in a world's plans from its commands, which are of that tick, and from those that are waiting."""
        layout, rings = self._layout, (self._waiting, self._stamps, self._newest, self._bots)
        _foresee(tick, self._patience, *rings, self.planned, world, layout.plans, layout.plan_ticks, layout.sure_start)


@inlined
def _number(data: Bytes, at: int, size: int) -> int:
    value = 0
    for byte in range(size):
        value |= int(data[at + byte]) << 8 * byte
    return value


@compiled
def _sort(
    data: Bytes,
    senders: Ints,
    lengths: Ints,
    number: int,
    tick: int,
    beat: int,
    tick_rate: int,
    rate: int,
    viewers: Records,
    done: Bytes,
    waiting: Bytes,
    stamps: Ints,
    newest: Ints,
    checked: Records,
) -> bool:
    seats, depth, size = waiting.shape
    end, bad = 0, False
    for index in range(len(senders)):
        at, end, viewer = end, end + lengths[index], viewers[senders[index]]
        first, count = viewer["seat"], viewer["count"]
        each = size * max(count, 1)  # bytes a tick
        if lengths[index] < _HEADER or (data[at + 1] == number and (lengths[index] - _HEADER) % each):
            lengths[index], bad = -1, True
            continue
        if data[at + 1] != number:  # left over from the last match
            continue
        heard, last, focus = _number(data, at + 2, 4), _number(data, at + 8, 4), _number(data, at + 12, 2)
        if heard > beat or focus >= seats:
            lengths[index], bad = -1, True
            continue
        if beat - heard < HISTORY:
            earlier = _number(data, at + 6, 2) << 1 | 1
            viewer["acked"] |= (earlier & ((1 << (HISTORY - beat + heard)) - 1)) << (beat - heard)
        viewer["acked_tick"] = max(viewer["acked_tick"], heard * tick_rate // rate)
        if not count or (len(done) and done[first : first + count].all()):
            viewer["focus"] = focus
        if not count or last >= tick + depth:
            continue
        is_newest, viewer["newest"] = last >= viewer["newest"], max(viewer["newest"], last)
        for seat in range(first, first + count):
            if data[at + 14] >> (seat - first) & 1:
                newest[seat] = _NEVER if is_newest else newest[seat]
                continue
            if last > tick:
                newest[seat] = max(newest[seat], last)
            for back in range(min((lengths[index] - _HEADER) // each, last - tick)):  # a past tick's is too late
                slot, start = (last - back) % depth, end - (back + 1) * each + (seat - first) * size
                if stamps[seat, slot] != last - back:
                    stamps[seat, slot] = last - back
                    for byte in range(size):
                        waiting[seat, slot, byte] = data[start + byte]
                    _tame(waiting[seat, slot], checked)
    return bad


@inlined
def _tame(command: Bytes, checked: Records) -> None:
    """Compiled rules take it on trust that a truth is 0 or 1, and one NaN would spread to every neighbour."""
    for column in checked:
        value = load(command, column, 0)
        if column["kind"] == TRUTH and value > 1:
            store(command, column, 0, 1.0)
        elif column["kind"] < FLOATS and not math.isfinite(value):
            store(command, column, 0, 0.0)


@compiled
def _deal(
    tick: int, patience: int, waiting: Bytes, stamps: Ints, newest: Ints, bots: Bytes, held: Bytes, commands: Bytes
) -> None:
    slot = tick % waiting.shape[1]
    for seat in range(len(waiting)):
        for byte in range(waiting.shape[2]):
            if stamps[seat, slot] == tick:
                held[seat, byte] = waiting[seat, slot, byte]
            commands[seat, byte] = bots[seat, slot, byte] if newest[seat] < tick - patience else held[seat, byte]


@compiled
def _foresee(
    tick: int,
    patience: int,
    waiting: Bytes,
    stamps: Ints,
    newest: Ints,
    bots: Bytes,
    planned: int,
    world: Bytes,
    plans: Records,
    plan_ticks: int,
    sure_start: int,
) -> None:
    """The first plan that is not a fact holds the latest command, and any after it are empty.

    What is not planned is told at its latest too, since a client will hold it for longer than it is early.
    """
    for seat in range(len(waiting)):
        is_bot = newest[seat] < tick - patience
        known = min(max((planned if is_bot else newest[seat]) - tick, 0), (len(plans) - 1) * plan_ticks)
        world[sure_start + seat] = sure = known // plan_ticks
        for index in range(plans.shape[1]):
            value = load(world, plans[0, index], seat)
            for plan in range(len(plans) - 1):
                total = 0.0
                for ahead in range(tick + plan * plan_ticks + 1, tick + min((plan + 1) * plan_ticks, known) + 1):
                    slot = ahead % waiting.shape[1]
                    if is_bot or stamps[seat, slot] == ahead:
                        value = load(bots[seat, slot] if is_bot else waiting[seat, slot], plans[0, index], 0)
                    total += value
                store(
                    world, plans[plan + 1, index], seat, total / plan_ticks if plan < sure else value * (plan == sure)
                )
        slot = (tick + known) % waiting.shape[1]
        if known and (is_bot or stamps[seat, slot] == tick + known):
            for byte in range(waiting.shape[2]):
                world[seat * waiting.shape[2] + byte] = (bots if is_bot else waiting)[seat, slot, byte]
