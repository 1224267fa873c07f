"""Builds shaders from the files in shaders/, and holds the uniforms that change every frame."""

import re
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core

_FOLDER = Path(__file__).parent / "shaders"
_BLOCKS: dict[str, str] = {}


class Uniforms:
    """Named vec4s that are written in place. Setting a shader input instead would rebuild render states.

    A shader gets them with `#include <block>`, under their names in capitals.
    """

    def __init__(self, block: str, *names: str) -> None:
        self._block, self._rows = block, {name: row for row, name in enumerate(names)}
        self._shared = core.PTA_LVecBase4f.empty_array(len(names))
        self._values = np.asarray(memoryview(self._shared))  # type: ignore[arg-type]
        self._values[:] = 0
        defines = "".join(f"#define {name.upper()} {block}[{row}]\n" for name, row in self._rows.items())
        _BLOCKS[block] = f"uniform vec4 {block}[{len(names)}];\n{defines}"

    def __setitem__(self, name: str, value: ArrayLike) -> None:
        self._values[self._rows[name]] = value

    def apply(self, node: core.NodePath) -> None:
        node.set_shader_input(self._block, self._shared)


@cache
def shader(name: str, *defines: str, surface: str = "", vertex: str = "", header: str = "") -> core.Shader:
    """The program in shaders/NAME.glsl, which holds both stages under `#ifdef VERTEX` and `#else`."""
    body = _expanded("prelude") + _expanded(name).replace("#pragma surface", surface).replace("#pragma vertex", vertex)
    body = body.replace("#pragma header", _included(header))
    switches = "#version 330\n" + "".join(f"#define {define}\n" for define in defines)
    return core.Shader.make(core.Shader.SL_GLSL, f"{switches}#define VERTEX\n{body}", switches + body)


def _expanded(name: str) -> str:
    return _included(_BLOCKS.get(name) or (_FOLDER / f"{name}.glsl").read_text("utf-8"))


def _included(source: str) -> str:
    return re.sub(r"#include <(\w+)>", lambda found: _expanded(found[1]), source)
