import re
from types import SimpleNamespace

import pytest

from funfair.games.racer.tuning import DATA, read_tuning
from funfair.games.racer.view.fleet import ship_meshes
from funfair.sim.datafile import FieldError


def edited(key, value):
    text = (DATA / "tuning.toml").read_text("utf-8-sig")
    return read_tuning(re.sub(rf"(?m)^{key} = .*", f"{key} = {value}", text, count=1), "tuning.toml")


@pytest.mark.parametrize(
    ("key", "value", "field"),
    [
        ("response", "1000", "ships[1].response"),
        ("top", "1e-300", "ships[1].top"),
        ("name", '"Lancet"', "ships[2].name"),
        ("name", '"../moth"', "ships[1].name"),
        ("name", '""', "ships[1].name"),
    ],
)
def test_what_could_not_be_flown_is_refused(key, value, field):
    with pytest.raises(FieldError) as caught:
        edited(key, value)
    assert caught.value.field == field


def test_a_ship_with_a_new_name_is_drawn():
    assert len(ship_meshes(SimpleNamespace(tuning=edited("name", '"Würger 2"')))) == 3
