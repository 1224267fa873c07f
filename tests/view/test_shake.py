import math
from types import SimpleNamespace

import pytest

from funfair.view import Shake

PEAK = math.pi / 2


def jolted(camera_motion=True, immersive=False):
    app = SimpleNamespace(
        settings=SimpleNamespace(camera_motion=camera_motion), rig=SimpleNamespace(immersive=immersive)
    )
    shake = Shake(app, fading=math.log(2))
    shake.jolt(4)
    return shake


def test_the_strongest_jolt_wins_and_fades():
    shake = jolted()
    shake.jolt(1)
    assert shake.sway(PEAK, 1, 3) == pytest.approx([4, -4])
    shake.fade(1)
    assert shake.sway(PEAK, 1) == pytest.approx([2])
    shake.fade(math.inf)
    assert shake.sway(PEAK, 1) == [0]


@pytest.mark.parametrize("calm", [{"camera_motion": False}, {"immersive": True}])
def test_it_is_still_for_those_who_need_it_to_be(calm):
    assert jolted(**calm).sway(PEAK, 1) == [0]
