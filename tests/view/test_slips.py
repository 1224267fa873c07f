"""A mistake in a view or a widget gets a message, and never passes in silence."""

import importlib
from itertools import count

import pytest
from rendering import offscreen_app

from funfair.input import Bindings
from funfair.template.dodgems import GAME
from funfair.view import Match
from funfair.view.ui import Banner, Bar, Label, Panel

VIEW = """
from funfair.art.sound import stock
from funfair.view import GameView

class View(GameView):
    {member}

    def draw(self, frame, seat):
        {drawing}
"""
_numbers = count()


@pytest.fixture(scope="module")
def app():
    with offscreen_app() as app:
        yield app


@pytest.fixture
def view_with(app, tmp_path, monkeypatch):
    def make(member, drawing="self.play_cues(frame, seat)"):
        name, setup = f"slipping{next(_numbers)}", GAME.setup()
        (tmp_path / f"{name}.py").write_text(VIEW.format(member=member, drawing=drawing))
        monkeypatch.syspath_prepend(tmp_path)
        return importlib.import_module(name).View(app, Match(GAME, setup, GAME.build_rules(setup), Bindings([])), None)

    return make


@pytest.mark.parametrize(
    ("member", "says"),
    [
        ('cues = {"bump": "thud.wav"}', "gives a Sound"),
        ("cues = {1: stock.THUD}", "name of each kind"),
        ("soundtrack = stock.THUD", "must be a Song"),
        ("music = stock.JOLLY", "Did you mean 'soundtrack'"),
        ("stedy = True", "Did you mean 'steady'"),
        ("def outline(self, frame, seat, sketch): ...", "Did you mean 'outlines'"),
        ("def has_screen(self): return False", "needs @property"),
        ("def prepare(self, match): ...", "needs @classmethod"),
        ('cameras = ("top")', "needs a comma"),
        ('camera = "top"', "would be overwritten"),
    ],
)
def test_a_slip_in_a_view_is_named(view_with, member, says):
    with pytest.raises((TypeError, ValueError), match=says):
        view_with(member)


@pytest.mark.parametrize(("kind", "says"), [("bumpp", "Did you mean 'bump'"), ("explosion", "no such event")])
def test_a_cue_that_the_rules_do_not_name_gets_a_warning_and_the_game_goes_on(view_with, kind, says):
    with pytest.warns(UserWarning, match=says):
        assert kind in view_with(f'cues = {{"{kind}": stock.THUD}}').cues


@pytest.mark.filterwarnings("error::UserWarning")
def test_cues_must_be_played(view_with):
    assert view_with('cues = {"bump": stock.THUD}').cues
    with pytest.warns(UserWarning, match="never played"):
        view_with('cues = {"bump": stock.THUD}', drawing="pass")


def test_a_member_that_is_used_may_have_any_name(view_with):
    assert view_with("def place(self): return 1", drawing="self.place()").place() == 1


def test_class_attributes_take_effect(view_with):
    view = view_with('cameras, linger = ("chase", "top"), 9')
    assert (view.stereo_camera, view.showcase_camera, view.linger) == ("chase", "chase", 9)


def test_a_labels_text_can_be_set_and_other_guesses_fail(app):
    root = app.canvas.root
    label = Label(root, "")
    label.text = "Lap 2"
    assert (label.text, label.node.node().get_wtext()) == ("Lap 2", "Lap 2")
    guesses = {
        "colour": label,
        "value": Bar(root, 0, 0, 9, 9, "#ffffff"),
        "x": Panel(root, 0, 0, 9, 9),
        "text": Banner(root),
    }
    for name, widget in guesses.items():
        with pytest.raises(AttributeError, match=f"no attribute '{name}'"):
            setattr(widget, name, 1)
