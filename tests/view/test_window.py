import subprocess
import time

from rendering import offscreen_app, pixels

from funfair.view import BARE, App, Simulated


def test_closing_one_offscreen_app_leaves_another_drawing():
    with offscreen_app() as app:
        before = pixels(app)
        offscreen_app().close()
        assert before.any() and (pixels(app) == before).all()


def test_keys_and_the_mouse_arrive_while_a_headset_wants_no_pictures(display):
    with App((160, 90), preset=BARE, vr=Simulated()) as app:
        app.draw()
        app.headset.wants_pictures, desk, passes = False, app.headset.desk, app.window.regions()
        window = app.window.output.get_window_handle().get_int_handle()
        subprocess.run(f"xdotool windowfocus {window} mousemove --window {window} 9 9 keydown w".split(), check=True)
        give_up = time.monotonic() + 20
        while not (desk.pointer and desk.held()) and time.monotonic() < give_up:
            app.draw()
            app.poll()
        subprocess.run(["xdotool", "keyup", "w"], check=True)
        assert desk.pointer and desk.held() == {("keyboard", "key:w")}
        assert app.window.regions() == passes
