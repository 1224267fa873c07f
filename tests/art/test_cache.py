import os
import time

import numpy as np
import pytest
from PIL import Image

from funfair.art import cache
from funfair.art.cache import Bulky, cached_file, replacement
from funfair.art.kept_pictures import cached_picture

made = []


def zeros(size):
    made.append(size)
    return bytes(size)


def idle(path, days):
    os.utime(path, (time.time() - days * 86400,) * 2)
    return path


@pytest.fixture(autouse=True)
def own_home(tmp_path, home, monkeypatch):
    """The usual home shares its cache with other tests."""
    monkeypatch.setenv("FUNFAIR_HOME", str(tmp_path))
    made.clear()


def test_art_is_made_once_for_each_recipe(monkeypatch):
    assert [cached_file(".raw", zeros, size).stat().st_size for size in (1, 2, 1)] == [1, 2, 1]
    assert made == [1, 2]
    monkeypatch.setattr(cache, "fingerprint", lambda module: "edited")
    cached_file(".raw", zeros, 1)
    assert made == [1, 2, 1]


def shade(pixels):
    made.append(pixels)
    return Image.fromarray(pixels.value)


def test_a_picture_is_drawn_once_for_each_content_and_again_if_its_file_is_damaged(tmp_path):
    def corner(pixels):
        return cached_picture(shade, Bulky(pixels, pixels)).getpixel((0, 0))

    dark, spotted = np.zeros((99, 99), "u1"), np.zeros((99, 99), "u1")
    spotted[50, 50] = 1  # which an array's own repr would hide
    assert [corner(pixels) for pixels in (dark, dark.copy(), spotted)] == [(0, 0, 0, 255)] * 3
    assert len(made) == 2
    for path in tmp_path.rglob("*.png"):
        path.write_bytes(path.read_bytes()[:50])
    assert corner(dark) == (0, 0, 0, 255) and len(made) == 3


def test_a_failed_generator_leaves_nothing_to_be_mistaken_for_art():
    for _ in range(2):
        with pytest.raises(ValueError, match="negative"):
            cached_file(".raw", zeros, -1)
    assert made == [-1, -1]


def test_what_has_not_been_asked_for_in_a_month_goes():
    paths = [cached_file(".raw", zeros, size) for size in (1, 2, 3)]
    for path, days in zip(paths, (31, 31, 29), strict=True):
        idle(path, days)
    cached_file(".raw", zeros, 2)
    cached_file(".raw", zeros, 4)
    assert [path.exists() for path in paths] == [False, True, True]


@pytest.mark.parametrize(("budget", "kept"), [(350, [True, True, False, False]), (0, [True, False, False, False])])
def test_over_the_budget_the_longest_unused_go_but_never_todays(monkeypatch, budget, kept):
    paths = [idle(cached_file(".raw", zeros, 100 + n), days) for n, days in enumerate((0.9, 2, 3, 4))]
    monkeypatch.setattr(cache, "SIZE_BUDGET", budget)
    assert cached_file(".raw", zeros, 99).exists()
    assert [path.exists() for path in paths] == kept


def test_a_replacement_is_found_in_any_case_and_by_the_order_of_suffixes(tmp_path):
    assert replacement("racer/boost", ".ogg") is None
    (art := tmp_path / "data" / "art" / "racer").mkdir(parents=True)
    (art / "boost.ogg").mkdir()
    for name in "boost.flac", "Boost.WAV", "boost.old.ogg":
        (art / name).touch()
    assert replacement("racer/boost", ".ogg", ".wav", ".flac") == art / "Boost.WAV"
    assert replacement("racer/boost", ".ogg") is None
