"""A playable game in one file. The kit adds its title screen, options, rebinding, pause, records and replays."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from funfair.art.shapes import box, cylinder, sphere
from funfair.base.arrays import Floats
from funfair.game import Game, Mode, Result
from funfair.geometry.poses import normalised, turns_about, turns_from_hpr
from funfair.input import stick
from funfair.sim.contract import Commands, Event, Frame, Outcome, Seat, Setup
from funfair.sim.datafile import Table, parse_data
from funfair.sim.progress import Progress, Record
from funfair.view import App, Crowd, GameView, Match
from funfair.view.shell import open_game
from funfair.view.ui import Label


class Level(Table, frozen=True):
    coins: Annotated[int, Meta(ge=1, le=1000)]
    size: Annotated[float, Meta(ge=5, le=15)]


def read_level(text: str, origin: str) -> Level:
    return parse_data(text, origin, "magpie-level", Level)


class Yard(Struct):
    birds: Floats
    coins: Floats
    scores: Floats


class Rules:
    tick_rate = 60
    command = np.dtype([("move", "f4", 2)])

    def __init__(self, setup: Setup) -> None:
        self.seats, self.level = setup.seats, read_level(setup.source, setup.level)

    def start(self, seed: int, progress: Progress | None = None) -> Yard:
        spots = np.random.default_rng(seed).uniform(-1, 1, (self.seats + self.level.coins, 3)) * (
            self.level.size,
            self.level.size,
            0,
        )
        return Yard(spots[: self.seats], spots[self.seats :], np.zeros(self.seats))

    def step(self, state: Yard, commands: Commands) -> list[Event]:
        moves = 0.1 * np.clip(commands["move"], -1, 1)  # online, a command may hold anything
        state.birds[:, :2] = np.clip(state.birds[:, :2] + moves, -self.level.size, self.level.size)
        touching = np.linalg.norm(state.birds[:, None] - state.coins, axis=2) < 1
        state.scores += touching.sum(axis=1)
        state.coins = state.coins[~touching.any(axis=0)]
        return []

    def observe(self, state: Yard, seat: Seat | None) -> Yard:
        return Yard(state.birds.copy(), state.coins.copy(), state.scores.copy())

    def outcome(self, state: Yard) -> Outcome | None:
        return None if len(state.coins) else Outcome(bool(state.scores.argmax() == 0), tuple(state.scores.tolist()))


class Bot:
    def __init__(self, rules: Rules, setup: Setup, seats: Sequence[Seat]) -> None:
        self.seats = seats

    def drive(self, seen: Yard, commands: Commands) -> None:
        for seat in self.seats:
            ways = seen.coins - seen.birds[seat]
            commands["move"][seat] = 0.4 * normalised(ways[np.linalg.norm(ways, axis=1).argmin()])[:2]


class View(GameView[Yard]):
    def __init__(self, app: App, match: Match, prepared: None) -> None:
        super().__init__(app, match, prepared)
        app.stage.place_body((0, -25, 20), turns_from_hpr((0, -42, 0)))
        app.stage.add(box(27, 27, 1, bevel=0.3).moved(z=-1.1).painted("#4f9a58"))
        self.birds = Crowd(app.stage, sphere(0.6), casts_shadow=True)
        self.coins = Crowd(app.stage, cylinder(0.5, 0.12).painted("#ffc23d", glow=1), casts_shadow=True)
        self.score = Label(app.canvas.anchor(self.hud, -1, 1), "", 60, -80, 72, bold=True)

    def draw(self, frame: Frame[Yard], seat: Seat) -> None:
        before, after = frame.before.birds, frame.after.birds
        tints = np.where(np.arange(len(after))[:, None] == seat, (1, 0.1, 0.2), (0.1, 0.2, 0.8))
        self.birds.place(before + (after - before) * frame.blend, tints=tints)
        self.coins.place(frame.after.coins, turns_about(2, 3 * frame.seconds))
        self.score.write(f"{frame.after.scores[seat]:.0f} coins")


def result(rules: Rules, setup: Setup, seen: Yard, seat: Seat | None, events: Sequence[Event]) -> Result:
    rows = [(int(bird), (f"Bird {bird + 1}", f"{seen.scores[bird]:.0f}")) for bird in np.argsort(-seen.scores)]
    own = float(seen.scores[seat or 0])
    return Result(
        f"{own:.0f} coins", ("", "Coins"), rows, [Record(setup.level, setup.mode, "Coins", own, f"{own:.0f}")]
    )


GAME = Game(
    name="magpie",
    title="Magpie",
    about="Grab more coins than the others.",
    level_folder=Path(__file__).with_name("levels"),
    levels=("yard",),
    modes=(Mode("grab", "Grab", "It ends with the last coin.", seats=4),),
    max_seats=8,
    actions=(
        stick(
            "move",
            "Move",
            left=("Left", "key:a", "pad:leftx-"),
            right=("Right", "key:d", "pad:leftx+"),
            down=("Down", "key:s", "pad:lefty-"),
            up=("Up", "key:w", "pad:lefty+"),
        ),
    ),
    command=lambda actions: (actions["move"].xy,),
    rules=f"{__name__}:Rules",
    bot=f"{__name__}:Bot",
    view=f"{__name__}:View",
    result=f"{__name__}:result",
    readers={"magpie-level": f"{__name__}:read_level"},
)

if __name__ == "__main__":
    open_game(GAME)
