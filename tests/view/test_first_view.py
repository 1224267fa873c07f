"""What someone's first view is likely to try."""

from dataclasses import replace

import pytest
from game import tally
from pytest import approx
from rendering import DARK, offscreen_app, pixels

from funfair.art.colour import linear, srgb
from funfair.input import Bindings
from funfair.view import GameView, Match, Material, Particles
from funfair.view.debug.sketch import Sketch
from funfair.view.shell.launcher import _cover_of
from funfair.view.ui import Panel


class Blank(GameView):
    def draw(self, frame, seat):
        pass


@pytest.fixture
def app():
    with offscreen_app() as app:
        app.stage.set_look(DARK)
        yield app


def test_a_colours_code_serves_for_sparks_and_widgets(app):
    pictures = []
    for light in "#ff8000", linear("#ff8000"):
        sparks = Particles(app.stage)
        sparks.burst((0, 5, 0), 20, light, size=1)
        pictures.append(pixels(app))
        sparks.clear()
    assert (pictures[0] == pictures[1]).all()
    assert (pictures[0] != pixels(app)).any()
    assert tuple(Panel(app.canvas.root, 0, 0, 9, 9, "#ff8000").node.get_color_scale())[:3] == approx(
        srgb("#ff8000"), abs=0.01
    )


def test_a_ghost_is_shown_at_the_same_moment_and_waits_at_its_end(app):
    setup = tally.GAME.setup("long", "solo")
    ghost, session = tally.played(setup, 30).recorder.replay(), tally.GAME.session(setup)
    match = Match(tally.GAME, setup, session.rules, Bindings([]), ghost)
    view, frame = Blank(app, match, None), session.advance(0.2)
    shown = view.ghost_frame(frame)
    assert shown.before.tick + shown.blend * (shown.after.tick - shown.before.tick) == approx(60 * frame.seconds)
    assert view.ghost_frame(frame._replace(seconds=99)).after.tick == 30
    assert Blank(app, replace(match, ghost=None), None).ghost_frame(frame) is None


def test_an_unknown_blend_or_role_lists_the_known():
    with pytest.raises(ValueError, match="solid, glass, light"):
        Material(blend="additive")
    with pytest.raises(ValueError, match="body, attack"):
        Sketch().cylinders("danger", (0, 0, 0), 1)


def test_a_broken_cover_leaves_the_launcher_open(caplog):
    assert _cover_of(replace(tally.GAME, cover=f"{tally.__name__}:car")) is None
    assert "no attribute 'car'" in caplog.text
