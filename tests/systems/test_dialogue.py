import pytest
from hypothesis import given
from hypothesis import strategies as st
from ledgers import CINEMATICS, DIALOGUE, Story

from funfair.base.errors import UserError
from funfair.systems.dialogue import GO_ON


def reply(story, *replies):
    """Each after the line has been typed. Returns the page that is then up."""
    for one in (0, *replies):
        story.talks.step(story.world.talk, one, 0, story.post)
        story.talks.step(story.world.talk, 0, 9, story.post)
    return story.talks.page(story.world.talk)


def talking(*phrases):
    story = Story()
    for phrase in (*phrases, "talk ora"):
        story.send(phrase)
    return story


def test_the_first_press_finishes_the_typing_and_the_next_turns_the_page():
    story, pages = talking(), []
    for one in (0, GO_ON, GO_ON):
        story.talks.step(story.world.talk, one, 0.01, story.post)
        pages.append(story.talks.page(story.world.talk))
    assert [(page.speaker, page.typed) for page in pages] == [("", False), ("", True), ("Ora", False)]


def test_choices_depend_on_the_world_and_change_it():
    story = talking()
    assert reply(story, GO_ON).choices == ("Is there other work?", "Take this vial.", "Nothing.")
    assert reply(story, GO_ON, 4, 200, -1).speaker == "Ora"
    assert reply(story, 1, GO_ON).choices == ("Take this vial.", "Nothing.")
    assert reply(story, 1) is None
    assert story.items.count(story.world.bag, "vial") == 0


def test_a_choice_that_has_just_lapsed_is_not_taken_and_nor_is_its_neighbour():
    story = talking()
    reply(story, GO_ON)
    story.send("take vial")
    story.talks.step(story.world.talk, 2, 0.1, story.post)
    assert reply(story).choices == ("Is there other work?", "Nothing.")


def test_the_next_node_sees_all_that_followed_from_the_last():
    story = talking("opened chest", "give moss 3")
    assert reply(story, GO_ON).words == "Keep the key."


def watched(skip_from, dt):
    story = Story()
    story.send("play dawn")
    post, ticks = story.post, 0
    while story.world.showing.busy:
        story.films.step(story.world.showing, ticks * dt >= skip_from, dt, post)
        ticks += 1
    return post.heard, story.world, ticks * dt


@given(st.floats(0, 5), st.sampled_from([1 / 60, 0.25, 7.0]))
def test_skipping_at_any_moment_has_the_same_effects_as_watching(moment, dt):
    whole, skipped = watched(99, 0.1), watched(moment, dt)
    assert skipped[:2] == whole[:2]
    assert ", ".join(map(str, whole[0])) == "give ore, got ore, take ore, hide tower, lost ore, set hurt, watched dawn"
    assert whole[2] == pytest.approx(5.1, abs=0.11) and skipped[2] <= moment + 0.6 + 2.01 * dt


def test_tapping_does_not_skip_and_a_headsets_camera_holds_still():
    story, takes = Story(), []
    story.send("play dawn")
    for tick in range(19):
        story.films.step(story.world.showing, tick % 3 > 0, 0.1, story.post)
        takes.append([story.films.take(story.world.showing, steady=steady) for steady in (False, True)])
    xs = [moving.eye[0] for moving, _ in takes]
    assert xs == sorted(set(xs)) and xs[0] == 0 and xs[-1] > 9
    assert {steady.eye for _, steady in takes} == {(5, 0, 5)}
    assert (takes[0][0].fade, takes[-1][0].fade, takes[-1][1].fade) == (1, 0, pytest.approx(0.5))


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('goto = "after"', 'goto = "afer"', r"nodes\[1\].goto: .*Did you mean 'after'"),
        ('goto = "after"', "", "nothing leads to 'after'"),
        ('if = ["doing beacon.report"]', "", r"nodes\[2\]: an earlier 'start' node has no `if`"),
        ('if = ["has key"]', 'goto = "after"', "from 'after', the conversation can never end"),
        ("ora: Keep", "orra: Keep", r"lines\[1\]: 'orra' is not in \[speakers\]"),
        ("has vial", "has viol", r"choices\[2\].if\[1\]: there is no item 'viol'"),
        ("look = [0, 0, 0]", "look = [0, 9, 5]", r"shots\[2\].look: the camera cannot look"),
    ],
)
def test_a_bad_file_is_refused(old, new, complaint):
    with pytest.raises(UserError, match=complaint):
        Story(dialogue=DIALOGUE.replace(old, new), cinematics=CINEMATICS.replace(old, new))
