"""Loads TOML that people write into frozen structs, with errors that name the file, the field and the fix."""

import math
import re
import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np
from msgspec import inspect

from funfair.base.arrays import Records
from funfair.base.errors import UserError, suggest
from funfair.base.files import read_text
from funfair.sim.toml_slips import advice

SIZE_LIMIT = 2 * 2**20
MOST_DOTS = 32  # in one key. The parser's time and memory go by the square of their number

_DEEP_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MOST_DOTS + 1}}}""")
_LONGEST_QUOTE = 1000

_PLAIN_WORDS = {
    " | null": "",
    "`array`, got `object`": "a list, got one table. Write its heading in [[double brackets]]",
    "`int`, got `float`": "a whole number, got one with a point",
    "`date`": "a date",
    "`time`": "a time",
    "`float`": "a number",
    "`int`": "a whole number",
    "`str`": "text in quotes",
    "`bool`": "true or false",
    "`array`": "a list in [brackets]",
    "`object`": "a table",
    ">=": "of at least",
    "<=": "of at most",
    "of length of": "with a length of",
}


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The base of every struct that is read from a data file, so that a misspelt key is an error."""


class FieldError(UserError):
    """A mistake at one field of a data file."""

    def __init__(self, field: str, problem: str, origin: str = "") -> None:
        super().__init__(": ".join(filter(None, (origin, _one_line(field), _one_line(problem)))))
        self.field, self.problem = field, problem

    def at(self, origin: str) -> "FieldError":
        """The same mistake, with the name of its file."""
        return FieldError(self.field, self.problem, origin)


Schema = TypeVar("Schema", bound=Table)
Content = TypeVar("Content")


def read_file(path: Path, reader: Callable[[str, str], Content]) -> Content:
    """Gives a reader the file's text and its name."""
    return reader(read_text(path, SIZE_LIMIT), str(path))


def parse_toml(text: str, origin: str) -> dict[str, Any]:
    if _DEEP_KEY.search(text):
        raise FieldError("", f"its tables are nested too deeply. A key has {MOST_DOTS} dots at most.", origin)
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise FieldError("", "not valid TOML: its lists are nested too deeply.", origin) from error
    except tomllib.TOMLDecodeError as error:
        raise FieldError("", f"not valid TOML: {error}. {advice(text, str(error))}".rstrip(), origin) from error
    except ValueError as error:
        raise FieldError("", "not valid TOML: a number has too many digits.", origin) from error


def parse_data(text: str, origin: str, kind: str, schema: type[Schema], version: int = 1) -> Schema:
    """Reads a file that says `format = kind`. `origin` is the name to show in errors."""
    content = parse_toml(text, origin)
    if (stated := content.pop("format", kind)) != kind:
        raise FieldError("format", f"this is a {stated!r} file, but a {kind!r} file is needed here.", origin)
    if (stated := content.pop("version", version)) != version:
        newer = isinstance(stated, int) and stated > version
        fix = "It was made for a newer release of Funfair." if newer else f"Write version = {version}."
        raise FieldError("version", f"{stated!r} is not a version that this release reads. {fix}", origin)
    return convert_data(content, schema, origin)


def convert_data(content: dict[str, Any], schema: type[Schema], origin: str = "") -> Schema:
    """As `parse_data`, for one table that is already parsed."""
    try:
        _check_numbers(content, "", origin)
        return msgspec.convert(content, schema)
    except RecursionError as error:
        raise FieldError("", "its tables are nested too deeply.", origin) from error
    except msgspec.ValidationError as error:
        raise _explained(str(error), schema).at(origin) from error


def numbers_of(tables: Sequence[msgspec.Struct]) -> Records:
    """The numeric fields of some structs of one type, as a record array that a kernel can read."""
    kinds = {float: "f8", int: "i8", bool: "?"}
    first = {name: type(value) for name, value in msgspec.structs.asdict(tables[0]).items() if type(value) in kinds}
    # A float field may hold a default such as 1, which must not make whole numbers of the other rows.
    described = inspect.type_info(type(tables[0]))
    first |= {name: float for name in first if isinstance(_type_at(described, name), inspect.FloatType)}
    layout = np.dtype([(name, kinds[kind]) for name, kind in first.items()], align=True)
    return np.array([tuple(getattr(table, name) for name in first) for table in tables], layout)


def _one_line(text: str) -> str:
    """A message quotes the file, which may hold anything."""
    half = _LONGEST_QUOTE // 2
    text = text if len(text) <= _LONGEST_QUOTE else f"{text[:half]}…{text[-half:]}"
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


def _check_numbers(value: object, field: str, origin: str) -> None:
    if isinstance(value, dict):
        for key, item in value.items():
            _check_numbers(item, f"{field}.{key}" if field else key, origin)
    elif isinstance(value, list):
        for place, item in enumerate(value, 1):
            _check_numbers(item, f"{field}[{place}]", origin)
    elif isinstance(value, float) and not math.isfinite(value):
        raise FieldError(field, f"expected a finite number, got {value}.", origin)
    elif isinstance(value, int) and not -(2**63) <= value < 2**63:
        raise FieldError(field, "this number has too many digits.", origin)


def _explained(message: str, schema: type[Table]) -> FieldError:
    complaint, _, place = message.rpartition(" - at `$") if " - at `$" in message else (message, "", "")
    path = place.rstrip("`").lstrip(".")
    expected = _type_at(inspect.type_info(schema), path)
    # People count the tables in a file from one.
    field = re.sub(r"\[(\d+)\]", lambda index: f"[{int(index[1]) + 1}]", path)
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", complaint, re.DOTALL):
        keys = [known.encode_name for known in expected.fields] if isinstance(expected, inspect.StructType) else []
        return FieldError(f"{field}.{found[1]}".lstrip("."), f"no such key. {suggest(found[1], keys)}")
    if found := re.fullmatch(r"Object missing required field `(.*)`", complaint):
        return FieldError(f"{field}.{found[1]}".lstrip("."), f"missing. Add a line `{found[1]} = ...`.")
    if (found := re.fullmatch(r"Invalid enum value '(.*)'", complaint)) and isinstance(expected, inspect.LiteralType):
        return FieldError(field, f"'{found[1]}' is not known. {suggest(found[1], map(str, expected.values))}")
    for jargon, plain in _PLAIN_WORDS.items():
        complaint = complaint.replace(jargon, plain)
    return FieldError(field, f"{complaint[0].lower()}{complaint[1:]}.")


def _type_at(kind: inspect.Type, path: str) -> inspect.Type:
    for name, _index in re.findall(r"(\w+)|\[(\d+)\]", path):
        if isinstance(kind, inspect.StructType):
            kind = next((field.type for field in kind.fields if name in (field.name, field.encode_name)), kind)
        elif isinstance(kind, inspect.CollectionType):
            kind = kind.item_type
        if isinstance(kind, inspect.UnionType):
            kind = kind.types[0]
    return kind
