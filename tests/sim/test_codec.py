from typing import Any

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from msgspec import Struct

from funfair.sim.codec import checksum, frozen_copy, restore, snapshot


class Inner(Struct):
    grid: Any


class State(Struct):
    tick: int
    rows: Any
    inner: Inner


kinds = st.sampled_from(["?", "i1", "u2", ">i4", "i8", "f4", "f8", "S3", "U2"])
fields = st.lists(st.tuples(kinds, st.sampled_from([(), (3,), (2, 2)])), min_size=1, max_size=5)
layouts = st.builds(
    lambda rows, align: np.dtype([(f"f{n}", *r) for n, r in enumerate(rows)], align), fields, st.booleans()
)
states = st.builds(
    State,
    st.integers(-(2**63), 2**63 - 1),
    arrays.arrays(layouts, st.integers(0, 4)),
    st.builds(Inner, arrays.arrays(kinds, arrays.array_shapes(min_dims=0, min_side=0, max_side=3))),
)


def state_of(rows):
    return State(0, rows, Inner(np.zeros(1)))


@given(states)
def test_any_plain_state_comes_back_bit_for_bit_and_writable(state):
    again = restore(snapshot(state), state)
    assert again.tick == state.tick
    for new, old in (again.rows, state.rows), (again.inner.grid, state.inner.grid):
        assert (new.dtype, new.shape, new.tobytes()) == (old.dtype, old.shape, old.tobytes())
        assert new.flags.writeable
        assert not np.shares_memory(new, old)
    assert checksum(again) == checksum(state)


@given(st.integers(0, 95), st.integers(0, 7))
def test_every_bit_counts_in_a_checksum(byte, bit):
    state = state_of(np.zeros(8, [("a", "f8"), ("b", "i4")]))
    before = checksum(state)
    state.rows.view(np.uint8)[byte] ^= 1 << bit
    assert checksum(state) != before


def test_record_fields_go_by_name():
    old = np.array([(1, 2.5, 3, (4, 5))], [("gone", "i4"), ("wider", "f4"), ("kept", "u1"), ("reshaped", "i4", 2)])
    today = np.ones(9, [("kept", "u1"), ("added", "f8"), ("wider", "f8"), ("reshaped", "i4", 3)])
    (row,) = restore(snapshot(state_of(old)), state_of(today)).rows
    assert (row["kept"], row["added"], row["wider"], row["reshaped"].tolist()) == (3, 0, 2.5, [0, 0, 0])


def test_struct_fields_go_by_name():
    class NewInner(Struct):
        grid: np.ndarray
        wind: float

    class Today(Struct):
        inner: NewInner
        tick: int
        shots: np.ndarray
        fog: float = 0.5

    like = Today(NewInner(np.zeros(2), 3.0), 0, np.zeros(4), 0.9)
    new = restore(snapshot(State(7, np.ones(2), Inner(np.array([1.0, 2.0])))), like)
    assert (new.tick, new.inner.grid.tolist(), new.inner.wind, len(new.shots), new.fog) == (7, [1, 2], 3.0, 4, 0.5)


def test_an_array_may_give_way_to_none():
    assert restore(snapshot(state_of(None)), state_of(np.zeros(2))).rows is None


@pytest.mark.parametrize("value", [print, np.array([print]), np.zeros(1, [("outer", [("inner", "f4")])])])
def test_what_is_not_plain_data_is_refused_when_stored(value):
    with pytest.raises(TypeError, match="plain data"):
        snapshot(state_of(value))


def test_stored_bytes_never_become_object_pointers():
    state = state_of(np.zeros(2, "i8"))
    with pytest.raises(ValueError, match="other than numbers"):
        restore(snapshot(state).replace(b"<i8", b"|O8"), state)


def test_a_frozen_copy_is_apart_and_read_only():
    source = np.arange(6).reshape(2, 3).T
    copy = frozen_copy(source)
    source += 1
    assert copy.tolist() == [[0, 3], [1, 4], [2, 5]]
    assert not copy.flags.writeable
