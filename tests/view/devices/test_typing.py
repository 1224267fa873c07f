import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from support import unavailable
from virtual_pad import VirtualPad

from funfair.base.errors import UserError
from funfair.view.devices import clipboard
from funfair.view.devices.typist import BACKSPACE, ENTER, PASTE

KEYCODE_AT = {"2": 11, "w": 25, "e": 26, "[": 34, "v": 55}


def typed(desk, *words):
    """What those words of xdotool's type. Escape marks where they end, as it alone still moves a control."""
    typist, text = desk.devices.typist, []
    typist.claim()
    desk.xdotool(*words, "keydown", "Escape")

    def gather(_):
        text.append(typist.take())
        typist.claim()
        return "key:escape" in desk.levels()

    desk.frames_until(gather)
    desk.xdotool("keyup", "Escape")
    desk.frames_until(lambda _: not gather(_))
    desk.frame()
    return "".join(text)


def test_keys_type_and_move_no_control_until_the_claim_lapses(desk):
    desk.controls.listen()
    assert typed(desk, "key", "w", "shift+a", "space", "Tab", "ctrl+c", "BackSpace", "ctrl+v", "Return") == (
        f"wA {BACKSPACE}{PASTE}{ENTER}"
    )
    assert desk.controls.heard() == "key:escape"
    desk.xdotool("key", "w")
    assert (desk.presses("boost"), desk.devices.typist.take()) == (1, "")


@pytest.mark.parametrize(("layout", "keys", "text"), [("fr", "w2", "zé"), ("fr", "[e", "ê"), ("ru", "we", "цу")])
def test_typing_follows_the_layout(desk, layout, keys, text):
    if not shutil.which("setxkbmap"):
        unavailable("needs setxkbmap")
    desk.presses("boost")  # X gives each keyboard its own layout, so xdotool's must be the current one
    try:
        subprocess.run(["setxkbmap", layout], check=True)
        assert typed(desk, "key", *map(KEYCODE_AT.get, keys)) == text
        assert typed(desk, "keydown", "Control_L", "key", KEYCODE_AT["v"], "keyup", "Control_L") == PASTE
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def test_backspace_repeats(desk):
    text = typed(desk, "keydown", "BackSpace", "sleep", 1, "keyup", "BackSpace")
    assert len(text) > 1 and set(text) == {BACKSPACE}


def test_a_key_held_from_before_does_not_type(desk):
    desk.xdotool("keydown", "Return")
    desk.frames_until(lambda _: "key:enter" in desk.levels())
    assert typed(desk, "sleep", 1, "key", "a", "keyup", "Return", "key", "Return") == f"a{ENTER}"


def test_a_key_that_typed_presses_nothing_while_it_stays_down(desk):
    typist = desk.devices.typist
    typist.claim()
    desk.xdotool("keydown", "space")
    desk.frames_until(lambda _: typist.take() or typist.claim())
    desk.xdotool("sleep", 1)
    assert desk.presses("boost") == 0


@contextmanager
def other_program(script):
    command = [sys.executable, "-X", "utf8", "-c", f"from funfair.view.devices.clipboard import *\n{script}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process
        finally:
            process.kill()


def test_the_clipboard_is_shared_with_other_programs_and_disturbs_no_device(desk):
    offer = "import time\ncopy('Zoë’s room')\nprint(flush=True)\nwhile True: serve(); time.sleep(0.01)"
    with VirtualPad() as pad:
        with other_program(offer) as owner:
            owner.stdout.readline()
            desk.frames_until(lambda _: clipboard.paste() == "Zoë’s room")
        assert typed(desk, "key", "a") == "a"
        clipboard.copy("funfair://é")
        with other_program("print(paste(), end='')") as reader:
            desk.frames_until(lambda _: reader.poll() is not None)
            assert reader.stdout.read() == clipboard.paste() == "funfair://é"
        assert typed(desk, "key", "b") == "b"
        pad.press("a")
        assert desk.frame() == [] and desk.actions["boost"].held


def test_with_no_desktop_there_is_no_clipboard(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("only Linux can be without a desktop")
    monkeypatch.delenv("DISPLAY", raising=False)
    for use in (clipboard.paste, lambda: clipboard.copy("words")):
        with pytest.raises(UserError, match="no clipboard"):
            use()
