import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.base.errors import UserError
from funfair.games.turret.level import read_level
from funfair.games.turret.tuning import DATA, read_tuning

SAMPLE = (DATA / "levels" / "first-light.toml").read_text("utf-8")


@pytest.mark.parametrize(
    ("wave", "complaint"),
    [
        ('groups = [{ kind = "drat" }]', "waves[1].groups[1].kind: 'drat' is not known. Did you mean 'dart'?"),
        ('groups = [{ kind = "core" }]', "waves[1].groups[1].kind: 'core' is not known"),
        ('groups = [{ kind = "dart", cuont = 2 }]', "waves[1].groups[1].cuont: no such key. Did you mean 'count'?"),
        ('groups = [{ kind = "dart", count = 0 }]', "waves[1].groups[1].count: expected"),
        ('groups = [{ kind = "dart", at = nan }]', "waves[1].groups[1].at: expected a finite number"),
        ('groups = [{ kind = "dart", bearing = 180 }]', "waves[1].groups[1].bearing: with its fan"),
        ('groups = [{ kind = "dart", count = 2, fan = -300 }]', "waves[1].groups[1].bearing: with its fan"),
        ('groups = [{ kind = "dart", elevation = -9 }]', "waves[1].groups[1].elevation: with its scatter"),
        ('groups = [{ kind = "dart", distance = 5 }]', "waves[1].groups[1].distance: expected"),
        ('groups = [{ kind = "boss" }, { kind = "boss" }]', "waves[1].groups: a wave may have one boss"),
        ("groups = []", "waves[1].groups: expected"),
        ('goal = "pop"\ngroups = [{ kind = "dart" }]', "waves[1].goal: there is no shield"),
        ('times = 2\ngroups = [{ kind = "dart" }]', "waves[1].times: this counts a goal"),
    ],
)
def test_a_bad_level_names_its_file_and_field(wave, complaint):
    with pytest.raises(UserError, match=re.escape(f"mine.toml: {complaint}")):
        read_level(f'name = "Mine"\n[[waves]]\n{wave}', "mine.toml")


@given(st.data(), st.sampled_from(["", "-1", "1e300", "0", '"x"', "[]", "{}", "true", "1.5", "119"]))
def test_any_value_is_read_or_refused_by_name(data, value):
    spot = data.draw(st.sampled_from(list(re.finditer(r'(?<== )("[^"]*"|[-\d.]+)', SAMPLE))))
    try:
        read_level(SAMPLE[: spot.start()] + value + SAMPLE[spot.end() :], "mine.toml")
    except UserError as error:
        assert str(error).startswith("mine.toml: ")


def test_a_tuning_must_list_every_enemy():
    with pytest.raises(UserError, match=r"mine\.toml: enemies: list these"):
        read_tuning((DATA / "tuning.toml").read_text("utf-8").replace('name = "wisp"', 'name = "x"'), "mine.toml")


def test_the_manuals_level_reads():
    page = (Path(__file__).parents[3] / "docs" / "turret.md").read_text("utf-8")
    level, _ = read_level(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1], "turret.md")
    assert len(level.waves) == 2
