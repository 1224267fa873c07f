"""The brawler's pictures and sounds."""

import numpy as np
import pytest
from rendering import offscreen_app, pixels

from funfair.games.brawler import GAME
from funfair.games.brawler.state import Happened, Phase
from funfair.games.brawler.view import sounds
from funfair.games.brawler.view.sets import SCENERIES
from funfair.games.brawler.view.theatre import MAP
from funfair.input import Bindings
from funfair.systems.framing import eye_of
from funfair.view import Match, Simulated

pytestmark = pytest.mark.usefixtures("one_wardrobe")

ODD_STAGE = """
name = "Odd"
scenery = "park"
hour = 24
depth = 8
[[checkpoints]]
place = "somewhere else"
start = { at = [-30, 4] }
end = { at = [-22, 4] }
limits = [[-30, 3], [-22, 5]]
"""


class Show:
    def __init__(self, app, level, **choices):
        setup = GAME.setup(level, **choices)
        self.app, self.session = app, GAME.session(setup)
        match = Match(GAME, setup, self.session.rules, Bindings(GAME.actions), watched=True)
        self.view = match.view_type(app, match, match.view_type.prepare(match))

    def skip_to(self, **wanted):
        while any(self.session.seen.match[name] != value for name, value in {"fade": 0, **wanted}.items()):
            assert self.session.outcome is None
            self.session.run(40)
        self.play(1)

    def play(self, ticks):
        for _ in range(ticks):
            self.view.draw(frame := self.session.advance(1 / 60, 0), 0)
        return frame


@pytest.fixture
def app():
    with offscreen_app() as opened:
        yield opened


def test_every_screen_and_stage_of_the_story_draws_from_sets_that_were_made_beforehand(app):
    show = Show(app, "story")
    made, pictures = dict(show.view.theatre._sets.made), []
    stops = [{"phase": phase} for phase in (Phase.SELECT, Phase.MAP, Phase.SCENE)]
    for number in range(7):
        stops += {"stage": number, "checkpoint": 3, "fighting": True, "phase": Phase.FIGHT}, {"phase": Phase.CLEAR}
    for stop in stops:
        show.skip_to(**stop)
        show.play(20)
        if stop["phase"] != Phase.CLEAR:
            pictures.append(pixels(app))
    assert show.view.theatre._sets.made == made and set(made) == {MAP, *range(7)}
    assert all(picture.std() > 25 for picture in pictures)
    assert all(abs(one - other).mean() > 10 for n, one in enumerate(pictures) for other in pictures[:n])


def test_a_watcher_is_told_no_keys_and_passes_over_empty_seats(app):
    show = Show(app, "story")
    show.play(1)
    assert [show.view.is_over_for(show.session.seen, seat) for seat in range(4)] == [False, True, True, True]
    for phase in (Phase.SELECT, Phase.MAP, Phase.SCENE):
        show.skip_to(phase=phase)
        texts = [text for text in show.view.hud.find_all_matches("**/+TextNode") if not text.is_hidden()]
        assert texts and not any("[" in text.node().get_wtext() for text in texts)
        assert not show.view.follows_a_seat
    show.skip_to(phase=Phase.FIGHT)
    assert show.view.follows_a_seat


def test_the_shipped_places_all_have_scenery_and_each_scenery_its_song():
    for stage in GAME.build_rules(GAME.setup("story")).stages:
        assert {point.place for point in stage.checkpoints} == set(SCENERIES[stage.scenery].places)
        assert stage.scenery in sounds.SONGS
    assert set(sounds.FOR_EVENT) <= {kind.name.lower() for kind in Happened}


def test_a_users_stage_of_any_shape_gets_scenery(app, tmp_path):
    (level := tmp_path / "odd.toml").write_text(ODD_STAGE)
    Show(app, level, mode="versus").skip_to(phase=Phase.FIGHT)
    assert pixels(app)[60:].std() > 8


@pytest.mark.parametrize("size", [(90, 120), (240, 70)])
def test_any_window_shows_at_least_what_the_rules_camera_does(size):
    with offscreen_app(size) as app:
        app.settings.camera_motion = False
        show = Show(app, "streets")
        show.skip_to(fighting=True)
        frame = show.play(1)
        app.rig.prepare()
        _, right, _, up = app.rig.eyes[0].tangents
        assert up > 0.999 * np.tan(np.radians(18)) and right > 0.999 * np.tan(np.radians(18)) * 16 / 9
        assert tuple(-app.stage.world.get_pos()) == pytest.approx(eye_of(frame.after.cameras[0]), abs=0.2)


def test_only_the_violence_option_draws_blood(app):
    def lasting_sprites(violence):
        show = Show(app, "streets", options={"violence": violence})
        show.skip_to(fighting=True)
        show.play(250)
        rows, checksum = show.view._sprites._rows, show.session.seen.players.tobytes()
        show.view.close()
        return np.count_nonzero((rows[:, 8] > 50 * rows[:, 9]) & (rows[:, 14] > 0)), checksum

    (without, scores), (with_it, same_scores) = lasting_sprites(False), lasting_sprites(True)
    assert without == 0 < with_it and scores == same_scores


def test_in_vr_the_seat_is_level_and_moves_only_behind_a_blink():
    with offscreen_app(vr=Simulated(eyes=2)) as app:
        show = Show(app, "streets")
        show.skip_to(fighting=True)
        moves = 0
        for _ in range(900):
            app.rig.grade.blink, place = 0.0, app.stage.world.get_pos()
            show.play(1)
            moves += app.stage.world.get_pos() != place
            assert app.stage.world.get_pos() == place or app.rig.grade.blink == 1
            assert app.stage.body.get_hpr() == (0, 0, 0)
        app.rig.grade.blink = 0.0
        assert 0 < moves < 8 and pixels(app).std() > 20
        show.view.close()
        assert app.stage.body.get_scale() == (1, 1, 1)
