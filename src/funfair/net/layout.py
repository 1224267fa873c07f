"""A game's declared tables, laid out for the codec. A server and its clients each work it out for themselves."""

import hashlib
import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

import msgspec
import numpy as np

from funfair.base.arrays import Records
from funfair.net.bits import Bytes
from funfair.net.columns import COLUMN, FLOATS, GAIN_BITS, KINDS, ROW
from funfair.net.schema import Field, Sharing
from funfair.sim.codec import Packer
from funfair.sim.contract import Rules

HISTORY = 62  # beats that both ends remember, which is as many as fit in a mask
PLANS = 3  # twentieths of a second, for each of which a client is told how a rival will steer
_MOST_ROWS = 8192
_ORDER, _RATE = (list(COLUMN.fields or ()).index(name) for name in ("order", "rate"))


class Layout:
    """A world is one block of bytes that holds the commands, each of their plans, and then each table.

    Rows are numbered through all the tables. After them come the avatars again, as their own players get them.
    """

    def __init__(self, rules: Rules[Any, Any], sharing: Sharing, rate: int) -> None:
        self.rules, self.sharing, self.rate = rules, sharing, rate
        self.like = rules.observe(rules.start(0), None)
        self._examples = {name: getattr(self.like, name) for name in sharing.tables}
        self._commands_size = rules.seats * rules.command.itemsize
        self.sure_start = (1 + PLANS) * self._commands_size  # a byte for each seat: how many of its plans are facts
        self._starts, self.size = {}, self.sure_start + rules.seats
        self.plan_ticks = max(rules.tick_rate // 20, 1)
        self._planned = {name: field for name, field in sharing.commands.items() if field.moves}
        blocks = (self._describe(rules.command, self._planned, n * self._commands_size) for n in range(1 + PLANS))
        # For the commands themselves and then for each plan, the columns of what is planned.
        self.plans = np.array([column for block in blocks for column in block], COLUMN).reshape(1 + PLANS, -1)
        for name, example in self._examples.items():
            self._starts[name] = start = -(-self.size // 8) * 8
            self.size = start + example.nbytes
        self._check()

        self._columns: list[tuple[Any, ...]] = []
        self._rows: list[tuple[int, ...]] = []
        self.values = 0
        self.spans = {name: self._add_rows(name, table.fields) for name, table in sharing.tables.items()}
        self.shared_rows = len(self._rows)
        if sharing.avatars:
            self._add_rows(sharing.avatars, {**sharing.tables[sharing.avatars].fields, **sharing.own})
        self.columns, self.rows = np.array(self._columns, COLUMN), np.array(self._rows, ROW)
        self.avatar_span = self.spans[sharing.avatars] if sharing.avatars else slice(0, 0)

        declared = {*sharing.tables, sharing.clock}
        self.has_rest = not isinstance(self.like, msgspec.Struct) or not declared >= {*self.like.__struct_fields__}

    @cached_property
    def digest(self) -> str:
        """Differs if two releases of a game would misread each other."""
        packer = Packer()
        packer.pack((self.like, np.zeros(1, self.rules.command)))
        terms = packer.layouts, self.rules.tick_rate, self.sharing.quiet_ticks, list(self.sharing.events)
        whole = self.columns[["start", "stride", "kind", "least", "most", "wraps", "order", "rate", "gain"]].tolist()
        return hashlib.sha256(msgspec.msgpack.encode((terms, whole))).hexdigest()[:16]

    def tick_of(self, beat: int) -> int:
        return beat * self.rules.tick_rate // self.rate

    def new_world(self) -> Bytes:
        world = np.zeros(self.size, np.uint8)
        self.fill(world, self.like)
        return world

    def fill(self, world: Bytes, seen: object) -> None:
        for name, start in self._starts.items():
            world.data[start : start + self._examples[name].nbytes] = getattr(seen, name).tobytes()

    def table(self, world: Bytes, name: str) -> Records:
        example = self._examples[name]
        return np.ndarray(example.shape, example.dtype, world, self._starts[name])

    def commands(self, world: Bytes) -> Records:
        return np.ndarray(self.rules.seats, self.rules.command, world)

    def rest_of(self, seen: Any) -> Any:
        """An observation with all that is declared taken out."""
        emptied: dict[str, Any] = {name: getattr(seen, name)[:0] for name in self._examples}
        return self._replaced(seen, emptied, 0)

    def seen(self, rest: Any, world: Bytes, tick: int) -> Any:
        return self._replaced(rest, {name: self.table(world, name) for name in self._examples}, tick)

    def _replaced(self, seen: Any, tables: dict[str, Any], tick: int) -> Any:
        if self.sharing.clock:
            tables[self.sharing.clock] = tick
        return msgspec.structs.replace(seen, **tables) if tables else seen

    def _check(self) -> None:
        sharing, examples = self.sharing, self._examples
        if any(example.ndim != 1 or not example.dtype.names for example in examples.values()):
            raise ValueError("Each table that Sharing names must be a record array of one dimension")
        if sum(map(len, examples.values())) > _MOST_ROWS:
            raise ValueError(f"Sharing's tables may have {_MOST_ROWS} rows in all")
        if sharing.avatars and len(examples.get(sharing.avatars, ())) != self.rules.seats:
            raise ValueError("Sharing's avatars must name one of its tables, with a row for each seat")
        by_interest = any(table.interest for table in sharing.tables.values())
        if not sharing.avatars and (sharing.predict or sharing.own or sharing.commands or by_interest):
            raise ValueError("Prediction and interest need Sharing's avatars")

    def _add_rows(self, name: str, fields: Mapping[str, Field]) -> slice:
        example, first = self._examples[name], len(self._columns)
        fields = dict(sorted(fields.items(), key=lambda item: item[1].moves == 0))
        columns = [*self._describe(example.dtype, fields, self._starts[name])]
        moving = sum(column[_ORDER] >= 0 for column in columns)
        if name == self.sharing.avatars:
            held = {name: field for name, field in self.sharing.commands.items() if name not in self._planned}
            plans: list[Any] = [column.item() for column in self.plans[1:].ravel()]
            sure = self._describe(np.dtype([("sure", "u1")]), {"sure": Field(0, PLANS)}, self.sure_start)
            rates = [(*c[:_RATE], c[_RATE] + len(plans) * (c[_RATE] >= 0), *c[_RATE + 1 :]) for c in columns]
            columns, moving = [*plans, *rates, *self._describe(self.rules.command, held, 0), *sure], moving + len(plans)
        self._columns += columns
        width = len(columns)
        self._rows += [(index, first, width, moving, self.values + index * width) for index in range(len(example))]
        self.values += len(example) * width
        return slice(len(self._rows) - len(example), len(self._rows))

    def _describe(self, dtype: np.dtype[Any], fields: Mapping[str, Field], start: int) -> Iterator[tuple[Any, ...]]:
        places = [(name, *part) for name in fields for part in enumerate(numbers_in(dtype, name))]
        names = [(name, part) for name, part, _ in places]
        for name, part, (offset, kind) in places:
            field, rate, gain = fields[name], -1, 0
            least, most = math.ceil(field.low / field.step - 1e-6), math.floor(field.high / field.step + 1e-6)
            if field.wraps:
                most = least + round((field.high - field.low) / field.step) - 1
            if field.rate:
                if (field.rate, part) not in names or kind >= FLOATS:
                    raise ValueError(f"{name} must be a float, and its rate {field.rate} a field of the same shape")
                rate = names.index((field.rate, part))
                gain = round(fields[field.rate].step / field.step / self.rate * 2**GAIN_BITS)
            order = int(min(math.log2(max(field.moves / field.step / self.rate, 1)), 16)) if field.moves else -1
            limits = least, most, field.wraps, order
            yield start + offset, dtype.itemsize, kind, field.step, *limits, rate, gain, field.ease * (kind < FLOATS)


def numbers_in(dtype: np.dtype[Any], name: str) -> list[tuple[int, int]]:
    """The offset and kind of each number in a field."""
    if not dtype.fields or name not in dtype.fields or dtype[name].base.str[1:] not in KINDS:
        raise ValueError(f"'{name}' is not a field of numbers in {dtype}")
    base, offset = dtype[name].base, dtype.fields[name][1]
    return [(offset + part * base.itemsize, KINDS.index(base.str[1:])) for part in range(math.prod(dtype[name].shape))]
