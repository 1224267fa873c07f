"""Animated glTF models, and the tables that cast them."""

import numpy as np
import pytest
from animated_gltf import QUARTER, STILL, Model
from hypothesis import given
from hypothesis import strategies as st
from scipy.interpolate import CubicHermiteSpline
from scipy.spatial.transform import Rotation, Slerp

from funfair.art.models import check_model
from funfair.art.models.animation import sample
from funfair.art.models.stand_in import read_stand_in
from funfair.base.errors import UserError

TABLE = 'model = "strip.gltf"\nscale = 1\n[clips]\nwave = "Bend"\n'


@pytest.fixture
def cast(tmp_path):
    def read(model=None, table=TABLE):
        (model or Model()).save(tmp_path / "strip.gltf")
        return read_stand_in(table, str(tmp_path / "hero.toml"), "stand-in", ("idle", "wave"), ("hand",), 4.0)

    return read


def top(figure, share, clip="wave"):
    """The strip's last point. glTF's +X is Funfair's -X."""
    frames = figure.clips[clip].frames
    point = np.argmax(figure.body.mesh.points[:, 1])
    return figure.points(frames[round(share * (len(frames) - 1))])[point]


def test_a_skin_follows_its_clip_and_idles_at_rest(cast):
    figure = cast()
    assert top(figure, 0, "idle") == pytest.approx((0, 0, 2), abs=1e-5)
    assert top(figure, 1 / 3) == pytest.approx((-0.5, 0, 1 + 0.75**0.5), abs=1e-5)
    assert top(figure, 1) == pytest.approx((-1, 0, 1), abs=1e-5)


@pytest.mark.parametrize(
    ("path", "values", "interpolation", "storing", "halfway"),
    [
        ("rotation", [STILL, QUARTER], "STEP", {}, (0, 0, 2)),
        ("rotation", [STILL, np.negative(QUARTER)], "LINEAR", {}, (-(0.5**0.5), 0, 1 + 0.5**0.5)),
        ("rotation", np.multiply([QUARTER] * 2, 32767), "LINEAR", {"kind": "i2", "normalized": True}, (-1, 0, 1)),
        ("scale", [(1, 1, 1), (3, 3, 3)], "LINEAR", {}, (0, 0, 3)),
        (
            "translation",
            [(9, 9, 9), (0, 1, 0), (0, 0, 4), (0, 0, 0), (0, 1, 0), (9, 9, 9)],
            "CUBICSPLINE",
            {},
            (0, 1, 2),
        ),
    ],
)
def test_samplers_follow_the_specification(cast, path, values, interpolation, storing, halfway):
    model = Model()
    model.animate("Other", path, [5, 7], values, interpolation, **storing)
    figure = cast(model, TABLE.replace("Bend", "Other"))
    assert figure.clips["wave"].seconds == 2
    assert top(figure, 0.5) == pytest.approx(halfway, abs=1e-4)


@given(st.integers(0, 2**32), st.integers(2, 6))
def test_interpolation_agrees_with_scipy(seed, keys):
    rng = np.random.default_rng(seed)
    times, turns = rng.uniform(0.1, 1, keys).cumsum(), Rotation.from_quat(rng.normal(size=(keys, 4)))
    moments, (places, slopes) = rng.uniform(times[0], times[-1], 9), rng.normal(size=(2, keys, 3))
    turned = sample(times, turns.as_quat(), "LINEAR", moments)
    assert abs(np.vecdot(turned, Slerp(times, turns)(moments).as_quat())) == pytest.approx(1)
    curved = sample(times, np.stack([slopes, places, slopes], axis=1).reshape(-1, 3), "CUBICSPLINE", moments)
    assert curved == pytest.approx(CubicHermiteSpline(times, places, slopes)(moments), abs=1e-3)


def test_a_second_set_of_weights_counts_and_weights_are_made_to_add_up(cast):
    model = Model()
    model.attributes["JOINTS_1"] = model.store([(0, 0, 0, 0)] * 5, "u1")
    model.attributes["WEIGHTS_1"] = model.store([(0, 0, 0, 1)] * 5)
    assert top(cast(model), 1) == pytest.approx((-0.5, 0, 1.5), abs=1e-5)


def test_a_rigid_part_rides_on_a_joint_that_is_given_as_a_matrix(cast):
    model = Model()
    model.json["nodes"][0] = {}
    model.json["nodes"][3] = {"mesh": 0, "matrix": np.diag([-0.5, 0.5, 0.5, 1]).ravel().tolist()}
    figure = cast(model)
    assert top(figure, 1) - top(figure, 0) == pytest.approx((-1, 0, -1), abs=1e-5)


@pytest.mark.parametrize(("facing", "ahead"), [("+z", (-2, 0)), ("+x", (0, 2)), ("-z", (2, 0)), ("-x", (0, -2))])
def test_facing_turns_it_and_with_no_scale_it_is_fitted(cast, facing, ahead):
    figure = cast(table=TABLE.replace("scale = 1", f'facing = "{facing}"'))
    assert top(figure, 1) == pytest.approx((*ahead, 2), abs=1e-5)


def test_a_socket_starts_square_with_the_model_and_is_offset_in_metres(cast):
    figure = cast(table=TABLE.replace("= 1", "= 3") + '[sockets]\nhand = { bone = "tip", offset = [0, 0.5, 0] }')
    matrix = figure.skeleton.matrices(figure.clips["idle"].frames[0])[figure.sockets["hand"]]
    assert matrix[:, :3] == pytest.approx(np.vstack([3 * np.eye(3), (0, 0.5, 6)]), abs=1e-5)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("wave", "wav", "clips.wav: the game has no clip called 'wav'. Did you mean 'wave'"),
        ("Bend", "BEND", "strip.gltf has no animation called 'BEND'. Did you mean 'Bend'"),
        ("[clips]", '[sockets]\nhand = "elbo"\n[clips]', "sockets.hand: strip.gltf has no bone called 'elbo'"),
        ("strip.gltf", "gone.glb", "hero.toml: model: Cannot load the model .*gone.glb"),
        ("strip.gltf", "/strip.gltf", "relative to this file"),
        ("scale = 1", "scale = 0", "scale: expected a number of at least"),
    ],
)
def test_mistakes_in_a_table_are_named(cast, old, new, message):
    with pytest.raises(UserError, match=message):
        cast(table=TABLE.replace(old, new))


@pytest.mark.parametrize(
    ("times", "values", "message"),
    [
        ([1, 0], [STILL] * 2, "out of order"),
        ([0, 1], [STILL] * 3, "2 key frames but 3 values"),
        ([0, 1e6], [STILL] * 2, "the limit is 120 s"),
        ([0, 1], [[0] * 4] * 2, "out of range"),
    ],
)
def test_checking_a_model_finds_a_bad_clip_that_a_table_need_not_use(cast, tmp_path, times, values, message):
    model = Model()
    model.animate("Bad", "rotation", times, values)
    cast(model)
    with pytest.raises(UserError, match=f"'Bad' .*{message}"):
        check_model(tmp_path / "strip.gltf")


def test_checking_a_model_lists_its_clips_and_bones(tmp_path):
    model = Model()
    model.animate("", "rotation", [0], [STILL])
    assert "clips: Bend, 2\n  bones: base, elbow, tip" in check_model(model.save(tmp_path / "strip.gltf"))


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


@given(st.integers(0, 10_000), st.sampled_from([-1, 0, 1, 3, 99, 1e30, "x", None, [], {}]))
def test_a_damaged_model_loads_whole_or_is_explained(cast, place, value):
    model = Model()
    choices = list(slots({key: model.json[key] for key in ("nodes", "skins", "animations", "meshes", "accessors")}))
    owner, key = choices[place % len(choices)]
    owner[key] = value
    try:
        figure = cast(model)
    except UserError:
        return
    assert all(np.isfinite(figure.points(clip.frames[-1])).all() for clip in figure.clips.values())
