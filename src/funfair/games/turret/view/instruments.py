"""Hull, guns and score. They sit in the corners of a monitor, and in VR on a console that follows the head round."""

import math

import numpy as np
from panda3d import core

from funfair.art.colour import srgb
from funfair.base.arrays import Record
from funfair.games.turret.rules import TurretRules
from funfair.games.turret.state import BOSS_PHASES, Gun, Kind
from funfair.games.turret.view.armament import GUN_COLOURS
from funfair.games.turret.view.sorting import Sorted
from funfair.view import App
from funfair.view.ui import Bar, Label, Panel, make_flat, theme

LOW_HULL = 0.3
_UNIT = 0.00075  # metres for each unit of UI on the console
_BOSS_UNIT = 0.0007  # and for each metre to the boss, on its bar
# Each group's corner and its middle from there, then its place and heading on the console.
_PLACES = {
    "score": ((-1, 1, 242, -150), ((-0.34, 0.93, -0.355), 20)),
    "guns": ((1, -1, -260, 170), ((0.34, 0.93, -0.4), -20)),
    "hull": ((-1, -1, 260, 100), ((-0.32, 0.87, -0.49), 20)),
}
QUICK_FRAME = 0.025  # seconds; frames shorter than this share out slow work
_WIDTH = 380
_LEFT = -_WIDTH / 2


class Instruments:
    def __init__(self, app: App, hud: core.NodePath, rules: TurretRules) -> None:
        self._rules, self._labels_left = rules, 0.0
        self.console = app.stage.world.attach_new_node("console")
        make_flat(self.console, brightness=1.0)
        self.console.set_depth_test(False)  # the guns swing through where it stands
        groups = []
        for name, ((across, up, x, y), (place, heading)) in _PLACES.items():
            group = (self.console if app.rig.immersive else app.canvas.anchor(hud, across, up)).attach_new_node(name)
            if app.rig.immersive:
                group.set_pos_hpr_scale(place, (heading, -25, 0), (_UNIT,) * 3)
            else:
                group.set_pos(x, 0, y)
            groups.append(group)
        score, guns, hull = groups
        for group, height in ((score, 220), (guns, 250), (hull, 110)):
            Panel(
                group, 0, 0, _WIDTH + 60, height, alpha=0.93 if app.rig.immersive else 0.6 if group is score else 0.82
            )

        self._wave = Label(score, "", _LEFT, 74, 34, theme.QUIET)
        self._progress = Bar(score, 30, 74, -_LEFT - 30, 8, theme.QUIET)
        self._score = Label(score, "", _LEFT, 10, 80, bold=True)
        self._combo = Label(score, "", _LEFT, -54, 38, theme.ACCENT, bold=True)
        self._combo_left = Bar(score, _LEFT, -88, _WIDTH, 8, theme.ACCENT)

        self._hull = Label(hull, "", _LEFT, 20, 40, bold=True)
        self._hull_bar = Bar(hull, _LEFT, -24, _WIDTH, 20, theme.GOOD)

        self._chosen = Panel(guns, 0, 0, _WIDTH + 36, 72, theme.TEXT, 1, outline=3)
        self._guns = [
            (Label(guns, "", _LEFT, y + 10, 34, bold=True), Bar(guns, _LEFT, y - 20, _WIDTH, 10, srgb(colour)))
            for y, colour in zip((76, 0, -76), GUN_COLOURS.values(), strict=True)
        ]

        self._immersive = app.rig.immersive
        self.boss = (self.console if self._immersive else app.canvas.anchor(hud, 0, -1)).attach_new_node("boss")
        self.boss.set_z(165)
        Panel(self.boss, 0, -80, 760, 84, alpha=0.93 if self._immersive else 0.6)
        self._boss_name = Label(self.boss, "", -350, -64, 34, theme.TEXT, bold=True)
        self._boss_bar = Bar(self.boss, -350, -100, 700, 14, theme.BAD)

    def hang_boss_bar(self, enemies: Sorted) -> None:
        """In VR it hangs under the boss, at the depth that the eyes are on, and is as large far off as near."""
        row = enemies.ends[Kind.BOSS - 1]
        if self._immersive and row < enemies.ends[Kind.BOSS]:
            world, place = self.console.get_parent(), core.Point3(*enemies.positions[row])
            self.boss.set_pos(world, (0, 0, 0))
            self.boss.look_at(world, place)
            self.boss.set_scale(_BOSS_UNIT * place.length())
            self.boss.set_pos(world, place - self.boss.get_quat(world).get_up() * float(enemies.radii[row, 0]))

    def draw(self, turret: Record, dt: float) -> None:
        self._labels_left = 1 if 0 < dt < QUICK_FRAME else math.inf
        values = dict(zip(turret.dtype.names, turret.item(), strict=True))
        of = "" if self._rules.endless else f" / {len(self._rules.level.waves)}"
        self._type(self._wave, f"Wave {values['wave']}{of}")
        self._progress.fill(values["progress"])
        self._type(self._score, f"{values['score']:,}")
        self._type(self._combo, f"×{values['multiplier']}   {values['combo']} in a row" if values["combo"] > 1 else "")
        self._combo_left.fill(values["combo_left"] * (values["combo"] > 0))

        hull = values["hull"] / (values["most_hull"] or 1)
        self._type(
            self._hull,
            f"{'HULL LOW' if hull < LOW_HULL else 'Hull'}  {np.ceil(values['hull']):.0f}" if hull > 0 else "BREACHED",
        )
        self._hull_bar.fill(hull)
        self._hull_bar.paint(theme.BAD if hull < LOW_HULL else theme.GOOD)

        locks = f", {values['locks']} locked" * (values["locks"] > 0)
        readings = (
            ("Cannon: TOO HOT" if values["overheated"] else "Cannon", values["heat"]),
            ("Beam: full" if values["charge"] >= 1 else "Beam", values["charge"]),
            (
                f"Missiles: {np.floor(values['missiles']):.0f}{locks}",
                values["missiles"] / (values["most_missiles"] or 1),
            ),
        )
        for gun, (label, bar), (text, share) in zip(Gun, self._guns, readings, strict=True):
            self._type(label, text)
            label.paint(
                theme.BAD
                if gun == Gun.CANNON and values["overheated"]
                else theme.TEXT
                if gun == values["gun"]
                else theme.QUIET
            )
            bar.fill(share)
        self._chosen.node.set_z(76 - 76 * (values["gun"] % len(Gun)))

        if values["boss_phase"]:
            self.boss.show()
            self._type(self._boss_name, f"The Eclipse: phase {values['boss_phase']} of {BOSS_PHASES}")
            self._boss_bar.fill(values["boss_hull"])
        else:
            self.boss.hide()

    def _type(self, label: Label, text: str) -> None:
        """Setting type is slow, so a quick frame changes one label and leaves the rest to the next."""
        if self._labels_left > 0:
            self._labels_left -= label.write(text)
