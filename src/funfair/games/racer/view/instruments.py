"""The dials. The same ones sit in the corners of the screen or on the cockpit's dashboard."""

import numpy as np
from panda3d import core

from funfair.base.arrays import Floats, Record
from funfair.games.racer.result import ordinal
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import COUNTDOWN, Seen, Status, Weapon
from funfair.games.racer.view import cockpit
from funfair.systems.laps import SECTORS, clock_text
from funfair.view import App
from funfair.view.ui import Dial, Dots, Label, Outline, Panel, make_flat, theme

KMH = 3.6
LOW_SHIELD = 0.25
# The corner of the screen that each group keeps to, and its middle from there.
_CORNERS = {
    "standing": (-1, 1, 240, -175),
    "times": (1, 1, -260, -175),
    "map": (-1, -1, 190, 190),
    "speed": (1, -1, -240, 190),
    "weapon": (1, -1, -570, 130),
}
_MAP_RADIUS = 125


class Instruments:
    def __init__(self, app: App, hud: core.NodePath, rules: RacerRules, colours: Floats) -> None:
        self._rules, self._colours = rules, colours
        self._groups = {name: core.NodePath(name) for name in _CORNERS}
        self._corners = {name: app.canvas.anchor(hud, x, y) for name, (x, y, _, _) in _CORNERS.items()}
        self.dashboard = app.stage.body.attach_new_node("dashboard")
        make_flat(self.dashboard, brightness=1.0)
        standing, times, chart, speed, weapon = self._groups.values()
        self._backs = [
            Panel(standing, 0, 0, 390, 270, alpha=0.55),
            Panel(times, 0, 0, 430, 270, alpha=0.55),
            Dial(chart, 0, 0, 150, 150, theme.INK, 0.55),
            Dial(speed, 0, 0, 165, 165, theme.INK, 0.55),
            Panel(weapon, 0, 0, 250, 130, alpha=0.55 * rules.weapons),
        ]

        self._place = Label(standing, "", 60, 52, 132, align="right", bold=True)
        Label(standing, f"/ {rules.seats}", 72, 28, 44, theme.QUIET, bold=True)
        self._lap = Label(standing, "", -165, -42, 50, theme.ACCENT, bold=True)
        self._goal = Label(standing, "", -165, -98, 32, theme.QUIET)

        self._time = Label(times, "", -180, 84, 76, bold=True)
        self._rows = [Label(times, "", 180, y, 36, align="right") for y in (16, -28)]
        for title, y in (("Lap", 16), ("Best", -28)):
            Label(times, title, -180, y, 32, theme.QUIET)
        self._sectors = [Label(times, "", 125 * (index - 1), -84, 32, align="centre") for index in range(SECTORS)]
        self._sector_bars = [Panel(times, 125 * (index - 1), -112, 112, 7, cut=2) for index in range(SECTORS)]

        self._speed_dial = Dial(speed, 0, 0, 148, 17, theme.COOL, start=-118, sweep=236, segments=24)
        self._chain = Dial(
            speed, 0, 0, 123, 9, theme.GOOD, start=-60, sweep=120, segments=int(rules.tuning.physics.chain_links)
        )
        self._shield_dial = Dial(speed, 0, 0, 148, 17, theme.ACCENT, start=232, sweep=-104)
        self._speed = Label(speed, "", 0, 26, 104, align="centre", bold=True)
        self._unit = Label(speed, "", 0, -34, 28, theme.QUIET, "centre")
        self._shield = Label(speed, "", 0, -84, 32, theme.ACCENT, "centre", bold=True)

        Label(weapon, "Weapon" if rules.weapons else "", 0, 32, 28, theme.QUIET, "centre")
        self._weapon = Label(weapon, "", 0, -18, 48, align="centre", bold=True)
        self._draft = Label(weapon, "", 0, 100, 40, theme.COOL, "centre", bold=True)

        outline = rules.tube.loop.centre[:: max(len(rules.tube.cells) // 300, 1), :2]
        self._map_middle = (outline.min(axis=0) + outline.max(axis=0)) / 2
        self._map_scale = _MAP_RADIUS / np.linalg.norm(outline - self._map_middle, axis=1).max()
        Outline(chart, self._on_map(outline), 6, theme.QUIET, 0.85)
        Panel(chart, *self._on_map(outline[0]), 16, 16, theme.TEXT, 1, cut=0)
        self._rivals = Dots(chart, 6)
        self._own_dot = Dial(chart, 0, 0, 14, 6, theme.TEXT)
        self._on_dashboard: bool | None = None

    def arrange(self, *, on_dashboard: bool) -> None:
        if on_dashboard == self._on_dashboard:
            return
        self._on_dashboard = on_dashboard
        for back in self._backs:
            back.set_visible(not on_dashboard)
        for name, group in self._groups.items():
            if on_dashboard:
                x, y, z, heading, _ = cockpit.SCREENS[name]
                group.reparent_to(self.dashboard)
                group.set_pos_hpr_scale((x, y, z), (heading, cockpit.SCREEN_TILT, 0), (cockpit.UNIT,) * 3)
            else:
                group.reparent_to(self._corners[name])
                group.set_pos_hpr_scale((_CORNERS[name][2], 0, _CORNERS[name][3]), (0, 0, 0), (1, 1, 1))

    def draw(self, seen: Seen, seat: int, seconds: float, positions: Floats) -> None:
        ship, rules = seen.ships[seat], self._rules
        model = rules.tuning.ships[ship["model"] % len(rules.tuning.ships)]
        speed, shield = abs(float(ship["speed"])), float(ship["shield"]) / model.shield
        self._speed.write(f"{speed * KMH:.0f}")
        self._speed_dial.fill(speed / model.top)
        self._speed_dial.paint(theme.TEXT if ship["boosting"] else theme.COOL)
        self._unit.write("BOOST" if ship["boosting"] else "km/h")
        self._chain.fill(ship["chain"] / rules.tuning.physics.chain_links)
        self._shield_dial.fill(shield)
        self._shield.write(f"{'LOW' if shield < LOW_SHIELD else 'Shield'} {100 * shield:.0f}%")
        for widget in (self._shield, self._shield_dial):
            widget.paint(theme.BAD if shield < LOW_SHIELD else theme.ACCENT)
        self._draft.write("Drafting" if ship["draft"] > 0.3 else "")
        if rules.weapons:
            self._weapon.write(Weapon(ship["weapon"] % len(Weapon)).name.title() if ship["weapon"] else "–")

        now = float(ship["ended"]) if ship["status"] >= Status.FINISHED else max(seconds - COUNTDOWN, 0)
        self._draw_standing(seen, ship, now)
        self._draw_times(ship, now)
        running = seen.ships["status"] != Status.OUT
        on_map = self._on_map(positions[:, :2])
        self._rivals.place(on_map[running], self._colours[running] ** 0.45)
        self._own_dot.node.set_pos(on_map[seat, 0], 0, on_map[seat, 1])

    def _draw_standing(self, seen: Seen, ship: Record, now: float) -> None:
        rules, place = self._rules, int(ship["place"])
        lap = int(ship["sectors_done"]) // SECTORS + 1
        left = int(np.count_nonzero(seen.ships["status"] != Status.OUT))
        self._place.write(ordinal(place))
        self._place.paint(theme.BAD if rules.drop_seconds and place == left > 1 else theme.TEXT)
        self._lap.write(f"Lap {min(lap, rules.laps)} / {rules.laps}" if rules.laps else f"{left} left")
        drain_in = rules.tuning.physics.drain_after - now
        if rules.drop_seconds:
            self._goal.write(f"Last drops out in {np.ceil(rules.drop_seconds - now % rules.drop_seconds):.0f}")
        elif not rules.laps:
            self._goal.write(f"Shields drain in {np.ceil(drain_in):.0f}" if drain_in > 0 else "Shields draining")
        else:
            ahead = seen.ships["distance"][seen.ships["place"] == (place - 1 or 2)]
            gap = abs(float(ahead[0] - ship["distance"])) if len(ahead) else None
            self._goal.write(
                "" if gap is None else f"{gap:.0f} m {'clear' if place == 1 else f'to {ordinal(place - 1)}'}"
            )

    def _draw_times(self, ship: Record, now: float) -> None:
        self._time.write(clock_text(now))
        finished = ship["status"] == Status.FINISHED and self._rules.laps
        self._rows[0].write(clock_text(float(ship["last_lap"]) if finished else max(now - float(ship["lap_began"]), 0)))
        self._rows[1].write(clock_text(float(ship["best_lap"])) if ship["best_lap"] else "–")
        current = int(ship["sectors_done"]) % SECTORS
        for index, (label, bar) in enumerate(zip(self._sectors, self._sector_bars, strict=True)):
            time = float(ship["sector_times"][index])
            label.write(f"{time:.2f}" if time else f"S{index + 1}")
            label.paint(theme.TEXT if index < current or finished else theme.QUIET)
            bar.paint(theme.ACCENT if index == current else theme.RAISED)

    def _on_map(self, points: Floats) -> Floats:
        return (points - self._map_middle) * self._map_scale
