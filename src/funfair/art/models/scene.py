"""Has panda3d-gltf build a model's scene graph and skeletons, then gathers what it would draw into one mesh."""

from dataclasses import replace

import numpy as np
from gltf._converter import Converter  # `gltf.load_model` takes only a path, so it cannot be given a repacked file
from panda3d import core

from funfair.art.mesh import Mesh, join
from funfair.art.models.document import Document
from funfair.art.models.paint import Painter
from funfair.art.models.repack import Repacked
from funfair.base.arrays import Floats
from funfair.base.errors import UserError


def flatten(document: Document) -> Mesh:
    plain, painter = Repacked(document), Painter(document)
    converter = Converter(core.Filename("model"))
    # These loop over vertices in Python, and the first reorders them. Painting makes missing normals.
    converter.calculate_normals = converter.calculate_tangents = lambda geom: None
    converter.update(plain.json)
    scene = converter.active_scene
    for character in scene.find_all_matches("**/+Character"):
        character.node().force_update()
    parts = []
    with np.errstate(all="ignore"):
        for path in scene.find_all_matches("**/+GeomNode"):
            matrix = np.array([list(row) for row in path.get_mat(scene).rows])
            for geom, state in zip(path.node().get_geoms(), path.node().get_geom_states(), strict=True):
                primitive = plain.primitives[int(state.get_attrib(core.MaterialAttrib).get_material().name)]
                parts.append(painter.paint(_placed(geom, matrix), primitive))
        mesh = replace(join(parts), images=painter.images())
    if not all(np.isfinite(values).all() for values in (mesh.points, mesh.normals, mesh.colours, mesh.marks)):
        raise UserError("it holds a value that is not a finite number.")
    if not len(mesh.triangles) or not np.ptp(mesh.points, axis=0).any():
        raise UserError("it has no triangles to draw.")
    return mesh


def _placed(geom: core.Geom, matrix: Floats) -> Mesh:
    data = geom.get_vertex_data().animate_vertices(True, core.Thread.get_current_thread())
    triangles = np.frombuffer(geom.get_primitive(0).get_vertices().get_handle().get_data(), np.uint32).reshape(-1, 3)
    axes = matrix[:3, :3]
    handedness = -1 if np.linalg.det(axes) < 0 else 1
    # The cofactors turn normals as the inverse transpose does, and exist even for a flattened part.
    cofactors = np.cross(axes[[1, 2, 0]], axes[[2, 0, 1]]) * handedness
    normals = _column(data, "normal") @ (cofactors / (abs(cofactors).max() or 1)) if data.has_column("normal") else None
    return Mesh.of(_column(data, "vertex") @ axes + matrix[3, :3], triangles[:, ::handedness], normals)


def _column(data: core.GeomVertexData, name: str) -> Floats:
    layout = core.GeomVertexArrayFormat(name, 3, core.Geom.NT_float32, core.Geom.C_other)
    alone = data.convert_to(core.GeomVertexFormat.register_format(layout))
    return np.frombuffer(alone.get_array(0).get_handle().get_data(), np.float32).reshape(-1, 3)
