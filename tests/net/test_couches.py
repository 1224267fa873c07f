"""Several people behind one client."""

import dataclasses

import pytest
from net.world import Weather, World

from funfair.games.racer import GAME as RACER


def test_people_on_a_couch_each_get_a_seat_and_their_own_prediction(hoop):
    game = dataclasses.replace(RACER, couch_seats=3)
    world = World(game, game.setup(hoop, "lap-attack", 5, options={"laps": 2}))
    alone, couch, crowd = world.gather(3, Weather(0.15))
    for drone, people in ((couch, 4), (crowd, 3)):
        drone.client.choose(people=people)
        world.run(1)
    assert [drone.client.choices.people for drone in (alone, couch, crowd)] == [1, 3, 1]
    world.until(lambda: couch.client.match, each_frame=lambda: [drone.ready_up() for drone in world.drones])
    match = couch.client.match
    assert (match.seats, [match.setup.screen_of(seat) for seat in range(5)]) == (range(1, 4), [0, 1, 1, 1, 2])

    def drive(seen, commands):
        commands["throttle"] = 127, 40, 80, 120, 127

    couch._bot.drive = drive
    world.run(8)
    drawn, session = match.seen, world.match.session
    world.until(lambda: session.tick >= drawn.tick)
    assert session.commands["throttle"][1:4].tolist() == [40, 80, 120]
    assert drawn.ships["speed"][1:4] == pytest.approx(session.seen.ships["speed"][1:4], abs=0.2)


def test_the_bot_has_a_couch_seat_for_just_as_long_as_it_is_vacant(hoop):
    game = dataclasses.replace(RACER, couch_seats=2)
    world = World(game, game.setup(hoop, "lap-attack", 2, options={"laps": 5}))
    (couch,) = world.gather(1, Weather(0.15, jitter=0.03))
    couch.client.choose(people=2)
    world.until(lambda: couch.client.match, each_frame=couch.ready_up)
    match, session = couch.client.match, world.match.session

    def drive(seen, commands):
        commands["throttle"] = 40, 0

    couch._bot.drive = drive
    match.vacant = [1]
    world.run(8)
    assert session.commands["throttle"][0] == 40 < session.commands["throttle"][1]
    drawn = match.seen
    world.until(lambda: session.tick >= drawn.tick)
    assert abs(drawn.ships["speed"][1] - session.seen.ships["speed"][1]) < 1
    match.vacant = []
    world.run(0.5)
    assert session.commands["throttle"].tolist() == [40, 0]
    match.vacant = [1]
    world.run(0.5)
    assert session.commands["throttle"][0] == 40 < session.commands["throttle"][1]
