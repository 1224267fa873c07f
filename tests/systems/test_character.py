import math

import numpy as np
import pytest
from playgrounds import flat

from funfair.base.errors import UserError
from funfair.systems.character import DOINGS, Build, Character, Ground, Solid, Walker, World, read_movement


def standing(world, at=(0, 0, 0)):
    hero = Character(world)
    return hero, hero.start(at, {})


def play(hero, body, ticks, *orders, **named):
    """Gives each tick's place and all that happened."""
    path, happened = [], []
    for _ in range(ticks):
        happened += hero.step(body, {}, *orders, **named)
        path.append(body.at)
    return np.array(path), happened


def hillside(degrees):
    return World(Ground(np.maximum(np.indices((65, 65))[0] - 34, 0) * math.tan(math.radians(degrees))))


def test_a_held_jump_has_its_height_and_a_tap_is_low():
    path, happened = play(*standing(flat()), 90, jump=True)
    assert path[:, 2].max() == pytest.approx(1.6, abs=0.01)
    assert happened == ["jump", "land"]
    hero, body = standing(flat())
    hero.step(body, {}, jump=True)
    assert 0.5 < play(hero, body, 60)[0][:, 2].max() < 0.8


@pytest.mark.parametrize(("late", "jumps"), [(0, True), (6, True), (9, False)])
def test_a_jump_just_after_the_edge_still_counts(late, jumps):
    hero, body = standing(flat(Solid((0, 0, 0), (2, 2, 5))), (0, 0, 5))
    while body.grounded:
        hero.step(body, {}, 1, 0)
    play(hero, body, late, 1, 0)
    assert ("jump" in hero.step(body, {}, 1, 0, True)) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(1, True), (6, True), (10, False)])
def test_a_press_just_before_landing_is_kept(early, jumps):
    falling = int(np.argmax(play(*standing(flat(), (0, 0, 4)), 60)[0][:, 2] == 0)) + 1
    hero, body = standing(flat(), (0, 0, 4))
    play(hero, body, falling - early)
    assert ("jump" in play(hero, body, 20, jump=True)[1]) == jumps


def test_there_is_one_level_dash_in_the_air():
    hero, body = standing(flat(), (0, 0, 40))
    path, _ = play(hero, body, 12, 1, 0, dash=True)
    assert path[-1] == pytest.approx((3.6, 0, 40))
    play(hero, body, 40)
    assert play(hero, body, 5, dash=True)[1] == []


@pytest.mark.parametrize(("height", "jump", "gets_up"), [(0.45, 0, 1), (0.5, 0, 0), (1.8, 1, 1), (1.9, 1, 0)])
def test_what_can_be_climbed(height, jump, gets_up):
    hero, body = standing(flat(Solid((0, 11, 0), (4, 20, height))))
    play(hero, body, 80, 0, 1, jump)
    assert body.z == height * gets_up


def test_stairs_are_run_up_and_down_without_leaving_them():
    hero, body = standing(
        flat(*(Solid((0, 6 + step / 4, 0), (4, 10 - step / 2, 0.3 * step + 0.3)) for step in range(8)))
    )
    up, down = play(hero, body, 60, 0, 1), play(hero, body, 80, 0, -1)
    assert (up[0][-1, 2], down[0][-1, 2]) == pytest.approx((2.4, 0))
    assert up[1] == down[1] == []


@pytest.mark.parametrize("ramp", [False, True])
@pytest.mark.parametrize(("degrees", "climbs"), [(20, True), (45, True), (47, False), (80, False)])
def test_only_slopes_within_the_limit_are_climbed_even_by_jumping(degrees, climbs, ramp):
    slope = flat(Solid((0, 17, 0), (60, 30, 30 * math.tan(math.radians(degrees))), "ramp"))
    hero, body = standing(slope if ramp else hillside(degrees))
    highest = 0
    for tick in range(240):
        hero.step(body, {}, 0.2, 1, tick % 30 < 25, tick % 50 == 20 and not climbs)
        highest = max(highest, body.z)
    assert highest > 6 if climbs else highest < 2.2


@pytest.mark.parametrize(("degrees", "slides"), [(44, False), (50, True)])
def test_a_body_rests_on_a_slope_or_slides_to_its_foot(degrees, slides):
    hero, body = standing(hillside(degrees), (0, 8, 0))
    play(hero, body, 10)
    assert DOINGS[body.doing] == ("slide" if slides else "idle")
    play(hero, body, 150)
    assert body.grounded
    assert body.z == 0 if slides else body.y == 8


def test_a_body_runs_along_a_cliff_with_its_shoulder_clear():
    hero, body = standing(hillside(85))
    path, _ = play(hero, body, 120, 1, 1)
    assert path[:, 1].max() == pytest.approx(1.67, abs=0.01)
    assert body.x > 9


def test_a_body_wedged_between_cliffs_can_jump():
    hero, body = standing(World(Ground(np.abs(np.indices((9, 9))[0] - 4) * 2.0)), (0.3, 1, 5))
    play(hero, body, 120)
    assert "jump" in play(hero, body, 10, jump=True)[1]


def test_a_ceiling_ends_a_jump():
    path, happened = play(*standing(flat(Solid((0, 0, 2.2), (4, 4, 0.05)))), 25, jump=True)
    assert path[:, 2].max() == pytest.approx(0.5)
    assert "land" in happened


def test_a_body_slides_along_a_wall_and_over_its_seams():
    hero, body = standing(flat(*(Solid((x, 1, 0), (2, 1, 3)) for x in range(0, 20, 2))))
    play(hero, body, 120, 1, 1)
    assert body.y == pytest.approx(0.1, abs=0.01)
    assert body.x > 9


@pytest.mark.parametrize("speed", [18, 45, 1e9])
def test_nothing_tunnels(speed):
    for start in np.linspace(0, 1.7, 7):
        hero, body = standing(flat(Solid((0, 4, 0), (60, 0.01, 30)), Solid((0, 0, 5), (60, 60, 0.01))), (0, start, 8))
        hero.push(body, (0, speed, -speed), 1)
        play(hero, body, 40)
        assert body.at == pytest.approx((0, 3.595, 5.01))


def test_a_blow_takes_the_controls_away_and_a_pad_does_not():
    hero, body = standing(flat())
    hero.push(body, (8, 0, 0), helpless=0.3)
    assert play(hero, body, 17, -1, 0, True)[1] == []
    assert body.x > 1.5
    hero.push(body, (0, 22, 0))
    play(hero, body, 30, 0, 1)
    assert body.vy == pytest.approx(16)


@pytest.mark.parametrize("stick", [1e300, math.inf, math.nan])
def test_a_wild_stick_is_no_faster(stick):
    hero, body = standing(flat())
    play(hero, body, 60, stick, stick)
    assert math.hypot(*body.at) <= 7


@pytest.mark.parametrize("move", [(6, 2, 0), (0, 0, 9), (3, 0, -9)])
def test_a_platform_carries_and_turns_its_rider(move):
    hero, body = standing(flat(Solid((0, 0, 10), (4, 4, 0.3), id="ferry", move=move, turn=90)), (1.5, 0, 10.3))
    for tick in range(1, 61):
        assert hero.step(body, {"ferry": tick / 60}) == ()
    assert (*body.at, body.heading) == pytest.approx((move[0], move[1] + 1.5, move[2] + 10.3, 90))


def test_a_jump_on_a_moving_platform_lands_on_the_same_spot():
    hero, body = standing(flat(Solid((0, 0, 2), (1, 1, 0.3), id="ferry", move=(8, 0, 0))), (0, 0, 2.3))
    for tick in range(1, 91):
        hero.step(body, {"ferry": tick / 90}, jump=tick > 10)
    assert body.at == pytest.approx((8, 0, 2.3), abs=0.1)


@pytest.mark.parametrize(
    ("mover", "stays"),
    [
        (Solid((-3, 0, 0), (1, 9, 3), id="it", move=(6, 0, 0)), (1.1, 0, 0)),
        (Solid((0, 0, 3), (3, 3, 1), id="it", move=(0, 0, -3)), (0, 0, 0)),
        (Solid((0, 0, -1), (3, 3, 1), id="it", move=(0, 0, 6)), (0, 0, 3.3)),
    ],
    ids=["against a wall", "against the floor", "against the ceiling"],
)
def test_a_solid_pushes_until_it_would_crush(mover, stays):
    hero, body = standing(flat(mover, Solid((2, 0, 0), (1, 9, 5)), Solid((0, 0, 5), (9, 9, 1))))
    travel = 0
    for _ in range(200):
        travel += 0.005 * (not hero.is_crushed(body, {"it": travel + 0.005}))
        hero.step(body, {"it": travel})
    assert 0.3 < travel < 0.7
    assert body.at == pytest.approx(stays, abs=0.04)


def test_a_start_inside_a_solid_or_off_the_map_finds_room():
    hero = Character(flat(Solid((0, 0, 0), (2, 2, 3)), Solid((20, 0, 0), (12, 12, 3))))
    for at in [(0.8, 0, 0), (0, 0, -5), (20, 0, 0), (500, 500, 0)]:
        assert hero.fits(hero.start(at, {}).at, {})


def test_a_walker_keeps_off_walls_brinks_and_cliffs():
    walker = Walker(flat(Solid((0, 0, 0), (6, 6, 2)), Solid((0, 2, 2), (6, 0.1, 2))), Build(radius=0.5))
    assert walker.walk((0, 0, 2), 0, 9, {}) == pytest.approx((0, 1.45, 2))
    assert walker.walk((0, 0, 2), 9, 0, {}) == pytest.approx((3.4, 0, 2), abs=0.15)
    assert walker.walk((0, 0, 2), 9, 0, {}, drop=3) == pytest.approx((9, 0, 0))
    assert Walker(hillside(60)).walk((0, 0, 0), 0, 9, {})[2] == 0


def test_bad_data_is_explained():
    assert read_movement("run_speed = 9\n[build]\nstep = 0.3", "hero.toml").build.step == 0.3
    with pytest.raises(UserError, match=r"hero.toml: build.radios: no such key. Did you mean 'radius'"):
        read_movement("[build]\nradios = 1", "hero.toml")
    for heights in ([1, 2], [[0, 0], [0, math.nan]]):
        with pytest.raises(UserError, match="ground"):
            Ground(heights)


def test_a_heap_of_solids_is_found_whole_and_never_paired():
    world = World(Ground(np.zeros((9, 9))), [Solid((0, 0, 0), (2, 2, 2))] * 200)
    assert len(world.near(0, 0, {})) == 200
    assert not world._plan.filter_test(*list(world._plan.rigid_bodies)[:2])
