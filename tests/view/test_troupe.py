"""Skinning on the graphics card."""

from dataclasses import replace

import numpy as np
import pytest
from rendering import DARK, centre_of, lit, offscreen_app, pixels

from funfair.art.rigs.body import humanoid
from funfair.art.rigs.build import Build
from funfair.art.rigs.figure import Clip
from funfair.art.rigs.keys import STANDING
from funfair.art.rigs.kinematics import bone_places
from funfair.art.shapes import box
from funfair.view import BARE, UNLIT
from funfair.view.troupe import Troupe

CROUCHED = STANDING.but(hips=(0, 0, -0.7))
SKINS = [np.full((4, 4, 3), colour, np.uint8) for colour in ((255, 0, 0), (0, 255, 0))]
FIGURE = humanoid(Build(), SKINS, {"duck": Clip(bone_places(Build(), np.array([STANDING.values, CROUCHED.values])), 1)})


@pytest.fixture
def app():
    with offscreen_app(preset=replace(BARE, shadow_size=1024)) as opened:
        opened.stage.set_look(DARK)
        opened.stage.place_body((0, -4, 1), (1, 0, 0, 0))
        yield opened


def test_each_member_has_its_own_pose_skin_tint_and_flash(app):
    troupe = Troupe(app.stage, [FIGURE, FIGURE], 4, UNLIT)
    cues = troupe.cues
    cues["figure"], cues["position"][:, 0] = (1, -1, 0, 1), (-2, 0, 0, 2)
    cues["skin"][2], cues["phase"][2], cues["tint"][3], cues["flash"][3] = 1, 1, 0, (0, 0, 1)
    troupe.advance(0)
    picture = pixels(app)
    red, green, blue = (centre_of(lit(picture) & (picture.argmax(axis=2) == channel)) for channel in range(3))
    assert red[1] < green[1] < blue[1]
    assert green[0] > red[0] + 3 and blue[0] == pytest.approx(red[0], abs=1)


def test_a_shadow_follows_the_pose_and_leaves_with_its_owner(app):
    app.stage.set_look(replace(DARK, sun=(0.7, -0.7, 0.05), sunlight=(2, 2, 2)))
    app.stage.add(box(30, 0.1, 30).moved(y=2))
    troupe, shadows = Troupe(app.stage, [FIGURE], 1), []
    for figure, phase in ((0, 0), (0, 1), (-1, 0)):
        troupe.cues["figure"], troupe.cues["phase"], troupe.cues["scale"] = figure, phase, 1.5
        troupe.advance(0)
        shadows.append(np.argwhere(pixels(app)[:, :68, 1] < 100))
    assert shadows[0][:, 0].min() < shadows[1][:, 0].min() - 3 and not len(shadows[2])
