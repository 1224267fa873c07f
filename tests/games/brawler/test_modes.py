"""Whole matches: the contract, endings, scenes, the map, saves and the tutorial."""

import numpy as np
import pytest

from funfair.game.conformance import CHECKS, bots_finish
from funfair.game.saves import Saves
from funfair.games.brawler import GAME
from funfair.games.brawler.controls import ACTIONS
from funfair.games.brawler.lessons import LESSONS, School
from funfair.games.brawler.state import Phase, Status
from funfair.sim.progress import Progress

MODES = [mode.name for mode in GAME.modes]


def until(session, phase):
    while session.seen.match["phase"][0] != phase.value:
        assert session.outcome is None
        session.step()
    return session.seen.match[0]


def tap(session, **pushed):
    session.commands[0] = 0
    session.run(40)
    for name, value in pushed.items():
        session.commands[0][name] = value
    session.step()
    return session.seen.match[0]


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("mode", MODES)
def test_conformance(check, mode):
    # The tutorial has no opening scene to fill the seconds that are checked. test_balance.py finishes the story.
    level = GAME.tutorial["level"] if mode == "story" and check is not bots_finish else "streets"
    check(GAME, GAME.setup(level, mode))


@pytest.mark.parametrize("mode", MODES)
def test_a_match_ends_though_nobody_presses_anything(mode):
    session = GAME.session(GAME.setup(mode=mode, seats=2), people=[0, 1])
    session.run(15 * 60 * 60)
    assert session.outcome is not None
    assert GAME.summarise(session.rules, GAME.setup(mode=mode, seats=2), session.seen, 0).headline


def test_versus_between_two_who_stand_still_is_drawn(ring):
    fight = ring("suzu", "bram", mode="versus")
    fight.session.run()
    assert (fight.session.outcome.won, fight.session.outcome.scores, fight.match["winner"]) == (False, (0, 0), -1)


@pytest.mark.parametrize("mode", MODES)
def test_any_bytes_are_a_command(mode):
    session, luck = GAME.session(GAME.setup("site", mode), people=range(4)), np.random.default_rng(1)
    for _ in range(3000):
        noise = luck.integers(0, 256, (4, 8)) * (luck.random((4, 8)) < [0.9, 0.9, 0.4, 0.4, 0.4, 0.1, 0.4, 0.003])
        session.commands.view(np.uint8)[:] = noise.ravel()
        events = session.step()
        assert len({event.id for event in events}) == len(events)
    bodies = session.state.bodies
    assert (
        np.isfinite(bodies["x"]).all() and (bodies["health"] >= 0).all() and (session.seen.players["lives"] < 5).all()
    )


def test_a_scene_reads_itself_and_can_be_hurried_or_skipped():
    session = GAME.session(GAME.setup(), people=[0])
    tap(session, punch=1)
    until(session, Phase.SCENE)
    x = session.seen.fighters["x"][0]
    assert tap(session, punch=1, x=127)["line"] == 1
    session.run(450)
    assert session.seen.match["line"] == 2 and session.seen.fighters["x"][0] == x
    assert tap(session, jump=1)["phase"] == Phase.FIGHT
    session.run(5)
    assert session.seen.fighters["z"][0] == 0


def test_a_stage_won_is_saved_and_opens_the_next_on_the_map():
    setup = GAME.setup()
    session = GAME.session(setup)
    until(session, Phase.CLEAR)
    session.state.players["status"][3], session.state.players["lives"][3] = Status.OUT, 0
    assert until(session, Phase.MAP)["stage"] == 1 and session.seen.players["status"][3] != Status.OUT
    for _ in range(2):
        Saves(GAME).keep(setup, GAME.summarise(session.rules, setup, session.seen, 0), None)
    assert Saves(GAME).progress.done == ["stage:streets"]

    later = GAME.session(setup, [0], progress=Saves(GAME).progress)
    tap(later, punch=1)
    until(later, Phase.MAP)
    assert [tap(later, x=x)["stage"] for x in (127, -127, -127, 127)] == [1, 0, 0, 1]
    tap(later, punch=1)
    assert until(later, Phase.SCENE)["stage"] == 1


def test_a_finished_story_opens_every_stage_and_a_strange_save_none():
    rules = GAME.build_rules(GAME.setup())
    for done, expected in ((rules.stage_ids(), (0, 6)), (["stage:moon", "tutorial"], (0, 0))):
        assert rules.start(0, Progress(done=done)).match[["stage", "reached"]].item() == expected


def test_the_bot_passes_every_lesson_in_turn():
    setup = GAME.setup(**GAME.tutorial, seats=1)
    session, school, passes = GAME.session(setup), School(), 0
    while session.outcome is None:
        assert "time_up" not in [event.kind for event in session.step()], school.heading
        passes += school.watch(session.seen)
    assert passes == len(LESSONS) and session.outcome.won
    assert not GAME.summarise(session.rules, setup, session.seen, 0).records
    assert [lesson.times for lesson in LESSONS] == [point.times for point in session.rules.stages[0].checkpoints]
    slots = {slot.id for action in ACTIONS for slot in action.slots}
    assert all(part.split("}")[0] in slots for lesson in LESSONS for part in lesson.text.split("{")[1:])
