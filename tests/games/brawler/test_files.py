"""Each mistake in a stage or a character is refused with its field and its fix."""

import pytest

from funfair.base.errors import UserError
from funfair.games.brawler import GAME
from funfair.games.brawler.cast import BOSSES, CAST, DATA, ENEMIES
from funfair.games.brawler.characters import read_armoury, read_character
from funfair.games.brawler.stages import read_level

STAGE, STORY, FIGHTER, BOSS = "levels/disco", "levels/story", "characters/suzu", "characters/velour"
READERS = {STAGE: read_level, STORY: read_level, FIGHTER: read_character, BOSS: read_character, "weapons": read_armoury}


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (STAGE, '"bouncer"', '"bounser"', r"checkpoints\[1\].enemies\[1\].kind.*'bouncer'"),
        (STAGE, "start = { at = [20,", "start = { at = [21,", r"checkpoints\[2\].start.at.*where the one before ends"),
        (STAGE, "at = [80, 2.25]", "at = [80, 3]", "runs straight"),
        (STAGE, "arena = 4", "arena = 5", "only 4 checkpoints"),
        (STAGE, "[8.5, 12.5]", "[12.5, 8.5]", "distance: put the smaller"),
        (STAGE, "[8.5, 12.5]", "[2, 8.5]", "at least 7"),
        (STAGE, "[[2, 1.75]", "[[9, 1.75]", "limits: X must reach"),
        (STAGE, "at = [6.0, 3.8]", "at = [6.0, 9]", "outside its section"),
        (STAGE, '"table"', '"drum"', "only a crate"),
        (STAGE, '"velour", side', '"velour", count = 2, side', "one boss at most"),
        (STAGE, "wave = 2", "wave = 4", "wave 3 has nobody"),
        (STAGE, 'place = "bar"', "crowd = 37", "at most 36"),
        (STAGE, 'place = "bar"', "times = 2", "counts a goal"),
        (STAGE, "brawler-stage", "brawler-character", "'brawler-stage' file is needed"),
        (STORY, '"park"', '"parc"', r"stages\[4\].*'park'"),
        (FIGHTER, 'punch = "cross"', 'punch = "crosss"', r"moves\[1\].then.punch.*'cross'"),
        (FIGHTER, "frames = [3, 5]", "frames = [3, 50]", r"moves\[1\].hits\[1\].frames"),
        (FIGHTER, "lunge = [1, 4,", "lunge = [1, 400,", r"moves\[2\].lunge"),
        (FIGHTER, 'opens = { stand = "special" }\n', "", "a fighter needs"),
        (BOSS, '"pose"]', '"poise"]', r"patterns\[1\].*'pose'"),
        (BOSS, 'counter = "spin"', "", "counter"),
        (BOSS, 'shot = "wave"', "", "go with `shot`"),
        ("weapons", 'name = "hurl"', 'name = "toss"', "'hurl' is missing"),
    ],
)
def test_a_mistake_is_named(file, old, new, message):
    text = (DATA / f"{file}.toml").read_text("utf-8")
    assert old in text
    with pytest.raises(UserError, match=f"mine.toml: .*{message}"):
        READERS[file](text.replace(old, new, 1), "mine.toml")


def test_the_story_goes_from_a_foggy_evening_to_a_sunny_afternoon_and_uses_everyone():
    stages = GAME.build_rules(GAME.setup()).stages
    assert [stage.scenery for stage in stages] == list(GAME.levels[1:])
    assert [stage.fog for stage in stages] == sorted((stage.fog for stage in stages), reverse=True)
    kinds = [{group.kind for point in stage.checkpoints for group in point.enemies} for stage in stages]
    assert set().union(*kinds) == {*ENEMIES, *BOSSES}
    assert [stage.scenery for stage, own in zip(stages, kinds, strict=True) if own & {*BOSSES}] == [
        *("disco", "laboratory", "mansion")
    ]
    speakers = {line.who for scene in GAME.build_rules(GAME.setup()).scenes for line in scene}
    assert speakers <= {*CAST.ids, "", "Nana Pilar"}
