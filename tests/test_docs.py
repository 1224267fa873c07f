"""The code in the docs runs, their files load, and their links and names lead somewhere."""

import inspect
import re
import runpy
import tomllib
from pathlib import Path
from pkgutil import iter_modules, resolve_name
from types import SimpleNamespace

import pytest
from running import output_of

from funfair import systems
from funfair.art import shapes
from funfair.game import installed_games
from funfair.sim.contract import Event, Setup
from funfair.sim.datafile import parse_data

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
# With no game's words to check them against.
SYSTEM_SCHEMAS = {
    "quests": "funfair.systems.quests.manager:QuestFile",
    "dialogue": "funfair.systems.dialogue.manager:DialogueFile",
    "cinematics": "funfair.systems.cinematics:CinematicFile",
    "items": "funfair.systems.inventory.manager:ItemFile",
    "brawler-stand-in": "funfair.art.models.stand_in:StandIn",  # its reader opens the model too
}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page].read_text("utf-8"), re.DOTALL | re.MULTILINE)


def pages_with(language):
    """test_tutorial.py follows the tutorial."""
    return [page for page in PAGES if page != "tutorial.md" and blocks(page, language)]


@pytest.fixture
def script_of(tmp_path, monkeypatch):
    """A page's blocks of Python, in order, are one program."""
    monkeypatch.chdir(tmp_path)

    def write(page):
        script = tmp_path / "page.py"
        script.write_text("\n".join(blocks(page, "python")), "utf-8")
        return script

    return write


@pytest.mark.parametrize("page", pages_with("python"))
def test_a_pages_python_runs(page, script_of, request, capsys):
    script = script_of(page)
    if re.search(r"\b(App|Mixer|ShowBase)\(", script.read_text("utf-8")):
        request.getfixturevalue("display")
        assert output_of(script)
    else:
        runpy.run_path(str(script), run_name="__main__")
        assert bool(capsys.readouterr().out) == ("print(" in script.read_text("utf-8"))


def test_the_wheels_forces_follow_the_car(script_of):
    view = runpy.run_path(str(script_of("wheels.md")))["CarView"]
    car = SimpleNamespace(aligning=0.5, on_gravel=1.0, speed=12.0)
    frame = SimpleNamespace(after=SimpleNamespace(car=car), events=[Event(1, 0, "crash")])
    assert view.feel(None, frame, 0) == (0.5, 1.0, 12.0, 1.0)


def test_the_contracts_own_test_passes(script_of):
    page = runpy.run_path(str(script_of("contract.md")))
    page["test_conformance"](page["CHECKS"][0], page["GAME"].modes[0].name)


def test_the_contracts_result_keeps_a_finishers_time(script_of):
    result = runpy.run_path(str(script_of("contract.md")))["result"]
    setup, seen = Setup("sprint", "stadium", "race", 2, 0, {}, ""), SimpleNamespace(tick=600, metres=[90, 100])
    slower, faster = (result(SimpleNamespace(tick_rate=60), setup, seen, seat, []) for seat in (0, 1))
    assert slower.rows == [(1, ("Player 2", "100")), (0, ("You", "90"))]
    assert (slower.records, [record.text for record in faster.records]) == ([], ["10.00 s"])


def test_the_shapes_take_the_arguments_that_are_listed():
    table = PAGES["view.md"].read_text("utf-8").partition("| Shape |")[2].partition("\n\n")[0]
    calls = re.findall(r"`(\w+)\((.*?)\)`", table)
    assert len(calls) > 10
    for name, listed in calls:
        assert ", ".join(inspect.signature(getattr(shapes, name)).parameters).startswith(listed)


@pytest.mark.parametrize("page", pages_with("toml"))
def test_a_pages_toml_parses_and_whole_files_load(page):
    readers = {kind: reader for game in installed_games() for kind, reader in game.readers.items()}
    for text in blocks(page, "toml"):
        if (kind := tomllib.loads(text).get("format")) in SYSTEM_SCHEMAS:
            parse_data(text, page, kind, resolve_name(SYSTEM_SCHEMAS[kind]))
        elif kind:
            resolve_name(readers[kind])(text, page)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page].read_text("utf-8")):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_cheat_sheets_names_exist():
    sheet = PAGES["cheatsheet.md"].read_text("utf-8")
    rows = re.findall(r"^\| [^`|]+ \| `([\w.]+)` \| (.*) \|$", sheet, re.MULTILINE)
    assert len(rows) > 15
    for module, names in rows:
        for name in re.findall(r"`([\w.]+)`", names):
            resolve_name(f"funfair.{module}.{name}")
    assert all(f"`{module.name}`" in sheet for module in iter_modules(systems.__path__))
