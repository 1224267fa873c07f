from collections import Counter

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from ledgers import QUESTS, Story

from funfair.base.errors import UserError
from funfair.systems.events import Effect, Lexicon
from funfair.systems.quests import NO_QUEST, Quest, Quests, SavedQuests, Task

WHOLE = "opened chest", "give moss 3", "advance beacon.report"


def reloaded(quests, saved):
    return quests.load(msgspec.json.decode(msgspec.json.encode(saved), type=SavedQuests))


def steps(story, name):
    entry = story.quests.entry(story.world.log.journal, story.quests.numbers[name])
    return [(step.id.partition(".")[2], step.reached, step.done) for step in entry.steps]


def test_a_quest_with_no_tasks_completes_when_it_starts():
    quests = Quests([Quest("a", "A", on_finish=("give coin",))])
    heard = quests.handle(quests.new(), Effect("start", "a"))
    assert list(map(str, heard)) == ["started a", "finished a", "give coin"]


def test_a_finished_quest_is_still_finished_after_loading_and_its_reward_is_not_given_again():
    story = Story()
    assert [story.send(phrase).count("give key") for phrase in WHOLE] == [0, 0, 1]
    story.world.log, missing = reloaded(story.quests, story.quests.save(story.world.log))
    assert (missing, story.quests.begin(story.world.log)) == ([], [])
    story.send("start beacon", *WHOLE)
    assert story.quests.holds(story.world.log.journal, "finished", "beacon")
    assert story.items.count(story.world.bag, "key") == 1


def test_a_task_stays_secret_and_deaf_until_those_before_it_are_done():
    story = Story()
    story.send("advance beacon.report", "give moss 2")
    assert steps(story, "beacon") == [("chest", 0, False), ("moss", 2, False)]
    assert story.quests.targets(story.world.log.journal) == ("chest", "tower")
    story.send("give moss 5", "opened chest")
    assert steps(story, "beacon") == [("chest", 1, True), ("moss", 3, True), ("report", 0, False)]


@pytest.mark.parametrize("earlier", [True, False])
def test_only_an_earlier_task_counts_what_came_before_it(earlier):
    quests = Quests([Quest("a", "A", tasks=(Task("t", "T", 2, counts="opened box", earlier=earlier),))])
    log = quests.new()
    quests.handle(log, Effect("opened", "box"))
    log, _ = reloaded(quests, quests.save(log))
    quests.handle(log, Effect("start", "a"))
    assert log.journal.active() == [0]
    quests.handle(log, Effect("opened", "box"))
    assert log.journal.is_finished(0) == earlier


def test_a_start_that_comes_too_soon_is_remembered():
    quests = Quests([Quest("a", "A"), Quest("b", "B", after=("a",))])
    log = quests.new()
    assert quests.handle(log, Effect("start", "b")) == []
    log, _ = reloaded(quests, quests.save(log))
    assert Effect("finished", "b") in quests.handle(log, Effect("start", "a"))


def test_following_keeps_to_active_quests_and_moves_on():
    story = Story()
    quests, log = story.quests, story.world.log
    story.send("start mine")
    assert log.journal.followed == quests.numbers["beacon"]
    assert [quests.follow(log, number) for number in (0, 99, -7, quests.numbers["mine"])] == [False] * 3 + [True]
    story.send("give ore 2")
    assert log.journal.followed == quests.numbers["beacon"]
    for phrase in WHOLE:
        story.send(phrase)
    assert (log.journal.followed, log.journal.finished()) == (NO_QUEST, [1, 2, 0])


def test_a_save_that_names_what_is_gone_loads_says_so_and_keeps_it():
    story = Story()
    story.send("start mine", "give ore", "give moss")
    smaller = Quests([Quest("landing", "L"), Quest("beacon", "B", tasks=(Task("new", "New"),))])
    log, missing = reloaded(smaller, story.quests.save(story.world.log))
    assert [sentence.split("'")[1] for sentence in missing] == ["mine", "beacon.moss"]
    story.world.log, _ = reloaded(story.quests, smaller.save(log))
    assert (steps(story, "mine"), steps(story, "beacon")[1]) == ([("ore", 1, False)], ("moss", 1, False))


def test_a_quest_whose_last_task_was_removed_finishes_on_loading():
    quests = Quests([Quest("a", "A", tasks=(Task("kept", "Kept"),))])
    log, _ = quests.load(SavedQuests(active=["a"], completed=["a.kept"]))
    assert quests.begin(log) == [Effect("finished", "a")]


def test_a_chain_of_thousands_needs_no_recursion():
    quests = Quests([Quest(f"q{n}", "Q", after=(f"q{n + 1}",) * (n < 2999), auto=True) for n in range(3000)])
    quests.check()
    quests.begin(log := quests.new())
    assert log.journal.finished() == list(range(3000))


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('after = ["landing"]', 'after = ["landin"]', r"quests\[2\].after: .*Did you mean 'landing'"),
        ('after = ["landing"]', 'after = ["beacon"]', "cycle: beacon waits for beacon"),
        (
            'name = "Hard Landing"',
            'name = "H"\nafter = ["beacon"]',
            "cycle: landing waits for beacon waits for landing",
        ),
        ("count = 3,", 'count = 3, after = ["report"],', r"tasks\[[23]\].after: these form a cycle"),
        ('"give key"', '"give kye"', r"on_finish\[1\]: there is no item 'kye'"),
        ('icon = "ora"', 'icon = "orra"', "there is no icon 'orra'"),
        ('id = "mine"', 'id = "beacon"', "used twice"),
        ('id = "mine"', 'id = "my mine"', "cannot be an id"),
        ('Landing"\nauto = true', 'Landing"', "'landing' can never start: nothing starts it"),
        (', counts = "got ore"', "", "'mine.ore' can never be done"),
        ("side = true", "sied = true", "Did you mean 'side'"),
    ],
)
def test_the_checker_names_the_fault(old, new, complaint):
    assert old in QUESTS
    with pytest.raises(UserError, match=f"quests.toml: .*{complaint}"):
        Story(QUESTS.replace(old, new))


def test_the_checker_follows_conditions_and_can_be_told_of_outside_causes():
    words = Lexicon()
    quests = Quests([Quest("a", "A", on_finish=("start b",)), Quest("b", "B")], words)
    words.effects(["start a"], "sign", needs=words.conditions(["finished b"], "sign.if"))
    with pytest.raises(UserError, match="every `start a` waits for something that can never happen"):
        quests.check()
    quests.check(outside=[Effect("start", "a")])


@st.composite
def books(draw):
    def earlier(names):
        return tuple(draw(st.lists(st.sampled_from(names), max_size=2))) if names else ()

    quests = []
    for number in range(draw(st.integers(1, 5))):
        tasks = []
        for index in range(draw(st.integers(0, 3))):
            cue, after = f"opened {draw(st.sampled_from('xy'))}", earlier([task.id for task in tasks])
            tasks.append(Task(f"t{index}", "T", draw(st.integers(1, 3)), after, cue, draw(st.booleans())))
        after = earlier([quest.id for quest in quests])
        quests.append(Quest(f"q{number}", "Q", after=after, auto=draw(st.booleans()), tasks=tuple(tasks)))
    return Quests(quests)


EVENTS = [Effect("opened", "x"), Effect("opened", "y", 2), *(Effect("start", f"q{number}") for number in range(5))]


@given(books(), st.lists(st.tuples(st.sampled_from(EVENTS), st.booleans()), max_size=30))
def test_saving_at_any_time_changes_nothing_and_each_quest_finishes_once_in_order(quests, script):
    straight, saved = quests.new(), quests.new()
    heard = quests.begin(straight)
    quests.begin(saved)
    for event, saving in [*script, *((event, False) for event in EVENTS * 50)]:
        if saving:
            saved, _ = reloaded(quests, quests.save(saved))
            assert quests.begin(saved) == []
        heard += (news := quests.handle(straight, event))
        assert quests.handle(saved, event) == news
    assert quests.save(saved) == quests.save(straight)
    assert set(Counter(heard).values()) == {1}
    assert (len(straight.journal.finished()), straight.listening) == (len(quests.rows), {})
    for quest in (row.quest for row in quests.rows):
        started = heard.index(Effect("started", quest.id))
        assert all(heard.index(Effect("finished", other)) < started for other in quest.after)
