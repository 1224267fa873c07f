from enum import IntEnum

import numpy as np

from funfair.base.jit import compiled
from funfair.sim.kernel import EventLog, emit, new_random, random


class Kind(IntEnum):
    HIT = 0
    NEAR_MISS = 1


@compiled
def roll(generator, out):
    for index in range(len(out)):
        out[index] = random(generator)


def rolls(seed, stream=0):
    roll(new_random(seed, stream), out := np.zeros(5000))
    return out


def test_random_numbers_are_even_and_the_same_compiled_or_not():
    generator = new_random(7)
    assert rolls(7).tolist() == [random(generator) for _ in range(5000)]
    assert np.histogram(rolls(7), 5, (0, 1))[0].min() > 900


def test_seeds_and_streams_are_unrelated():
    assert abs(np.corrcoef([rolls(1), rolls(2), rolls(1, stream=1)]) - np.eye(3)).max() < 0.05


def test_events_get_names_and_ids_that_do_not_depend_on_their_order():
    log = EventLog(Kind, capacity=4)
    happenings = [(Kind.HIT, 0, -1, 1.5), (Kind.HIT, -1, 0, 0), (Kind.NEAR_MISS, 0, -1, 0)]
    drained = []
    for order in happenings, happenings[::-1]:
        for happening in order:
            emit(log.rows, *happening)
        drained.append(list(log.drain(9)))
    assert drained[0] == drained[1][::-1]
    assert len({event.id for event in drained[0]}) == 3
    assert [(e.tick, e.kind, e.value) for e in drained[0]] == [(9, "hit", 1.5), (9, "hit", 0), (9, "near_miss", 0)]
    assert not log.drain(10)


def test_events_past_the_capacity_drop():
    log = EventLog(Kind, capacity=2)
    for seat in range(5):
        emit(log.rows, Kind.HIT, seat, -1, 0)
    assert [event.seat for event in log.drain(1)] == [0, 1]
