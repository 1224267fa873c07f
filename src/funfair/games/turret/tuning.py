"""The numbers that decide how the turret shooter feels. data/tuning.toml says what each one means."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from funfair.games.turret.state import Kind, Upgrade
from funfair.sim.datafile import FieldError, Table, parse_data, read_file

DATA = Path(__file__).parent / "data"

Amount = Annotated[float, Meta(ge=0.001, le=1_000)]
Extra = Annotated[float, Meta(ge=0, le=1_000)]
Few = Annotated[float, Meta(ge=1, le=50)]


class Turret(Table, frozen=True):
    hull: Amount
    repair: Extra
    window_distance: Amount
    window_radius: Amount
    sight_range: Amount
    assist: Extra
    combo_seconds: Amount
    combo_step: Few
    most_multiplier: Few
    wave_bonus: Extra
    shell_rate: Amount
    shell_speed: Amount
    shell_damage: Amount
    shell_heat: Amount
    cooling: Amount
    charge_seconds: Amount
    least_charge: Amount
    beam_damage: Amount
    beam_radius: Amount
    beam_rest: Amount
    missiles: Few
    missile_load: Amount
    lock_seconds: Amount
    missile_speed: Amount
    missile_damage: Amount
    blast_radius: Amount


class Card(Table, frozen=True):
    title: str
    about: str
    gain: Annotated[float, Meta(gt=0, le=50)]


class Enemy(Table, frozen=True):
    name: str
    radius: Amount
    hull: Amount
    points: Annotated[int, Meta(ge=0, le=100_000)]
    about: str = ""
    shield: Extra = 0.0
    speed: Extra = 0.0
    range: Extra = 0.0
    sway: Extra = 0.0
    rest: Extra = 0.0
    windup: Amount = 1.0
    fires: Literal["", "bolt", "torpedo", "mite"] = ""
    volley: Annotated[int, Meta(ge=1, le=50)] = 1
    damage: Extra = 0.0
    cannon: Extra = 1.0
    beam: Extra = 1.0
    missiles: Extra = 1.0
    opens: Amount = 1.0
    dodges: bool = False
    jams: bool = False


class Tuning(Table, frozen=True):
    turret: Turret
    upgrades: Annotated[tuple[Card, ...], Meta(min_length=len(Upgrade), max_length=len(Upgrade))]
    enemies: tuple[Enemy, ...]


def read_tuning(text: str, origin: str) -> Tuning:
    tuning = parse_data(text, origin, "turret-tuning", Tuning)
    names = [kind.name.lower() for kind in Kind]
    if [enemy.name for enemy in tuning.enemies] != names:
        raise FieldError("enemies", f"list these, in this order: {', '.join(names)}.", origin)
    return tuning


TUNING = read_file(DATA / "tuning.toml", read_tuning)
