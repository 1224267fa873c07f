"""Loads TOML into frozen structs, and shows what a person is told about a mistake."""

from typing import Annotated, Literal

from msgspec import Meta

from funfair.base.errors import UserError
from funfair.sim.datafile import Table, parse_data


class Wave(Table, frozen=True):
    enemy: Literal["drone", "tank"]
    count: Annotated[int, Meta(ge=1)] = 1


class Arena(Table, frozen=True):
    name: str
    waves: tuple[Wave, ...]


TEXT = """
format = "arena"
version = 1
name = "The Pit"
waves = [{ enemy = "drone", count = 12 }, { enemy = "tank" }]
"""

print(parse_data(TEXT, "pit.toml", "arena", Arena))

for right, wrong in ("count", "cuont"), ("tank", "tnak"), ("12", "0"):
    try:
        parse_data(TEXT.replace(right, wrong), "pit.toml", "arena", Arena)
    except UserError as error:
        print(error)
