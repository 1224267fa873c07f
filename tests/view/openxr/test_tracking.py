import math

import pytest
import xr
from pytest import approx
from xr import SessionState as State

from funfair.geometry.poses import turns_from_hpr
from funfair.view.openxr.profiles import INDEX, SIMPLE, TOUCH, VIVE

TURN_ONLY, VALID = 1, 3


def pose(x=0, y=0, z=0, hpr=(0, 0, 0)):
    w, i, j, k = turns_from_hpr(hpr)
    return xr.Posef(xr.Quaternionf(i, k, -j, w), xr.Vector3f(x, z, -y))


def pick_up(runtime, profile):
    runtime.profile = profile
    runtime.events.append(xr.EventDataInteractionProfileChanged())


def test_the_seat_is_the_first_head_that_is_both_valid_and_focused(idle_headset, runtime, controls):
    runtime.head, runtime.head_flags = pose(5, 5, 5), 0
    runtime.enter(State.READY, State.SYNCHRONIZED, State.VISIBLE)
    idle_headset.poll(0)
    assert not idle_headset.wants_pictures
    for flags, head, states in (VALID, pose(4), []), (0, pose(3), [State.FOCUSED]), (VALID, pose(1, 2, 3), []):
        runtime.head_flags, runtime.head = flags, head
        runtime.enter(*states)
        idle_headset.poll(0)
    runtime.head = pose(1, 3, 3)
    idle_headset.poll(0)
    assert controls.tracking.head.position == approx((0, 1, 0), abs=1e-6)
    assert controls.tracking.eyes[0].tangents == approx([math.tan(angle) for angle in (-0.9, 0.7, -0.6, 0.8)])


@pytest.mark.parametrize("pitch_and_roll", [(0, 0), (40, 30), (-90, 0)])
def test_recentring_takes_the_heading_alone(headset, runtime, controls, pitch_and_roll):
    runtime.head = pose(1, 2, 3, (130, *pitch_and_roll))
    headset.recentre()
    headset.poll(0)
    assert controls.tracking.head.turn == approx(turns_from_hpr((0, *pitch_and_roll)), abs=1e-5)


def test_the_systems_own_recentring_is_followed_when_it_takes_effect(headset, runtime, controls):
    runtime.head = pose(1)
    for kind, delay in (xr.ReferenceSpaceType.STAGE, 1), (xr.ReferenceSpaceType.LOCAL, 2):
        event = xr.EventDataReferenceSpaceChangePending(reference_space_type=kind, change_time=runtime.time + delay)
        runtime.events.append(event)
    for x in 1, 0:
        headset.poll(0)
        assert controls.tracking.head.position[0] == approx(x)


def test_the_last_good_head_stands_in_for_a_bad_one(headset, runtime, controls):
    def show(head, flags):
        runtime.head, runtime.head_flags = head, flags
        headset.poll(0)
        headset.deliver(0)
        headset.deliver(1)
        headset.end_frame()
        return controls.tracking.head, runtime.submitted[-1]

    good = show(pose(1), VALID)
    assert show(pose(9, hpr=(90, 0, 0)), 0) == good == show(pose(hpr=(math.nan, 0, 0)), VALID)
    head, (left, _) = show(pose(9, hpr=(90, 0, 0)), TURN_ONLY)
    assert head.position == approx((1, 0, 0)) and head.forward == approx((-1, 0, 0), abs=1e-6)
    assert left == approx((1, 0, 0.03), abs=1e-6)


def test_the_pointer_and_the_rumble_follow_the_last_trigger(headset, runtime, controls):
    runtime.aims = {"left": (pose(-1), VALID), "right": (pose(1), VALID)}
    for pulled, x in ({}, 1), ({"left": 1}, -1), ({"right": 1}, 1), ({"right": 0}, 1), ({"left": 0}, 1):
        runtime.inputs |= {f"{side}/trigger/value": level for side, level in pulled.items()}
        headset.poll(0)
        assert controls.tracking.pointer.position[0] == approx(x)
    headset.rumble(2, 0.5)
    runtime.aims = {"left": (pose(9, hpr=(90, 0, 0)), TURN_ONLY), "right": (pose(9), 0)}
    headset.poll(0)
    assert controls.tracking.hands == {"left": controls.tracking.pointer}
    assert controls.tracking.pointer.position[0] == approx(-1)
    headset.rumble(0.5, 1)
    headset.rumble(0, 1)
    assert runtime.shakes == [("right", 1, 5 * 10**8), ("right", 0, 0), ("left", 0.5, 10**9), ("left", 0, 0)]


@pytest.mark.parametrize(
    ("profile", "button", "control", "label"),
    [
        (TOUCH, "left/x/click", "vr:a", "X"),
        (TOUCH, "right/a/click", "vr:a", "A"),
        (TOUCH, "left/y/click", "vr:b", "Y"),
        (TOUCH, "left/menu/click", "vr:back", "Menu"),
        (TOUCH, "right/b/click", "vr:back", "B"),
        (INDEX, "left/b/click", "vr:b", "Left B"),
        (VIVE, "right/squeeze/click", "vr:grip", "Grip"),
        (VIVE, "left/trackpad/click", "vr:padclick", "Trackpad click"),
        (SIMPLE, "left/select/click", "vr:trigger", "Select"),
        (SIMPLE, "right/menu/click", "vr:back", "Menu"),
    ],
)
def test_buttons_and_their_labels(headset, runtime, controls, profile, button, control, label):
    side = button.partition("/")[0]
    runtime.aims["left" if side == "right" else "right"] = pose(), 0
    runtime.inputs[button] = 1
    pick_up(runtime, profile)
    headset.poll(0)
    assert controls.held() == {(f"vr-{side}", control)} and headset.label(control) == label
    pick_up(runtime, "")
    headset.poll(0)
    assert not controls.held()


def test_a_touchpad_reads_only_under_a_thumb(headset, runtime, controls):
    pick_up(runtime, VIVE)
    for touch, levels in (1, {"vr:padx+": 0.5, "vr:pady-": 1}), (0, {}):
        runtime.inputs = {"right/trackpad": xr.Vector2f(0.5, -1), "right/trackpad/touch": touch}
        headset.poll(0)
        assert controls.levels["vr-right"] == levels
    assert (headset.label("vr:pady+"), headset.label("vr:b")) == ("Trackpad up", "unbound")


def test_with_no_stick_the_pointing_hand_rolls(headset, runtime, controls):
    pick_up(runtime, SIMPLE)
    for roll, levels in (60, {"vr:padx+": 1}), (5, {}), (-26.5, {"vr:padx-": 0.5}):
        runtime.aims = {"left": (pose(hpr=(0, 0, 90)), VALID), "right": (pose(hpr=(70, 0, roll)), VALID)}
        headset.poll(0)
        assert controls.levels["vr-right"] == approx(levels, abs=1e-3) and not controls.levels["vr-left"]
    assert headset.label("vr:padx-") == "Roll left"
