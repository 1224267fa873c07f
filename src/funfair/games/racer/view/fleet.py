"""Everything that moves: ships with their flames, trails and bubbles, and what they fire."""

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.models import model
from funfair.art.shapes import lathe, sheet, sphere
from funfair.base.arrays import Floats, Records
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import Seen, Status
from funfair.games.racer.view.placing import HOVER, Placer, Riders, bounded
from funfair.games.racer.view.ships import design_of, flames, pilot_colours
from funfair.geometry.poses import dot, turned, turns_from_hpr, within
from funfair.sim.contract import Frame
from funfair.view import Crowd, Material, Stage, Trails

SIGHT = 900.0  # metres; beyond it a ship is under a pixel, and its trail stands for it
_PAINT = Material(gloss=1.0, rim=0.8)
_FLAME = Material(
    lit=False,
    blend="light",
    surface="float heat = 1.0 - uv.y; albedo = (albedo * 2.5 + 1.6 * heat * heat) * heat * abs(dot(normal, view));",
)
BUBBLE = Material(
    lit=False,
    blend="light",
    surface="albedo *= (0.015 + 1.3 * pow(1.001 - abs(dot(normal, view)), 4.0)) * smoothstep(3.0, 8.0, range);",
)
_POOL = Material(lit=False, blend="light", surface="float fall = max(1.0 - dot(uv, uv), 0.0); albedo *= fall * fall;")


def ship_meshes(rules: RacerRules) -> list[Mesh]:
    return [model(f"racer/{ship.name}", design_of(ship.name).body()) for ship in rules.tuning.ships]


def attitudes(riders: Riders, slope: Floats) -> Floats:
    """How each ship yaws, pitches and banks within the tube's frame."""
    pace = np.maximum(np.abs(riders.speed), 60)
    return turns_from_hpr(
        np.array([-55 * riders.drift / pace, 57 * slope + 80 * riders.climb / pace, 0.8 * riders.drift]).T
    )


class Fleet:
    def __init__(self, stage: Stage, rules: RacerRules, placer: Placer, meshes: list[Mesh]) -> None:
        self._placer = placer
        self.colours = pilot_colours(rules.seats)
        self.positions: Floats = np.zeros((rules.seats, 3))
        self.frames: Floats = np.zeros((rules.seats, 4))
        self._flashed_at = np.full(rules.seats, -np.inf)
        designs = [design_of(ship.name) for ship in rules.tuning.ships]
        self._tails = np.array([(0, design.nozzles[0][1], 0) for design in designs])
        self._bodies = [Crowd(stage, mesh, _PAINT, casts_shadow=True) for mesh in meshes]
        self._flames = [Crowd(stage, flames(design), _FLAME) for design in designs]
        self._bubbles = Crowd(stage, sphere(rules.tuning.physics.bubble * 1.12, 24), BUBBLE)
        across, along = np.meshgrid([-1, -0.3, 0.3, 1], [-1, 1])
        pool = sheet(np.stack([2.2 * across, 4 * along - 1, 0.25 + 0.2 * across**2], -1)).mapped(across, along)
        self._pools = Crowd(stage, pool, _POOL)
        self._trails = Trails(stage, 1.5 * self.colours + 0.06, width=0.5, seconds=0.32)
        self._missiles = Crowd(stage, model("racer/missile", _missile()))
        self._mines = Crowd(stage, model("racer/mine", _mine()))

    def flash(self, seat: int, seconds: float) -> None:
        """Lights up a ship's bubble."""
        self._flashed_at[seat] = seconds

    def draw(self, frame: Frame[Seen], riders: Riders, followed: int, *, from_inside: bool) -> None:
        ships, now = frame.after.ships, frame.seconds
        if frame.cut:
            self._trails.clear()
            self._flashed_at[:] = -np.inf
        bob = 0.05 * np.sin(3 * now + np.arange(len(ships)))
        self.positions, self.frames, slope = self._placer.poses(
            riders.distance, riders.angle, riders.height + HOVER + bob
        )
        turns = within(self.frames, attitudes(riders, slope))
        models = ships["model"] % len(self._bodies)
        tails = self.positions + turned(self._tails[models], turns)

        whole = (ships["status"] != Status.WRECKED.value) & (ships["status"] != Status.OUT.value)
        offsets = self.positions - self.positions[followed]
        shown = whole & (dot(offsets, offsets) < SIGHT**2)
        shown[followed] &= not from_inside
        push = np.minimum(np.maximum(riders.speed, 0) / 130, 2) ** 2 + 1.6 * ships["boosting"]
        flame_sizes = np.ones((len(ships), 3))
        flame_sizes[:, 1] = 0.5 + push * (0.9 + bob)
        for index, (bodies, exhausts) in enumerate(zip(self._bodies, self._flames, strict=True)):
            these = np.flatnonzero(shown & (models == index))
            these_turns, colours = turns[these], self.colours[these]
            bodies.place(self.positions[these], these_turns, tints=colours)
            exhausts.place(tails[these], these_turns, flame_sizes[these], colours)
        self._trails.follow(tails, np.minimum(0.45 * push, 1.4) * whole * (ships["status"] != Status.FALLING.value))

        low = np.flatnonzero(shown & (np.abs(riders.height) < 0.1) & (np.abs(slope) < 0.01))
        under = self.positions[low] - turned((0, 0, HOVER), self.frames[low])
        self._pools.place(under, self.frames[low], tints=0.3 * self.colours[low])
        glow = np.maximum(1 - (now - self._flashed_at) / 0.3, 0.55 * (ships["grace_timer"] > 0))
        lit = np.flatnonzero(shown & (glow > 0))
        self._bubbles.place(self.positions[lit], tints=(self.colours[lit] + 0.15) * np.minimum(glow[lit, None], 1))
        if len(frame.after.shots):
            self._draw_shots(frame.before.shots, frame.after.shots, frame.blend)

    def _draw_shots(self, before: Records, after: Records, blend: float) -> None:
        live = np.flatnonzero(after["life"] > 0)
        distance = after["distance"][live]
        if len(before) == len(after):
            same_shot = before["life"][live] >= after["life"][live]
            distance = distance - (distance - before["distance"][live]) * (1 - blend) * same_shot
        positions, turns, _ = self._placer.poses(bounded(distance), after["angle"][live], HOVER)
        mines = live % 2 == 1
        self._missiles.place(positions[~mines], turns[~mines])
        self._mines.place(positions[mines], turns[mines])


def _missile() -> Mesh:
    body = lathe([(0, -0.9), (0.38, -1.0), (0.2, -0.5), (0.22, 0.6), (0, 1.3)], 6).painted("#e8ecf8", 0.4)
    return join([body, lathe([(0, -7), (0.42, -1.6), (0.2, -0.9)], 6).painted("#ff8c2a", 7)])


def _mine() -> Mesh:
    spike = lathe([(0.22, 0.5), (0, 1.6)], 4).painted("#ff2438", 5)
    turns = [(heading, pitch, 0) for heading in range(0, 360, 90) for pitch in (-35, 35)]
    return join([sphere(0.8, 8, smooth=False).painted("#303040"), *(spike.turned(*turn) for turn in turns)])
