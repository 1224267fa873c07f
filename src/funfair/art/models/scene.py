"""Has panda3d-gltf build a model's scene graph, then gathers what it would draw into one mesh."""

from dataclasses import replace
from typing import Any

import numpy as np
from gltf import GltfSettings
from gltf._converter import Converter  # `gltf.load_model` takes only a path, so it cannot be given a repacked file
from panda3d import core

from funfair.art.mesh import Mesh, join
from funfair.art.models.document import Document
from funfair.art.models.paint import Painter
from funfair.art.models.repack import Repacked
from funfair.base.arrays import Floats
from funfair.base.errors import UserError

_AXES = np.array([[-1, 0, 0, 0], [0, 0, 1, 0], [0, 1, 0, 0], [0, 0, 0, 1]])  # from glTF's to Funfair's


def flatten(document: Document) -> Mesh:
    with np.errstate(all="ignore"):
        plain, painter = Repacked(document), Painter(document)
        converter = Converter(core.Filename("model"), GltfSettings(skip_axis_conversion=True))
        # These loop over vertices in Python, and the first reorders them. Painting makes missing normals.
        converter.calculate_normals = converter.calculate_tangents = lambda geom: None
        converter.update(plain.json)
        places = {
            int(path.name.removeprefix("node")): np.array([list(row) for row in path.get_net_transform().mat.rows])
            for path in converter.active_scene.find_all_matches("**/node*")
        }
        parts = []
        for index in sorted(index for index in places if "mesh" in plain.json["nodes"][index]):
            node = document.json["nodes"][index]
            shapes = converter.meshes[node["mesh"]]
            for geom, state in zip(shapes.get_geoms(), shapes.get_geom_states(), strict=True):
                primitive = plain.primitives[int(state.get_attrib(core.MaterialAttrib).get_material().name)]
                place = places[index][None]
                if "skin" in node and "JOINTS_0" in primitive["attributes"]:
                    place = _skinned(document, document.json["skins"][node["skin"]], primitive["attributes"], places)
                parts.append(painter.paint(_placed(geom, place @ _AXES), primitive))
        mesh = replace(join(parts), images=painter.images())
    if not all(np.isfinite(values).all() for values in (mesh.points, mesh.normals, mesh.colours, mesh.marks)):
        raise UserError("it holds a value that is not a finite number.")
    if not len(mesh.triangles) or not np.ptp(mesh.points, axis=0).any():
        raise UserError("it has no triangles to draw.")
    return mesh


def _skinned(document: Document, skin: dict[str, Any], attributes: dict[str, int], places: dict[int, Floats]) -> Floats:
    """A matrix for each vertex. Without an animation, panda3d-gltf would ignore where the joints stand."""
    joints = np.array([places[joint] for joint in skin["joints"]], np.float32)
    if "inverseBindMatrices" in skin:
        joints = document.array(skin["inverseBindMatrices"]).reshape(-1, 4, 4)[: len(joints)] @ joints
    which, weights = (document.array(attributes[name]) for name in ("JOINTS_0", "WEIGHTS_0"))
    return np.einsum("vj,vjab->vab", weights, joints[which])


def _placed(geom: core.Geom, matrices: Floats) -> Mesh:
    """Takes one matrix, or one for each vertex."""
    data, axes = geom.get_vertex_data(), matrices[:, :3, :3]
    indices = np.frombuffer(geom.get_primitive(0).get_vertices().get_handle().get_data(), np.uint32)
    handedness = -1 if np.linalg.det(axes).sum() < 0 else 1
    normals = None
    if data.has_column("normal"):
        # The cofactors turn normals as the inverse transpose does, and exist even for a flattened part.
        cofactors = np.cross(axes[:, [1, 2, 0]], axes[:, [2, 0, 1]]) * handedness
        normals = _column(data, "normal") @ (cofactors / (abs(cofactors).max() or 1))
    points = _column(data, "vertex") @ axes + matrices[:, 3:, :3]
    return Mesh.of(points, indices.reshape(-1, 3)[:, ::handedness], normals)


def _column(data: core.GeomVertexData, name: str) -> Floats:
    layout = core.GeomVertexArrayFormat(name, 3, core.Geom.NT_float32, core.Geom.C_other)
    alone = data.convert_to(core.GeomVertexFormat.register_format(layout))
    return np.frombuffer(alone.get_array(0).get_handle().get_data(), np.float32).reshape(-1, 1, 3)
