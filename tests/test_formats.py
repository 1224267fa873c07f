"""Every key of every format is on the page that docs/formats.md names for it."""

import re
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

import pytest
from msgspec import inspect

from funfair.game import installed_games
from funfair.sim.datafile import Table
from funfair.systems.circuits.kinds import KINDS

ROOT = Path(__file__).parents[1]
INDEX = dict(re.findall(r"^\| `([\w.-]+)`[^|]*\|.*\]\((\w+\.md)", (ROOT / "docs/formats.md").read_text("utf-8"), re.M))
SCHEMAS = {
    "racer-track": "games.racer.track:Track",
    "racer-tuning": "games.racer.tuning:Tuning",
    "turret-level": "games.turret.level:Level",
    "turret-tuning": "games.turret.tuning:Tuning",
    "drive-scenario": "games.drive.scenario:Scenario",
    "brawler-stage": "games.brawler.stages:Stage",
    "brawler-story": "games.brawler.stages:Story",
    "brawler-character": "games.brawler.characters:Character",
    "brawler-weapons": "games.brawler.characters:Armoury",
    "brawler-stand-in": "art.models.stand_in:StandIn",
    "adventure-world": "games.adventure.level:Level",
    "adventure-place": "games.adventure.level:Site",
    "adventure-tuning": "games.adventure.tuning:TuningFile",
    "quests": "systems.quests.manager:QuestFile",
    "dialogue": "systems.dialogue.manager:DialogueFile",
    "cinematics": "systems.cinematics:CinematicFile",
    "items": "systems.inventory.manager:ItemFile",
    "atlas": "systems.atlas.icons:AtlasFile",
    "circuit": "systems.circuits.wiring:_Wiring",
    "movement": "systems.character.body:Movement",
    "camera": "systems.orbit:Boom",
    "rewind": "systems.rewind.rewinding:Recall",
    "dodgems-level": "template.dodgems.rules:Level",
    "settings": "sim.settings:Settings",
    "GAME-progress": "sim.progress:Progress",
    "funfair-replay": "sim.replay:Replay",
    "funfair-drive": "games.drive.logs.storage:_File",
}
# A game's format may hold a system's tables, whose keys are then on that system's page.
SYSTEM_PAGES = {
    **dict.fromkeys(["character", "navigation", "rewind"], "movement.md"),
    **dict.fromkeys(["quests", "dialogue", "cinematics"], "quests.md"),
    "inventory": "inventory.md",
    "atlas": "map.md",
}


def keys_in(kind, seen):
    """Each key, at any depth, with the struct that has it."""
    if isinstance(kind, inspect.StructType):
        if kind.cls not in seen:
            seen.add(kind.cls)
            for field in kind.fields:
                yield kind.cls, field.encode_name
                yield from keys_in(field.type, seen)
        return
    parts = [getattr(kind, name, None) for name in ("type", "item_type", "value_type")]
    for part in filter(None, [*parts, *getattr(kind, "types", ()), *getattr(kind, "item_types", ())]):
        yield from keys_in(part, seen)


@cache
def names_on(page):
    """The words that are set as code."""
    text = (ROOT / "docs" / page).read_text("utf-8")
    return set(re.findall(r"\w+", " ".join(re.findall(r"```toml.*?```|`[^`\n]+`", text, re.DOTALL))))


@pytest.mark.parametrize("name", SCHEMAS)
def test_every_key_is_documented(name):
    schemas = [resolve_name(f"funfair.{SCHEMAS[name]}"), *(KINDS if name == "circuit" else ())]
    keys = {key for schema in schemas for key in keys_in(inspect.type_info(schema), set())}
    missing = [
        f"{owner.__name__}.{key}"
        for owner, key in keys
        if key not in names_on(INDEX[name]) | names_on(SYSTEM_PAGES.get(owner.__module__.split(".")[2], INDEX[name]))
    ]
    assert keys
    assert not missing, " ".join(sorted(missing))


def numbers_in(kind):
    parts = [getattr(kind, name, None) for name in ("type", "item_type", "value_type")]
    if isinstance(kind, inspect.IntType | inspect.FloatType):
        yield kind
    for part in filter(None, [*parts, *getattr(kind, "types", ()), *getattr(kind, "item_types", ())]):
        yield from numbers_in(part)


def test_every_number_that_people_write_has_a_least_and_a_most():
    schemas = [*KINDS, *(resolve_name(f"funfair.{schema}") for schema in SCHEMAS.values())]
    tables = {owner for schema in schemas for owner, _ in keys_in(inspect.type_info(schema), set())}
    unbounded = {
        f"{table.__name__}.{field.name}"
        for table in tables
        if issubclass(table, Table)
        for field in inspect.type_info(table).fields
        for number in numbers_in(field.type)
        if (number.ge, number.gt) == (None, None) or (number.le, number.lt) == (None, None)
    }
    assert unbounded == {"Stage.arena"}  # which its reader holds to the number of checkpoints


def test_check_takes_every_format_that_people_write():
    written = {name for name, schema in SCHEMAS.items() if issubclass(resolve_name(f"funfair.{schema}"), Table)}
    assert written - {kind for game in installed_games() for kind in game.readers} == {"dodgems-level"}


def test_the_index_has_every_format():
    sources = "".join(path.read_text("utf-8") for path in ROOT.glob("src/**/*.py"))
    named = set(re.findall(r'parse_data\([^()"]*"([\w-]+)"', sources))
    assert named | {kind for game in installed_games() for kind in game.readers} <= SCHEMAS.keys() <= INDEX.keys()
