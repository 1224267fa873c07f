import math
import time
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st
from rendering import offscreen_app, pixels

from funfair.art.shapes import box
from funfair.sim.settings import Settings
from funfair.view import PRESETS, App
from funfair.view.governor import STEPS, Governor
from funfair.view.window import Window

PERIOD = 1 / 90


def cost(step, best):
    """Not quite what the governor assumes: a part of it never shrinks, and anti-aliasing saves less."""
    return 0.0005 + best * STEPS[step].share_of_pixels * (0.8 if step else 1)


def play(governor, seconds, best, cpu=0.002):
    """Each frame's step, whether it was late, and whether it was timed. A late one waits a whole period more."""
    frames = []
    while seconds > 0:
        gpu, timed = cost(governor.step, best), governor.wants_timing
        periods = math.ceil(max(gpu + 0.002, cpu) / PERIOD)
        frames.append((governor.step, periods > 1, timed))
        if timed:
            governor.take(max(gpu, cpu), max(gpu - cpu, 0), PERIOD)
        governor.count(periods * PERIOD, PERIOD)
        seconds -= periods * PERIOD
    return frames


@given(st.floats(0.001, 0.040))
def test_frames_are_on_time_within_three_seconds_and_stay_so(best):
    governor = Governor()
    play(governor, 3, best)
    frames = play(governor, 20, best)
    assert not any(late for _, late, _ in frames) and len({step for step, *_ in frames}) <= 2
    assert governor.step == 0 or cost(max(governor.step - 2, 0), best) > 0.6 * PERIOD


def test_a_quick_gpu_is_never_made_to_wait_even_after_a_long_load():
    governor = Governor()
    governor.count(8.0, PERIOD)
    assert set(play(governor, 30, 0.006)) == {(0, False, False)}


def test_a_slow_cpu_keeps_the_best_picture_and_is_seldom_timed():
    frames = play(Governor(), 30, 0.009, cpu=0.020)
    assert {step for step, *_ in frames} == {0} and 0 < sum(timed for *_, timed in frames) < len(frames) / 30


def test_the_picture_comes_back_when_the_scene_is_lighter():
    governor = Governor()
    play(governor, 3, 0.030)
    assert governor.step > 2
    play(governor, 12, 0.004)
    assert governor.step == 0


def test_a_scene_that_comes_and_goes_changes_the_picture_less_and_less():
    governor = Governor()
    steps = [step for best in (0.020, 0.004) * 12 for step, *_ in play(governor, 7, best)]
    changes = [frame for frame, (before, after) in enumerate(pairwise(steps)) if before != after]
    assert len(changes) < 12 and sum(frame > len(steps) / 2 for frame in changes) <= 2


def draw_slowly(app, monkeypatch, frames=30):
    monkeypatch.setattr(Window, "wait_for_gpu", lambda _: time.sleep(0.1 * app.rig.preset.share_of_pixels))
    for _ in range(frames):
        if app.rig.preset == STEPS[-1]:
            break
        time.sleep(0.03)
        app.poll()
        app.draw()


def test_a_slow_window_thins_its_picture_with_no_dark_frame_until_a_quality_is_chosen(display, monkeypatch):
    monkeypatch.setattr(Window, "is_software", False)
    with App((160, 90), settings := Settings()) as app:
        app.stage.add(box(1, 1, 1).painted("#ff8000")).set_y(4)
        sharp, (drawing, waiting) = pixels(app), app.window.time_drawing(app.draw)
        assert drawing > waiting > 0
        draw_slowly(app, monkeypatch, 300)
        assert app.rig.preset == STEPS[-1] and app.preset == PRESETS["high"]
        assert 0 < abs(pixels(app) - sharp).mean() < 3
        settings.brightness = 1.1
        app.apply_settings()
        assert app.rig.preset == STEPS[-1]
        settings.quality = "high"
        app.apply_settings()
        draw_slowly(app, monkeypatch)
        assert app.rig.preset == PRESETS["high"]


def test_an_offscreen_picture_never_thins(monkeypatch):
    monkeypatch.setattr(Window, "is_software", False)
    with offscreen_app() as app:
        draw_slowly(app, monkeypatch)
        assert app.rig.preset == PRESETS["high"]
