"""Laps, how each mode ends, and what the results say."""

import numpy as np
import pytest

from funfair.games.racer import GAME
from funfair.games.racer.controls import FULL
from funfair.games.racer.result import ordinal
from funfair.games.racer.state import COUNTDOWN, TICK_RATE, Status
from funfair.systems.laps import clock_text


def records(race):
    return {record.label: record.value for record in race.result().records}


def test_nothing_moves_before_the_green_light():
    session = GAME.session(GAME.setup(), people=[0])
    session.commands["throttle"], grid = FULL, session.seen.ships
    events = [(event.kind, event.value) for _ in range(COUNTDOWN * TICK_RATE) for event in session.step()]
    assert events == [("count", 3), ("count", 2), ("count", 1), ("go", 0)]
    assert len(grid) == 16
    assert (session.seen.ships == grid).all()


def test_reversing_over_the_line_and_driving_on_gains_no_lap(ring):
    race = ring()
    race.until("lap")
    for _ in range(3):
        race.commands["brake"] = FULL
        while race.ship["distance"] > race.length - 10:
            race.run(0.5)
        race.commands["brake"] = 0
        assert race.run(1.5).ship["distance"] > race.length
    assert (len(race.of_kind("lap")), race.ship["sectors_done"]) == (1, 3)


@pytest.mark.parametrize("carried", [{"height": 1, "climb": 20}, {"status": Status.WRECKED, "respawn_timer": 1}])
def test_a_jump_or_a_wreck_that_carries_a_ship_over_the_line_loses_no_lap(ring, carried):
    race = ring()
    race.place(distance=race.length - 20, sectors_done=2, **carried)
    assert race.until("lap", 1).other == 1


def test_a_shove_over_the_line_loses_no_lap(ring):
    race = ring(seats=2)
    race.place(0, distance=race.length - 3, speed=0, sectors_done=2)
    race.place(1, distance=race.length - 10, speed=200)
    race.commands["throttle"][0] = 0
    assert 0 in [event.seat for event in race.run(0.5).of_kind("lap")]


def test_lap_attack_times_each_sector_and_ends_after_its_laps(ring):
    race = ring(mode="lap-attack", laps=2)
    total, lap = race.until("finish", 90).value, race.length / race.model.cruise
    assert [event.value for event in race.of_kind("sector")] == pytest.approx([lap / 3] * 6, abs=0.01)
    assert race.session.outcome.won
    assert race.session.outcome.scores == pytest.approx([-2 * lap], abs=0.01)
    assert race.result().headline == clock_text(total)
    assert records(race) == pytest.approx({"2 laps": total, "Best lap": lap}, abs=0.01)
    assert GAME.ghost_label(race.setup) in records(race)


def test_a_finish_within_one_tick_goes_to_the_ship_that_crossed_first(ring):
    race = ring(seats=2, laps=1)
    race.place(0, 180, distance=race.length - 1, speed=200, sectors_done=2)
    race.place(1, distance=race.length - 0.2, speed=100, sectors_done=2).run(1 / 60)
    assert race.ships["distance"][0] > race.ships["distance"][1]
    assert (race.session.outcome.won, race.session.outcome.scores) == (False, (1, 2))
    assert race.result().headline == "2nd of 2"
    assert [cells[:3] for _, cells in race.result().rows] == [("1", "Brinespur", "Moth"), ("2", "You", "Moth")]
    assert "Place of 2, normal bots" not in records(race), "last place is no record"
    assert race.result(seat=1).records[-1].text == "1st"


@pytest.mark.parametrize("seats", [1, 2], ids=["alone", "behind a winner"])
def test_a_race_ends_though_a_ship_never_moves_and_that_sets_no_record(ring, seats):
    race = ring(seats=seats, laps=1).place(0, 180, speed=0)
    race.commands["throttle"][0] = 0
    race.session.run(400 * TICK_RATE)
    assert not race.session.outcome.won
    assert (race.result().headline, records(race)) == ("Out of time", {})
    assert race.rules.step(race.session.state, race.commands) == ()


@pytest.mark.parametrize("timer", [3, 10])
def test_elimination_drops_the_last_ship_on_the_players_timer(ring, timer):
    race = ring(mode="elimination", seats=4, timer=timer).place(1, distance=-1000).run(3 * timer)
    assert [event.seat for event in race.of_kind("out")] == [1, 3, 2]
    assert [event.value for event in race.of_kind("out")] == pytest.approx([timer, 2 * timer, 3 * timer])
    assert (race.session.outcome.won, race.session.outcome.scores) == (True, (4, 1, 3, 2))
    assert (race.result().headline, race.result().columns[-1]) == ("You win", "Lasted")


def test_in_a_death_race_shields_never_mend_and_then_drain_fastest_at_the_back(ring):
    race = ring(mode="death-race", seats=3)
    race.ships["shield"] = 40
    assert race.run(race.physics.drain_after).ships["shield"].tolist() == [40] * 3
    race.until("finish")
    assert [event.seat for event in race.of_kind("out")] == [2, 1]
    assert race.session.outcome.won


def test_the_last_alive_wins_a_death_race_even_from_behind(ring):
    race = ring("gates = [{ at = 50 }]", "death-race", seats=2).place(shield=5)
    assert race.until("finish").seat == 1
    assert race.ships["status"].tolist() == [Status.OUT, Status.FINISHED]
    assert (race.session.outcome.won, race.session.outcome.scores) == (False, (1, 2))


def test_when_the_last_ships_run_dry_together_the_leader_wins(ring):
    race = ring(mode="death-race", seats=3).run(1)
    race.ships["shield"] = 0
    assert race.run(1 / 60).session.outcome.scores == (3, 2, 1)


def test_128_ships_start_apart_and_all_finish_with_a_place_and_a_name_of_their_own():
    setup = GAME.setup(seats=128, options={"laps": 1, "weapons": True})
    session = GAME.session(setup)
    spots = session.rules.tube.point(session.seen.ships["distance"], session.seen.ships["angle"])
    apart = np.linalg.norm(spots[:, None] - spots, axis=2)[~np.eye(128, dtype=bool)]
    assert apart.min() > 2 * session.rules.tuning.physics.bubble
    session.run()
    assert (session.seen.ships["status"] == Status.FINISHED).all()
    places, names, _, _, times = zip(
        *(cells for _, cells in GAME.summarise(session.rules, setup, session.seen, None).rows), strict=True
    )
    assert places == tuple(str(place) for place in range(1, 129))
    assert len(set(names)) == 128
    assert list(times) == sorted(times)


def test_commands_for_the_wrong_number_of_seats_are_refused():
    session = GAME.session(GAME.setup())
    with pytest.raises(ValueError, match="16 seats"):
        session.rules.step(session.state, session.commands[:3])
    with pytest.raises(ValueError, match="16 seats"):
        session.bot.drive(session.seen, session.commands[:3])


def test_ordinals():
    wanted = ["1st", "2nd", "3rd", "4th", "11th", "12th", "13th", "21st", "102nd", "111th"]
    assert [ordinal(int(text[:-2])) for text in wanted] == wanted


def test_a_solo_result_lists_each_laps_sectors():
    setup = GAME.setup(mode="lap-attack")
    session, events = GAME.session(setup), []
    while session.outcome is None:
        events += session.step()
    result = GAME.summarise(session.rules, setup, session.seen, 0, events)
    assert [cells[0] for _, cells in result.rows] == ["1", "2", "3"]
    for _, (_, *sectors, lap) in result.rows:
        assert sum(map(float, sectors)) == pytest.approx(float(lap.removeprefix("0:")), abs=0.021)
    assert [cells[-1] for seat, cells in result.rows if seat == 0] == [result.records[1].text]
