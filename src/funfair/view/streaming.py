"""Scenery that is made on a thread as the player nears it, and dropped behind them."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeAlias, TypeVar

from panda3d import core

from funfair.art.mesh import Mesh
from funfair.view.geometry import mesh_node

Key = TypeVar("Key", bound=Hashable)
Tile = tuple[float, float, float]  # its west, south and size
Piece: TypeAlias = "list[tuple[core.NodePath[core.GeomNode], core.NodePath]]"  # each node, and its layer


class Streamer(Generic[Key]):
    """`make` gives a mesh or None for each of `layers`, which come from `Stage.layer`. It runs on another thread.

    What is shown changes all at once, when every wanted piece is ready, so there is never a hole.
    """

    def __init__(self, layers: Sequence[core.NodePath], make: Callable[[Key], Sequence[Mesh | None]]) -> None:
        self.shown: set[Key] = set()
        self._layers, self._make = layers, make
        self._made: dict[Key, Piece] = {}
        self._wanted: set[Key] = set()
        self._missing: list[Key] = []
        self._job: tuple[Key, Future[Piece]] | None = None
        self._worker = ThreadPoolExecutor(1, "funfair-scenery")

    @property
    def settled(self) -> bool:
        return self._job is None and not self._missing

    def want(self, keys: Collection[Key], *, now: bool = False) -> None:
        """With `now` it waits for them, as after a teleport."""
        self._wanted = set(keys)
        self._collect(wait=True)
        self._missing = [key for key in keys if key not in self._made]
        while now and self._missing:
            key = self._missing.pop()
            self._made[key] = self._build(key)
        self._show_if_ready()

    def update(self) -> None:
        """Call it last in a frame. It starts one piece at most, which is then made while the frame is drawn."""
        if self.settled:
            return
        self._collect(wait=False)
        if self._job is None and self._missing:
            key = self._missing.pop()
            self._job = key, self._worker.submit(self._build, key)
        self._show_if_ready()

    def close(self) -> None:
        self._worker.shutdown()

    def _collect(self, *, wait: bool) -> None:
        if self._job and (wait or self._job[1].done()):
            (key, job), self._job = self._job, None
            self._made[key] = job.result()

    def _build(self, key: Key) -> Piece:
        meshes = zip(self._make(key), self._layers, strict=True)
        piece: Piece = [(mesh_node(mesh), layer) for mesh, layer in meshes if mesh and len(mesh.triangles)]
        for node, _ in piece:
            node.node().modify_geom(0).set_bounds_type(core.BoundingVolume.BT_box)
            node.node().set_bounds_type(core.BoundingVolume.BT_box)
            node.get_bounds()  # measured here, and not in the middle of a frame
        return piece

    def _show_if_ready(self) -> None:
        if not self.settled:
            return
        for key in self._made.keys() - self._wanted:
            for node, _ in self._made.pop(key):
                node.remove_node()
        for key in self._wanted - self.shown:
            for node, layer in self._made[key]:
                node.reparent_to(layer)
        self.shown = self._wanted


def tiles_round(x: float, y: float, smallest: float, largest: float, reach: Callable[[float], float]) -> list[Tile]:
    """Squares that cover the ground for about `largest` metres every way, and are smaller near the point.

    One is split into four if the point is within `reach(size)` metres of it.
    """

    def split(west: float, south: float, size: float) -> Iterator[Tile]:
        half = size / 2
        gap = max(abs(x - west - half) - half, 0) ** 2 + max(abs(y - south - half) - half, 0) ** 2
        if size > smallest and gap < reach(size) ** 2:
            for east, north in ((0, 0), (half, 0), (0, half), (half, half)):
                yield from split(west + east, south + north, half)
        else:
            yield west, south, size

    columns, rows = ([(at // largest + step) * largest for step in (-1, 0, 1)] for at in (x, y))
    return [tile for west in columns for south in rows for tile in split(west, south, largest)]
