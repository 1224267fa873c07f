import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ledgers import Story

from funfair.base.errors import UserError
from funfair.sim.codec import checksum, restore, snapshot
from funfair.systems.events import Board, Condition, Effect, Lexicon, Mediator, RunawayError

PING = Effect("ping")
PAGES = "quests", "inventory", "map"


def wired(deeds, **options):
    """A manager for each deed, which notes its own name and then does it."""
    mediator, heard = Mediator(lambda board: board, **options), []
    for name, deed in deeds.items():
        mediator.add(
            name,
            ["ping"],
            lambda board, effect, name=name, deed=deed: heard.append(name) or deed(mediator, board, effect),
        )
    return mediator, heard


def nothing(*_):
    return None


def test_a_manager_that_is_unsubscribed_inside_a_handler_misses_that_very_event():
    mediator, heard = wired({"a": lambda m, board, _: m.unsubscribe(board, "b"), "b": nothing, "c": nothing})
    mediator.send(Board(), [PING])
    assert heard == ["a", "c"]


def test_one_that_subscribes_inside_a_handler_hears_the_next_event_in_its_old_place():
    mediator, heard = wired({"a": lambda m, board, _: m.subscribe(board, "b"), "b": nothing, "c": nothing})
    mediator.unsubscribe(board := Board(), "b")
    mediator.send(board, [PING, PING])
    assert heard == ["a", "c", "a", "b", "c"]


@given(st.lists(st.tuples(st.sampled_from("abcd"), st.booleans())))
def test_who_listens_is_in_the_board_and_the_order_never_changes(changes):
    mediator, heard = wired(dict.fromkeys("abcd", nothing))
    board = Board()
    for name, listening in changes:
        (mediator.subscribe if listening else mediator.unsubscribe)(board, name)
    mediator.send(restore(snapshot(board), Board()), [PING])
    mediator.send(Board(), [PING])
    assert heard == [*(name for name in "abcd" if dict(changes).get(name, True)), *"abcd"]


def test_events_sent_inside_a_handler_wait_their_turn():
    def echo(mediator, board, effect):
        return mediator.send(board, [Effect("ping", "echo")] * (effect.name == "first"))

    mediator, heard = wired({"a": echo, "b": nothing})
    delivered = mediator.send(Board(), [Effect("ping", "first"), Effect("ping", "second")])
    assert [effect.name for effect in delivered] == ["first", "second", "echo"]
    assert heard == ["a", "b"] * 3


def test_a_runaway_chain_is_named_and_leaves_the_mediator_usable():
    mediator, _ = wired({"a": lambda _m, _b, effect: [effect]}, limit=50)
    with pytest.raises(RunawayError, match="loop in: ping, ping"):
        mediator.send(board := Board(), [PING])
    assert mediator.send(board, [Effect("set", "calm")]) == [("set", "calm", 1)]
    assert mediator.holds(board, [Condition("flag", "calm"), Condition("flag", "storm", wanted=False)])


@pytest.mark.parametrize(
    ("phrase", "complaint"),
    [
        ("giv moss", "Did you mean 'give'"),
        ("finished beacon", "not a word that can go here"),
        ("", "not a word"),
        ("give", "write 'give ITEM'"),
        ("advance", "QUEST.TASK"),
        ("give 2 moss", "whole number"),
        ("give moss ²", "whole number"),
        ("give moss -1", "whole number"),
        ("give moss 0", "from 1 to"),
        ("give mos", "there is no item 'mos'. Did you mean 'moss'"),
    ],
)
def test_a_bad_phrase_is_refused_with_its_place(phrase, complaint):
    words = Lexicon()
    words.declare("item", ["moss"])
    with pytest.raises(UserError, match=rf"chests.toml: gives\[2\]: .*{complaint}"):
        words.effects(["give moss", phrase], "gives", "chests.toml")
        words.check()


def test_a_flag_that_nothing_sets_is_found():
    words = Lexicon()
    words.effects(["set met-ora"], "effects")
    assert words.conditions(["not flag met-orra"], "if") == (("flag", "met-orra", 1, False),)
    with pytest.raises(UserError, match=r"nothing sets the flag 'met-orra'\. Did you mean 'met-ora'"):
        words.check()


PHRASES = ["opened chest", "give moss", "give ore 9", "take moss", "start mine", "advance beacon.report", "talk ora"]


@given(st.lists(st.tuples(st.sampled_from(PHRASES), st.sampled_from([0, 1, 2, 9])), max_size=25))
def test_every_managers_state_survives_a_snapshot_and_observations_keep(steps):
    straight, restored = Story(), Story()
    for phrase, reply in steps:
        world = straight.world
        seen = [
            straight.quests.observe(world.log),
            straight.items.observe(world.bag),
            straight.atlas.observe(world.chart),
            straight.talks.observe(world.talk),
            straight.films.observe(world.showing),
        ]
        before = checksum(seen)
        restored.world = restore(snapshot(restored.world), world)
        for story in (straight, restored):
            story.send(phrase)
            story.talks.step(story.world.talk, reply, 1.0, story.post)
            story.films.step(story.world.showing, False, 1.0, story.post)
        assert checksum(straight.world) == checksum(restored.world)
        assert checksum(seen) == before


def test_the_docs_files_are_one_sound_story():
    pages = "".join((Path(__file__).parents[2] / "docs" / f"{name}.md").read_text("utf-8") for name in PAGES)
    files = {text.split('"')[1]: text for text in re.findall(r"```toml\n(.*?)```", pages, re.DOTALL)}
    story = Story(**files)
    assert len(files) == 5
    story.send("give moss 3")
    assert story.quests.targets(story.world.log.journal) == ("ora",)
