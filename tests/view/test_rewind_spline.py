from rendering import DARK, centre_of, lit, offscreen_app, pixels

from funfair.systems.rewind import Pose
from funfair.view.widgets.rewind import RewindSpline


def test_the_spline_is_drawn_from_old_to_new_and_can_be_hidden():
    poses = [Pose(x, 4.0, z, tick=6 * tick) for tick, (x, z) in enumerate([(-1, 0), (-1, 0), (0, 1), (1, 0), (1, -1)])]
    with offscreen_app((320, 180)) as app:
        app.stage.set_look(DARK)
        spline, pictures = RewindSpline(app.stage), []
        for shown in (poses, poses[:1], []):
            spline.draw(shown)
            app.draw()
            pictures.append(pixels(app))
    whole, single, none = pictures
    assert lit(whole).any(axis=0).sum() > 60
    assert centre_of(lit(whole) & (whole[..., 0] > whole[..., 1]))[1] < centre_of(lit(whole))[1]
    assert 0 < lit(single).sum() < lit(whole).sum() / 3
    assert not lit(none).any()
