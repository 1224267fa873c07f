"""The colours, in screen values, and the type."""

from functools import cache
from itertools import product

import font_source_sans_pro
from panda3d import core

from funfair.art.colour import srgb
from funfair.view.ui.system_fonts import font_file

TEXT = srgb("#f4f6ff")
QUIET = srgb("#a3aecb")
INK = srgb("#0b0d1c")
RAISED = srgb("#262c4d")
STEEL = srgb("#4a5590")
ACCENT = srgb("#ffc23d")
COOL = srgb("#4fe3ff")
GOOD = srgb("#6dff9e")
BAD = srgb("#ff5a66")

_FILES = {"body": "SourceSansProSemibold", "bold": "SourceSansProBlackIt", "huge": "SourceSansProBlackIt"}
_COMMON_GLYPHS = "".join(map(chr, range(32, 127))) + "–−‹›×…·"


@cache
def font(face: str) -> core.DynamicTextFont:
    """One of "body", "bold" and "huge", or a language. That is "body" too if the system has no font for it."""
    path = font_source_sans_pro.font_files_ttf[_FILES[face]] if face in _FILES else font_file(face)
    if path is None:
        return font("body")
    made = core.DynamicTextFont(core.Filename.from_os_specific(str(path)))
    if face not in _FILES and not made.is_valid():
        return font("body")
    made.set_pixels_per_unit(190 if face == "huge" else 72)
    made.set_page_size(*(2048, 1024) if face == "huge" else (1024, 1024))
    made.set_texture_margin(6)
    made.set_poly_margin(2)
    made.set_minfilter(core.SamplerState.FT_linear_mipmap_linear)
    made.set_anisotropic_degree(1)
    return made


@cache
def draw_common_glyphs() -> None:
    """So that play never waits for one."""
    for face, letter in product(_FILES, _COMMON_GLYPHS):
        font(face).get_glyph(ord(letter))
