"""The numbers that decide how the racer feels. data/tuning.toml says what each one means."""

import re
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from funfair.sim.datafile import FieldError, Table, parse_data, read_file

DATA = Path(__file__).parent / "data"

Amount = Annotated[float, Meta(ge=0.001, le=1_000)]
Rate = Annotated[float, Meta(ge=0.001, le=60)]  # any more would overshoot within a tick
Share = Annotated[float, Meta(ge=0, le=1)]


class Ship(Table, frozen=True):
    name: Annotated[str, Meta(max_length=20)]
    about: Annotated[str, Meta(max_length=200)]
    cruise: Amount
    top: Amount
    thrust: Rate
    agility: Amount
    response: Rate
    shield: Amount
    regeneration: Amount
    mass: Amount
    gate_keeps: Share


class Physics(Table, frozen=True):
    drag: Rate
    brake: Amount
    reverse: Amount
    chain_links: Amount
    chain_hold: Amount
    chain_fade: Amount
    pad_kick: Amount
    boost_speed: Amount
    boost_cost: Amount
    boost_floor: Amount
    draft_speed: Amount
    draft_reach: Amount
    draft_width: Amount
    calm: Amount
    bubble: Amount
    bump_damage: Amount
    gate_damage: Amount
    gate_height: Amount
    gravity: Amount
    least_lift: Amount
    most_lift: Amount
    jump_kick: Amount
    fall_damage: Amount
    respawn_delay: Amount
    respawn_speed: Amount
    grace: Amount
    drain_after: Amount
    drain: Share
    missile_speed: Amount
    missile_damage: Amount
    mine_damage: Amount
    burst_damage: Amount
    burst_reach: Amount
    hit_keeps: Share


class Tuning(Table, frozen=True):
    physics: Physics
    ships: Annotated[tuple[Ship, ...], Meta(min_length=1, max_length=100)]


def read_tuning(text: str, origin: str) -> Tuning:
    tuning = parse_data(text, origin, "racer-tuning", Tuning)
    names = [ship.name.lower() for ship in tuning.ships]
    for number, name in enumerate(names, 1):
        if not re.fullmatch(r"\w([\w -]*\w)?", name):  # it also names the file of the ship's model
            raise FieldError(f"ships[{number}].name", "use letters and digits, with any spaces or - inside.", origin)
        if names.index(name) < number - 1:
            raise FieldError(f"ships[{number}].name", f"another ship is called '{name}'.", origin)
    return tuning


TUNING = read_file(DATA / "tuning.toml", read_tuning)
