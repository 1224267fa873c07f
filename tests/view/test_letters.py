"""Names in scripts that the bundled font lacks."""

import sys
from functools import cache

import font_source_sans_pro
import pytest
from panda3d import core

from funfair.view.ui import Label, system_fonts, theme

OTHER_FONT = font_source_sans_pro.font_files_ttf["SourceSansProLight"]


@pytest.fixture
def font_of(monkeypatch):
    def find(text, path):
        monkeypatch.setattr(theme, "font", cache(theme.font.__wrapped__))
        monkeypatch.setattr(theme, "font_file", lambda language: path)
        used = Label(core.NodePath("page"), text, bold=True).node.node().get_font()
        return next(face for face in ("body", "bold", "zh-cn") if theme.font(face).this == used.this)

    return find


@pytest.mark.parametrize(
    ("text", "language"), [("Zoë Жук – 1", None), ("王伟", "zh-cn"), ("山田たろう", "ja"), ("1. 김민준", "ko")]
)
def test_a_text_is_known_by_its_letters(text, language):
    assert system_fonts.language_of(text) == language


def test_the_systems_font_is_used_if_it_is_there_and_sound(font_of, tmp_path):
    (tmp_path / "bad.ttf").write_text("not a font")
    assert font_of("王", OTHER_FONT) == "zh-cn"
    assert font_of("Wang", OTHER_FONT) == "bold"
    assert font_of("王", None) == "body"
    assert font_of("王", tmp_path / "bad.ttf") == "body"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no fontconfig")
def test_fontconfig_is_believed_only_for_a_font_that_has_the_language(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert system_fonts.font_file("ko") is None
    (tmp_path / "fc-match").write_text(f"#!/bin/sh\nprintf '%s\\nen|ko|kok' '{OTHER_FONT}'")
    (tmp_path / "fc-match").chmod(0o755)
    assert (str(system_fonts.font_file("ko")), system_fonts.font_file("ja")) == (OTHER_FONT, None)
