"""The game that `funfair new` writes, at the controls. tests/net and tests/learn also play it."""

import numpy as np
import pytest
from player import Player
from rendering import offscreen_app, pixels

from funfair.game.saves import Saves
from funfair.sim.settings import open_settings
from funfair.template.dodgems import GAME
from funfair.view import Simulated
from funfair.view.shell import launcher


@pytest.fixture
def short_level(home):
    (folder := home / "data/levels/dodgems").mkdir(parents=True)
    (folder / "short.toml").write_text(
        (GAME.level_folder / "pier.toml").read_text("utf-8").replace("= 60", "= 4"), "utf-8"
    )


def test_it_goes_from_the_launcher_to_a_record_and_a_replay(monkeypatch, short_level):
    monkeypatch.setattr(launcher, "installed_games", lambda: (GAME,))
    with offscreen_app() as app:
        player = Player(app, open_settings())
        player.arcade.launcher()
        player.reach("Funfair")
        assert player.director.scene._fairground._exhibit is not None
        player.choose("Dodgems")
        player.reach("Dodgems")
        player.choose("Play")
        player.choose("Level", confirm="key:arrow_right")
        player.choose("Start")
        player.reach("Dodgems")
        player.hold("key:s")
        player.hold("key:space")
        player.until(lambda: player.session.seen.air[0] > 0)
        assert player.session.seen.next_dash[0] > 0
        player.until(lambda: player.screen == "Results")
        player.frame(1)
        player.choose("Watch replay")
        player.reach("Replay")
        player.director.close()
    assert [record.label for record in Saves(GAME).progress.records] == ["Score"]


def test_in_vr_the_seat_is_level_and_the_controller_drives():
    with offscreen_app((160, 90), vr=Simulated("rotation", eyes=2)) as app:
        player = Player(app, open_settings())
        player.arcade.visit(GAME).title()
        player.reach("Dodgems")
        player.click("Play")
        player.click("Start")
        player.reach("Dodgems")
        app.headset.hold("vr:padx-")
        player.until(lambda: player.session.seconds > 1.4, dt=0.1)
        assert player.session.commands["move"][0].tolist() == [-1, 0]
        assert tuple(app.stage.body.get_hpr()) == pytest.approx((0, 0, 0))
        left, right = np.hsplit(pixels(app), 2)
        assert left.std() > 10 and (left != right).any()
        player.director.close()


def test_a_strangers_huge_command_is_only_a_direction():
    ends = []
    for push in (1, 3e38):
        session = GAME.session(GAME.setup(seats=1), people=[0])
        session.commands[0] = (push, push), True
        session.run(100)
        ends.append(session.seen.cars)
    assert np.allclose(*ends) and (ends[0] != session.rules.homes).all()
