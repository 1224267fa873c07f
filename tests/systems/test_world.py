import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playgrounds import flat, random_world, travels_at

from funfair.systems.character import Solid
from funfair.systems.character.solids import Shape, measure
from funfair.systems.character.world import NEAR


@settings(max_examples=10)
@given(st.integers(0, 10**6))
def test_the_ground_is_the_same_walked_on_drawn_or_shot_at(seed):
    world = random_world(seed, solids=0, movers=0)
    points, triangles = world.ground.triangles()
    dice = np.random.default_rng(seed)
    corners = points[dice.choice(triangles, 30)]
    x, y, z = np.einsum("tc,tck->kt", dice.dirichlet([1, 1, 1], 30), corners)
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    expected = np.array([z, -normals[:, 0], -normals[:, 1]])
    assert normals[:, 2] == pytest.approx(1)
    assert np.array(world.ground.surfaces_at(x, y)) == pytest.approx(expected)
    for east, north, surface in zip(x, y, expected.T, strict=True):
        assert world.ground.surface_at(east, north) == pytest.approx(surface)
        assert world.ray((east, north, 9), (east, north, -9), {}).point[2] == pytest.approx(surface[0], abs=1e-4)


@settings(max_examples=10)
@given(st.integers(0, 10**6))
def test_bullet_finds_every_solid_that_is_near(seed):
    world, travels = random_world(seed), travels_at(seed)
    shapes = [Shape(solid, index) for index, solid in enumerate(world.solids)]
    for shape in shapes:
        shape.put(travels.get(shape.id, 0))
    for x, y in np.random.default_rng(seed).uniform(-12, 12, (60, 2)).tolist():
        expected = {shape.index for shape in shapes if measure(shape, x, y)[0] < NEAR}
        assert expected <= {shape.index for shape in world.near(x, y, travels)}


@pytest.mark.parametrize(("shape", "top"), [("box", 2), ("ramp", 1.5), ("cylinder", 2)])
def test_a_ray_lands_where_the_feet_would(shape, top):
    world = flat(Solid((5, 0, 0), (4, 4, 2), shape, heading=90))
    assert world.ray((4, 0, 5), (4, 0, -1), {}).point[2] == pytest.approx(top, abs=0.02)
    assert world.is_clear((4, 0, top + 0.01), {})
    assert not world.is_clear((4, 0, top - 0.01), {})


@pytest.mark.parametrize("size", [1, 12, 13, 24])
def test_rays_meet_the_ground_up_to_its_rim_and_not_beyond(size):
    world, rim = flat(size=size), size / 2
    for x in (-rim + 0.01, 0.003, rim - 0.01):
        assert world.ray((x, x, 1), (x, x, -1), {}).solid is None
    assert world.ray((rim + 1, 0, 1), (1e6, 0, -1), {}) is None


@pytest.mark.parametrize("x", [-90, -20, 31, 90])
def test_a_ray_meets_a_solid_that_has_gone_far_and_even_past_the_rim(x):
    world = flat(Solid((0, 0, 1), (2, 2, 1), id="ferry", move=(x, x, 0)))
    assert world.ray((x, x, 9), (x, x, 0.5), {"ferry": 1}).solid.id == "ferry"
    assert world.ray((x, x, 9), (x, x, 0.5), {}) is None


def test_queries_see_a_door_where_their_travels_put_it():
    door = Solid((1, 5, 0), (2, 0.2, 3), id="door", turn=90, hinge=(-1, 0))
    world = flat(door)
    assert door.pose(1) == pytest.approx((0, 6, 0, 90))
    for travel in (0, 1, 0, 1):
        assert (world.ray((1, 0, 1), (1, 9, 1), {"door": travel}) is None) == travel
        assert (world.sweep((-3, 6.5, 1), (3, 6.5, 1), 0.3, {"door": travel}) is not None) == travel
        assert world.ray((1, 0, 1), (1, 9, 1), None) is None
