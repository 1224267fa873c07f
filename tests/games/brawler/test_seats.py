"""Choosing, joining, leaving, lives and continues."""

import pytest
from msgspec.structs import replace

from funfair.games.brawler import GAME
from funfair.games.brawler.state import Phase, Pose, Status
from funfair.sim.contract import Player

OPEN, PLAYING = Status.OPEN, Status.PLAYING


def knock_out(fight):
    fight.me["health"], fight.me["pose"] = 0, Pose.FLYING
    lives = fight.player["lives"]
    fight.until(lambda: fight.player["lives"] < lives)


@pytest.mark.parametrize(
    ("mode", "people", "partners", "statuses"),
    [
        ("story", [], 0, [PLAYING] * 4),
        ("story", [0], 0, [PLAYING, OPEN, OPEN, OPEN]),
        ("story", [0], 2, [PLAYING, PLAYING, PLAYING, OPEN]),
        ("story", [0, 1], 1, [PLAYING, OPEN, PLAYING, OPEN]),
        ("versus", [0], 0, [PLAYING, PLAYING, OPEN, OPEN]),
    ],
)
def test_which_seats_the_bot_takes_up(mode, people, partners, statuses):
    session = GAME.session(GAME.setup("streets", mode, options={"partners": partners}), people)
    session.state.players["timer"][0] = 50
    session.run(200)
    assert session.seen.players["status"].tolist() == statuses
    assert [pose != Pose.ABSENT for pose in session.seen.fighters["pose"]] == [status != OPEN for status in statuses]


def test_a_servers_bot_has_every_seat_but_brings_in_only_partners():
    session = GAME.session(replace(GAME.setup("streets", options={"partners": 1}), players=(Player("", {}),) * 2))
    session.run(200)
    assert session.seen.players["status"].tolist() == [PLAYING, PLAYING, PLAYING, OPEN]


def test_a_bot_that_takes_over_a_seat_fights_on():
    setup = GAME.setup("streets")
    session = GAME.session(setup)
    session.run(200)
    session.bot, session.commands["leave"][0] = GAME.build_bot(session.rules, setup, [1, 2, 3]), True
    session.run(3600)
    assert session.seen.players["score"][1:].all()


def test_someone_drops_in_picks_a_fighter_and_any_skin_and_leaves(ring):
    fight = ring("suzu", "bram")
    second, body = fight.state.players[1], fight.state.bodies[1]
    body["health"] //= 2
    fight.step(seat=1, leave=1)
    assert (second["status"], body["pose"]) == (OPEN, Pose.ABSENT)
    fight.step(300, x=127)
    fight.step(5, seat=1, join=1, punch=1)
    assert (second["status"], fight.match["phase"]) == (Status.CHOOSING, Phase.FIGHT)
    for push in [{"x": -127}] * 2 + [{"y": -127}] * 7:
        fight.step(seat=1)
        fight.step(4, seat=1, **push)
    fight.tap("punch", seat=1)
    fight.step(40)
    assert (second["status"], body["character"], body["skin"]) == (PLAYING, 3, 7)
    assert abs(body["x"] - fight.me["x"]) < 3 and body["grace"] and body["health"] == body["most_health"] // 2


def scene_with_an_open_seat(ring):
    fight = ring("suzu", "bram", section='scene = [{ who = "rook", says = "Wait." }]')
    fight.step(seat=1, leave=1)
    fight.until(lambda: fight.match["phase"] == Phase.SCENE, x=127)
    return fight, fight.state.players[1]


def test_someone_joins_during_a_scene_without_skipping_it(ring):
    fight, second = scene_with_an_open_seat(ring)
    fight.step(40, seat=1, join=1)
    fight.step(seat=1, x=127)
    fight.tap("punch", seat=1)
    fight.step()
    assert (fight.match["phase"], second["status"], fight.state.bodies["character"][1]) == (Phase.SCENE, PLAYING, 2)


def test_a_countdown_waits_while_a_scene_hides_it(ring):
    fight, second = scene_with_an_open_seat(ring)
    second["status"], second["timer"] = Status.CONTINUING, 20
    fight.tap("punch", seat=1)
    fight.until(lambda: fight.match["phase"] == Phase.FIGHT)
    assert (second["status"], second["timer"]) == (Status.CONTINUING, 20)


def test_two_of_one_fighter_get_different_skins(ring):
    assert ring("wen", "wen", "wen").state.bodies["skin"][:3].tolist() == [0, 1, 2]


def test_lives_then_continues_then_the_end(ring):
    fight = ring(difficulty="hard")
    knock_out(fight)
    fight.step(2)
    assert fight.me["health"] == fight.me["most_health"] and fight.me["grace"]
    for _ in range(2):
        knock_out(fight)
        fight.step(40)
    assert fight.player["status"] == Status.CONTINUING
    fight.tap("punch")
    assert (fight.player["lives"], fight.player["continues"]) == (3, 0)
    for _ in range(3):
        fight.step(2)
        knock_out(fight)
    fight.until(lambda: fight.session.outcome, 100)
    assert not fight.session.outcome.won


def test_leaving_does_not_cheat_a_knockout(ring):
    fight = ring("suzu", "bram")
    fight.me["health"], fight.me["pose"] = 0, Pose.FLYING
    fight.step(leave=1)
    assert fight.player["lives"] == 2
