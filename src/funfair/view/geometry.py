"""Hands meshes to Panda3D."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import cache
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from panda3d import core

from funfair.art.mesh import Mesh
from funfair.art.shapes import sheet
from funfair.base.arrays import Records

_VERTEX = np.dtype([("vertex", "f4", 3), ("normal", "f4", 3), ("colour", "f4", 4), ("mark", "f4", 4)])
_CONTENTS: dict[str, Literal[1, 9]] = {"vertex": core.Geom.C_point, "normal": core.Geom.C_normal}


@cache
def square() -> Mesh:
    """From -1 to 1 in X and Z, facing back along Y."""
    return sheet([[(-1, 0, -1), (1, 0, -1)], [(-1, 0, 1), (1, 0, 1)]])


def mesh_node(mesh: Mesh, members: np.dtype[np.void] | None = None) -> core.NodePath[core.GeomNode]:
    """With `members`, the mesh is drawn once for each row later given to `set_members`."""
    layout = core.GeomVertexFormat(_array_format(_VERTEX))
    if members is not None:
        per_member = _array_format(members)
        per_member.set_divisor(1)
        layout.add_array(per_member)
    data = core.GeomVertexData("mesh", core.GeomVertexFormat.register_format(layout), core.Geom.UH_static)
    _fill(data.modify_array(0), np.hstack([mesh.points, mesh.normals, mesh.colours, mesh.marks], dtype="f4"))
    triangles = core.GeomTriangles(core.Geom.UH_static)
    triangles.set_index_type(core.Geom.NT_uint32)
    _fill(triangles.modify_vertices(), mesh.triangles.astype("u4"))
    if members is not None:
        data.modify_array(1).set_usage_hint(core.Geom.UH_dynamic)
        _fill(data.modify_array(1), np.zeros(members.itemsize, "u1"))
    geom = core.Geom(data)
    geom.add_primitive(triangles)
    node = core.GeomNode("mesh")
    node.add_geom(geom)
    path = core.NodePath(node)
    if members is not None:
        # Set on the Geom too, or each change of members would measure the mesh again.
        geom.set_bounds(core.OmniBoundingVolume())
        never_cull(path)
    return path


def add_columns(node: core.NodePath[core.GeomNode], **columns: NDArray[Any]) -> None:
    """Gives each vertex more numbers, for a shader to read by name."""
    data = node.node().modify_geom(0).modify_vertex_data()
    layout = core.GeomVertexFormat(data.get_format())
    index = layout.add_array(_array_format(np.dtype([(name, "f4", rows.shape[1]) for name, rows in columns.items()])))
    data.set_format(core.GeomVertexFormat.register_format(layout))
    _fill(data.modify_array(index), np.hstack(list(columns.values()), dtype="f4"))


def set_members(node: core.NodePath[core.GeomNode], rows: Records) -> None:
    if not len(rows):
        node.hide()
        return
    _fill(node.node().modify_geom(0).modify_vertex_data().modify_array(1), rows)
    if node.get_instance_count() != len(rows):
        node.set_instance_count(len(rows))
    node.show()


def set_shown(node: core.NodePath, shown: bool) -> None:
    if shown:
        node.show()
    else:
        node.hide()


def turn_toward(heading: float, pitch: float = 0.0, roll: float = 0.0) -> core.Quat:
    """From degrees. For a single turn, Panda3D's own maths is far quicker than NumPy's."""
    turn = core.Quat()
    turn.set_hpr((heading, pitch, roll))
    return turn


def heading_and_pitch(way: Iterable[float]) -> tuple[float, float]:
    """The degrees that face along one direction, as `turn_toward` takes them."""
    east, north, up = way
    return math.degrees(math.atan2(-east, north)), math.degrees(math.atan2(up, math.hypot(east, north)))


def never_cull(node: core.NodePath) -> None:
    """For geometry that a shader places, so that its own bounds say nothing."""
    node.node().set_bounds(core.OmniBoundingVolume())
    node.node().set_final(True)


def add_bin(name: str, kind: Literal[1, 4], sort: int) -> str:
    """A group that is drawn together, in the order of `sort`. Panda3D draws its own solid things at 20."""
    bins = core.CullBinManager.get_global_ptr()
    if bins.find_bin(name) < 0:
        bins.add_bin(name, kind, sort)
    return name


def _fill(array: core.GeomVertexArrayData, values: NDArray[Any]) -> None:
    if values.size:
        array.modify_handle().copy_data_from(np.ascontiguousarray(values).data.cast("B"))


def _array_format(dtype: np.dtype[np.void]) -> core.GeomVertexArrayFormat:
    array = core.GeomVertexArrayFormat()
    for name in dtype.names or ():
        array.add_column(name, dtype[name].shape[0], core.Geom.NT_float32, _CONTENTS.get(name, core.Geom.C_other))
    return array
