import os
import subprocess
import sys
from pathlib import Path

import pytest

from funfair.view import Simulated
from funfair.view.devices import clipboard
from funfair.view.devices.typist import BACKSPACE, ENTER, PASTE
from funfair.view.shell.entry import EntryPage
from funfair.view.shell.page import Notice, Page

INVITE = f"funfair://192.168.1.20:4433/?pin={'0123456789abcdef' * 4}&code=K7P2QXABCDEFGHJKMNPQ"


@pytest.fixture
def ask(start):
    def begin(text="", vr=None, longest=12, code=False):
        player = start(vr)
        player.answers = []
        player.director.push(Page(player.director, "Beneath"))
        player.page = EntryPage(
            player.director,
            "Name",
            "",
            text,
            lambda answer: player.answers.append((player.screen, answer)),
            longest=longest,
            code=code,
        )
        player.director.push(player.page)
        player.frame()
        return player

    return begin


def type_in(player, text):
    player.app.devices.typist.add(text)
    player.frame()


def index_of(player, cap):
    return player.menu.items.index(player.item(cap))


def test_enter_closes_the_page_and_then_answers(ask):
    player = ask("Zo")
    type_in(player, f"e{BACKSPACE}ë Ц{ENTER}late")
    assert player.answers == [("Beneath", "Zoë Ц")]


@pytest.mark.parametrize("control", ["key:escape", "pad:b"])
def test_cancelling_gives_no_answer(ask, control):
    player = ask("Zoë")
    player.tap(control)
    assert (player.screen, player.answers) == ("Beneath", [])


@pytest.mark.parametrize("vr", [None, Simulated("rotation")], ids=["mouse", "laser"])
def test_a_pointer_alone_types(ask, vr):
    player = ask(vr=vr)
    for cap in ("Shift", "A", "l", "Space", "/", "Delete", "9", "Done"):
        player.click_at(player.menu.node, *player.menu.centre_of(index_of(player, cap)))
    assert player.answers == [("Beneath", "Al 9")]


def test_a_wheel_alone_reaches_every_key(ask):
    player = ask(code=True)
    for cap in ("K", "7", "B", "Delete", "Done"):
        player.choose(cap, down="joy:axis0+", confirm="joy:button0")
    assert player.answers == [("Beneath", "K7")]


def test_a_pad_moves_across_the_keys(ask):
    player = ask(code=True)
    player.menu.index = index_of(player, "A")
    player.tap("pad:dpdown", "pad:dpright", "pad:a", "pad:a", "pad:y", "pad:dpleft", "pad:dpleft", "pad:a")
    player.tap("pad:dpdown", "pad:dpdown", "pad:a")
    assert player.answers == [("Beneath", "NX")]


def test_a_code_is_capitals_and_digits_up_to_its_length(ask):
    player = ask(longest=6, code=True)
    type_in(player, "k7p-é 2qxz")
    assert player.page.text == "K7P2QX" and "6 characters" in player.menu.items[0].about


@pytest.mark.parametrize(("held", "text"), [(" k7p-2qx\n", "K7P2QX"), (INVITE, "AB"), ("", "AB")])
def test_a_pasted_code_replaces_what_was_typed(ask, monkeypatch, held, text):
    monkeypatch.setattr(clipboard, "paste", lambda: held)
    player = ask("ab", longest=6, code=True)
    type_in(player, PASTE)
    assert player.page.text == text


def test_a_long_paste_is_one_line_that_shows_its_end(ask, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: f"Join\x01\r\n{INVITE}\n")
    player = ask(longest=300)
    player.choose("Paste", down="joy:axis0+", confirm="joy:button0")
    shown = player.page.field.shown
    assert player.page.text == f"Join {INVITE}"
    assert shown[0] == "…" and len(shown) > 30 and INVITE.endswith(shown[1:])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a desktop")
def test_pasting_with_no_clipboard_says_so(ask, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    player = ask()
    type_in(player, PASTE)
    assert player.screen == "Name" and "no clipboard" in player.menu.items[0].about


@pytest.mark.parametrize("leave", [lambda d: d.push(Notice(d, "News")), lambda d: d.close()], ids=["covered", "gone"])
def test_only_a_page_in_front_keeps_the_keyboard(ask, leave):
    player = ask()
    assert player.app.devices.typist.listening
    leave(player.director)
    player.frame()
    player.frame()
    assert not player.app.devices.typist.listening


@pytest.mark.parametrize("mode", ["monitor", "simulator"])
def test_a_real_keyboard_types_and_presses_nothing_else(display, mode):
    # In its own process, since Xlib ends one whose connection outlives the server.
    script = Path(__file__).with_name("naming.py")
    environment = os.environ | {"PYTHONPATH": str(script.parents[2]), "PYTHONUTF8": "1"}
    ran = subprocess.run([sys.executable, script, mode], capture_output=True, encoding="utf-8", env=environment)
    assert ran.stdout.splitlines() == ["Name ''", "Beneath ['wasd Qer Zoë']", "Beneath ['wasd Qer Zoë']"], ran.stderr
