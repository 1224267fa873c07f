import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from funfair.games.racer.controls import FULL
from funfair.games.racer.motion import SQUARE
from funfair.games.racer.state import Status
from funfair.games.racer.tuning import TUNING

SPLIT = "splits = [{ start = 200, end = 1500, ribbons = 2, cover = 0.5 }]"
each_ship = pytest.mark.parametrize("ship", [ship.name for ship in TUNING.ships])


@each_ship
def test_thrust_reaches_cruising_speed_and_the_brake_reverses(ring, ship):
    race = ring(ship=ship).place(speed=0).run(12)
    assert race.ship["speed"] == pytest.approx(race.model.cruise, abs=0.5)
    race.commands["brake"] = FULL
    assert race.run(3).ship["speed"] == -race.physics.reverse


@each_ship
def test_a_held_key_goes_all_the_way_round_in_under_three_seconds(ring, ship):
    race = ring(ship=ship)
    race.commands["steer"] = FULL
    angles = np.unwrap([float(race.run(0.1).ship["angle"]) for _ in range(30)])
    assert (np.diff(angles) > 0).all()
    assert angles[-1] > math.tau


@each_ship
def test_pads_chain_up_to_the_top_speed_and_no_further(ring, ship):
    race = ring("pads = [{ at = 100, count = 20 }]", ship=ship)
    speeds = [float(race.ship["speed"]) for _ in range(20) if race.until("pad")]
    assert [event.value for event in race.of_kind("pad")[:7]] == [1, 2, 3, 4, 5, 5, 5]
    assert speeds == sorted(speeds)
    assert speeds[-1] == race.model.top
    assert race.run(12).ship["chain"] == 0
    assert race.ship["speed"] == pytest.approx(race.model.cruise, abs=1)


def test_pads_too_far_apart_do_not_chain(ring):
    race = ring("pads = [{ at = 100, count = 3, spacing = 600 }]").run(11)
    assert [event.value for event in race.of_kind("pad")] == [1, 1, 1]


@given(st.floats(0, 4), st.floats(20, 220))
@settings(max_examples=25)
def test_a_pad_counts_once_wherever_the_ticks_fall_even_on_the_line(ring, offset, speed):
    race = ring("pads = [{ at = 0 }, { at = 1 }]").place(distance=-10 - offset, speed=speed).run(1)
    assert [event.other for event in race.of_kind("pad")] == [0, 1]


def test_a_gate_slows_hurts_and_breaks_the_chain_unless_dodged(ring):
    gate = "gates = [{ at = 50, width = 60 }]"
    race = ring(gate).place(chain=3, chain_timer=1, distance=49)
    race.until("gate")
    assert race.ship["speed"] == pytest.approx(race.model.cruise * race.model.gate_keeps, abs=2)
    assert (race.ship["shield"], race.ship["chain"]) == (race.model.shield - race.physics.gate_damage, 0)
    assert not ring(gate).place(degrees=40).run(1).of_kind("gate")
    assert not ring(gate, "no-gates").run(1).of_kind("gate")


def test_a_square_jump_gives_more_lift_and_speed_than_one_off_centre_or_askew(ring):
    def leap(**how):
        race = ring("jumps = [{ at = 50 }]").place(distance=49, **how)
        squareness, speed = race.until("jump").value, float(race.ship["speed"])
        flight = race.until("land").tick - race.of_kind("jump")[0].tick
        return np.array([squareness, speed, flight, race.ship["chain"]])

    square = leap()
    assert square[0] == pytest.approx(1)
    for glancing in (leap(degrees=22), leap(drift=35)):
        assert glancing[0] < SQUARE
        assert (glancing < square).all()


def test_only_a_square_jump_clears_a_gate(ring):
    features = "jumps = [{ at = 50 }]\ngates = [{ at = 140, width = 360 }]"
    assert not ring(features).run(2).of_kind("gate")
    assert ring(features).place(degrees=26).run(2).of_kind("gate")


def test_a_tunnel_is_ridden_on_the_inside_and_right_is_still_right(ring):
    race = ring("tunnels = [{ start = 100, end = 900 }]")
    tube = race.rules.tube
    for distance, outside in ((0, True), (400, False)):
        race.place(distance=distance, drift=0).commands["steer"] = FULL
        start, up = tube.point(distance, 0), tube.normal(distance, 0)
        cell = tube.cell_at(distance)
        assert (np.dot(start - tube.loop.centre[cell], up) > 0) == outside
        moved = tube.point(distance, race.run(0.3).ship["angle"]) - start
        assert np.dot(moved, np.cross(tube.loop.forward[cell], up)) > 3


def test_a_ship_over_a_gap_falls_and_respawns_on_a_ribbon_with_a_penalty(ring):
    steady, race = ring(SPLIT), ring(SPLIT).place(degrees=80)
    fell = race.until("fall")
    assert race.run(0.5).ship["height"] < 0
    assert race.ship["shield"] == race.model.shield - race.physics.fall_damage
    assert (race.until("respawn").tick - fell.tick) / 60 == pytest.approx(race.physics.respawn_delay, abs=0.04)
    assert (race.ship["status"], race.ship["speed"]) == (Status.RACING, race.physics.respawn_speed)
    race.run(12)
    steady.run(race.session.seconds - steady.session.seconds)
    assert (len(race.of_kind("fall")), len(steady.of_kind("fall"))) == (1, 0)
    assert steady.ship["distance"] - race.ship["distance"] > 100


def test_a_ship_in_the_air_falls_only_when_it_lands_in_a_gap(ring):
    race = ring(SPLIT).place(degrees=90, distance=500, height=0.1, climb=20)
    assert race.until("fall").tick == race.of_kind("land")[0].tick


def test_the_inside_of_a_bend_is_faster_by_as_much_as_it_is_shorter(ring):
    inside, outside = (ring().place(degrees=degrees).run(10).ship["distance"] for degrees in (-90, 90))
    assert inside / outside == pytest.approx((ring.BEND + 10) / (ring.BEND - 10), abs=1e-3)


def test_boost_spends_shield_on_speed_and_the_shield_mends_after_a_pause(ring):
    race = ring()
    race.commands["boost"] = True
    assert race.run(2).ship["speed"] == pytest.approx(race.model.cruise + race.physics.boost_speed, abs=1)
    spent = race.model.shield - 2 * race.physics.boost_cost
    race.commands["boost"] = False
    assert race.run(race.physics.calm).ship["shield"] == pytest.approx(spent, abs=0.2)
    assert race.run(2).ship["shield"] == pytest.approx(spent + 2 * race.model.regeneration, abs=0.2)
    assert race.run(20).ship["shield"] == race.model.shield


def test_boosting_alone_never_wrecks_a_ship(ring):
    race = ring()
    race.commands["boost"] = True
    assert min(race.run(0.1).ship["shield"] for _ in range(200)) == pytest.approx(race.physics.boost_floor, abs=0.5)
    assert not race.of_kind("wreck")


def test_an_empty_shield_wrecks_a_ship_which_returns_with_half_and_a_moment_of_safety(ring):
    race = ring("gates = [{ at = 20, count = 2, spacing = 90, width = 360 }]").place(shield=5, calm_timer=1)
    race.until("wreck")
    race.until("respawn")
    assert race.ship["shield"] == race.model.shield / 2
    assert race.run(1.4).ship["distance"] > 110
    assert len(race.of_kind("gate")) == 1


@given(st.lists(st.tuples(*[st.integers(-128, 127)] * 3, st.booleans(), st.booleans()), min_size=8, max_size=24))
@settings(max_examples=20)
def test_no_command_takes_a_ship_out_of_bounds(ring, commands):
    race = ring(f"{SPLIT}\njumps = [{{ at = 100 }}]\npickups = [{{ at = 50 }}]", seats=2, weapons=True).place(1, 5)
    race.ships["distance"][1] = -3
    for command in commands:
        race.commands[:] = command
        ships = race.run(0.5).ships
        assert np.isfinite(ships["distance"]).all()
        assert (np.abs(ships["angle"]) < 4).all()
        assert ((ships["shield"] >= 0) & (ships["shield"] <= race.model.shield)).all()
        assert (ships["speed"] <= race.model.top).all()
