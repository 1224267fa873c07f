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
    "extras": (1, -1, -150, 470),
}
_SHADE = 0.78  # behind the figures, enough to read them as a lit hoop goes by
_MAP_RADIUS = 125
_READINGS_A_SECOND = 13


class Instruments:
    def __init__(self, app: App, hud: core.NodePath, rules: RacerRules, colours: Floats, *, in_school: bool) -> None:
        self._in_school = in_school
        self._rules, self._colours = rules, colours**0.45  # in screen values
        self._groups = {name: core.NodePath(name) for name in _CORNERS}
        self._corners = {name: app.canvas.anchor(hud, x, y) for name, (x, y, _, _) in _CORNERS.items()}
        self.dashboard = app.stage.body.attach_new_node("dashboard")
        make_flat(self.dashboard, brightness=1.0)
        standing, times, chart, speed, extras = self._groups.values()
        self._backs = [
            Panel(standing, 0, 0, 390, 270, alpha=_SHADE),
            Panel(times, 0, 0, 430, 270, alpha=_SHADE),
            Dial(chart, 0, 0, 150, 150, theme.INK, _SHADE),
            Dial(speed, 0, 0, 165, 165, theme.INK, _SHADE),
            Dial(extras, 0, 0, 112, 112, theme.INK, _SHADE),
        ]

        self._place = Label(standing, "", -168, 56, 112 if 1 < rules.seats < 100 else 92, bold=True)
        self._field = Label(
            standing, f"/ {rules.seats if rules.seats > 1 else rules.laps}", 0, 34, 38, theme.QUIET, bold=True
        )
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

        self._draft = Dial(extras, 0, 0, 98, 12, theme.COOL, start=-118, sweep=236, segments=10)
        self._draft_label = Label(
            extras, "Draft", 0, -66 if rules.weapons else 0, 30 if rules.weapons else 44, align="centre", bold=True
        )
        Label(extras, "Weapon" if rules.weapons else "", 0, 42, 26, theme.QUIET, "centre")
        self._weapon = Label(extras, "", 0, 0, 44, theme.ACCENT, "centre", bold=True)

        outline = rules.tube.loop.centre[:: max(len(rules.tube.cells) // 300, 1), :2]
        self._map_middle = (outline.min(axis=0) + outline.max(axis=0)) / 2
        self._map_scale = _MAP_RADIUS / np.linalg.norm(outline - self._map_middle, axis=1).max()
        Outline(chart, self._on_map(outline), 6, theme.QUIET, 0.85)
        line_x, line_y = self._on_map(outline[0])
        Panel(chart, line_x, line_y, 16, 16, theme.TEXT, 1, cut=0)
        self._rivals = Dots(chart, 6)
        self._own_dot = Dial(chart, 0, 0, 14, 6, theme.TEXT)
        self._on_dashboard: bool | None = None
        self.ghost_distance: float | None = None
        self._last_turns: dict[int, tuple[int, int]] = {}

    def arrange(self, *, on_dashboard: bool) -> None:
        if on_dashboard == self._on_dashboard:
            return
        self._on_dashboard = on_dashboard
        for back in self._backs:
            back.set_shown(not on_dashboard)
        for name, group in self._groups.items():
            if on_dashboard:
                x, y, z, heading, _ = cockpit.SCREENS[name]
                group.reparent_to(self.dashboard)
                group.set_pos_hpr_scale((x, y, z), (heading, cockpit.SCREEN_TILT, 0), (cockpit.UNIT,) * 3)
            elif name == "extras" and self._rules.seats == 1 and not self._rules.weapons:
                group.detach_node()  # nobody to draft
            else:
                group.reparent_to(self._corners[name])
                group.set_pos_hpr_scale((_CORNERS[name][2], 0, _CORNERS[name][3]), (0, 0, 0), (1, 1, 1))

    def draw(self, seen: Seen, seat: int, seconds: float, positions: Floats) -> None:
        ship, rules = seen.ships[seat], self._rules
        model = rules.tuning.ships[ship["model"] % len(rules.tuning.ships)]
        speed, shield = abs(float(ship["speed"])), float(ship["shield"]) / model.shield
        self._speed_dial.fill(speed / model.top)
        self._speed_dial.paint(theme.TEXT if ship["boosting"] else theme.COOL)
        self._chain.fill(ship["chain"] / rules.tuning.physics.chain_links)
        self._shield_dial.fill(shield)
        if self._is_due(0, seat, seconds):
            self._speed.write(f"{speed * KMH:.0f}")
            self._unit.write("BOOST" if ship["boosting"] else "km/h")
            self._shield.write(f"{'LOW' if shield < LOW_SHIELD else 'Shield'} {100 * shield:.0f}%")
        for widget in (self._shield, self._shield_dial):
            widget.paint(theme.BAD if shield < LOW_SHIELD else theme.ACCENT)
        self._draft.fill(ship["draft"])
        self._draft_label.paint(theme.COOL if ship["draft"] > 0.3 else theme.QUIET)
        if rules.weapons:
            self._weapon.write(Weapon(ship["weapon"] % len(Weapon)).name.title() if ship["weapon"] else "–")

        now = float(ship["ended"]) if ship["status"] >= Status.FINISHED.value else max(seconds - COUNTDOWN, 0)
        if self._is_due(1, seat, seconds):
            self._draw_standing(seen, ship, now)
        if self._is_due(2, seat, seconds):
            self._draw_times(ship, now)
        running = seen.ships["status"] != Status.OUT.value
        on_map = self._on_map(positions[:, :2])
        self._rivals.place(on_map[running], self._colours[running])
        self._own_dot.node.set_pos(on_map[seat, 0], 0, on_map[seat, 1])

    def _is_due(self, group: int, seat: int, seconds: float) -> bool:
        """Setting type is slow, so three groups of figures take turns, each faster than anyone reads."""
        turn = seat, int(seconds * _READINGS_A_SECOND + group / 3)
        due, self._last_turns[group] = turn != self._last_turns.get(group), turn
        return due

    def _draw_standing(self, seen: Seen, ship: Record, now: float) -> None:
        rules, place = self._rules, int(ship["place"])
        lap = int(ship["sectors_done"]) // SECTORS + 1
        if rules.seats == 1:
            self._draw_solo(ship, lap)
            return
        left = int(np.count_nonzero(seen.ships["status"] != Status.OUT.value))
        if self._place.write(ordinal(place)):
            self._field.node.set_x(self._place.width - 154)
        self._place.paint(theme.BAD if rules.drop_seconds and place == left > 1 else theme.TEXT)
        self._lap.write(
            "Practice"
            if self._in_school
            else f"Lap {min(lap, rules.laps)} / {rules.laps}"
            if rules.laps
            else f"{left} left"
        )
        drain_in = rules.tuning.physics.drain_after - now
        if rules.drop_seconds:
            self._goal.write(f"Last drops out in {np.ceil(rules.drop_seconds - now % rules.drop_seconds):.0f}")
        elif not rules.laps:
            self._goal.write(f"Shields drain in {np.ceil(drain_in):.0f}" if drain_in > 0 else "Shields draining")
        elif ship["status"] == Status.FINISHED.value:
            self._goal.write("Finished")
        else:
            ahead = seen.ships["distance"][seen.ships["place"] == (place - 1 or 2)]
            gap = abs(float(ahead[0] - ship["distance"])) if len(ahead) else None
            self._goal.write(
                "" if gap is None else f"{gap:.0f} m {'clear' if place == 1 else f'to {ordinal(place - 1)}'}"
            )

    def _draw_solo(self, ship: Record, lap: int) -> None:
        if self._place.write(f"Lap {min(lap, self._rules.laps)}"):
            self._field.node.set_x(self._place.width - 154)
        lead = None if self.ghost_distance is None else float(ship["distance"]) - self.ghost_distance
        self._lap.write("" if lead is None else f"{abs(lead):.0f} m {'behind' if lead < 0 else 'ahead'}")
        self._goal.write("Against the clock" if lead is None else "Against a ghost")

    def _draw_times(self, ship: Record, now: float) -> None:
        self._time.write(clock_text(now))
        finished = ship["status"] == Status.FINISHED.value and self._rules.laps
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
