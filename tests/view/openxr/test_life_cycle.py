import signal

import pytest
import xr
from xr import Result
from xr import SessionState as State

from funfair.base.errors import UserError
from funfair.view.devices import Change


def frame(headset, eyes=(0, 1)):
    changes = headset.poll(0.01)
    for eye in eyes:
        headset.deliver(eye)
    headset.end_frame()
    return changes


def test_an_idle_session_rests_and_soon_counts_as_unfocused(idle_headset, runtime):
    assert frame(idle_headset) == [] and not idle_headset.wants_pictures
    idle_headset.rumble(1, 1)
    assert [change for _ in range(300) for change in frame(idle_headset)] == [Change.FOCUS_LOST]
    assert runtime.sleep.call_count == 301 and not runtime.submitted and not runtime.copier.copy.called
    runtime.enter(State.READY, State.SYNCHRONIZED, State.VISIBLE, State.FOCUSED)
    assert frame(idle_headset) == [Change.FOCUS_GAINED]


def test_frames_go_on_from_ready_and_pictures_from_visible(idle_headset, runtime):
    for state in State.READY, State.SYNCHRONIZED, State.VISIBLE, State.FOCUSED:
        runtime.enter(state)
        assert frame(idle_headset) == []
        assert idle_headset.wants_pictures == (state >= State.VISIBLE)
    assert list(map(len, runtime.submitted)) == [0, 0, 2, 2] and not runtime.sleep.called


@pytest.mark.parametrize("by_presence", [False, True])
def test_leaving_releases_the_controls_and_the_picture_goes_on(headset, runtime, controls, by_presence):
    def be_there(is_there):
        if by_presence:
            runtime.events.append(xr.EventDataUserPresenceChangedEXT(is_user_present=is_there))
        else:
            runtime.enter(State.FOCUSED if is_there else State.VISIBLE)

    runtime.inputs["right/trigger/value"] = 1
    frame(headset)
    be_there(False)
    assert frame(headset) == [Change.FOCUS_LOST] and frame(headset) == []
    headset.rumble(1, 1)
    assert not controls.held() and not controls.tracking.hands and headset.wants_pictures
    assert runtime.shakes == [("right", 0, 0)]
    be_there(True)
    assert frame(headset) == [Change.FOCUS_GAINED] and controls.held() == {("vr-right", "vr:trigger")}
    be_there(False)
    be_there(True)
    assert frame(headset) == [Change.FOCUS_LOST, Change.FOCUS_GAINED]


def test_a_stopped_session_starts_again(headset, runtime):
    runtime.enter(State.VISIBLE, State.SYNCHRONIZED, State.STOPPING, State.IDLE)  # with a frame open
    assert frame(headset) == [Change.FOCUS_LOST]
    assert headset.is_open and not headset.wants_pictures and not runtime.is_running
    runtime.enter(State.READY, State.SYNCHRONIZED, State.VISIBLE, State.FOCUSED)
    assert frame(headset) == [Change.FOCUS_GAINED] and len(runtime.submitted[-1]) == 2


def test_exiting_is_no_error_and_closing_twice_is_harmless(headset, runtime):
    runtime.enter(State.VISIBLE, State.SYNCHRONIZED, State.STOPPING, State.IDLE, State.EXITING)
    frame(headset)
    assert not headset.is_open
    runtime.calls.clear()
    for _ in range(2):
        frame(headset)
        headset.close()
    assert runtime.calls == ["xrDestroySession", "xrDestroyInstance"]


@pytest.mark.parametrize(
    "blow",
    [
        xr.EventDataSessionStateChanged(state=State.LOSS_PENDING),
        xr.EventDataInstanceLossPending(),
        {"xrPollEvent": Result.ERROR_INSTANCE_LOST},
        {"xrWaitFrame": Result.SESSION_LOSS_PENDING},
        {"xrSyncActions": Result.ERROR_RUNTIME_FAILURE},
        {"xrEndFrame": Result.ERROR_SESSION_LOST},
    ],
)
def test_a_loss_is_raised_once(headset, runtime, controls, blow):
    runtime.inputs["left/x/click"] = 1
    frame(headset)
    if isinstance(blow, dict):
        runtime.results = blow
    else:
        runtime.events.append(blow)
    with pytest.raises(UserError, match="runtime stopped"):
        frame(headset)
    runtime.calls.clear()
    assert frame(headset) == [] and not (headset.is_open or headset.wants_pictures or controls.held())
    headset.close()
    assert runtime.calls == ["xrDestroySession", "xrDestroyInstance"]


def test_an_unknown_event_is_passed_over(headset, runtime):
    runtime.events.append(xr.EventDataEventsLost(type=1999999999))
    assert frame(headset) == [] and headset.is_open


def test_only_a_frame_with_both_eyes_is_shown(headset, runtime):
    for eyes in (), (0,), (0, 0), (0, 1, 0, 1):
        frame(headset, eyes)
        headset.end_frame()
    assert list(map(len, runtime.submitted)) == [0, 0, 0, 2]


def test_an_image_that_is_late_costs_a_frame(headset, runtime):
    frame(headset)
    runtime.results["xrWaitSwapchainImage"] = Result.TIMEOUT_EXPIRED
    frame(headset)
    runtime.results.clear()
    frame(headset)
    assert list(map(len, runtime.submitted)) == [2, 0, 2]


@pytest.mark.parametrize("error", [ValueError, KeyboardInterrupt])
def test_an_error_in_a_draw_callback_is_raised_after_the_drawing(headset, runtime, error):
    runtime.copier.copy.side_effect = error
    headset.deliver(0)
    with pytest.raises(error):
        headset.end_frame()


@pytest.fixture
def usual_ctrl_c():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
    yield
    signal.signal(signal.SIGINT, before)


def test_the_first_ctrl_c_waits_for_the_drawing(usual_ctrl_c, headset):
    signal.raise_signal(signal.SIGINT)
    with pytest.raises(KeyboardInterrupt):
        headset.end_frame()
    signal.raise_signal(signal.SIGINT)
    with pytest.raises(KeyboardInterrupt):
        signal.raise_signal(signal.SIGINT)
    headset.close()
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_the_period_is_the_screens_own_though_the_runtime_halves_the_rate(headset, runtime):
    frame(headset)
    runtime.period *= 2
    frame(headset)
    assert headset.period == 1 / 80
