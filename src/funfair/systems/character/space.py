"""The ground and the solids as Bullet holds them, for rays and sweeps."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from panda3d import bullet
from panda3d.core import BitMask32, PTA_int, PTA_LVecBase3f, TransformState, load_prc_file_data, unload_prc_file

from funfair.systems.character.ground import Ground
from funfair.systems.character.solids import Point, Shape, Solid, Travels

POST_WIDTH = 1.5  # a fixed solid that is no wider or deeper is a post, such as a trunk or a column

_FIXED, _MOVING, _POSTS = (BitMask32.bit(bit) for bit in range(3))
# By whether moving solids count, then by whether posts do.
_MASKS = (_FIXED, _FIXED | _POSTS), (_FIXED | _MOVING, _FIXED | _MOVING | _POSTS)
_MARGIN = 0.002
_TILE = 12  # squares. The ground goes into Bullet a tile at a time, as queries reach it, so a large one loads at once

_Pose = tuple[float, float, float, float]


class Hit(NamedTuple):
    fraction: float  # of the way from start to end
    point: Point
    normal: Point
    solid: Solid | None  # None for the ground


class Space:
    def __init__(self, ground: Ground, shapes: Sequence[Shape]) -> None:
        self._ground, self._solids = ground, [shape.solid for shape in shapes]
        self._side, self._last_tile = _TILE * ground.spacing, [(count - 2) // _TILE for count in ground.heights.shape]
        self._movers: dict[tuple[int, int], list[int]] = {}  # those whose ways pass over each tile
        for shape in shapes:
            for tile in self._tiles_within(*shape.range()[:4]) if shape.moves else ():
                self._movers.setdefault(tile, []).append(shape.index)
        self._posed: dict[int, float] = {}
        self._laid: set[tuple[int, int]] = set()
        self._bullet = new_world()
        self._bodies = [
            add_body(self._bullet, index, _hull_of(solid), solid.pose(), _group_of(solid))
            for index, solid in enumerate(self._solids)
        ]

    def cast(self, start: Point, end: Point, radius: float, travels: Travels | None, posts: bool) -> Hit | None:
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        wide, deep = abs(end[0] - x) + radius + 0.1, abs(end[1] - y) + radius + 0.1
        for tile in self._tiles_within(x, y, wide, deep):
            if tile not in self._laid:
                self._lay(*tile)
            if travels is not None:
                for index in self._movers.get(tile, ()):
                    self._put(index, travels.get(self._solids[index].id, 0.0))
        mask = _MASKS[travels is not None][posts]
        if radius:
            ends = TransformState.make_pos(start), TransformState.make_pos(end)
            found = self._bullet.sweep_test_closest(_ball(radius), *ends, mask)
        else:
            found = self._bullet.ray_test_closest(start, end, mask)
        if not found.has_hit():
            return None
        index, point, normal = int(found.node.name), found.hit_pos, found.hit_normal
        solid = self._solids[index] if index >= 0 else None
        return Hit(found.hit_fraction, (point.x, point.y, point.z), (normal.x, normal.y, normal.z), solid)

    def _tiles_within(self, x: float, y: float, wide: float, deep: float) -> Iterable[tuple[int, int]]:
        """Rows and columns. What is past the rim counts as on it."""
        ground, side, (last_row, last_column) = self._ground, self._side, self._last_tile
        x, y = x - ground.west, y - ground.south
        return product(_span(y - deep, y + deep, side, last_row), _span(x - wide, x + wide, side, last_column))

    def _lay(self, row: int, column: int) -> None:
        self._laid.add((row, column))
        ground, side = self._ground, self._side
        heights = ground.heights[row * _TILE :, column * _TILE :][: _TILE + 1, : _TILE + 1]
        tile = Ground(heights, ground.spacing, (ground.west + column * side, ground.south + row * side))
        add_body(self._bullet, -1, _mesh_of(tile), (0.0, 0.0, 0.0, 0.0))

    def _put(self, index: int, travel: float) -> None:
        if travel != self._posed.get(index, 0.0):
            # Moving a body that is attached leaves its bounds behind until the world is stepped, and this never is.
            body, self._posed[index] = self._bodies[index], travel
            self._bullet.remove(body)
            body.set_transform(_transform(self._solids[index].pose(travel)))
            self._bullet.attach(body)


def new_world() -> Any:
    """One that only answers queries. The usual kind lists all bodies that overlap, and takes cubic time to free."""
    setting = load_prc_file_data("", "bullet-filter-algorithm groups-mask")
    world = bullet.BulletWorld()
    unload_prc_file(setting)
    for group in range(3):
        world.set_group_collision_flag(group, group, False)
    return world


def add_body(world: Any, index: int, shape: Any, pose: _Pose, mask: BitMask32 = _FIXED) -> Any:
    body = bullet.BulletRigidBodyNode(str(index))
    body.add_shape(shape)
    body.set_transform(_transform(pose))
    body.set_into_collide_mask(mask)
    world.attach(body)
    return body


def _group_of(solid: Solid) -> BitMask32:
    return _MOVING if solid.moves else _POSTS if max(solid.size[:2]) <= POST_WIDTH else _FIXED


def _span(low: float, high: float, side: float, last: int) -> range:
    first, final = int(low / side), int(high / side)
    return range(
        0 if first < 0 else last if first > last else first, (0 if final < 0 else last if final > last else final) + 1
    )


def _transform(pose: _Pose) -> Any:
    return TransformState.make_pos_hpr(pose[:3], (pose[3] % 360, 0, 0))


def _hull_of(solid: Solid) -> Any:
    hull = bullet.BulletConvexHullShape()
    hull.add_array(_packed(solid.corners()))
    hull.margin = _MARGIN
    return hull


def _mesh_of(ground: Ground) -> Any:
    points, triangles = ground.triangles()
    corners, mesh = PTA_int(), bullet.BulletTriangleMesh()
    corners.set_data(triangles.astype(np.int32).tobytes())
    mesh.add_array(_packed(points), corners, False)
    shape = bullet.BulletTriangleMeshShape(mesh, dynamic=False)
    shape.margin = _MARGIN
    return shape


def _packed(points: Any) -> Any:
    packed = PTA_LVecBase3f()
    packed.set_data(points.astype(np.float32).tobytes())
    return packed


@lru_cache(16)
def _ball(radius: float) -> Any:
    return bullet.BulletSphereShape(radius)
