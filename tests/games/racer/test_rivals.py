"""Drafting, bumps and weapons."""

import math

import pytest

from funfair.games.racer.controls import FULL
from funfair.games.racer.state import Weapon
from funfair.games.racer.weapons import MINE_LIFE

PICKUPS = "pickups = [{ at = 50, count = 40, spacing = 100 }]"


@pytest.fixture
def armed(ring):
    def armed(weapon, seats=2):
        race = ring(seats=seats, weapons=True).place(weapon=weapon)
        race.commands["fire"][0] = True
        return race

    return armed


@pytest.mark.parametrize("start", [500, -20], ids=["mid lap", "across the line"])
def test_a_ship_tows_the_one_right_behind_it_and_no_other(ring, start):
    race = ring(seats=3).place(0, distance=start).place(1, distance=start + 45).place(2, 60, distance=start).run(1)
    gained = race.ships["speed"] - race.model.cruise
    assert gained[0] > 0.3 * race.physics.draft_speed
    assert gained[1:] == pytest.approx([0, 0])


def test_a_bump_from_behind_trades_speed_by_mass_and_hurts_the_lighter_ship_more(ring):
    race = ring(seats=2, ship="bulwark").place(0, speed=200).place(1, distance=5, model=0, speed=100, shield=50)
    heavy, light = race.model, race.rules.tuning.ships[0]
    event = race.until("bump")
    lost, gained = 200 - race.ships["speed"][0], race.ships["speed"][1] - 100
    assert (event.seat, event.other) == (0, 1)
    assert gained > 50
    assert lost * heavy.mass == pytest.approx(gained * light.mass, rel=0.05)
    assert 0 < heavy.shield - race.ships["shield"][0] < 50 - race.ships["shield"][1]


def test_bubbles_side_by_side_never_pass_through_each_other(ring):
    race = ring(seats=2).place(0, -20).place(1, 20, distance=0)
    race.commands["steer"] = FULL, -FULL
    for _ in range(90):
        ships = race.run(1 / 60).ships
        assert math.dist(*race.rules.tube.point(ships["distance"], ships["angle"])) > race.physics.bubble
    assert race.of_kind("bump")


def test_ships_on_one_spot_part(ring):
    race = ring(seats=2).place(1, distance=0).run(1)
    assert abs(race.ships["angle"][1] - race.ships["angle"][0]) * 10 > race.physics.bubble


def test_ships_do_not_touch_or_tow_in_lap_attack(ring):
    race = ring(mode="lap-attack", seats=2).place(1, distance=20, speed=0).run(2)
    assert not race.of_kind("bump")
    assert race.ships["speed"][0] == race.model.cruise


def test_weapons_are_off_unless_asked_for(ring):
    assert not ring(PICKUPS).run(5).of_kind("pickup")


def test_pickups_give_every_weapon_but_one_at_a_time(ring):
    race = ring(PICKUPS, weapons=True).run(5)
    assert len(race.of_kind("pickup")) == 1
    race.commands["fire"] = True
    assert {event.value for event in race.run(25).of_kind("fire")} == {Weapon.MISSILE, Weapon.MINE, Weapon.BURST}


def test_a_missile_homes_on_the_nearest_ship_ahead(armed):
    race = armed(Weapon.MISSILE, seats=3).place(1, 170, distance=400).place(2, 70, distance=200)
    hit = race.until("hit", 3)
    assert (hit.seat, hit.value, race.ship["weapon"]) == (2, Weapon.MISSILE, Weapon.NONE)
    assert race.ships["shield"][2] == race.model.shield - race.physics.missile_damage
    assert race.ships["speed"][2] == pytest.approx(race.model.cruise * race.physics.hit_keeps)


def test_a_hard_swerve_shakes_off_a_missile(armed):
    race = armed(Weapon.MISSILE).place(1, distance=200)
    race.commands["steer"][1] = FULL
    assert not race.run(4).of_kind("hit")


def test_a_mine_hits_one_follower_and_spares_the_ship_that_lays_it(armed):
    race = armed(Weapon.MINE, seats=3).run(8)
    assert [(hit.seat, hit.value) for hit in race.of_kind("hit")] == [(1, Weapon.MINE)]


def test_a_mine_can_be_steered_round_and_fades(armed):
    race = armed(Weapon.MINE).place(1, 30).run(1)
    race.commands["throttle"][0] = 0
    assert race.session.seen.shots["life"].max() > 0
    assert not race.run(MINE_LIFE).of_kind("hit")
    assert race.session.seen.shots["life"].max() <= 0


def test_a_burst_throws_near_ships_aside_and_spares_far_ones(armed):
    race = armed(Weapon.BURST, seats=4).place(1, 40, distance=8).place(2, -40, distance=-8).run(1 / 60)
    assert {hit.seat for hit in race.of_kind("hit")} == {1, 2}
    assert race.ships["drift"][1] > 20 > -20 > race.ships["drift"][2]
    assert (race.model.shield - race.ships["shield"]).tolist() == [0, *[race.physics.burst_damage] * 2, 0]


def test_a_burst_destroys_a_missile_that_is_closing(armed):
    race = armed(Weapon.MISSILE).place(1, distance=200, weapon=Weapon.BURST).run(0.8)
    race.commands["fire"][1] = True
    assert race.run(1 / 60).session.seen.shots["life"].max() == 0
    assert not race.run(3).of_kind("hit")
