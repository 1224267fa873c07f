"""The bot finishes everything through ordinary commands, whatever was done before it."""

import random

import pytest
from games.adventure.playing import Play, playthrough, story, story_after

from funfair.games.adventure import GAME
from funfair.games.adventure.bot.legs import navigation_of
from funfair.games.adventure.guide import Chore, Deed
from funfair.games.adventure.lessons import School
from funfair.systems.events import Condition, Effect


def assert_all_done(play):
    assert play.session.outcome is not None, f"stuck at {play.hero.at}"
    assert play.session.outcome.won
    assert len(play.seen.journal.finished()) == 9


def test_the_bot_finishes_the_story_and_every_side_quest():
    play, _ = playthrough()
    assert_all_done(play)
    island, happened = play.island, {(event.kind, event.other) for event in play.events}
    assert sorted(row.quest.side for row in island.quests.rows) == [False] * 5 + [True] * 4
    assert {post.look for number, post in enumerate(island.posts) if ("defeated", number) in happened} == {
        *("skitter", "spitcap", "sentinel", "keeper")
    }
    assert {(kind, island.items.numbers["prism-crook"]) for kind in ("made", "equipped")} <= happened
    assert play.kinds().count("rewind") == 2
    assert "faint" not in play.kinds()
    result = GAME.summarise(play.rules, play.setup, play.seen, 0)
    assert (result.headline, result.rows[1][1][1]) == ("Delivered", "9 of 9")
    assert result.records[0].value == pytest.approx(play.seen.clock / 60)


@pytest.mark.parametrize("seed", [1, 8])
def test_it_finishes_when_saved_and_reloaded_after_each_quest(seed):
    play, reloads = story(seed), 0
    while play.session.outcome is None and reloads < 9:
        done = len(play.seen.journal.finished())
        play.bot_until(lambda p=play, n=done: len(p.seen.journal.finished()) > n and GAME.bookmark(p.rules, p.state))
        if play.session.outcome is None:
            before, play, reloads = play.seen, play.reloaded(), reloads + 1
            assert play.seen.journal.finished() == before.journal.finished()
            assert play.island.items.save(play.seen.bag) == play.island.items.save(before.bag)  # no second reward
    assert reloads == 8
    assert_all_done(play)


@pytest.mark.parametrize("seed", [2, 3])
def test_it_finishes_after_any_amount_of_flailing(seed):
    play, luck = story(seed), random.Random(seed)
    for _ in range(14):
        play.flail(luck, luck.randrange(4, 20))
        if luck.random() < 0.2:
            play.send(home=True)
        elif luck.random() < 0.3 and GAME.bookmark(play.rules, play.state):
            play = play.reloaded()
        play.bot_until(seconds=luck.uniform(10, 70))
    play.bot_until()
    assert_all_done(play)


def test_it_finishes_with_a_bag_full_of_rubbish():
    play = story(seed=4)
    play.rules.setting.mediator.send(play.state, [Effect("give", "cord", 200)])
    play.send()
    assert len(play.seen.bag.stacks) == 40
    play.bot_until()
    assert_all_done(play)


def test_the_main_line_needs_no_side_quest(monkeypatch):
    play = Play(GAME.setup(seed=5, options={"difficulty": "hard"}))
    aside = ("stew", "kite", "crook", "rubbings", "tablet")
    main = [chore for chore in play.island.chores if not any(word in chore.until[0].name for word in aside)]
    monkeypatch.setattr(play.island, "chores", main)
    play.bot_until()
    assert play.session.outcome.won
    assert len(play.seen.journal.finished()) == 5


def test_every_chest_can_be_reached(monkeypatch):
    play = story_after("court.beacon")
    chests = [thing.id for thing in play.island.things if thing.kind == "chest"]
    chores = [Chore((Condition("opened", id),), (Deed("use", id),)) for id in chests]
    monkeypatch.setattr(play.island, "chores", chores)
    play.bot_until(lambda: all(play.island.is_opened(play.seen.spent, id) for id in chests), 600)
    assert [id for id in chests if not play.island.is_opened(play.seen.spent, id)] == []
    assert not {icon.id for icon in play.island.atlas.shown(play.seen.chart)} & {*chests}


def test_there_is_a_way_back_from_wherever_she_can_go():
    island, luck = story().island, random.Random(0)
    navigation, opened = navigation_of(island), {*island.circuit.parts} - {"well-weight"}
    places = navigation.reachable(island.start.at, opened).tolist()
    pits = [at for at in places if at[2] < 3 and (at[0] < -160 or at[1] < -140)]
    assert len(pits) > 200
    for at in luck.sample(places, 150) + luck.sample(pits, 30):
        assert navigation.route(tuple(at), island.start.at, opened), at


@pytest.mark.parametrize("goal", ["fen-beacon", "steps-beacon", "court-plate", "arena-font", "chime-long"])
def test_shut_gates_have_no_way_round(goal):
    island = story().island
    assert navigation_of(island).route(island.start.at, island.things[island.numbers[goal]].at) is None


def test_the_tutorial_passes_its_lessons_in_order():
    play, school, passed = Play(GAME.setup(**GAME.tutorial)), School(), []
    play.bot_until(lambda: school.watch(play.seen) and passed.append(school.passed), 120)
    school.watch(play.seen)
    assert play.session.outcome.won
    assert len(school.lessons) == len(play.island.quests.tasks)
    assert (passed, school.left) == ([*range(1, 9)], 0)
