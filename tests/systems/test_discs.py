import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from funfair.systems import discs


@settings(max_examples=25, deadline=None)
@given(st.integers(0, 10**6), st.integers(40, 200), st.floats(2, 30))
def test_a_crowd_bounces_as_if_every_pair_were_compared_and_gains_no_energy(seed, count, room):
    places, pushes = discs.sprinkle(count, room, seed), discs.sprinkle(count, 5, seed + 1)
    places[1], solid, ends = places[0], np.arange(count) % 7 != 3, []
    for few in (0, count):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(discs, "_FEW", few)
            after, velocities = places.copy(), pushes.copy()
            ends.append(np.column_stack([discs.bounce(after, velocities, 0.5, solid), after, velocities]))
    assert np.array_equal(*ends)
    assert np.array_equal(after[~solid], places[~solid]) and not np.array_equal(after[0], after[1])
    assert np.allclose(velocities.sum(axis=0), pushes.sum(axis=0))
    assert (velocities**2).sum() == pytest.approx((pushes**2).sum())
