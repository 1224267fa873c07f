import numpy as np
import pytest

from funfair.game.conformance import CHECKS
from funfair.games.racer import GAME
from funfair.games.racer.state import Status, Weapon

MODES = [mode.name for mode in GAME.modes]
each_level = pytest.mark.parametrize("level", GAME.levels)


def armed_setup(level, mode, **options):
    return GAME.setup(level, mode, seed=5, options=options | ({} if mode == "lap-attack" else {"weapons": True}))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_the_racer_keeps_the_contract(check, mode):
    check(GAME, armed_setup(None, mode))


@each_level
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("skill", ["easy", "normal", "hard"])
def test_bots_finish_every_track_in_every_mode(level, mode, skill):
    for setup in (GAME.setup(level, mode, options={"skill": skill}), armed_setup(level, mode, skill=skill)):
        session = GAME.session(setup)
        session.run(900 * 60)
        ships = np.sort(session.seen.ships, order="place")
        rest = Status.FINISHED if session.rules.laps else Status.OUT
        assert session.outcome is not None
        assert ships["status"].tolist() == [Status.FINISHED] + [rest] * (setup.seats - 1)
        assert ships["distance"][0] > 5000


@pytest.mark.parametrize("skill", ["easy", "normal", "hard"])
def test_a_bot_leaves_the_inside_of_a_bend_for_pads(ring, skill):
    race = ring("pads = [{ at = 500, angle = -20, count = 10 }]", skill=skill).place(degrees=-90).with_bot().run(12)
    assert len(race.of_kind("pad")) >= 7


@pytest.mark.parametrize("skill", ["easy", "normal", "hard"])
def test_a_bot_dodges_gates_that_lie_on_the_shortest_line(ring, skill):
    race = ring("gates = [{ at = 400, angle = -90, count = 6, spacing = 400, width = 80 }]", skill=skill)
    assert race.place(degrees=-90).with_bot().run(26).ship["distance"] > 2400
    assert not race.of_kind("gate")


def test_a_bot_tucks_in_behind_a_ship_and_then_overtakes_it_cleanly(ring):
    race = ring(seats=2, skill="hard").place(0, -90, shield=30).place(1, -50, distance=50).with_bot()
    assert max(race.run(0.1).ship["draft"] for _ in range(40)) > 0.5
    assert race.run(15).ship["place"] == 1
    assert not race.of_kind("bump")


def test_a_bot_steers_round_a_parked_ship(ring):
    race = ring(seats=2, skill="hard").place(0, -90).place(1, -90, distance=400, speed=0).with_bot()
    race.commands["throttle"][1] = 0
    assert race.run(5).ship["place"] == 1
    assert not race.of_kind("bump")


def test_a_bot_steers_round_a_mine_and_answers_with_a_missile(ring):
    race = ring(seats=2, skill="hard", weapons=True).place(0, -90, weapon=Weapon.MISSILE).with_bot()
    race.place(1, -90, distance=200, weapon=Weapon.MINE).commands["fire"][1] = True
    assert [(hit.seat, hit.value) for hit in race.run(4).of_kind("hit")] == [(1, Weapon.MISSILE)]


def test_a_bot_needs_only_an_observation_and_flies_alike_alone_or_in_a_team():
    setup = GAME.setup(seed=3)
    session = GAME.session(setup)
    solo, commands = GAME.build_bot(GAME.build_rules(setup), setup, [5]), np.zeros_like(session.commands)
    for _ in range(900):
        solo.drive(session.seen, commands)
        session.step()
        assert commands[5] == session.commands[5]


@each_level
def test_skills_rank_and_each_field_spreads_out_with_few_bumps(balance, level):
    fields = [balance.races(level, 2, skill) for skill in balance.SKILLS]
    easy, normal, hard = (np.mean([run.ships["ended"] for run in field]) for field in fields)
    assert easy > 1.1 * normal > 1.1 * 1.05 * hard
    for field in fields:
        assert all(np.ptp(run.ships["ended"]) > 5 for run in field)
        assert balance.each_lap([run.events for run in field], "bump", 16) < 2
        assert sum(run.events["wreck"] for run in field) <= 2


@pytest.mark.parametrize(
    ("level", "ship"), [("cinder-belt", "lancet"), ("slagworks", "bulwark"), ("cold-harbour", "moth")]
)
def test_each_ship_is_best_on_one_track_alone_and_in_a_crowd(balance, level, ship):
    laps = balance.solo_laps(level, 3)
    assert 1.015 * laps.pop(ship) < min(laps.values())
    assert balance.wins(balance.races(level, 6))[ship] >= 4


@each_level
def test_a_newcomer_can_beat_easy_bots_but_not_hard_ones(balance, level):
    easy, hard = (balance.races(level, 3, skill, newcomer=True) for skill in ("easy", "hard"))
    assert min(run.ships["place"][0] for run in easy) == 1
    assert min(run.ships["place"][0] for run in hard) > 8


def test_each_track_is_longer_and_harder_than_the_last(balance):
    lengths, mishaps = [], []
    for level in GAME.levels:
        runs = [
            balance.run(level, "lap-attack", seed, ship=ship, newcomer=True)
            for ship in balance.SHIPS
            for seed in range(5)
        ]
        lengths.append(GAME.build_rules(GAME.setup(level)).tube.length)
        mishaps.append(sum(run.own_events["gate"] + run.own_events["fall"] for run in runs) / lengths[-1])
    assert all(np.diff(np.log(lengths)) > 0.2)
    assert mishaps[0] < mishaps[1] < mishaps[2]
