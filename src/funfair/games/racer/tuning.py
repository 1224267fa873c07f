"""The numbers that decide how the racer feels. data/tuning.toml says what each one means."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from funfair.sim.datafile import Table, parse_data

DATA = Path(__file__).parent / "data"

Amount = Annotated[float, Meta(gt=0, le=1_000)]
Share = Annotated[float, Meta(ge=0, le=1)]


class Ship(Table, frozen=True):
    name: str
    about: str
    cruise: Amount
    top: Amount
    thrust: Amount
    agility: Amount
    response: Amount
    shield: Amount
    regeneration: Amount
    mass: Amount
    gate_keeps: Share


class Physics(Table, frozen=True):
    drag: Amount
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
    return parse_data(text, origin, "racer-tuning", Tuning)


TUNING = read_tuning((DATA / "tuning.toml").read_text("utf-8"), "tuning.toml")
