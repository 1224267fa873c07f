"""Skins as paint programs save them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from funfair.art.skins.files import Skin, export_skin, load_skin, skins_in
from funfair.art.skins.layout import CELLS, PANELS, SIDE
from funfair.base.errors import UserError

BLUE = Skin("blue", np.full((SIDE, SIDE, 3), (0, 0, 255), np.uint8))


def test_the_panels_fill_the_picture_without_overlapping():
    uses = np.zeros((CELLS, CELLS), int)
    for left, top, width, height in PANELS.values():
        uses[top : top + height, left : left + width] += 1
    assert (uses == 1).all()


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "I;16"])
@pytest.mark.parametrize("size", [(2, 2), (700, 334)])
def test_any_mode_and_size_keeps_its_colours_and_its_way_up(tmp_path, mode, size):
    levels = np.zeros(size[::-1], np.uint16)
    levels[: size[1] // 2] = 65535 if mode == "1" else 0x9999
    image = Image.fromarray(levels) if mode == "I;16" else Image.fromarray((levels >> 8).astype(np.uint8)).convert(mode)
    image.save(tmp_path / "mine.png")
    pixels = load_skin(tmp_path / "mine.png").pixels
    assert pixels.shape == (SIDE, SIDE, 3)
    assert (pixels[0] == 0).all() and (pixels[-1] == (255 if mode == "1" else 0x99)).all()


def test_the_fighters_own_skin_shows_through_what_is_clear(tmp_path):
    image = Image.new("RGBA", (8, 8))
    image.paste("red", (0, 0, 4, 8))
    image.save(tmp_path / "half.png")
    assert load_skin(tmp_path / "half.png", BLUE).pixels[9, [0, -1]].tolist() == [[255, 0, 0], [0, 0, 255]]


def test_bad_skins_are_named_with_their_causes_and_lose_nothing_else(tmp_path):
    good = export_skin(BLUE, tmp_path / "Good.PNG").read_bytes()
    for name, data in {
        "cut.png": good[:200],
        "empty.png": b"",
        "words.png": b"hello",
        "._Good.png": b"x",
        "a.xcf": b"",
    }.items():
        (tmp_path / name).write_bytes(data)
    Image.new("1", (8193, 1)).save(tmp_path / "vast.png")
    skins, problems = skins_in(tmp_path)
    assert [skin.name for skin in skins] == ["Good"]
    causes = [
        "cut.png is damaged or cut short",
        "empty.png is empty",
        "vast.png has more pixels",
        "words.png is not a PNG",
    ]
    assert all(cause in problem for cause, problem in zip(causes, problems, strict=True))


@given(st.data())
def test_a_damaged_skin_loads_or_is_explained(tmp_path, data):
    Image.linear_gradient("L").resize((8, 8)).convert("P").save(path := tmp_path / "skin.png", transparency=0)
    damaged = bytearray(path.read_bytes())
    damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 255))
    path.write_bytes(damaged)
    try:
        load_skin(path)
    except UserError as error:
        assert "skin.png" in str(error)


def test_exporting_never_overwrites_a_painting(tmp_path):
    path = tmp_path / "template.png"
    assert export_skin(BLUE, path) == export_skin(BLUE, path) == path
    assert (load_skin(path).pixels == BLUE.pixels).all()
    path.write_bytes(b"hours of work")
    assert export_skin(BLUE, path, labelled=True).name == "template-2.png"
    assert path.read_bytes() == b"hours of work"
