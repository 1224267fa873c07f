"""Wheel profiles and bindings as they are after someone has edited the settings."""

import json
import math

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.input import MOVE, Actions, Bindings, Controls, button
from funfair.sim.settings import open_settings
from funfair.sim.wheel_profile import WheelProfile
from funfair.view.devices.labels import label
from funfair.view.devices.wheel.reading import button_numbers, degrees_turned, pedal_level, share_of_lock

ACTIONS = MOVE, button("boost", "Boost", "key:space")
PEDAL = {"device": "wheel", "axis": 1, "released": 1, "floored": -1}
_positions = st.floats(-1, 1)
_profiles = st.fixed_dictionaries(
    {
        "steering": st.fixed_dictionaries(
            {},
            optional={"left": _positions, "centre": _positions, "right": _positions, "quarter_turn": st.floats(0, 2)},
        ),
        "brake": st.builds(lambda up, down: PEDAL | {"released": up, "floored": down}, _positions, _positions),
        "buttons": st.tuples(*[st.integers(0, 12)] * 3),
    }
)
_controls = st.builds(str.__add__, st.sampled_from(["", "key:", "pad:", "joy:axis", "wheel:", "vr:"]), st.text())


@pytest.mark.parametrize(
    ("profile", "says"),
    [
        ({"steering": {"left": 0.5}}, "`centre` must lie between"),
        ({"steering": {"quarter_turn": 1e-320}}, "quarter_turn"),
        ({"brake": PEDAL | {"floored": 1}}, "`released` and `floored` must differ"),
        ({"buttons": [0, 0, 9]}, "`buttons` must differ"),
    ],
)
def test_a_profile_that_could_not_work_is_reported_and_kept(home, profile, says):
    path, text = (
        home / "config/settings.json",
        json.dumps({"format": "settings", "version": 1, "wheels": {"w": profile}}),
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    settings = open_settings()
    settings.save()
    assert (says in settings.problems[0], path.read_text()) == (True, text)


@given(_profiles, _positions)
def test_any_profile_that_loads_steers_both_ways_and_brakes(saved, position):
    try:
        profile = msgspec.convert(saved, WheelProfile)
    except msgspec.ValidationError:
        return
    steering, brake, numbers = profile.steering, profile.brake, button_numbers(profile.buttons)
    assert [share_of_lock(steering, stop) for stop in (steering.left, steering.right)] == [-1, 1]
    assert math.isfinite(degrees_turned(steering, position))
    assert (pedal_level(brake, brake.released), pedal_level(brake, brake.floored)) == (0, 1)
    assert [numbers[chosen] for chosen in profile.buttons] == [0, 1, 9]


@pytest.mark.parametrize(("saved", "meant"), [("space", "key:space"), ("key:W", "key:w"), ("Pad:A", "pad:a")])
def test_a_binding_to_no_control_is_reported_and_kept(saved, meant):
    bindings = Bindings(ACTIONS, {"boost": [saved]})
    (problem,) = bindings.problems()
    assert "Boost" in problem and f"Did you mean '{meant}'" in problem
    assert bindings.overrides == {"boost": [saved]}
    bindings.rebind("boost", "key:b")
    assert bindings.first("boost", "keyboard") == "key:b"


@given(st.dictionaries(st.sampled_from(["boost", "move.left", "gone"]), st.lists(_controls, max_size=4)))
def test_any_saved_bindings_can_be_shown_changed_and_played(saved):
    bindings, controls = Bindings(ACTIONS, saved), Controls()
    assert len(bindings.problems()) <= 1
    assert all(isinstance(label(control, None, "xbox"), str) for control in bindings.controls("boost"))
    bindings.rebind("boost", "key:b")
    actions = Actions(controls, Bindings(ACTIONS, bindings.overrides))
    controls.set("key:b", 1)
    actions.latch()
    assert actions["boost"].held
