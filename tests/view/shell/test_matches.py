import pytest
from pytest import approx

from funfair.game.match import Request
from funfair.game.saves import Saves
from funfair.games.racer.state import Status
from funfair.sim.playback import verify
from funfair.sim.replay import load_replay


@pytest.fixture
def racing(start, racer):
    def begin(mode="race", seats=None, options=None, **request):
        player, setup = start(), racer.setup("hoop", mode, seats, options=options or {"laps": 1})
        player.arcade.visit(racer).play(lambda: Request(setup, **request))
        player.reach("Coil Rush")
        player.hold("key:w")
        return player

    return begin


def finish(player):
    player.until(lambda: player.screen == "Results")
    player.frame(1)
    assert player.menu.index == 0, "the thrust key, still held, worked the menu"


def test_a_pause_stops_time_and_thrust_held_through_it_still_works(racing):
    player = racing()
    player.until(lambda: player.session.seconds > 5)
    player.tap("key:escape")
    paused_at = player.session.tick
    player.frame(5)
    assert (player.screen, player.session.tick) == ("Paused", paused_at)
    player.choose("Resume")
    assert player.session.tick > paused_at
    assert player.session.commands[0]["throttle"] == 127 and not player.session.commands[0]["fire"]


def test_a_finished_race_keeps_records_and_a_replay_that_verifies(racing, racer):
    player = racing()
    finish(player)
    assert "New record" in player.item("Play again").about
    assert {"1 lap", "Best lap"} <= {record.label for record in Saves(racer).progress.records}
    player.choose("Save replay")
    (path,) = Saves(racer).replays()
    replay = load_replay(path)
    verify(replay, racer.build_rules(replay.setup))
    player.choose("Play again")
    player.reach("Coil Rush")
    assert player.session.seconds < 1


def test_leaving_early_keeps_a_best_lap_and_nothing_unearned(racing, racer):
    player = racing(options={"laps": 3})
    player.until(lambda: player.session.seen.ships["best_lap"][0])
    player.tap("key:escape")
    player.hold("key:w", 0)
    player.choose("Leave")
    player.reach("Coil Rush")
    assert [record.label for record in Saves(racer).progress.records] == ["Best lap"]


def test_hammering_a_button_does_not_dismiss_the_results(racing):
    player = racing()
    player.until(lambda: player.screen == "Results")
    for _ in range(30):
        player.tap("key:space")
    assert player.screen == "Results"


def test_the_viewer_leaves_a_ship_that_is_out_and_can_save_what_it_shows(racing, racer):
    player = racing("elimination", 6, {"timer": 8})
    player.hold("key:w", 0)
    finish(player)
    player.choose("Watch replay")
    player.reach("Replay")
    viewer = player.director.scene
    player.until(lambda: viewer.playback.seconds > 18)
    assert viewer.playback.advance(0).after.ships["status"][viewer.seat] == Status.RACING
    player.tap("key:escape")
    player.choose("Save replay")
    assert len(Saves(racer).replays()) == 1


def test_a_tutorial_that_runs_out_is_not_done_but_a_lesson_can_be_skipped(at_title, racer):
    player = at_title()
    player.choose("Tutorial")
    player.reach("Coil Rush")
    player.hold("key:w")
    player.until(lambda: player.director.pages)
    assert player.screen == "Out of time" and not Saves(racer).progress.done
    player.frame(1)
    player.choose("Take it again")
    player.reach("Coil Rush")
    player.tap("key:escape")
    player.choose("Skip this lesson")
    assert player.director.scene.view.lessons_left == 9


def test_closing_the_window_just_after_the_line_loses_no_record(racing, racer):
    player = racing()
    player.until(lambda: player.session.seen.ships["status"][0] == Status.FINISHED)
    player.director.close()
    assert Saves(racer).progress.records


def test_someone_who_is_eliminated_does_not_sit_through_the_rest(racing):
    player = racing("elimination", 128, {"timer": 120})
    player.hold("key:w", 0)
    frames = []
    player.until(lambda: player.screen == "Results", lambda: frames.append(1))
    assert len(frames) * 0.25 < 150 and 400 < player.session.seconds < 450
    assert player.item("Showing").value == "113–128 of 128" and not player.item("Play again").about


def test_the_best_run_comes_back_as_a_ghost(racing):
    player = racing("lap-attack")
    assert player.director.scene.view.match.ghost is None
    finish(player)
    best = player.session.outcome
    player.choose("Play again")
    player.reach("Coil Rush")
    assert player.director.scene.view.match.ghost.outcome == best


def test_a_friends_replay_can_be_chosen_as_the_ghost(at_title, racer, home):
    for name, level in (("friend", "hoop"), ("elsewhere", "slagworks")):
        session = racer.session(racer.setup(level, "lap-attack", seed=77), record=True)
        session.run(600)
        session.recorder.replay().save(home / f"data/replays/racer/{name}.replay")
    player = at_title()
    player.choose("Play")
    player.set("Level", "Hoop")
    player.set("Mode", "Lap attack")
    offered = [player.choose("Ghost") or player.item("Ghost").value for _ in range(5)]
    assert offered == ["None", "friend", "Your best", "None", "friend"]
    player.choose("Start")
    player.reach("Coil Rush")
    assert player.director.scene.view.match.ghost.setup.seed == 77


def test_a_bot_in_the_seat_quits_at_the_end_and_sets_no_record(racing, racer, tmp_path):
    player = racing(bot=True, record=tmp_path / "bot.replay")
    player.until(lambda: not player.running)
    player.director.close()
    assert load_replay(tmp_path / "bot.replay").outcome is not None
    assert not Saves(racer).progress.records


def test_playing_again_does_not_replace_the_recording_of_a_whole_match(racing, tmp_path):
    player = racing(record=tmp_path / "whole.replay")
    finish(player)
    player.choose("Play again")
    player.reach("Coil Rush")
    player.director.close()
    assert load_replay(tmp_path / "whole.replay").outcome is not None


def test_the_chosen_camera_is_remembered(racing):
    racing().tap("key:c")
    assert racing().director.scene.view.camera == "cockpit"


def test_the_viewer_pauses_seeks_and_changes_speed_and_seat(racing):
    player = racing()
    finish(player)
    player.choose("Watch replay")
    player.reach("Replay")
    viewer = player.director.scene
    player.tap("key:space")
    paused_at = viewer.playback.seconds
    player.tap("key:arrow_right", "key:arrow_right", "key:arrow_left", "key:q", "key:arrow_up")
    assert (viewer.playback.seconds, viewer.seat) == (approx(paused_at + 5), 15)
    player.tap("key:space")
    assert viewer.playback.seconds == approx(paused_at + 5 + 2 * 0.1)
    player.tap("key:space")
    player.app.controls.pointer = (-20 / 960, 448 / 540)
    player.tap("mouse:left")
    assert viewer.playback.seconds == approx(viewer.playback.replay.seconds / 2, abs=0.05)
    player.tap("key:escape")
    player.set("Seat", "3 of 16")
    assert viewer.seat == 2


def test_the_tutorial_can_be_flown_to_its_end_with_a_pad(at_title, racer):
    player = at_title()
    player.choose("Tutorial")
    player.reach("Coil Rush")
    rules = player.session.rules
    hands = racer.build_bot(rules, rules.setup, [0])
    player.until(lambda: player.screen == "Tutorial done", lambda: player.fly_like(hands), dt=1 / 60)
    assert player.director.scene.view.school.lesson is None
    assert Saves(racer).progress.done == ["tutorial"] and not Saves(racer).progress.records
