"""The codec alone, on tables with every kind of number."""

import math
from types import SimpleNamespace

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.net.bits import SLACK, get_count, get_signed, put_count, put_signed
from funfair.net.broadcast import Broadcast
from funfair.net.interest import HIGH, LOW, MEDIUM, ByDistance, steady_tiers
from funfair.net.layout import Layout
from funfair.net.link import LARGEST_DATAGRAM
from funfair.net.mirror import Mirror
from funfair.net.receiver import Receiver
from funfair.net.schema import FLAG, Field, Sharing, Table, angle
from funfair.net.wire import Malformed
from funfair.sim.contract import Event

WHOLE = {"i1": 100, "u1": 200, "i2": 30_000, "u2": 60_000, "i4": 2e9, "u4": 2e9, "i8": 2e9}
THING = np.dtype(
    [
        ("at", "f4", 2),
        ("speed", "f8", 2),
        ("turn", "f4"),
        ("gone", "?"),
        ("secret", "f4"),
        *zip(WHOLE, WHOLE, strict=True),
    ]
)
FIELDS = {
    "speed": Field(-50, 50, 0.1, moves=20),
    "at": Field(-1000, 1000, 0.01, moves=1, rate="speed", ease=5),
    "turn": angle(256),
    "gone": FLAG,
    **{kind: Field(-most * kind.startswith("i"), most) for kind, most in WHOLE.items()},
}


class Seen(msgspec.Struct):
    tick: int
    things: np.ndarray


def layout_of(count=6, interest=None, **more):
    rules = SimpleNamespace(tick_rate=60, seats=count, command=np.dtype([("push", "i1")]), start=lambda seed: None)
    rules.observe = lambda state, seat: Seen(0, np.zeros(count, THING))
    table = Table(FIELDS, interest, done=lambda things: things["gone"])
    terms = {"own": {"secret": Field(0, 1, 0.001)}, "events": ["ping", "bang"], "announced": ["bang"]} | more
    return Layout(rules, Sharing({"things": table}, "tick", avatars="things", **terms), 20)


def scramble(things, luck):
    for name, field in FIELDS.items():
        chosen = luck.random(len(things)) < 0.5
        if name != "gone":
            things[name][chosen] = luck.uniform(field.low, field.high, things[name].shape)[chosen]
    things["secret"] = luck.random(len(things))


class Line:
    """One viewer, in seat 0."""

    def __init__(self, layout):
        self.layout, self.broadcast, self.receiver = layout, Broadcast(layout, 0, None, 2), Receiver(layout)
        self.things, self.copy = np.zeros(layout.rules.seats, THING), layout.table(self.receiver.world, "things")
        self.broadcast.publish(Seen(0, self.things), [])
        self.receiver.read(self.broadcast.opening(self.broadcast.add_viewer(range(1))))

    def make(self, events=()):
        self.broadcast.publish(Seen(0, self.things), events)
        return self.broadcast.snapshots()[0]

    def acknowledge(self):
        viewer, age = self.broadcast.viewers[0], self.broadcast.beat - self.receiver.beat
        viewer["acked"] |= (self.receiver.earlier << 1 | 1) << age & (2**62 - 1)
        viewer["acked_tick"] = self.layout.tick_of(self.receiver.beat)

    def carry(self, events=()):
        snapshot = self.receiver.read(self.make(events))
        self.acknowledge()
        return snapshot

    def rows(self, snapshot):
        return {int(row) % self.layout.rules.seats for row in snapshot.fresh}


@given(st.lists(st.tuples(st.integers(-(2**33), 2**33), st.integers(0, 6)), max_size=20))
def test_numbers_come_back(numbers):
    buffer, at = np.zeros(400 + SLACK, np.uint8), 3
    for number, order in numbers:
        at = put_signed(buffer, put_count(buffer, at, abs(number), order), number, order)
    end, at = at, 3
    for number, order in numbers:
        count, at = get_count(buffer, at, order)
        signed, at = get_signed(buffer, at, order)
        assert (count, signed) == (abs(number), number)
    assert at == end


@given(st.integers(0, 2**32), st.floats(0, 0.9), st.floats(0, 1))
def test_every_row_that_arrives_is_right_whatever_is_lost(seed, loss, lost_acks):
    line, luck = Line(layout_of()), np.random.default_rng(seed)
    for _ in range(80):
        scramble(line.things, luck)
        data = line.make()
        if luck.random() >= loss:
            assert line.rows(line.receiver.read(data)) == set(range(6))
            assert line.receiver.read(data) is None
            for name, field in FIELDS.items():
                error = line.copy[name].astype(float) - line.things[name]
                error = (error + math.pi) % math.tau - math.pi if field.wraps else error
                assert np.abs(error).max() <= 0.52 * field.step, name
        if luck.random() >= lost_acks:
            line.acknowledge()


def test_only_the_owner_gets_own_fields():
    line = Line(layout_of())
    line.things["secret"] = 0.5
    line.carry()
    assert line.copy["secret"].tolist() == [0.5, 0, 0, 0, 0, 0]


def test_values_out_of_range_are_clamped_or_wrapped():
    line = Line(layout_of())
    line.things["speed"][:3, 0], line.things["turn"] = (1e30, -np.inf, np.nan), 2.5 * math.pi
    line.carry()
    assert line.copy["speed"][:3, 0] == pytest.approx([50, -50, 0])
    assert line.copy["turn"] == pytest.approx(math.pi / 2, abs=0.02)


def test_a_crowd_too_large_for_one_snapshot_takes_turns():
    line, luck, heard = Line(layout_of(400)), np.random.default_rng(1), np.zeros(400)
    for _ in range(40):
        scramble(line.things, luck)
        data = line.make()
        assert LARGEST_DATAGRAM - 80 < len(data) <= LARGEST_DATAGRAM
        heard[list(line.rows(line.receiver.read(data)))] += 1
    assert heard[0] == 40
    assert 0 < heard[1:].max() - 1 <= heard[1:].min()


def test_tiers_have_their_rates():
    line, heard = Line(layout_of(4, ByDistance("at", 10, 100))), np.zeros(4)
    line.things["at"][:, 0] = 0, 9, 50, 500
    for beat in range(140):
        heard[list(line.rows(line.carry()))] += beat >= 40
    assert heard.tolist() == [100, 100, 25, 5]


@given(st.lists(st.sampled_from([HIGH, MEDIUM, LOW]), min_size=1, max_size=100))
def test_a_tier_rises_at_once_and_never_falls_within_a_second(asked):
    tiers, doubts = np.full((1, 1), LOW, np.uint8), np.zeros((1, 1), np.uint8)
    for grading, wanted in enumerate(asked):
        before = tiers[0, 0]
        steady_tiers(np.full((1, 1), wanted, np.uint8), tiers, doubts)
        assert tiers[0, 0] <= wanted
        assert tiers[0, 0] <= before or min(asked[max(grading - 5, 0) : grading + 1]) > before


def test_a_row_that_is_done_is_sent_until_it_is_had_and_then_never():
    line = Line(layout_of())
    line.carry()
    line.things["gone"][[0, 3]], line.things["i4"] = True, 7
    line.make()
    line.things["i4"] = 8
    assert {0, 3} <= line.rows(line.carry())
    assert line.copy["i4"].tolist() == [7, 8, 8, 7, 8, 8]
    assert all(line.rows(line.carry()) == {1, 2, 4, 5} for _ in range(100))
    line.things["gone"] = False
    assert line.rows(line.carry()) == set(range(6))


def test_events_reach_whom_they_concern_once_each():
    line = Line(layout_of(3, ByDistance("at", 10, 100)))
    line.things["at"][2] = 500
    for _ in range(40):
        line.carry()

    def happenings(tick):
        kinds = ("ping", 0), ("ping", 1), ("ping", 2), ("bang", 2), ("odd", 2)
        return [Event(tick, n, kind, seat, -7, 2.5) for n, (kind, seat) in enumerate(kinds)]

    def told(snapshot):
        assert all((event.other, event.value) == (-7, 2.5) for event in snapshot.events)
        return sorted((event.tick, event.kind, event.seat) for event in snapshot.events)

    assert told(line.carry(happenings(122))) == [(122, "bang", 2), (122, "odd", 2), (122, "ping", 0), (122, "ping", 1)]
    line.make(happenings(125))
    assert told(line.receiver.read(line.make())) == [(125, "bang", 2), (125, "odd", 2), (125, "ping", 0)]
    assert told(line.carry()) == []


def test_a_flood_of_events_still_fits():
    line = Line(layout_of(400))
    for beat in range(1, 12):
        data = line.make([Event(3 * beat, n, "bang", 399, -(2**31), 0.1) for n in range(3000)])
        assert len(data) <= LARGEST_DATAGRAM
        assert {event.tick for event in line.receiver.read(data).events} == {3 * beat}


def test_a_client_coasts_rows_and_eases_small_corrections():
    line = Line(layout := layout_of(2))
    mirror = Mirror(layout, range(0))

    def tell(at):
        line.things["at"][1], line.things["speed"][1] = (at, 0), (6, 0)
        snapshot = line.carry()
        mirror.skip_to(snapshot.tick + 10)
        mirror.correct(line.receiver.world, snapshot.fresh, snapshot.tick)
        return [float(mirror.picture(layout.like).things["at"][1, 0]) for _ in range(30)]

    assert tell(100) == pytest.approx([101] * 30)
    eased = tell(102.3)
    assert 101.3 < eased[0] < eased[1] < 103
    assert eased[-1] == pytest.approx(103.3, abs=0.01)


@given(st.integers(0, 2**32), st.binary(max_size=200))
def test_damaged_snapshots_are_refused_or_stay_in_range(seed, noise):
    line, luck = Line(layout_of()), np.random.default_rng(seed)
    for _ in range(30):
        scramble(line.things, luck)
        data = bytearray(line.make([Event(3 * line.broadcast.beat + 3, 0, "bang", 1), Event(1, 1, "odd")]))
        for _ in range(luck.integers(3)):
            data[luck.integers(4, len(data))] ^= 1 << int(luck.integers(8))
        data = [data, data[: luck.integers(len(data))], data[:5] + noise][luck.integers(3)]
        try:
            snapshot = line.receiver.read(bytes(data))
        except Malformed:
            continue
        line.acknowledge()
        assert all(-1 <= event.seat < 6 for event in snapshot.events)
        for name, field in FIELDS.items():
            assert field.low - 1e-3 <= line.copy[name].min() <= line.copy[name].max() <= field.high + 1e-3


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"own": {"missing": FLAG}}, "'missing' is not a field"),
        ({"own": {"turn": Field(0, 1, rate="no")}}, "its rate no"),
    ],
)
def test_a_wrong_declaration_is_named(terms, cause):
    with pytest.raises(ValueError, match=cause):
        layout_of(**terms)
