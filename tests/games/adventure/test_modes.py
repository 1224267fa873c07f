"""The kit's promises, the time attack, and play through the netcode."""

import pytest
from games.adventure.playing import Play, story_after
from net.world import Weather, World

from funfair.base.errors import UserError
from funfair.game.conformance import CHECKS, bots_finish
from funfair.game.match import load_ghost
from funfair.game.saves import Saves
from funfair.games.adventure import GAME
from funfair.sim.codec import checksum
from funfair.sim.playback import verify


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("mode", [mode.name for mode in GAME.modes])
def test_conformance(check, mode):
    check(GAME, GAME.setup(mode=mode, seed=6 * (check is bots_finish)))


def test_a_whole_storys_replay_is_small_and_verifies():
    session = GAME.session(GAME.setup(seed=7), record=True)
    session.run()
    replay = session.recorder.replay()
    assert session.outcome.won
    assert len(replay.to_bytes()) < 6000 * replay.seconds
    verify(replay, session.rules)


def test_a_run_passes_every_ring_in_order_and_leaves_a_record_and_a_ghost():
    setup = GAME.setup(mode="time-attack")
    session, events = GAME.session(setup, record=True), []
    while session.outcome is None:
        events += session.step()
    gates = [event for event in events if event.kind == "gate"]
    assert [event.other for event in events if event.kind == "count"] == [3, 2, 1, 0]
    assert [event.other for event in gates] == [*range(len(session.rules.island.gates))]
    result, saves = GAME.summarise(session.rules, setup, session.seen, 0), Saves(GAME)
    (record,) = saves.keep(setup, result, session.recorder.replay())
    assert (record.label, record.lower_is_better) == (GAME.ghost_label(setup), True)
    assert record.value == gates[-1].value == -session.outcome.scores[0] == pytest.approx(session.seconds - 3)
    assert load_ghost(GAME, setup, saves.ghost_file(setup)).ticks == session.tick


def test_a_pad_speeds_her_up_and_a_ring_out_of_turn_counts_for_nothing():
    play = Play(GAME.setup(mode="time-attack"))
    play.send(east=-127, ticks=180)
    assert play.hero.at == play.island.course_start.at
    play.put(*play.island.gates[-1].at)
    play.put(*play.island.pads[0].at)
    assert (play.hero.vx, play.seen.run.splits) == (pytest.approx(-21), ())
    play.send(still=True, home=True, ticks=10)
    assert (play.seen.clock, play.hero.away) == (12, 0)


def test_a_run_owes_nothing_to_a_saved_story():
    setup, progress = GAME.setup(mode="time-attack"), story_after("court.beacon").saved()
    assert checksum(Play(setup, progress=progress).state) == checksum(Play(setup).state)


def test_a_world_with_no_course_has_no_time_attack():
    with pytest.raises(UserError, match=r"no \[course\]"):
        GAME.build_rules(GAME.setup(GAME.tutorial["level"], "time-attack"))


def test_it_plays_online_with_nothing_declared():
    world = World(GAME, GAME.setup())
    (drone,) = world.start(1, Weather(0.06, 0.01, 0.02))
    session, truth = world.match.session, {}
    world.until(lambda: not session.seen.foes[0].health)
    world.run(0.5, lambda: truth.setdefault(session.tick, checksum(session.seen)))
    assert checksum(drone.frame.after) == truth[drone.frame.after.tick]
    assert session.rules.island.quests.holds(drone.frame.after.journal, "completed", "washed-up.letter")
