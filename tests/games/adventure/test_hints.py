"""The hints are enough: someone who knows no walkthrough, and only does as they say, solves each puzzle."""

import pytest
from games.adventure.playing import field, story_after

from funfair.base.errors import UserError
from funfair.games.adventure.bot.deeds import Doer, FoiledError
from funfair.games.adventure.controls import Command
from funfair.games.adventure.guide import Deed
from funfair.games.adventure.hints import hint_for
from funfair.games.adventure.state import Mood

_DAWDLE = 40  # ticks for which she reads each new hint, and by which she is late to let go of a rewind


def obey(play, doer, hint):
    """Commands toward the compass's goal."""
    if hint and hint.text.startswith("Hold {rewind}"):
        return iter(lambda: Command(rewind=True), None)
    goal = hint.goal if hint and hint.goal else play.island.quests.targets(play.seen.journal)[0]
    thing = play.island.things[play.island.numbers[goal]] if goal in play.island.numbers else None
    if thing and thing.kind != "door":
        return doer.do(Deed("visit" if thing.kind in ("plate", "waystone") else "use", goal))
    x, y = play.island.atlas.icons[play.island.atlas.numbers[goal]].at
    y += 2.5 * (1 if y > play.hero.y else -1) * bool(thing)  # through a door
    return iter(lambda: doer.step_toward((x, y, play.island.ground.height_at(x, y))), None)


@pytest.mark.parametrize(
    ("after", "place", "task"),
    [
        ("stew.ladle", (-126, 0), "fen.sluice"),
        ("fen.sluice", (-160, 0), "fen.beacon"),
        ("crook.wield", (80, 8), "steps.ferry"),
        ("steps.ferry", (137, 8), "steps.chimes"),
        ("court.guard", (0, -96), "court.coils"),
        ("court.coils", (-3, -138), "court.beacon"),
    ],
)
def test_a_puzzle_is_solved_by_its_hints_alone(after, place, task):
    play = story_after(after)
    for foe in play.state.foes:
        foe.health, foe.mood = 0, Mood.DOWN
    play.state.awake.clear()
    play.put(*place)
    play.send(follow=play.island.quests.numbers[task.partition(".")[0]] + 1)
    doer, read, plan, end = Doer(play.rules.setting, play.seen), None, iter(()), play.seen.tick + 90 * 60
    assert not play.holds("completed", task)
    while not play.holds("completed", task):
        assert play.seen.tick < end, f"lost at {play.hero.at}, with {read}"
        play.hear_out()
        doer.seen, hint = play.seen, hint_for(play.island, play.seen)
        if hint and hint.text.startswith("Let go of {rewind}"):
            is_on_top = play.hero.doing < 2 and play.hero.z > 9
            play.send(rewind=True, ticks=_DAWDLE if is_on_top else 1)
            play.send(rewind=not is_on_top)
            read = hint
            continue
        if hint != read and play.hero.grounded:
            play.send(ticks=_DAWDLE)
            doer.legs.forget()
            doer.seen, read, plan = play.seen, hint, iter(())
        try:
            command = next(plan, None) or next(plan := obey(play, doer, read), None)
        except FoiledError:
            command = None
        play.send(command)


@pytest.mark.parametrize(
    ("hint", "message"),
    [('text = "{jmup}"', "jump"), ('goal = "nowhere"', "nowhere"), ('if = ["tired"]', r"hints\[1\].if")],
)
def test_a_hint_with_a_mistake_is_refused(hint, message):
    with pytest.raises(UserError, match=message):
        field(f"hints = [{{ {hint} }}]")


@pytest.mark.parametrize(("look", "size"), [("lamp", 3), ("fire", 1)])
def test_lamps_and_fires_are_solid(look, size):
    play = field(f'props = [{{ look = "{look}", at = [0, 4], size = {size} }}]')
    play.send(north=127, ticks=60)
    assert 2 < play.hero.y < 3.8
