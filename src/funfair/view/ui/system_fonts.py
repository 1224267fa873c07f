"""Finds one of the system's fonts for Chinese, Japanese or Korean, which the bundled one lacks."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

# Korean and Japanese come first, since both may hold Chinese characters too.
_LETTERS = {
    "ko": re.compile("[\u1100-\u11ff\u3130-\u318f\uac00-\ud7af]"),
    "ja": re.compile("[\u3040-\u30ff\uff66-\uff9f]"),
    "zh-cn": re.compile("[\u3000-\u303f\u3400-\u9fff\uf900-\ufaff\uff01-\uff65]"),
}
_WINDOWS = {"ko": "malgun.ttf", "ja": "YuGothM.ttc", "zh-cn": "msyh.ttc"}
_MACOS = {"ko": "AppleSDGothicNeo.ttc", "ja": "Hiragino Sans GB.ttc", "zh-cn": "Hiragino Sans GB.ttc"}


def language_of(text: str) -> str | None:
    """None unless it needs a font of the system's."""
    return None if text.isascii() else next((name for name, letters in _LETTERS.items() if letters.search(text)), None)


def font_file(language: str) -> Path | None:
    path = Path()
    if sys.platform == "win32":
        path = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts", _WINDOWS[language])
    elif sys.platform == "darwin":
        path = Path("/System/Library/Fonts", _MACOS[language])
    else:
        with suppress(OSError, subprocess.SubprocessError):
            # fc-match always names some font, so it is asked for that font's languages too.
            command = "fc-match", "--format=%{file}\n%{lang}", f"sans-serif:lang={language}:scalable=true"
            name, _, languages = os.fsdecode(subprocess.check_output(command, timeout=2)).partition("\n")
            path = Path(name) if language in languages.split("|") else path
    return path if path.is_file() else None
