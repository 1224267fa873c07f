"""The dials, the screen with the clock and the radio, and the phone's screen."""

import math
from dataclasses import replace

from panda3d import core

from funfair.art.mesh import Mesh, join
from funfair.art.poster import Poster, circle
from funfair.art.shapes import box, cylinder
from funfair.base.arrays import Record
from funfair.base.text import minutes_text
from funfair.games.drive.scenario import Call
from funfair.games.drive.state import Phone, Seen
from funfair.games.drive.view.cabin_model import SCREEN_SIZE
from funfair.games.drive.world import World
from funfair.view import UNLIT, Crowd, Stage
from funfair.view.crowd import PLACE, TURN, plain_rows
from funfair.view.geometry import set_shown, turn_toward
from funfair.view.ui import Label, Panel, make_flat, theme

UNIT = 0.0005  # metres for each unit of UI
_SWEEP = 250.0  # degrees
_DIAL_RADIUS, _DIAL_X = 0.062, 0.112
_MOST_REVS = 7_000
_BRIEF = 64  # letters in a message that fits the phone in large type
_FULL_SCALE = {"mph": (120, 20), "km/h": (180, 30)}  # and the step between numbers


def dials(units: str) -> Mesh:
    top, step = _FULL_SCALE[units]
    outline = circle(1, 28)
    fan = [(0, corner, corner + 1) for corner in range(1, len(outline) - 1)]
    disc = Mesh.of([(x * _DIAL_RADIUS, 0, z * _DIAL_RADIUS) for x, z in outline], fan)
    across, up = ([(point[axis] + 1) / 2 for point in outline] for axis in (0, 1))
    both = join(disc.mapped(across, up, face).moved(x=side * _DIAL_X) for face, side in enumerate((-1, 1)))
    return replace(both, images=(_face(top, step, units, top).pixels(), _face(7, 1, "×1000", 6).pixels()))


def _face(top: int, step: int, caption: str, red_from: int) -> Poster:
    poster = Poster(256, "#8d96a6")
    poster.disc(0.96, "#0b0f18")
    for tick in range(2 * top // step + 1):
        value, whole = tick * step / 2, tick % 2 == 0
        angle = math.radians(_SWEEP * (value / top - 0.5))
        x, y, colour = math.sin(angle), math.cos(angle), "#ff5a4a" if value > red_from - 0.1 < top - 1 else "#f0f4ff"
        poster.line([(x * reach, y * reach) for reach in (0.78 if whole else 0.84, 0.92)], 0.04, colour)
        if whole:
            poster.write(f"{value:.0f}", (0.57 * x, 0.58 * y), 0.26, colour)
    poster.write(caption, (0, -0.66), 0.22, "#8d96a6")
    return poster


def _flat(parent: core.NodePath) -> core.NodePath:
    node = parent.attach_new_node("screen")
    node.set_y(-0.003)
    node.set_scale(UNIT)
    make_flat(node, 1.1)
    return node


class Dashboard:
    """`cluster` and `screen` are nodes that face the driver."""

    def __init__(self, stage: Stage, world: World, faces: Mesh, cluster: core.NodePath, screen: core.NodePath) -> None:
        self._world, units = world, world.scenario.units
        stage.add(faces, UNLIT, cluster)
        pointer = box(0.0032, 0.001, 0.056).moved(z=0.024).painted("#ff6a2a", 1.2)
        needle = join([pointer, cylinder(0.008, 0.003).painted("#30343e")])
        self._needles, self._pointing = Crowd(stage, needle, UNLIT, cluster), plain_rows(2)
        self._pointing[:, PLACE] = (-_DIAL_X, -0.003, 0), (_DIAL_X, -0.003, 0)
        middle, panel = _flat(cluster), _flat(screen)
        self._speed = Label(middle, "", 0, 82, 104, align="centre")
        Label(middle, units, 0, 16, 38, theme.QUIET, "centre")
        self._limit = Label(middle, "", 0, -32, 38, theme.ACCENT, "centre")
        half = SCREEN_SIZE[0] / UNIT / 2 - 24
        self._clock = Label(panel, "", -half, 76, 112)
        self._due = Label(panel, "", half, 102, 45, align="right")
        self._song = Label(panel, "", -half, -64, 46, theme.COOL, room=2 * half)

    def draw(self, seen: Seen, song: str | None) -> None:
        car, story, world = seen.car[0], seen.story[0], self._world
        speed, limit = world.shown_speed(abs(float(car["speed"]))), world.shown_speed(float(seen.driver[0]["limit"]))
        shares = speed / _FULL_SCALE[world.scenario.units][0], float(car["revs"]) / _MOST_REVS
        self._pointing[:, TURN] = [tuple(turn_toward(0, 0, _SWEEP * (min(share, 1) - 0.5))) for share in shares]
        self._needles.place_rows(self._pointing)
        self._speed.write(f"{speed:.0f}")
        self._speed.paint(theme.BAD if speed > limit + 3 else theme.TEXT)
        self._limit.write(f"{'Over' if speed > limit + 3 else 'Limit'} {limit:.0f}")
        clock, due_in = float(story["clock"]), float(story["due_in"])
        self._clock.write(f"{clock // 3600:02.0f}:{clock // 60 % 60:02.0f}")
        self._due.write(f"{'Late by' if due_in < 0 else 'Due home in'}\n{minutes_text(abs(due_in))}")
        self._due.paint(theme.BAD if due_in < 0 else theme.ACCENT if due_in < 60 else theme.QUIET)
        call = call_of(story, world)
        self._song.paint(theme.ACCENT if call else theme.COOL)
        if call:
            self._song.write(f"{call.caller} is calling" if story["phone"] == Phone.RINGING else "1 new message")
        else:
            self._song.write(song or "Radio off")


def call_of(story: Record, world: World) -> Call | None:
    """The one that the phone is showing."""
    calls = world.scenario.calls
    return calls[story["call"]] if story["phone"] and 0 <= story["call"] < len(calls) else None


class PhoneScreen:
    def __init__(self, phone: core.NodePath) -> None:
        self._node = _flat(phone)
        self._node.set_y(-0.007)
        self._node.set_scale(UNIT / 2)
        Panel(self._node, 0, 0, 368, 736, (0.13, 0.3, 0.62), 1, cut=0)
        self._caller = Label(self._node, "", 0, 280, 72, align="centre", room=340)
        self._words = Label(self._node, "", 0, 160, 58, align="centre", wrap=330)
        self._small_print = Label(self._node, "", 0, 180, 34, align="centre", wrap=340)
        self._buttons = [
            Panel(self._node, x, -270, 130, 100, colour, 1) for x, colour in ((-90, theme.BAD), (90, theme.GOOD))
        ]

    def draw(self, call: Call | None, *, ringing: bool) -> None:
        set_shown(self._node, call is not None)
        if call:
            self._caller.write(call.caller)
            brief = len(call.text) <= _BRIEF
            self._words.write("is calling…" if ringing else call.text * brief)
            self._small_print.write("" if ringing or brief else call.text)
            for button in self._buttons:
                button.set_shown(ringing)
