"""Models as Blender leaves them, each cut down to the least that shows the habit."""

import pytest
from animated_gltf import STILL, Model
from PIL import Image
from typer.testing import CliRunner

from funfair.art.models import check_model, load_model, model, surfaces
from funfair.art.models.stand_in import read_stand_in
from funfair.art.shapes import box
from funfair.base.errors import UserError
from funfair.cli import app


@pytest.fixture
def cast(tmp_path):
    def read(strip, table=""):
        strip.save(tmp_path / "strip.gltf")
        text = f'model = "strip.gltf"\n{table}'
        return read_stand_in(text, str(tmp_path / "hero.toml"), "stand-in", ("idle", "walk"), ("hand",), 2.0)

    return read


def points(figure, clip="idle", frame=0):
    return figure.points(figure.clips[clip].frames[frame])


def with_shape_keys(*weights):
    strip = Model()
    taller = {"POSITION": strip.store([(0, 0, 0)] * 4 + [(0, 4, 0)])}
    strip.json["meshes"][0]["weights"] = weights
    strip.json["meshes"][0]["primitives"][0]["targets"] = [taller] * len(weights)
    return strip


@pytest.mark.parametrize("facing", ["+z", "+x"])
def test_a_small_rig_far_from_the_origin_stands_on_its_hit_boxes(cast, facing):
    astray = Model()
    astray.json["nodes"][1] |= {"translation": [2, 1, -3], "scale": [0.01] * 3}
    table = f'facing = "{facing}"'
    assert points(cast(astray, table)) == pytest.approx(points(cast(Model(), table)), abs=1e-3)


def test_an_origin_under_the_model_is_kept(cast):
    strip = Model()
    strip.json["nodes"][1]["translation"] = [0.05, 0, 0]
    assert points(cast(strip))[:, 0].min() == pytest.approx(-0.15)


@pytest.mark.parametrize(("node", "travel"), [(1, 0), (2, 3)], ids=["walks", "reaches"])
def test_a_walk_that_travels_is_played_on_the_spot(cast, node, travel):
    strip, height = Model(), node - 1
    strip.animate("Walk", "translation", [0, 1], [(0, height, 0), (0, height, 3)])
    strip.json["animations"][-1]["channels"][0]["target"]["node"] = node
    figure = cast(strip, 'clips.walk = "Walk"')
    assert [points(figure, "walk", frame)[:, 1].max() for frame in (30, -1)] == pytest.approx(
        [travel / 2, travel], abs=1e-5
    )


def test_a_name_is_found_behind_its_rigs(cast):
    strip = Model()
    strip.animate("Armature|Idle", "rotation", [0, 3], [STILL] * 2)
    strip.json["nodes"][3]["name"] = "mixamorig:Hand"
    assert cast(strip).clips["idle"].seconds == 3
    with pytest.raises(UserError, match="Did you mean 'mixamorig:Hand'"):
        cast(strip, 'sockets.hand = "hand"')


def test_shape_keys_stay_as_they_were_set(cast, tmp_path, monkeypatch):
    strip = with_shape_keys(0.5, 0, 0.25)
    assert points(cast(strip, "scale = 1"))[:, 2].max() == pytest.approx(5)
    assert load_model(tmp_path / "strip.gltf").points[:, 2].max() == pytest.approx(5)
    monkeypatch.setattr(surfaces, "MORPH_LIMIT", 9)
    with pytest.raises(UserError, match="too many shape keys"):
        cast(strip)


def test_an_emission_shaders_image_is_not_drawn_black(tmp_path):
    strip = Model()
    glow = {"emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0}}
    strip.json["materials"] = [glow | {"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}}]
    strip.json |= {"textures": [{"source": 0}], "images": [{"uri": "glow.png"}]}
    strip.json["meshes"][0]["primitives"][0]["material"] = 0
    Image.new("RGB", (1, 1), "red").save(tmp_path / "glow.png")
    mesh = load_model(strip.save(tmp_path / "strip.gltf"))
    assert (mesh.colours[0, :3] * mesh.images[0][0, 0]).tolist() == [255, 0, 0]


def test_a_check_gives_the_size_and_the_clips_of_rigid_parts(tmp_path):
    strip = Model()
    del strip.json["skins"], strip.json["nodes"][0]["skin"]
    said = check_model(strip.save(tmp_path / "strip.gltf"))
    assert "3 triangles, 0.2 wide, 0 long and 2 tall\n  clips: Bend\n  bones: base, elbow, tip" in said


def test_a_model_that_was_not_exported_is_told_to_be(home, caplog):
    path, default = home / "data/art/racer/moth.blend", box(1, 1, 1)
    path.parent.mkdir(parents=True)
    path.touch()
    assert model("racer/moth", default) is default
    assert "Export it as glTF 2, to moth.glb" in caplog.text
    assert "Export it as .glb" in CliRunner().invoke(app, ["check", str(path)]).output
