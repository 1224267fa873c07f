"""The ground and the solids, and what Bullet is asked about them.

Every query is given the travels, and the answer depends on nothing else. So the Bullet worlds are only caches, and
any number of States can share one `World`.
"""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from panda3d import bullet
from panda3d.core import BitMask32, PTA_int, PTA_LVecBase3f, TransformState

from funfair.base.errors import UserError
from funfair.systems.character.ground import Ground
from funfair.systems.character.solids import Point, Shape, Solid, Travels, measure

MOST_SOLIDS = 20_000
NEAR = 3.0  # `near` finds every solid within so many metres

_FIXED, _MOVING = BitMask32.bit(0), BitMask32.bit(1)
_BOTH = _FIXED | _MOVING


class Hit(NamedTuple):
    fraction: float  # of the way from start to end
    point: Point
    normal: Point
    solid: Solid | None  # None for the ground


class World:
    def __init__(self, ground: Ground, solids: Sequence[Solid] = ()) -> None:
        if len(solids) > MOST_SOLIDS:
            raise UserError(f"A world holds up to {MOST_SOLIDS:,} solids, and this one has {len(solids):,}.")
        self.ground, self.solids = ground, tuple(solids)
        self.shapes = [Shape(solid, index) for index, solid in enumerate(solids)]
        self._movers = [(shape.index, *_circle_round(shape)) for shape in self.shapes if shape.moves]
        self._posed: dict[int, float] = {}
        self._bodies: list[Any] = []
        self._over = lru_cache(4096)(self._shapes_over)
        self._plan: Any = bullet.BulletWorld()
        for shape in self.shapes:
            x, y, half_width, half_depth, heading = shape.range()
            slab = bullet.BulletBoxShape((half_width + NEAR + 1, half_depth + NEAR + 1, 0.5))
            self._plan.attach(_body(shape.index, slab, (x, y, 0.0, heading), _FIXED))

    def near(self, x: float, y: float, travels: Travels) -> Sequence[Shape]:
        """The solids above, below and round a place, in the level's order. They stay as posed until the next query."""
        shapes, movers, _ = self._over(round(x), round(y))
        for shape in movers:
            if (travel := travels.get(shape.id, 0.0)) != shape.travel:
                shape.put(travel)
        return shapes

    def movers_near(self, x: float, y: float) -> frozenset[str]:
        """The ids of the solids whose ways pass near a place."""
        return self._over(round(x), round(y))[2]

    def is_clear(self, point: Point, travels: Travels, margin: float = 0.0) -> bool:
        """Whether a point is above the ground and outside every solid, by a margin of up to `NEAR`."""
        x, y, z = point
        for shape in self.near(x, y, travels):
            gap, top, _, _ = measure(shape, x, y)
            if gap <= margin + 1e-9 and shape.bottom - margin < z < top + margin:
                return False
        height, climb_east, climb_north = self.ground.surface_at(x, y)
        return z >= height + margin * math.hypot(1, climb_east, climb_north)

    def ray(self, start: Point, end: Point, travels: Travels | None) -> Hit | None:
        """The first thing on a line, to about a centimetre. With no travels, it passes through all that can move."""
        mask = self._prepare(start, end, 0.0, travels)
        return self._hit(self._space.ray_test_closest(start, end, mask))

    def sweep(self, start: Point, end: Point, radius: float, travels: Travels | None) -> Hit | None:
        """As `ray`, for a ball."""
        mask = self._prepare(start, end, radius, travels)
        ends = TransformState.make_pos(start), TransformState.make_pos(end)
        return self._hit(self._space.sweep_test_closest(_ball(radius), *ends, mask))

    def _shapes_over(self, x: int, y: int) -> tuple[list[Shape], list[Shape], frozenset[str]]:
        # The plan holds a slab for each solid, wider than it by `NEAR` and by what rounding to a metre can lose.
        hits = self._plan.ray_test_all((x, y, 1), (x, y, 0)).hits
        shapes = [self.shapes[index] for index in sorted({int(hit.node.name) for hit in hits})]
        movers = [shape for shape in shapes if shape.moves]
        return shapes, movers, frozenset(shape.id for shape in movers)

    @cached_property
    def _space(self) -> Any:
        space = bullet.BulletWorld()
        space.attach(_body(-1, _ground_shape(self.ground), (0.0, 0.0, 0.0, 0.0), _FIXED))
        for index, solid in enumerate(self.solids):
            hull = bullet.BulletConvexHullShape()
            for corner in solid.corners().tolist():
                hull.add_point(tuple(corner))
            hull.margin = 0.002
            self._bodies.append(_body(index, hull, solid.pose(), _MOVING if solid.moves else _FIXED))
            space.attach(self._bodies[-1])
        return space

    def _prepare(self, start: Point, end: Point, radius: float, travels: Travels | None) -> BitMask32:
        if travels is None:
            return _FIXED
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        reach = math.hypot(end[0] - x, end[1] - y) + radius
        for index, middle_x, middle_y, size in self._movers:
            if abs(x - middle_x) < reach + size > abs(y - middle_y):
                travel = travels.get(self.solids[index].id, 0.0)
                if travel != self._posed.get(index, 0.0):
                    self._repose(index, travel)
        return _BOTH

    def _repose(self, index: int, travel: float) -> None:
        # Bullet renews a body's bounds only when it is attached or the world is stepped.
        space, body = self._space, self._bodies[index]
        space.remove(body)
        body.set_transform(_transform(self.solids[index].pose(travel)))
        space.attach(body)
        self._posed[index] = travel

    def _hit(self, found: Any) -> Hit | None:
        if not found.has_hit():
            return None
        index, point, normal = int(found.node.name), found.hit_pos, found.hit_normal
        solid = self.solids[index] if index >= 0 else None
        return Hit(found.hit_fraction, (point.x, point.y, point.z), (normal.x, normal.y, normal.z), solid)


def _circle_round(shape: Shape) -> tuple[float, float, float]:
    x, y, half_width, half_depth, _ = shape.range()
    return x, y, max(half_width, half_depth) + 0.1


def _transform(pose: tuple[float, float, float, float]) -> Any:
    return TransformState.make_pos_hpr(pose[:3], (pose[3] % 360, 0, 0))


def _body(index: int, shape: Any, pose: tuple[float, float, float, float], mask: BitMask32) -> Any:
    body = bullet.BulletRigidBodyNode(str(index))
    body.add_shape(shape)
    body.set_transform(_transform(pose))
    body.set_into_collide_mask(mask)
    return body


def _ground_shape(ground: Ground) -> Any:
    # Bullet's own height field is filled from an image, which Panda3D rounds and turns.
    points, triangles = ground.triangles()
    packed_points, packed_triangles = PTA_LVecBase3f(), PTA_int()
    packed_points.set_data(points.astype(np.float32).tobytes())
    packed_triangles.set_data(triangles.astype(np.int32).tobytes())
    mesh = bullet.BulletTriangleMesh()
    mesh.add_array(packed_points, packed_triangles, False)
    shape = bullet.BulletTriangleMeshShape(mesh, dynamic=False)
    shape.margin = 0.002
    return shape


@lru_cache(16)
def _ball(radius: float) -> Any:
    return bullet.BulletSphereShape(radius)
