from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Meta

from funfair.sim.datafile import FieldError, Table, numbers_of, parse_data, read_file


class Wave(Table):
    enemy: Literal["drone", "tank"]
    count: Annotated[int, Meta(ge=1)] = 1
    speed: float = 1
    elite: bool = False


class Arena(Table):
    name: str
    waves: tuple[Wave, ...] = ()
    limit: int | None = None


GOOD = 'format = "arena"\nversion = 1\nname = "Pit"\n[[waves]]\nenemy = "drone"\n[[waves]]\nenemy = "tank"\ncount = 2\n'


def parse(text):
    return parse_data(text, "pit.toml", "arena", Arena)


@pytest.mark.parametrize("text", [GOOD, GOOD.replace("\n", "\r\n"), GOOD.partition("version = 1\n")[2]])
def test_a_good_file_becomes_frozen_structs(text):
    assert parse(text) == Arena("Pit", (Wave("drone"), Wave("tank", 2)))
    with pytest.raises(AttributeError):
        parse(text).name = "Hole"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("count", "cuont", "waves[2].cuont: no such key. Did you mean 'count'?"),
        ("name", "Name", "Name: no such key. Did you mean 'name'?"),
        ('enemy = "drone"', "", "waves[1].enemy: missing. Add a line `enemy = ...`."),
        ("tank", "tnak", "waves[2].enemy: 'tnak' is not known. Did you mean 'tank'?"),
        ("= 2", "= 0", "waves[2].count: expected a whole number of at least 1."),
        ("= 2", '= "2"', "waves[2].count: expected a whole number, got text in quotes."),
        ("= 2", f"= {10**30}", "waves[2].count: this number has too many digits."),
        ("count = 2", "speed = nan", "waves[2].speed: expected a finite number, got nan."),
        ("version = 1", "limit = 1.5", "limit: expected a whole number, got one with a point."),
        ("version = 1", "version = 2", "version: 2 is not a version that this release reads. It was made for a newer"),
        ('"arena"', '"ship"', "format: this is a 'ship' file, but a 'arena' file is needed here."),
        ("= 2", "= 2,5", "not valid TOML: Expected newline or end of document after a statement (at line 8"),
    ],
)
def test_a_mistake_names_the_file_the_field_and_the_fix(old, new, message):
    with pytest.raises(FieldError) as caught:
        parse(GOOD.replace(old, new))
    assert str(caught.value).startswith(f"pit.toml: {message}")


@pytest.mark.parametrize(
    ("old", "new", "fix"),
    [
        ('"Pit"', "“Pit”", "straight quotes"),
        ('"Pit"', '"Pit”', "straight quotes"),
        ('"Pit"', '"Pit', "not closed"),
        ('"Pit"', "Pit", "Put text in quotes"),
        ('"Pit"', '"C:\\Users"', "backslash"),
        ("= 2", "= 2,5", "decimal point"),
        ("= 2", "= .5", "each side of the point"),
        ("= 2", "= 02", "zero in front"),
        ("= 2", "= –2", "minus sign"),
        ("= 2", "= 2 m", "no unit"),
        ("= 2", "= True", "small letters"),
        (" = 2", ": 2", "not a colon"),
        (" = 2", "\xa0= 2", "invisible character"),
        ("= 2", "= 2\ncount = 3", "given twice"),
        ("= 2", "= { a = 1, }", "on one line"),
        ("= 2", "= " + "9" * 5000, "too many digits"),
        ("format", "My own level\nformat", "begin it with #"),
        ("format", "// Mine\nformat", "comment with #"),
        ("format", "{\\rtf1 format", "rich text"),
        ("format", "<!DOCTYPE html>", "web page"),
        ("format", "f\0o\0", "UTF-8"),
        ("\n", "\r", "line endings"),
        ('[[waves]]\nenemy = "drone"\n[[waves]]', "[waves]", "[[double brackets]]"),
    ],
    ids=lambda text: text[:20],
)
def test_a_slip_in_typing_or_saving_is_named(old, new, fix):
    with pytest.raises(FieldError) as caught:
        parse(GOOD.replace(old, new))
    assert fix in str(caught.value)


@pytest.mark.parametrize("line", ['"a\\nb" = 1', "a" * 50_000 + " = 1"], ids=["broken", "long"])
def test_what_a_message_quotes_is_kept_to_one_short_line(line):
    with pytest.raises(FieldError, match=r"^pit\.toml: .{3,1001}: no such key"):
        parse(f"{line}\n{GOOD}")


@pytest.mark.parametrize(
    "text",
    ["a = " + "[" * 5000, "a." * 500_000 + "a = 1", "[" + "'a' . \"b\"." * 20 + "c]"],
    ids=["lists", "keys", "quoted"],
)
def test_deep_nesting_is_refused(text):
    with pytest.raises(FieldError, match=r"pit\.toml.*nested too deeply"):
        parse(text)


def test_a_file_may_be_saved_by_notepad(tmp_path):
    path = tmp_path / "pit.toml"
    path.write_text(GOOD, "utf-8-sig", newline="\r\n")
    assert read_file(path, lambda text, origin: (parse(text), origin)) == (parse(GOOD), str(path))


@given(st.integers(0, len(GOOD)), st.integers(0, 8), st.text("[]{}=\"'.,#\n 0-9aeé", max_size=6))
def test_any_typo_loads_or_gets_one_line_that_names_the_file(at, cut, typed):
    try:
        assert isinstance(parse(GOOD[:at] + typed + GOOD[at + cut :]), Arena)
    except FieldError as error:
        assert str(error).startswith("pit.toml: ")
        assert "\n" not in str(error)


def test_numbers_keep_their_declared_types():
    rows = numbers_of([Wave("drone"), Wave("tank", 2, 0.5, True)])
    assert rows.dtype.names == ("count", "speed", "elite")
    assert rows.tolist() == [(1, 1.0, False), (2, 0.5, True)]
