"""`funfair check` reads every data file, and refuses each mistake with its field and its fix."""

import re
import shutil
from pathlib import Path

import pytest
import typer
from games.adventure.playing import Play

from funfair.base.errors import UserError
from funfair.cli.files import check
from funfair.games.adventure import DATA, GAME
from funfair.games.adventure.island import read_island
from funfair.games.adventure.story import check_story_file
from funfair.games.adventure.tuning import read_tuning

DOCS = Path(__file__).parents[3] / "docs"


def changed(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    return text.replace(old, new, 1)


def test_every_file_of_the_game_is_good(capsys):
    files = sorted(DATA.rglob("*.toml"))
    check(files)
    assert capsys.readouterr().out.count(": a good ") == len(files) == 12


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("quests", 'after = ["washed-up"]', 'after = ["court"]', "fen.*court"),
        ("quests", 'after = ["fen", "steps"]', 'after = ["fen", "stairs"]', r"quests\[4\].after.*'stairs'"),
        ("quests", '"give moth-charm"', '"give moth-charn"', "no item 'moth-charn'.*'moth-charm'"),
        ("dialogue", 'effects = ["start kite"]', "", "'kite' can never start"),
        ("dialogue", '"advance stew.return"', '"advance stew.ladle"', "'stew.return' can never be done"),
        ("dialogue", '"play ending"', '"play endings"', "no cinematic 'endings'"),
        ("items", '"heal 45"', '"heel 45"', "'heel' is not a word.*'heal'"),
        ("cinematics", "keeper: YOU ARE", "keepr: YOU ARE", r"not in \[speakers\]"),
    ],
)
def test_a_story_file_is_checked_with_those_beside_it(tmp_path, capsys, file, old, new, message):
    path = shutil.copytree(DATA / "island", tmp_path / "my story") / f"{file}.toml"
    path.write_text(changed(path, old, new), "utf-8")
    with pytest.raises(typer.Exit):
        check([path])
    assert re.search(message, capsys.readouterr().err)


def test_a_quest_file_alone_is_checked_too():
    with pytest.raises(UserError, match="'lost' can never start: nothing starts it"):
        check_story_file('format = "quests"\nquests = [{ id = "lost", name = "Lost" }]', "alone.toml")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("at = [0, -62] }", "at = [50, -62] }", "start.at: this is in the sea"),
        ("at = [7, 6]", "at = [7, 6, 1, 1]", r"things\[5\].at"),
        ("at = [7, 6]", "at = [97, 6, 4]", r"things\[5\].at: this is off the edge"),
        ("at = [-8, 4, 4]", "at = [-8, 1e3, 4]", r"part\[1\].at: this is off the edge"),
        ('item = "saltberry"', 'item = "saltbery"', r"things\[5\].item.*'saltberry'"),
        ('id = "berries"', 'id = "coil"', r"part\[2\].id.*used twice"),
        ('kind = "waystone"', 'kind = "person"', r"things\[4\].id: there is no conversation 'stone'"),
        ('"skitter", "skitter"', '"skitter", "kraken"', r"packs\[1\].kinds\[2\]"),
        ("reach = 9 }", 'reach = 9, shield = "coyl" }', r"packs\[1\].shield.*'coil'"),
        ('inputs = ["coil"]', 'inputs = ["coyl"]', r"part\[3\].inputs.*'coil'"),
        ('{ id = "gate", at', '{ id = "gait", at', r"solids\[1\].id.*'gate'"),
        ('"island/items"', '"../../etc/items"', r"include\[1\].*not known"),
        ('"island/items"', '"island/items", "island/quests"', "quests: a quests file is included too"),
        ('"opened halfway"', '"opened halfwy"', "no object 'halfwy'.*'halfway'"),
        ("auto = true", "", "'training' can never start"),
        ('"use font"', '"lick font"', r"guide\[4\].do\[1\]"),
        ('until = ["opened chest"]', 'until = ["hurt"]', r"guide\[1\].until"),
        ("size = 160", "size = 16000", "size.*at most 600"),
        ("groves =", "grooves =", "no such key.*'groves'"),
    ],
)
def test_mistakes_in_a_world(old, new, message):
    with pytest.raises(UserError, match=f"^yard.toml: .*{message}"):
        read_island(changed(GAME.tutorial["level"], old, new), "yard.toml")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('attack = "whirl"', 'attack = "twirl"', r"moves\[2\].then.attack.*'whirl'"),
        ("frames = [26, 30]", "frames = [26, 90]", r"foes.skitter.moves\[1\].boxes\[1\].frames"),
        ("volley = { frame = 40, speed = 10 }", "", "either `boxes` or a `volley`"),
    ],
)
def test_mistakes_in_the_tuning(old, new, message):
    with pytest.raises(UserError, match=message):
        read_tuning(changed(DATA / "tuning.toml", old, new), "tuning.toml")


def test_the_world_in_the_docs_can_be_finished(tmp_path):
    path = tmp_path / "my [first] isle.v2.toml"
    path.write_text(re.search(r"```toml\n(.*?)```", (DOCS / "worlds.md").read_text("utf-8"), re.DOTALL)[1], "utf-8")
    play = Play(GAME.setup(path))
    play.bot_until(seconds=120)
    assert play.session.outcome.won
