"""Making meshes, people, sets and sound, and reading models. Nothing here comes from the art cache."""

import base64
import json
from pathlib import Path

import gltf
import numpy as np

from funfair.art import shapes
from funfair.art.mesh import join
from funfair.art.models import load_model
from funfair.art.rigs.body import humanoid
from funfair.art.rigs.build import Build
from funfair.art.rigs.figure import Clip
from funfair.art.rigs.gait import Gait, cycle
from funfair.art.rigs.keys import STANDING
from funfair.art.rigs.kinematics import bone_places
from funfair.art.scatter import scatter
from funfair.art.sets import Builder, Daylight, Pattern, bake
from funfair.art.skins.files import generated_skin
from funfair.art.skins.outfits import Outfit
from funfair.art.sound import Song, Sound, styles, synth
from system_cases import Work, case

NOON = Daylight((0.4, -0.5, 0.8), (1.0, 0.9, 0.8), (0.3, 0.4, 0.5), (0.2, 0.2, 0.1), 20, 100)


def person(clips):
    build, skin = Build(), generated_skin("walker", Outfit(top="#d83828")).pixels
    return humanoid(
        build, [skin], {f"walk{n}": Clip(bone_places(build, cycle(STANDING, Gait())), 1.0) for n in range(clips)}
    )


@case("Meshes", "Make, paint, place and join shapes", 40, "shapes")
def shaping(count):
    makers = (
        lambda _: shapes.box(1, 2, 3, 0.1),
        lambda _: shapes.sphere(1),
        lambda _: shapes.cylinder(1, 2),
        shapes.rock,
    )
    made = {}
    yield lambda _: made.update(last=join(makers[n % 4](n).painted("#4fe3ff").turned(n).moved(n) for n in range(count)))
    assert made["last"].points[:, 0].max() > count - 1


@case("Meshes", "Scatter copies of a rock", 200, "copies")
def scattering(count):
    rock, places, made = shapes.rock(1), np.random.default_rng(0).uniform(-99, 99, (count, 3)), {}
    yield lambda _: made.update(last=scatter(rock, places, places[:, 0]))
    assert len(made["last"].triangles) == count * len(rock.triangles)


@case("Rigs", "Make a person, with a skin and clips", 10, "clips")
def people(clips):
    made = {}
    yield lambda _: made.update(last=person(clips))
    assert len(made["last"].clips) == clips


@case("Sets", "Build a street, and bake its light", 40, "metres")
def baking(metres):
    made = {}

    def build(_):
        builder = Builder()
        builder.floor((metres / 2, -2, 0), metres, 8, "#777777")
        for x in range(0, metres, 4):
            builder.box((x, 8, 0), (3.8, 4, builder.between(4, 7)), "#a05040", Pattern.PLAIN)
            builder.post((x, 5, 0), 0.1, 4, "#333333")
            builder.lamp((x, 4.5, 4), "#ffd9a0")
        made["last"] = bake(builder, NOON)

    yield build
    assert len(made["last"].lamps) == metres // 4


def model_of(triangles):
    ball = shapes.sphere(1, round(triangles**0.5))
    arrays = ball.points.astype("f4"), ball.normals.astype("f4"), ball.triangles.astype("u4").ravel()
    uris = [f"data:application/octet-stream;base64,{base64.b64encode(array.tobytes()).decode()}" for array in arrays]
    kinds = {"componentType": 5126, "type": "VEC3"}, {"componentType": 5125, "type": "SCALAR"}
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1}, "indices": 2}]}],
        "accessors": [{"bufferView": n, "count": len(array), **kinds[n // 2]} for n, array in enumerate(arrays)],
        "bufferViews": [{"buffer": n, "byteLength": array.nbytes} for n, array in enumerate(arrays)],
        "buffers": [{"uri": uri, "byteLength": array.nbytes} for uri, array in zip(uris, arrays, strict=True)],
    }
    (path := Path("ball.gltf").resolve()).write_text(json.dumps(document))
    return path, len(ball.triangles)


@case("Models", "Read and check glTF", 10_000, "triangles", peer="panda3d-gltf, unchecked", given=model_of)
def models(given):
    (path, triangles), made = given, {}
    yield lambda _: made.update(ours=load_model(path))
    assert len(made["ours"].triangles) == triangles
    yield lambda _: made.update(theirs=gltf.load_model(str(path)))
    assert made["theirs"].get_num_children()


@case("Sound", "Make an explosion", 1, "second")
def effects(seconds):
    sound, made = Sound("benchmark/bang", lambda rng: synth.explosion(rng, seconds)), []
    yield Work(lambda _: made.append(sound.samples()), made.clear)
    assert abs(made[-1]).max() > 0.1


@case("Sound", "Compose and perform a song", 1, "song", times=1)
def songs(_):
    def song(seed):
        return Song("benchmark/song", title="Song", style=styles.SYNTHWAVE, seed=seed)

    made = []
    yield Work(lambda seed: made.append(song(seed).samples()), made.clear)
    assert made[-1].shape[1] > 60 * 40_000
