import math

import numpy as np
import pytest
from msgspec.structs import replace

from funfair.games.drive import GAME
from funfair.games.drive.state import TICK_RATE, Phase
from funfair.sim.codec import frozen_copy
from funfair.systems.measures import measures_of


def driven(mode, seed, seconds=None, **options):
    session = GAME.session(GAME.setup(mode=mode, seed=seed, options=options))
    session.run(seconds and seconds * TICK_RATE)
    return session, measures_of(session.seen.tally[0])


@pytest.mark.parametrize(("seed", "traffic"), [(0, "none"), (1, "usual"), (2, "usual"), (3, "heavy")])
def test_sober_it_gets_home_in_three_or_four_minutes_without_leaving_its_lane(seed, traffic):
    session, measures = driven("night", seed, traffic=traffic)
    assert session.outcome.won and 180 < measures.seconds < 240
    assert (measures.departures, measures.crashes, measures.hazards_missed) == (0, 0, 0)
    assert 0.5 < measures.pedal_reaction < 1.2


def test_it_weaves_more_at_each_level_over_twenty_seeds():
    modes = "night", "night-easy", "night-medium", "night-hard"
    weaving = np.array([[driven(mode, seed, 55, traffic="none")[1].sdlp for mode in modes] for seed in range(20)])
    assert (np.diff(weaving.mean(axis=0)) > 0.005).all()
    assert (np.diff(weaving) > 0).mean(axis=0).min() >= 0.9


def test_it_is_not_told_its_mode():
    """Shown the same drive, a bot made for a sober one does what the real one did, whatever it sees of the drink."""
    setup, sober = GAME.setup(mode="night-hard"), GAME.setup(mode="day")
    session, other = GAME.session(setup), GAME.build_bot(GAME.build_rules(sober), sober, [0])
    commands = session.commands.copy()
    for _ in range(30 * TICK_RATE):
        seen = session.seen
        driver = np.zeros(1, seen.driver.dtype)
        driver["distance"], driver["offset"] = seen.driver["distance"], seen.driver["offset"]
        other.drive(replace(seen, driver=frozen_copy(driver)), commands)
        session.step()
        assert commands.tobytes() == session.commands.tobytes()


def test_keys_alone_can_drive_the_whole_road(sit):
    """A key is down or up for a tenth of a second at a time, on what was seen a fifth of a second ago."""
    seat, plans = sit(), [0, 0]
    seat.state.hazards["at"] = 0
    road, car, driver = seat.world.road, seat.car, seat.driver
    while seat.phase == Phase.DRIVING:
        heading, bend = road.sample("heading", driver["distance"]), road.sample("curvature", driver["distance"] + 6)
        drift = car["east"] * math.sin(heading) - car["north"] * math.cos(heading)
        wanted = -1.3 * (driver["offset"] - 1.75) - 2 * drift - bend * car["speed"] ** 2
        plans.append(np.sign(wanted) * ((wanted - car["sway"]) * np.sign(wanted) > 0.15))
        seat.hold(plans.pop(0), throttle=car["speed"] < 17, direct=False)
        seat.wait(0.1)
    measures = measures_of(seat.state.tally[0])
    assert measures.crashes == 0 and measures.sdlp < 0.3 and measures.seconds_outside < 0.02 * measures.seconds
