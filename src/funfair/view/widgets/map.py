"""The map. A pointer drags it. Keys or a pad move it under a centred cursor, which snaps to the nearest icon."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from panda3d import core
from PIL.Image import Image

from funfair.input import Actions, Bindings
from funfair.systems.atlas import Atlas, Chart, Mark, Marker
from funfair.view import menu_sounds
from funfair.view.geometry import set_shown
from funfair.view.ui import Dial, theme
from funfair.view.ui.menu import Point
from funfair.view.widgets.compass import distance_text
from funfair.view.widgets.glyphs import Sheet
from funfair.view.widgets.handle import HELD
from funfair.view.widgets.host import Host
from funfair.view.widgets.map_face import HEIGHT, ICON, PIN, WIDTH, MapFace, draw_key
from funfair.view.widgets.prompts import Prompt
from funfair.view.widgets.screen import Screen

_SPEED, _SNAP, _SLOP = 760, 110, 14  # in the canvas's units
_ZOOM_A_SECOND, _ZOOM_A_STEP = 5.0, 1.45


class MapWidget(Screen[Mark]):
    """`picture` covers the atlas's bounds, with north up. `key` says what shapes stand for."""

    def __init__(
        self,
        host: Host,
        parent: core.NodePath,
        atlas: Atlas,
        picture: Image | None = None,
        key: Mapping[str, str] | None = None,
        sheet: Sheet | None = None,
        title: str = "Map",
    ) -> None:
        super().__init__(host, parent, title)
        self.face, self._atlas = MapFace(self.node, atlas, picture, sheet), atlas
        self.viewport, self._held = self.face.viewport, Actions(host.controls, Bindings(HELD))
        draw_key(
            self.node, {icon.shape: icon.shape.capitalize() for icon in atlas.icons} if key is None else key, sheet
        )
        self._cursor = self.face.node.attach_new_node("cursor")
        Dial(self._cursor, 0, 0, 43, 14, theme.INK, 0.8)
        self._ring = Dial(self._cursor, 0, 0, 40, 8, theme.TEXT)
        self._tag = Prompt(self.face.node, 28)
        self._chart, self._place, self._goals = atlas.new(), (0.0, 0.0), list[int]()
        self._fresh = self._panning = False
        self._grip: tuple[Point, Point | None] | None = None  # the place that is held, and where, until it is dragged
        self._left_from: Point | None = None
        self._found_for: tuple[object, ...] = ()
        self.hovered: tuple[str, Point, Marker | None] | None = None  # its name and place

    @property
    def cursor(self) -> Point | None:
        """In the map's window."""
        point = self.handle.point(self.face.node)
        if not self.handle.pointing:
            return 0.0, 0.0
        return point if point and abs(point[0]) < WIDTH / 2 and abs(point[1]) < HEIGHT / 2 else None

    def open(self) -> None:
        super().open()
        self._held.reset()
        self._fresh, self._panning, self._grip = True, False, None

    def draw(self, chart: Chart, place: Point, heading: float, targets: Sequence[str], dt: float) -> None:
        """`heading` is Panda3D's: degrees anticlockwise from north. `targets` are icons' ids."""
        if not self.is_open:
            return
        self._chart, self._place = chart, place
        self._goals = [self._atlas.numbers[name] for name in targets if name in self._atlas.numbers]
        if self._fresh:
            self._fresh = False
            self.viewport.go_to(place, at_once=True)
        self._steer(min(dt, 0.1))
        self._drag()
        self.viewport.step(dt)
        self.face.draw(chart, place, heading, self._goals)
        self._point()
        zoom = ("closer", "Zoom in"), ("further", "Zoom out")
        marking = "Remove marker" if self.hovered and self.hovered[2] else "Add marker"
        self._hint(("confirm", marking), *zoom, ("view", "Find me"), ("back", "Close"))

    def _use(self, name: str) -> bool:
        cursor = self.cursor
        if name == "click" and cursor:
            self._grip = self.viewport.to_world(cursor), cursor
        elif name == "confirm" and cursor:
            self._mark(cursor)
        elif name in ("wheel_up", "wheel_down", "closer", "further"):
            self.viewport.zoom(_ZOOM_A_STEP ** (1 if name in ("wheel_up", "closer") else -1), cursor or (0.0, 0.0))
        elif name == "view":
            self.viewport.go_to(self._place)
        else:
            return False
        return True

    def _mark(self, cursor: Point) -> None:
        self._point()
        _, place, marker = self.hovered or ("", self.viewport.to_world(cursor), None)
        self.requests.append(Mark(-marker.number) if marker else Mark(1, *place))
        self.handle.sound(menu_sounds.BACK if marker else menu_sounds.CONFIRM)

    def _steer(self, dt: float) -> None:
        held, viewport = self._held, self.viewport
        held.latch()
        if zoom := held["closer"].value - held["further"].value:
            viewport.zoom(_ZOOM_A_SECOND ** (zoom * dt))
        right, up = held["pan"].xy
        if right or up:
            if not self._panning:
                self._panning, self._left_from = True, viewport.goal
            viewport.pan(right * _SPEED * dt, up * _SPEED * dt)
        elif self._panning:
            self._panning, places = False, self.face.places(self._chart, self._goals)
            # What the cursor has just left does not pull it back, or a nudge could never reach a neighbour.
            if viewport.snap(places[(places != self._left_from).any(axis=1)], _SNAP):
                self.handle.sound(menu_sounds.MOVE)

    def _drag(self) -> None:
        if self._grip is None:
            return
        (place, start), point = self._grip, self.handle.point(self.face.node)
        if point and (start is None or math.dist(point, start) > _SLOP):
            self._grip, start = (place, None), None
            self.viewport.drag(place, point)
        if not self.handle.clicking:
            self._grip = None
            if start:
                self._mark(start)

    def _point(self) -> None:
        cursor, chart, viewport = self.cursor, self._chart, self.viewport
        if (key := (cursor, viewport.centre, viewport.grain, chart, self._goals, self._place)) == self._found_for:
            return
        self._found_for, self.hovered, at = key, self._under(cursor) if cursor else None, cursor
        if self.hovered:
            name, place, _ = self.hovered
            x, y = viewport.to_window(np.array(place))
            at = (x, y) if self.handle.pointing else cursor
            self._tag.write("", f"{name}  ·  {distance_text(math.dist(place, self._place))}")
            left = min(max(x - self._tag.width / 2, -WIDTH / 2), WIDTH / 2 - self._tag.width)
            self._tag.node.set_pos(left, 0, y + (80 if y < 120 - HEIGHT / 2 else -80))
        set_shown(self._tag.node, self.hovered is not None)
        set_shown(self._cursor, self.hovered is not None or not self.handle.pointing)
        self._ring.paint(theme.ACCENT if self.hovered else theme.TEXT)
        if at:
            self._cursor.set_pos(at[0], 0, at[1])

    def _under(self, cursor: Point) -> tuple[str, Point, Marker | None] | None:
        (x, y), grain = self.viewport.to_world(cursor), self.viewport.grain
        for marker in reversed(self._chart.markers):
            if math.dist((marker.x, marker.y + PIN / 2 * grain), (x, y)) < 1.2 * PIN * grain:
                return f"Marker {marker.number}", (marker.x, marker.y), marker
        numbers = np.append(self.face.in_view, self._goals).astype(int)
        east, north = self._atlas.places.take(numbers, axis=0).T
        gaps = (east - x) ** 2 + (north - y) ** 2
        if not len(gaps) or gaps.min() > (1.3 * ICON * grain) ** 2:
            return None
        icon = self._atlas.icons[numbers[gaps.argmin()]]
        return icon.name or icon.shape.capitalize(), icon.at, None
