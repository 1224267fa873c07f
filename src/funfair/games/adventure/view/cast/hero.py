"""Poses Wren from what is seen of her, with her staff, her scarf, her drone and any charge."""

import math

import numpy as np
from panda3d import core

from funfair.art.colour import linear
from funfair.art.mesh import join
from funfair.art.shapes import sheet
from funfair.games.adventure.island import Island
from funfair.games.adventure.state import DT, FAINT_TICKS, HeroSeen, Seen
from funfair.games.adventure.view.cast import wren
from funfair.games.adventure.view.cast.timing import phase_of
from funfair.games.adventure.view.forms import CHARGE
from funfair.games.adventure.view.marks import Marks
from funfair.games.adventure.view.materials import CREATURE
from funfair.geometry.easing import approach
from funfair.sim.contract import Frame
from funfair.systems.character import DOINGS, Point
from funfair.systems.character.solids import spun
from funfair.systems.moves import NO_MOVE
from funfair.view import Crowd, Material, Stage
from funfair.view.crowd import plain_rows
from funfair.view.geometry import set_shown
from funfair.view.troupe import Troupe

LEAP = 3.0  # metres in a tick, past which she has been put somewhere else
_TAKE_OFF, _WALKING = 9.5, 3.2  # metres a second
_GESTURES = {"land": 0.22, "interact": 0.45}  # seconds
_SLASH, _ORB = linear("#ffe2a0", 2.2), linear(CHARGE, 1.2)
_FLUTTER = Material(
    gloss=0.0,
    two_sided=True,
    vertex="point.xz += point.y * vec2(0.1, 0.16) * sin(vec2(7.0, 11.0) * TIME + 9.0 * point.y + 30.0 * mark.x);",
    surface="glow = 0.3 * albedo;",
)


def stride_of(doing: int, paces: float, speed: float, climb: float, seconds: float) -> tuple[str, float]:
    """A clip and its phase. Given `paces` that run backwards, so does the clip."""
    match DOINGS[doing]:
        case "run":
            gait = "run" if speed > _WALKING else "walk"
            return gait, paces / wren.STRIDES[gait] % 1
        case "jump" | "fall" | "slide":
            return "jump", min(max(0.5 - climb / (2 * _TAKE_OFF), 0), 1)
        case "dash":
            return "dash", 0.5
        case "knocked":
            return "hurt", 0.3
    return "idle", seconds / 2.6 % 1


class Hero:
    """She has the troupe's first row, and its first figure."""

    def __init__(self, stage: Stage, root: core.NodePath, island: Island, troupe: Troupe, marks: Marks) -> None:
        self._island, self._troupe, self._marks = island, troupe, marks
        self._clips = {name: number for number, name in enumerate(troupe.figures[0].clips)}
        self._staffs = [
            Crowd(stage, wren.staff(prism=prism), CREATURE, root, casts_shadow=True) for prism in (False, True)
        ]
        self._rows, self._holding = plain_rows(1), np.zeros(1, int)
        self._drone = stage.add(wren.stamp(), CREATURE, root)
        tails = [
            sheet(
                [
                    [(x + 0.5 * x * n - 0.04, -length * n / 6, 0), (x + 0.5 * x * n + 0.04, -length * n / 6, 0.04)]
                    for n in range(7)
                ]
            ).mapped(x, 0)
            for x, length in ((0.014, 0.6), (-0.012, 0.42))
        ]
        self._scarf = stage.add(join(tails).painted(wren.SCARF), _FLUTTER)
        self.at: Point = (0.0, 0.0, 0.0)
        self.heading = self.speed = 0.0
        self.clip, self.phase = "idle", 0.0
        self._gesture, self._gesture_at, self._hurt_at = "land", -9.0, -9.0
        self._drone_at, self._stream, self._bag = core.Vec3(), 0.0, object()
        self._armed = self._prism = False

    def gesture(self, name: str, seconds: float) -> None:
        self._gesture, self._gesture_at = name, seconds

    def flinch(self, seconds: float) -> None:
        self._hurt_at = seconds

    def cue(self, frame: Frame[Seen], dt: float, *, talking: bool, facing: float | None) -> bool:
        """Returns whether she has been put somewhere else."""
        old, new, blend, now = frame.before.hero, frame.after.hero, frame.blend, frame.seconds
        moved = frame.cut or (not old.rewinding and math.dist(self.at, new.at) > LEAP + 25 * dt)
        old = new if math.dist(old.at, new.at) > LEAP else old
        x, y, z = (a + (b - a) * blend for a, b in zip(old.at, new.at, strict=True))
        if old.grounded and new.grounded and not moved and 0.12 < abs(z - self.at[2]) < 0.6:  # a step
            z = approach(self.at[2], z, 24, dt)
        wanted = old.heading + math.remainder(new.heading - old.heading, 360) * blend if facing is None else facing
        self.heading = wanted if moved else wanted + approach(math.remainder(self.heading - wanted, 360), 0, 28, dt)
        self.at, self.speed = (x, y, z), math.hypot(new.vx, new.vy)
        self.clip, self.phase = self._clip(old, new, blend, now, frame.after.tick - frame.before.tick)
        if talking and self.clip == "idle":
            self.clip, self.phase = "talk", now / 1.6 % 1
        hurt = max(1 - (now - self._hurt_at) / 0.35, 0) if now >= self._hurt_at else 0
        flash = (0.9 * hurt, 0.1 * hurt + 0.08 * new.rewinding, 0.05 * hurt + 0.14 * new.rewinding)
        fade = 0.04 if new.move != NO_MOVE or new.rewinding else 0.11
        self._troupe.cues[0] = (
            0,
            0,
            self.at,
            self.heading,
            1,
            self._clips[self.clip],
            self.phase,
            0,
            0,
            fade,
            False,
            1,
            flash,
        )
        return moved

    def dress(self, seen: Seen, seconds: float, dt: float, *, moved: bool, shown: bool) -> None:
        """After the troupe is posed."""
        if seen.bag != self._bag:
            self._bag, items = seen.bag, self._island.items
            self._prism = "prism-crook" in items.numbers and bool(items.wearing(seen.bag, "prism-crook"))
            weapons = [item.id for item in items.items if item.slot == "weapon"]
            self._armed = not weapons or any(items.wearing(seen.bag, weapon) for weapon in weapons)
            for staff in self._staffs:
                staff.place_rows(self._rows[:0])
        if self._armed:
            self._staffs[self._prism].place_rows(self._troupe.held("hand", self._holding, 0, self._rows))
        self._stream = approach(self._stream, 1.0 if self.clip == "jump" else min(self.speed / 7, 1), 6, dt)
        (x, y, z), (east, north) = self._troupe.bone(0, "head")[3].tolist(), spun(0, -0.15, self.heading)
        self._scarf.set_pos_hpr(
            x + east, y + north, z - 0.03, self.heading + 25 * (1 - self._stream), 52 - 58 * self._stream, 0
        )
        set_shown(self._scarf, shown)
        (x, y, z), (east, north) = self.at, spun(0.65, -0.15, self.heading)
        perch = core.Vec3(x + east, y + north, z + 1.85 + 0.06 * math.sin(2.3 * seconds))
        self._drone_at = perch if moved else perch + (self._drone_at - perch) * math.exp(-9 * dt)
        self._drone.set_pos_hpr(
            self._drone_at, core.Vec3(self.heading + 20 * math.sin(0.7 * seconds), -20 * self._stream, 0)
        )
        if seen.hero.charged:
            size = 0.17 + 0.015 * math.sin(5 * seconds)
            self._marks.orbs.add(self.orb, (size, size, size), 0, _ORB)

    @property
    def orb(self) -> Point:
        (x, y, z), (east, north) = self.at, spun(-0.55, -0.1, self.heading)
        return x + east, y + north, z + 1.9

    def _clip(self, old: HeroSeen, new: HeroSeen, blend: float, now: float, ticks: int) -> tuple[str, float]:
        if new.fainted and new.away > FAINT_TICKS / 2:
            return "faint", 2 * (1 - new.away / FAINT_TICKS)
        if new.move != NO_MOVE and (attack := self._island.tuning.attacks[new.move]).name in self._clips:
            frame = old.frame + (new.frame - old.frame) * blend if old.move == new.move else new.frame
            self._slash(
                attack.name, (frame - attack.first + 1) / (attack.last - attack.first + 2), attack.boxes[0].reach[1]
            )
            return attack.name, phase_of(frame, attack.first, attack.last, attack.frames)
        speed, climb = self.speed, new.vz
        if new.rewinding:  # as they were at the time
            seconds = max(ticks, 1) * DT * self._island.tuning.file.rewind.speed
            speed, climb = math.dist(old.at[:2], new.at[:2]) / seconds, (old.z - new.z) / seconds
        clip, phase = stride_of(new.doing, old.paces + (new.paces - old.paces) * blend, speed, climb, now)
        if clip == "idle" and 0 <= (share := (now - self._gesture_at) / _GESTURES[self._gesture]) < 1:
            return self._gesture, share
        return clip, phase

    def _slash(self, name: str, share: float, reach: float) -> None:
        """An arc as long as the hit box. `share` runs from 0 to 1 while it hurts."""
        if 0 < share < 1.8 and name != "plunge":
            way, swept = -1 if name == "backhand" else 1, min(share, 1 + 0.25 * (share - 1))
            heading = self.heading + way * (390 * swept - 40 if name == "whirl" else 110 * swept - 40)
            (x, y, z), alpha = self.at, min((1.8 - share) / 0.8, 1)
            self._marks.slashes.add((x, y, z + 1), (way * reach, reach, 1), heading, _SLASH, alpha)
