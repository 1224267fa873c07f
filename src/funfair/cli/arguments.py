"""The arguments that several commands share."""

import math
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from funfair.base.errors import UserError

if TYPE_CHECKING:
    from funfair.game import Game
    from funfair.sim.contract import Setup
    from funfair.view.app import Vr

LARGEST_PICTURE = 8192


def _finite(value: float | None) -> float | None:
    if value is not None and not math.isfinite(value):
        raise typer.BadParameter("must be a number of seconds")
    return value


GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game that `funfair list` shows.")]
Level = Annotated[str | None, typer.Option(metavar="NAME|FILE", help="One of the game's levels, or a file.")]
Mode = Annotated[str | None, typer.Option(metavar="NAME", help="One of the game's modes.")]
Seats = Annotated[int | None, typer.Option(metavar="N", help="People and bots together.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Decides all that is random.")]
Options = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="An option that `funfair list` shows.")
]
Seconds = Annotated[
    float | None, typer.Option(metavar="S", min=0, max=1e9, callback=_finite, help="Stop after this much play.")
]
At = Annotated[float, typer.Option(metavar="S", min=0, max=1e9, callback=_finite, help="Seconds of play first.")]
RecordTo = Annotated[Path | None, typer.Option(metavar="FILE", help="Save a replay here.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
UseVr = Annotated[bool, typer.Option("--vr", help="In a headset, through OpenXR.")]
UseSimulator = Annotated[bool, typer.Option("--vr-sim", help="In a simulated headset, worked by the mouse and keys.")]
SimProfile = Annotated[str | None, typer.Option(metavar="full|rotation", help="What the simulated headset tracks.")]
SimEyes = Annotated[int | None, typer.Option(metavar="1|2", min=1, max=2, help="How many eyes the simulator shows.")]


def headset(vr: bool, simulate: bool, profile: str | None, eyes: int | None) -> "Vr":
    from funfair.view import Simulated

    if vr and simulate:
        raise UserError("Choose either --vr, for a headset, or --vr-sim, for the simulator.")
    if not simulate:
        if profile or eyes:
            raise UserError("--sim-profile and --sim-eyes are for the simulator. Add --vr-sim.")
        return "openxr" if vr else None
    if (name := (profile or "full").lower()) not in ("full", "rotation"):
        raise UserError(f"--sim-profile is full or rotation, not '{profile}'.")
    return Simulated("full" if name == "full" else "rotation", eyes or 1)


def game_and_setup(
    name: str, level: str | None, mode: str | None, seats: int | None, seed: int | None, options: list[str] | None
) -> tuple["Game", "Setup"]:
    from funfair.game import find_game

    if unpaired := [option for option in options or () if "=" not in option]:
        raise UserError(f"--set takes NAME=VALUE, such as laps=5, not '{unpaired[0]}'.")
    game = find_game(name)
    return game, game.setup(level, mode, seats, seed or 0, dict(option.split("=", 1) for option in options or ()))


def picture_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,6})\s*[xX×]\s*(\d{1,6})\s*", text)
    if not found or not all(16 <= int(side) <= LARGEST_PICTURE for side in found.groups()):
        raise UserError(f"--size takes WxH, such as 1280x720, each from 16 to {LARGEST_PICTURE}, not '{text}'.")
    return int(found[1]), int(found[2])
