"""Road signs: their faces, and the plates and posts that carry them."""

import math

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.poster import Point, Poster, circle
from funfair.art.shapes import beam
from funfair.base.arrays import Record
from funfair.games.drive.view.props import Props
from funfair.games.drive.world import World
from funfair.systems.road import Sign

Face = tuple[Sign, int]  # with the speed that it shows, or 0

_PIXELS = 128
_YELLOW, _BLACK, _WHITE, _RED = "#ffc61a", "#101010", "#f4f4f0", "#d41c24"
_SQUARE = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
_OBLONG = [(0.8 * x, y) for x, y in _SQUARE]
_TRIANGLE = [(0.0, -0.85), (1.0, 0.85), (-1.0, 0.85)]
_LEFT = (Sign.BEND_LEFT, Sign.CHEVRON_LEFT, Sign.JUNCTION_LEFT)
_BENDS, _CHEVRONS = (Sign.BEND_LEFT, Sign.BEND_RIGHT), (Sign.CHEVRON_LEFT, Sign.CHEVRON_RIGHT)


class Signs:
    """Image 0 is white, for all that is not a face. A limit is an oblong in mph, and a red ring in km/h."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._ringed = world.scenario.units != "mph"
        faces = sorted({self._face(sign) for sign in world.signs})
        props = Props([Poster(_PIXELS, "#ffffff").pixels(), *(self._drawn(*face).pixels() for face in faces)])
        self._meshes = {face: _replaced(props, face, self._built(face, image)) for image, face in enumerate(faces, 1)}
        self.images = props.images

    def mesh(self, sign: Record) -> Mesh:
        turned = self._meshes[self._face(sign)].turned(math.degrees(sign["facing"]) - 90)
        return turned.moved(sign["x"], sign["y"], sign["z"])

    def _built(self, face: Face, image: int) -> Mesh:
        size, height = (0.42, 1.35) if face[0] in _CHEVRONS else (0.7, 1.9) if face[0] == Sign.LIMIT else (0.9, 2.0)
        outline = np.array(self._outline(face[0]))
        fan = [(0, corner, corner + 1) for corner in range(1, len(outline) - 1)]
        plate = Mesh.of(np.insert(outline * size, 1, -0.06, axis=1), fan).moved(z=height)
        front = plate.mapped((outline[:, 0] + 1) / 2, (outline[:, 1] + 1) / 2, image)
        back = plate.inside_out().moved(y=0.01)
        rest = join([back, beam((0, 0, -0.4), (0, 0, height + 0.2), 0.1)]).painted("#8d939a")
        return join([front, rest]).turned(180)

    def _face(self, sign: Record) -> Face:
        kind, speed = Sign(sign["kind"]), self._world.shown_speed(sign["speed"])
        return kind, round(speed) if kind == Sign.LIMIT else max(int(speed // 5 * 5), 5) * (kind in _BENDS)

    def _outline(self, kind: Sign) -> list[Point]:
        if kind == Sign.LIMIT:
            return circle(1, 20) if self._ringed else _OBLONG
        return _OBLONG if kind in _CHEVRONS else _TRIANGLE if kind == Sign.GIVE_WAY else circle(1, 4)

    def _drawn(self, kind: Sign, speed: int) -> Poster:
        side, outline = -1 if kind in _LEFT else 1, self._outline(kind)
        if kind == Sign.GIVE_WAY or (kind == Sign.LIMIT and self._ringed):
            poster = Poster(_PIXELS, _RED)
            inset = (0.76, 0.0) if kind == Sign.LIMIT else (0.6, 0.11)
            poster.shape([(x * inset[0], y * inset[0] + inset[1]) for x, y in outline], _WHITE)
            poster.write(str(speed or ""), (0, 0.02), 1.1 if speed < 100 else 0.85, _BLACK)
            return poster
        poster = Poster(_PIXELS, _WHITE if kind == Sign.LIMIT else _YELLOW)
        if kind in _CHEVRONS:
            corners = (-0.6, 0.85), (-0.05, 0.85), (0.6, 0), (-0.05, -0.85), (-0.6, -0.85), (0.05, 0)
            poster.shape([(side * x, y) for x, y in corners], _BLACK)
            return poster
        poster.line([(0.92 * x, 0.93 * y) for x, y in (*outline, *outline[:2])], 0.045, _BLACK)
        if kind == Sign.LIMIT:
            poster.write("LIMIT", (0, 0.58), 0.46, _BLACK)
            poster.write(str(speed), (0, -0.25), 1.3 if speed < 100 else 0.9, _BLACK)
        elif kind in _BENDS:
            poster.line(
                [(side * x, y) for x, y in ((-0.17, -0.08), (-0.17, 0.12), (-0.1, 0.25), (0.08, 0.35))], 0.16, _BLACK
            )
            poster.shape([(side * x, y) for x, y in ((-0.06, 0.56), (0.34, 0.48), (0.16, 0.12))], _BLACK)
            poster.write(str(speed), (0, -0.33), 0.56, _BLACK)
        else:
            poster.line([(0, -0.55), (0, 0.55)], 0.2, _BLACK)
            poster.line([(0, 0), (side * 0.52, 0)], 0.17, _BLACK)
        return poster


def _replaced(props: Props, face: Face, ours: Mesh) -> Mesh:
    """A limit's name holds its number, so that no sign can show the wrong one."""
    kind, speed = face
    name = f"sign-{kind.name.lower().replace('_', '-')}" + f"-{speed}" * (kind == Sign.LIMIT)
    return props.own(name, ours) or ours
