"""The ground and the solids, and what Bullet is asked about them.

Every query is given the travels, and the answer depends on nothing else. So the Bullet worlds are only caches, and
any number of States can share one `World`.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

from panda3d import bullet

from funfair.base.errors import UserError
from funfair.systems.character.ground import Ground
from funfair.systems.character.solids import Point, Shape, Solid, Travels, measure
from funfair.systems.character.space import Hit, Space, add_body, new_world

MOST_SOLIDS = 20_000
NEAR = 3.0  # `near` finds every solid within so many metres


class World:
    def __init__(self, ground: Ground, solids: Sequence[Solid] = ()) -> None:
        if len(solids) > MOST_SOLIDS:
            raise UserError(f"A world holds up to {MOST_SOLIDS:,} solids, and this one has {len(solids):,}.")
        self.ground, self.solids = ground, tuple(solids)
        self.shapes = [Shape(solid, index) for index, solid in enumerate(solids)]
        self._space = Space(ground, self.shapes)
        self._over = lru_cache(4096)(self._shapes_over)
        self._plan = new_world()
        for shape in self.shapes:
            x, y, half_width, half_depth, heading = shape.range()
            slab = bullet.BulletBoxShape((half_width + NEAR + 1, half_depth + NEAR + 1, 0.5))
            add_body(self._plan, shape.index, slab, (x, y, 0.0, heading))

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

    def ray(self, start: Point, end: Point, travels: Travels | None, posts: bool = True) -> Hit | None:
        """The first thing on a line, to about a centimetre.

        With no travels it passes through all that can move, and without `posts` through narrow solids.
        """
        return self._space.cast(start, end, 0.0, travels, posts)

    def sweep(self, start: Point, end: Point, radius: float, travels: Travels | None, posts: bool = True) -> Hit | None:
        """As `ray`, for a ball."""
        return self._space.cast(start, end, radius, travels, posts)

    def _shapes_over(self, x: int, y: int) -> tuple[list[Shape], list[Shape], frozenset[str]]:
        # The plan holds a slab for each solid, wider than it by `NEAR` and by what rounding to a metre can lose.
        hits = self._plan.ray_test_all((x, y, 1), (x, y, 0)).hits
        shapes = [self.shapes[index] for index in sorted({int(hit.node.name) for hit in hits})]
        movers = [shape for shape in shapes if shape.moves]
        return shapes, movers, frozenset(shape.id for shape in movers)
