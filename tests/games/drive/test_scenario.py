import re
from pathlib import Path

import numpy as np
import pytest
from routes import gpx_track, mountain_road, recorded

from funfair.base.errors import UserError
from funfair.games.drive import GAME
from funfair.games.drive.importer import import_route
from funfair.games.drive.scenario import SHIPPED
from funfair.games.drive.state import Surface
from funfair.games.drive.world import read_world
from funfair.systems.measures import measures_of
from funfair.systems.road import Sign

TEXT = SHIPPED.read_text("utf-8")


def test_the_shipped_road_has_all_that_it_should():
    world = read_world(TEXT, "shipped")
    road, kinds = world.road, set(world.signs["kind"])
    assert kinds == set(Sign) and world.junction and world.terrain.has_sea
    assert len(world.fog) == 2 and (world.fog["z"] < np.percentile(road.stations["z"], 10)).all()
    assert 0.2 < road.stations["rails"][:, 1].mean() < 0.8


def test_a_car_at_the_limit_keeps_every_wheel_on_the_road(sit):
    seat = sit()
    for distance in range(140, 3900, 40):
        seat.put(distance, speed=seat.world.road.sample("limit", distance))
        seat.wait(0.3)
        assert abs(seat.car["squash"].mean()) < 0.03 and Surface.AIR not in seat.driver["surfaces"]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("torque = 190", "torqe = 190", "car.torqe: no such key. Did you mean 'torque'"),
        ('units = "mph"', 'units = "kph"', "units: 'kph' is not known"),
        ("delay_ms = 100", "delay_ms = 105", "impairment.easy.delay_ms: .*multiple of 10"),
        ("cars = 26", "cars = 101", "cars: .*at most 100"),
        ("at = 3640", "at = 3950", r"hazards\[3\].at: .*must lie from"),
        ("at = 100, caller", "at = 10, caller", r"calls\[2\].at: list them in order"),
        ("at = 900, shore", "at = 90, shore", r"road.stretches\[3\].at: list them in order"),
        ('at = 2340, side = "left"', 'at = 2340, side = "right"', "road.junction.side: the sea"),
        ("at = 2340", "at = 2880", "road.junction: .*on a bend"),
        ("at = 2340", "at = 9000", "road.junction: .*must be from"),
        ('night = "23:56"', 'night = "11pm"', "clock.night: .*24-hour"),
        ("blood_alcohol = 0.15", "blood_alcohol = 0.015", "impairment.hard.blood_alcohol: .*must be over"),
        ("year = 2023\n", "", r"statistics\[1\].year: missing"),
    ],
)
def test_a_mistake_names_the_file_and_the_field(old, new, complaint):
    assert old in TEXT
    with pytest.raises(UserError, match=f"^mine.toml: {complaint}"):
        read_world(TEXT.replace(old, new), "mine.toml")


def test_more_drinks_are_still_worse_when_a_scenario_sets_only_one_delay(sit, level):
    path = level("impairment.hard.delay_ms = 500")
    delays = [sit("custom", path, read=False, drinks=drinks).rules.profile.delay_ms for drinks in (1, 3, 15)]
    assert delays == sorted(delays) and delays[0] < 100 and delays[-1] == 500


def test_the_manuals_scenario_is_good_and_the_bot_drives_it_on_the_left(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "scenarios.md").read_text("utf-8")
    (path := tmp_path / "manual.toml").write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], "utf-8")
    session = GAME.session(GAME.setup(path))
    session.run()
    assert session.outcome.won and measures_of(session.seen.tally[0]).departures == 0
    assert session.seen.driver[0]["offset"] < 0
    assert GAME.summarise(session.rules, session.rules.setup, session.seen, None).rows[3][1][1].endswith("km/h")


def test_an_imported_route_has_land_and_signs_and_the_bot_gets_home(tmp_path):
    (route := tmp_path / "Col d'été [2].gpx").write_text(gpx_track(recorded(mountain_road(3, seed=2))))
    (level := tmp_path / "col.toml").write_text(text := import_route(route), "utf-8")
    session = GAME.session(GAME.setup(level))
    session.run()
    world, measures = session.rules.world, measures_of(session.seen.tally[0])
    assert session.outcome.won and measures.crashes == 0 and measures.pedal_reaction
    assert {Sign.LIMIT, Sign.BEND_LEFT, Sign.BEND_RIGHT} <= set(world.signs["kind"])
    assert world.scenario.title == route.stem and text == import_route(route)
