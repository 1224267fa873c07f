"""Saving a file under a running match, for a game that the kit has never heard of."""

import sys

import pytest
from view.debug.steps import play, reloaded, save, wait, walk

from funfair.game import find_game
from funfair.game.saves import Saves
from funfair.sim.codec import checksum
from funfair.sim.playback import verify


@pytest.fixture
def racing(start, stroll):
    """The player has walked for half of the time, and the bot for all of it."""
    player = play(start(), stroll, stroll.setup())
    walk(player, 30, held=False)
    walk(player, 30)
    return player


def memo(player):
    return player.director.scene.reloader.memo


def test_a_change_that_lies_ahead_leaves_the_player_exactly_where_they_were(racing, package):
    before, module = racing.session, sys.modules["stroll.rules"]
    after = reloaded(racing, package / "levels/lane.toml", "goal = 900")
    assert (after.rules.goal, after.tick, checksum(after.state)) == (900, before.tick, checksum(before.state))
    assert sys.modules["stroll.rules"] is module
    assert memo(racing).text.startswith("You are where you were.")
    place = after.state.places[0]
    walk(racing, 10, held=False)
    assert after.state.places.tolist() == [place, after.tick]  # the seat is the player's again


def test_new_tuning_is_imported_and_the_replay_is_true_to_it(racing, package):
    tick = racing.session.tick
    session = reloaded(racing, package / "tuning.toml", "pace = 3")
    assert (session.rules.pace, session.tick, session.state.places[1]) == (3, tick, 3 * tick)
    assert memo(racing).text.startswith("A bot has played")
    walk(racing, 25)
    replay, game = racing.director.scene.replay(), find_game("stroll")
    verify(replay, game.build_rules(replay.setup))
    assert reloaded(racing, package / "tuning.toml", "pace = 1").rules.pace == 1


def test_a_match_that_would_be_over_starts_again(racing, package):
    assert reloaded(racing, package / "levels/lane.toml", "goal = 20").tick < 10


@pytest.mark.parametrize(
    ("name", "bad", "complaint"),
    [
        ("tuning.toml", "pcae = 2", "tuning.toml: pcae: no such key. Did you mean 'pace'?"),
        ("levels/lane.toml", "goal = [", "lane.toml: not valid TOML"),
        ("levels/lane.toml", '"\\u0001big\\u0001<b>" = 1', "<b>: no such key"),
    ],
)
def test_a_bad_file_is_named_while_the_match_goes_on(racing, package, name, bad, complaint):
    scene, module, good = racing.director.scene, sys.modules["stroll.rules"], (package / name).read_text()
    save(package / name, bad)
    wait(racing, lambda: memo(racing).heading == "Not reloaded")
    walk(racing, 120)
    assert complaint in memo(racing).text
    assert sys.modules["stroll.rules"] is module is sys.modules["stroll"].rules
    save(package / name, good)
    wait(racing, lambda: not memo(racing).heading)
    assert racing.director.scene is scene


def test_broken_code_is_no_crash(racing, package):
    save(package / "view.py", "1 / 0")
    save(package / "tuning.toml", "pace = 2")
    wait(racing, lambda: memo(racing).heading == "Not reloaded")
    assert memo(racing).text.startswith("ZeroDivisionError")
    assert find_game("stroll").build_rules(racing.session.rules.setup).pace == 1


def test_a_reloaded_match_keeps_nothing_but_the_next_one_does(racing, package, stroll, home):
    tick = racing.session.tick
    reloaded(racing, package / "levels/lane.toml", "goal = 100")
    racing.until(lambda: racing.screen == "Results")
    saves = Saves(stroll)
    assert (saves.progress.records, saves.progress.done, saves.ghost_files()) == ([], [], [])
    assert [log.stem for log in (home / "data/logs").iterdir()] == [str(tick)]  # of the match that it replaced
    racing.frame(1)
    racing.choose("Play again")
    racing.reach("Stroll")
    racing.until(lambda: racing.screen == "Results")
    assert [record.value for record in Saves(stroll).progress.records] == [100]


@pytest.mark.parametrize("ticks", [40, 41])
def test_a_story_resumes_from_its_bookmark_and_saves_no_more(start, stroll, package, ticks):
    player = play(start(), stroll, stroll.setup(mode="story"))
    walk(player, ticks - player.session.tick)
    place = player.session.state.places[0] + player.session.tick % 2  # it waits for a moment that can be saved
    session = reloaded(player, package / "tuning.toml", "pace = 5")
    assert (session.rules.pace, session.state.places[0]) == (5, place)
    saved = Saves(stroll).progress.bookmarks
    walk(player, 20 - session.tick)
    player.director.close()
    assert Saves(stroll).progress.bookmarks == saved


def test_a_level_from_anywhere_is_watched_and_a_pause_is_kept(start, stroll, tmp_path):
    save(own := tmp_path / "my [own].level.toml", "goal = 700")
    player = play(start(), stroll, stroll.setup(own), level=str(own))
    player.tap("key:escape")
    assert reloaded(player, own, "goal = 800").rules.goal == 800
    assert player.screen == "Paused"


def test_a_tutorial_starts_again(start, stroll, package):
    player = play(start(), stroll, stroll.setup(**stroll.tutorial), tutorial=True)
    walk(player, 30)
    session = reloaded(player, package / "school.toml", "goal = 333")
    assert (session.rules.goal, session.state.places[0]) == (333, 0)


def test_tuning_saved_between_matches_is_taken_up_by_a_match_that_counts(start, stroll, package):
    setup, player = stroll.setup(), start()
    save(package / "tuning.toml", "pace = 50")
    play(player, stroll, setup)
    wait(player, lambda: player.session.rules.pace == 50)
    player.until(lambda: player.screen == "Results")
    assert [record.value for record in Saves(stroll).progress.records] == [10]
