"""A save restores everything, names only ids, and outlives changes to the world."""

import json

import msgspec
import pytest
from games.adventure.playing import Play, field, playthrough, story, story_after

from funfair.base.errors import UserError
from funfair.game.saves import Saves
from funfair.games.adventure import GAME
from funfair.games.adventure.controls import Command
from funfair.games.adventure.hero import wound
from funfair.games.adventure.turn import Turn
from funfair.sim.progress import AUTOSAVE, DISPLACED
from funfair.systems.dialogue import GO_ON
from funfair.systems.inventory import Act, Order

OLD_WORLD = """
things = [{ id = "box", kind = "chest", at = [1.5, 0], effects = ["give salve", "start errand"] }]
packs = [{ id = "crabs", kinds = ["skitter"], at = [0, -15], reach = 4 }]
part = [{ id = "lever", kind = "switch", at = [-9, 0, 3] }]
quests = [{ id = "errand", name = "Errand", on_finish = ["give reed"] }]
"""
COOK = """
things = [{ id = "hob", kind = "person", at = [1.5, 0] }]
[[conversations]]
id = "hob"
nodes = [
  { lines = ["Soup."], effects = ["give stew"], goto = "more" },
  { id = "more", lines = ["And a straw."], effects = ["give reed"] },
]
"""


def lasting(seen):
    hero, foes = seen.hero, [foe.health for foe in seen.foes]
    body = hero.at, hero.health, hero.energy, hero.charged, seen.clock, seen.faints
    layout = sorted(msgspec.structs.astuple(stack)[1:] for stack in seen.bag.stacks)
    journal = seen.journal.active(), seen.journal.finished(), seen.journal.counts, seen.journal.followed
    return body, foes, layout, journal, seen.spent, seen.live, seen.levels, seen.drops, seen.chart


def test_a_slot_on_disk_restores_everything():
    play = story_after("steps.chimes")
    play.send(Command(still=True).ordering(Order(Act.MOVE, play.key("stew"), x=6, y=3)).marking((1, 20.0, -30.0)))
    play.send(Command(still=True).ordering(Order(Act.MOVE, play.key("letter"), x=5, y=3, turn=1)), follow=7)
    play.send(Command(still=True).ordering(Order(Act.DROP, play.key("stew"), amount=1)))
    play.send(ticks=30)
    assert "refused" not in play.kinds()
    assert 0 < play.seen.levels["chime-bridge"] < 1
    Saves(GAME).keep_bookmark(play.setup, "slot 2", GAME.bookmark(play.rules, play.state))
    saves = Saves(GAME)
    loaded = Play(GAME.setup(options={"start": "slot 2"}), progress=saves.progress)
    assert lasting(loaded.seen) == lasting(play.seen)
    assert loaded.state.regrowing == play.state.regrowing
    assert (loaded.seen.missing, saves.problems(), saves.progress.choices) == ((), [], {"start": "slot 2"})
    assert saves.progress.bookmark_in("island", "slot 2").title == "Prism Steps: As High as It Goes"
    for other in ("slot 1", "beginning"):
        assert Play(GAME.setup(options={"start": other}), progress=saves.progress).seen.clock == 0


def test_a_save_is_small_and_of_ids():
    text = json.dumps(story_after("last-post.keeper").saved().bookmarks[0].content)
    assert len(text) < 8000
    assert all(f'"{id}"' in text for id in ("fen-beacon", "the-keeper-1", "prism-crook", "kite", "sluice-coil"))


def test_there_is_an_autosave_after_each_quest_and_none_in_the_finale():
    play, _ = playthrough()
    kinds = [kind for kind in play.kinds() if kind in ("finished", "autosave")]
    assert all(kinds[index + 1] == "autosave" for index, kind in enumerate(kinds[:-1]) if kind == "finished")
    assert GAME.bookmark(play.rules, play.state) is None  # the last one is from before the ending
    play = story_after("last-post.keeper")
    play.put(0, 124)
    play.send(ticks=5)
    play.send(use=True)
    assert play.seen.talk.busy
    play.bot_until(lambda: GAME.bookmark(play.rules, play.state))
    assert play.seen.won


def test_a_save_in_a_cinematic_goes_on_from_its_shot():
    play = story()
    play.send(ticks=7 * 60)
    loaded = play.reloaded()
    assert (loaded.seen.showing.cinematic, loaded.seen.showing.shot, loaded.seen.showing.waiting) == ("arrival", 1, ())
    play = story_after("court.ilo", hearing=False)
    assert play.seen.showing.busy and not play.island.is_powered(play.seen.live, "court-gate")
    loaded = play.reloaded()
    loaded.hear_out()
    assert loaded.island.is_powered(loaded.seen.live, "court-gate")


def test_a_conversation_saved_on_every_tick_gives_its_gifts_once():
    play = field(COOK)
    play.send(use=True)
    for _ in range(12):
        play = play.reloaded()
        for reply in (0, GO_ON, GO_ON):
            play.send(reply=reply)
    assert (play.seen.talk.busy, play.count("stew"), play.count("reed")) == (False, 1, 1)


def test_a_save_in_a_faint_a_rewind_or_the_air_loads_on_her_feet():
    play = field()
    play.send(east=127, ticks=90)
    play.send(east=127, jump=True, ticks=15)
    in_air, x = play.reloaded(), play.hero.x
    play.send(rewind=True, ticks=10)
    assert (in_air.hero.at, in_air.hero.grounded) == (pytest.approx((x, 0, 3)), True)
    assert play.reloaded().hero.at == pytest.approx((play.hero.x, 0, 3))
    play.send()
    wound(Turn(play.rules.setting, play.state), 500)
    fainted = play.reloaded()
    assert (fainted.hero.at, fainted.hero.health, fainted.seen.faints) == ((0, 0, 3), 100, 1)
    assert play.state.hero.away and play.state.hero.health == 0


def test_a_new_story_keeps_the_autosave_that_it_displaces():
    play, saves = story_after("fen.beacon"), Saves(GAME)
    old, new = (GAME.bookmark(one.rules, one.state) for one in (play, story()))
    for bookmark in (old, new, new):
        saves.keep_bookmark(play.setup, AUTOSAVE, bookmark)
    loaded = Play(GAME.setup(options={"start": DISPLACED}), progress=Saves(GAME).progress)
    assert loaded.seen.clock == play.seen.clock and loaded.holds("finished", "fen")


def test_a_save_made_over_the_sea_loads_on_land():
    play = field()
    while play.hero.y < 31:
        play.send(north=127, jump=play.hero.y > 27)
    loaded = play.reloaded()
    assert loaded.hero.grounded
    assert loaded.hero.z == pytest.approx(3)


def test_what_has_gone_from_the_world_is_named_and_kept():
    old = field(OLD_WORLD)
    old.do("use box", "use lever")
    old.state.foes[0].health = 0
    progress = old.saved()
    progress.bookmarks[0].content["bag"]["stacks"].append({"item": "trombone", "count": 1})
    progress.bookmarks[0].content["drops"].append({"item": "tuba", "count": 1, "at": [0, 0, 3]})
    bare = field(progress=progress)
    for id in ("box", "crabs-1", "lever", "errand", "trombone", "tuba"):
        assert any(f"'{id}'" in note for note in bare.seen.missing)
    again = field(OLD_WORLD, bare.saved())
    assert (again.seen.spent, again.seen.live, again.seen.foes[0].health) == (old.seen.spent, b"\1", 0)
    assert (again.holds("finished", "errand"), again.count("reed"), len(again.seen.missing)) == (True, 1, 2)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"health": "full"}, "damaged"), ({"at": [1e99, 0, 0]}, "damaged"), ({"version": 2}, "another release")],
)
def test_a_bad_slot_is_refused_with_a_way_on(change, message):
    progress = field().saved()
    progress.bookmarks[0].content.update(change)
    with pytest.raises(UserError, match=f"{message}.*Start from another slot"):
        field(progress=progress)
    assert field(progress=progress, start="beginning").seen.clock == 0


def test_two_windows_keep_each_others_slots_and_a_lost_level_is_named():
    play, first, second = field(), Saves(GAME), Saves(GAME)
    first.keep_bookmark(play.setup, "slot 1", GAME.bookmark(play.rules, play.state))
    first.keep_bookmark(play.setup, AUTOSAVE, GAME.bookmark(play.rules, play.state))
    play.send(ticks=60)
    second.keep_bookmark(play.setup, AUTOSAVE, GAME.bookmark(play.rules, play.state))
    first.save()
    saves = Saves(GAME)
    assert {held.slot: held.seconds for held in saves.progress.bookmarks} == {"slot 1": 0, AUTOSAVE: 1}
    assert "the level 'field'" in saves.problems()[0]
