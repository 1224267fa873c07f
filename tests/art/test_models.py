import base64
import io
import json
import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from PIL import Image

from funfair.art import decoding
from funfair.art.mesh import Mesh
from funfair.art.models import document, load_model, model, paint, repack, surfaces
from funfair.base.errors import UserError

TRIANGLE = [(0, 0, 0), (1, 0, 0), (0, 2, 0)]  # faces glTF's front, +Z
LOADED = [(0, 0, 0), (-1, 0, 0), (0, 0, 2)]
QUARTER_TURN = [0, 0, 0.5**0.5, 0.5**0.5]  # about Z


class Gltf(dict):
    """A file of one triangle with no normals, indices or material, for a test to alter."""

    def __init__(self, points=TRIANGLE):
        self.data, self.part = b"", {"attributes": {}}
        self.update(asset={"version": "2.0"}, accessors=[], bufferViews=[], meshes=[{"primitives": [self.part]}])
        self.update(nodes=[{"mesh": 0}], scenes=[{"nodes": [0]}])
        self.attribute("POSITION", points)

    def view(self, data, **more):
        self["bufferViews"].append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data), **more})
        self.data += data + bytes(-len(data) % 4)
        return len(self["bufferViews"]) - 1

    def array(self, rows, kind="f4", **more):
        rows = np.array(rows, kind).reshape(len(rows), -1)
        shape = {1: "SCALAR", 16: "MAT4"}.get(rows.shape[1], f"VEC{rows.shape[1]}")
        number = {"f4": 5126, "u1": 5121, "u2": 5123}[kind]
        view = self.view(rows.tobytes())
        self["accessors"].append(
            {"bufferView": view, "count": len(rows), "type": shape, "componentType": number} | more
        )
        return len(self["accessors"]) - 1

    def attribute(self, name, *rows, **more):
        self.part["attributes"][name] = self.array(*rows, **more)

    def textured(self, image=None, **use):
        """Red above blue."""
        png = io.BytesIO()
        Image.fromarray(np.uint8([[(255, 0, 0)] * 4, [(0, 0, 255)] * 4])).save(png, "PNG")
        self.png = png.getvalue()
        self.update(images=[image or {"bufferView": self.view(self.png)}], textures=[{"source": 0}])
        self["materials"] = [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, **use}}}]
        self.part["material"] = 0
        self.attribute("TEXCOORD_0", [(0, 1), (1, 1), (0, 0)])
        return self

    def save(self, path, uri=None):
        path.parent.mkdir(parents=True, exist_ok=True)
        binary, buffer = path.suffix.lower() == ".glb", {"byteLength": len(self.data)}
        if not binary:
            buffer["uri"] = uri or "data:application/octet-stream;base64," + base64.b64encode(self.data).decode()
        text = json.dumps({"buffers": [buffer]} | self).encode()
        text += b" " * (-len(text) % 4)
        header = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(self.data), len(text), b"JSON")
        path.write_bytes(header + text + struct.pack("<I4s", len(self.data), b"BIN\0") + self.data if binary else text)
        return path


@pytest.fixture
def load(tmp_path, capfd):
    yield lambda gltf, name="ship.glb", uri=None: load_model(gltf.save(tmp_path / name, uri))
    assert capfd.readouterr() == ("", "")


def corners(mesh):
    return mesh.points[mesh.triangles].reshape(-1, 3).round(5)


def winding(mesh):
    first, second, third = mesh.points[mesh.triangles].transpose(1, 0, 2)
    return np.sign(np.cross(second - first, third - first).round(5)).tolist()


@pytest.mark.parametrize("name", ["ship.glb", "ship.gltf", "Größe [1]/my ship.v2.GLB"])
def test_a_bare_triangle_stands_up_and_faces_forward(load, name):
    mesh = load(Gltf(), name)
    assert_allclose(corners(mesh), LOADED)
    assert_allclose(mesh.normals, [(0, 1, 0)] * 3, atol=1e-6)
    assert (mesh.colours.tolist(), mesh.marks[:, 2].tolist(), mesh.images) == ([[1, 1, 1, 0]] * 3, [1] * 3, ())


def test_whole_numbers_may_have_a_point(tmp_path):
    path = Gltf().textured().save(tmp_path / "ship.gltf")
    path.write_text(json.dumps(json.loads(path.read_text(), parse_int=float)), "utf-8-sig")
    assert_allclose(corners(load_model(path)), LOADED)


def test_files_beside_the_model_may_have_any_name(load, tmp_path):
    gltf = Gltf().textured({"uri": "sk%C3%AFn%20%231.png"})
    (tmp_path / "my shape.dat").write_bytes(gltf.data)
    (tmp_path / "skïn #1.png").write_bytes(gltf.png)
    mesh = load(gltf, "ship.gltf", "my%20shape.dat")
    assert_allclose(corners(mesh), LOADED)
    assert mesh.images[0].shape == (2, 4, 3)


@pytest.mark.parametrize("over_zeros", [False, True])
def test_sparse_arrays(load, over_zeros):
    gltf = Gltf(np.zeros((3, 3)))
    places = {"bufferView": gltf.view(bytes([1, 2])), "componentType": 5121}
    values = {"bufferView": gltf.view(np.float32(TRIANGLE[1:]).tobytes())}
    gltf["accessors"][0]["sparse"] = {"count": 2, "indices": places, "values": values}
    if over_zeros:
        del gltf["accessors"][0]["bufferView"]
    assert_allclose(corners(load(gltf)), LOADED)


def test_interleaved_and_normalised_arrays(load):
    gltf = Gltf()
    rows = np.array([((255, 51, 0, 255), point) for point in TRIANGLE], [("colour", "u1", 4), ("point", "f4", 3)])
    view = gltf.view(rows.tobytes(), byteStride=16)
    gltf["accessors"][0].update(bufferView=view, byteOffset=4)
    gltf.attribute("COLOR_0", np.zeros((3, 4)), "u1", bufferView=view, normalized=True)
    mesh = load(gltf)
    assert_allclose(corners(mesh), LOADED)
    assert_allclose(mesh.colours, [(1, 0.2, 0, 0)] * 3)


@pytest.mark.parametrize(("mode", "indices"), [(4, [0, 1, 2, 2, 1, 3]), (5, [0, 1, 2, 3]), (6, [0, 1, 3, 2])])
def test_lists_strips_and_fans_all_face_the_front(load, mode, indices):
    gltf = Gltf([*TRIANGLE, (1, 2, 0)])
    gltf.part.update(mode=mode, indices=gltf.array(indices, "u1"))
    mesh = load(gltf)
    assert (winding(mesh), len(mesh.points)) == ([[0, 1, 0]] * 2, 4)


def test_nodes_nest_and_a_mirrored_one_still_faces_out(load):
    gltf = Gltf()
    gltf.attribute("NORMAL", [(0.6, 0, 0.8)] * 3)
    gltf["nodes"] = [
        {"children": [1], "translation": [0, 0, 5], "rotation": QUARTER_TURN},
        {"mesh": 0, "scale": [-3, 1, 1]},
        {"mesh": 0, "name": "in no scene"},
    ]
    mesh = load(gltf)
    assert_allclose(mesh.points, [(0, 5, 0), (0, 5, -3), (2, 5, 0)], atol=1e-5)
    assert_allclose(mesh.normals, np.array([(0, 4, -1)] * 3) / 17**0.5, atol=1e-5)
    assert winding(mesh) == [[0, 1, 0]]


def test_a_part_that_is_scaled_to_nothing_hides_no_other(load):
    gltf = Gltf()
    gltf.update(nodes=[{"mesh": 0}, {"mesh": 0, "scale": [0, 0, 0]}], scenes=[{"nodes": [0, 1]}])
    assert_allclose(corners(load(gltf)), LOADED)


@pytest.mark.parametrize("armature", [False, True])
def test_a_skinned_model_is_posed_by_its_joints(load, armature):
    gltf = Gltf()
    gltf.attribute("JOINTS_0", [(0, 0, 0, 0), (0, 0, 0, 0), (1, 0, 0, 0)], "u1")
    gltf.attribute("WEIGHTS_0", [(1, 0, 0, 0)] * 3)
    gltf["nodes"] = [
        {"mesh": 0, "skin": 0, "translation": [50, 0, 0]},  # the specification says to ignore this move
        {"children": [2], "translation": [0, 0, 5]},
        {"translation": [0, 1, 0], "rotation": QUARTER_TURN},
        {"children": [0, 1], "scale": [2, 2, 2]} if armature else {},
    ]
    binds = np.array([np.eye(4)] * 2)
    binds[1, 3, 1] = -1
    gltf.update(skins=[{"joints": [1, 2], "inverseBindMatrices": gltf.array(binds)}])
    gltf["scenes"][0]["nodes"] = [3] if armature else [0, 1]
    assert_allclose(corners(load(gltf)), np.array([(0, 5, 0), (-1, 5, 0), (1, 5, 1)]) * (1 + armature))


def test_materials_give_colour_glow_tint_and_a_back(load):
    gltf = Gltf()
    strength = {"KHR_materials_emissive_strength": {"emissiveStrength": 6}}
    gltf["materials"] = [
        {"name": "Hull Tint", "pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.25, 0, 1]}},
        {"emissiveFactor": [0, 0.5, 0.25], "extensions": strength, "doubleSided": True},
    ]
    gltf["meshes"][0]["primitives"] = [
        gltf.part | {"material": 0},
        gltf.part | {"material": 1},
        gltf.part | {"mode": 1},
    ]
    mesh = load(gltf)
    assert mesh.colours[::3].tolist() == [[0.5, 0.25, 0, 0], [0, 1, 0.5, 3], [0, 1, 0.5, 3]]
    assert (mesh.marks[::3, 2].tolist(), winding(mesh)) == ([1, 0, 0], [[0, 1, 0], [0, 1, 0], [0, -1, 0]])


def test_images_are_one_size_bottom_row_first_and_plain_parts_get_white(load):
    gltf = Gltf().textured()
    gltf["meshes"][0]["primitives"].append({"attributes": gltf.part["attributes"]})
    mesh = load(gltf)
    assert mesh.marks[:3, :2].tolist() == [[0, 0], [1, 0], [0, 1]]
    skin, plain = (mesh.images[int(index)] for index in mesh.marks[::3, 3])
    assert (skin[:, 0].tolist(), skin.dtype) == ([[0, 0, 255], [255, 0, 0]], np.uint8)
    assert (plain.shape, plain.min()) == (skin.shape, 255)


def test_a_texture_transform_moves_the_mapping(load):
    move = {"KHR_texture_transform": {"scale": [2, 1], "offset": [0.5, 0], "rotation": np.pi / 2}}
    assert_allclose(load(Gltf().textured(extensions=move)).marks[:, :2], [(1.5, 1), (1.5, 3), (0.5, 1)])


def test_only_relative_paths_are_read(load, tmp_path):
    (real := tmp_path / "shape.bin").write_bytes(Gltf().data)
    for uri in str(real), real.as_uri(), str(real).replace("/", "%2F"), "C:\\shape.bin", "made-up://shape.bin":
        with pytest.raises(UserError, match="relative to itself"):
            load(Gltf(), "ship.gltf", uri)
        with pytest.raises(UserError, match="relative to itself"):
            load(Gltf().textured({"uri": uri}))


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda g: g.update(asset={"version": "1.0"}), "only glTF 2"),
        (lambda g: g.pop("asset"), "not a whole glTF 2 file"),
        (lambda g: g.update(extensionsRequired=["KHR_draco_mesh_compression"]), "needs KHR_draco"),
        (lambda g: g.update(buffers=[{"uri": "gone.bin"}]), r"gone\.bin, which is missing"),
        (lambda g: setattr(g, "data", g.data[:20]), "cut short"),
        (lambda g: g["accessors"][0].update(count=4), "past the end"),
        (lambda g: g["accessors"][0].update(count=10**10), "the limit is"),
        (lambda g: g.part.update(indices=g.array([0, 1, 3], "u2")), "vertex that does not exist"),
        (lambda g: g.attribute("POSITION", np.full((3, 3), np.nan)), "not a finite number"),
        (lambda g: g["nodes"][0].update(children=[0]), "do not form a tree"),
        (lambda g: g["nodes"][0].update(mesh=7), "mesh 7, which does not exist"),
        (lambda g: g["nodes"][0].update(scale=[1, 1, 1e39]), "out of range"),
        (lambda g: g["accessors"][0].pop("type"), "'type' is missing"),
        (lambda g: g.part.update(mode=0), "no triangles"),
        (lambda g: g.textured({"bufferView": 0}), "image 0 is not a whole"),
    ],
)
def test_a_bad_model_is_named_with_the_cause(load, spoil, says):
    spoil(gltf := Gltf())
    with pytest.raises(UserError, match=rf"ship\.glb: .*{says}"):
        load(gltf)


@pytest.mark.parametrize(
    ("module", "limit"),
    [
        (document, "SIZE_LIMIT"),
        (surfaces, "TRIANGLE_LIMIT"),
        (repack, "PART_LIMIT"),
        (decoding, "SIDE_LIMIT"),
        (paint, "IMAGE_LIMIT"),
    ],
)
def test_limits(load, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 0)
    with pytest.raises(UserError, match=r"limit|more than"):
        load(Gltf().textured())


def places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list):
            yield from places(item)


@given(data=st.data(), wrong=st.sampled_from([None, -1, 0, 1, 2.5, 10**12, "x", [], [1], {}]))
def test_any_wrong_value_loads_or_is_refused(load, data, wrong):
    gltf = Gltf().textured()
    holder, key = data.draw(st.sampled_from(list(places(gltf))))
    holder[key] = wrong
    try:
        mesh = load(gltf)
        assert 0 <= mesh.triangles.min() <= mesh.triangles.max() < len(mesh.points)
    except UserError as error:
        assert "ship.glb" in str(error)


def test_a_replacement_takes_the_defaults_centre_and_size(home):
    default = Mesh.of([(10, 0, 0), (10, 8, 0), (12, 0, 0)], [(0, 1, 2)])
    assert model("racer/dart", default) is default
    Gltf(np.array(TRIANGLE) * 1000 + 500).save(home / "data" / "art" / "racer" / "Dart.gltf")
    assert_allclose(corners(model("racer/dart", default)), [(13, 4, -4), (9, 4, -4), (13, 4, 4)])
