"""Writes an imported track as TOML that is easy to edit."""

from pathlib import Path

import msgspec

from funfair.base.text import printable, toml_string
from funfair.games.racer.importer.layout import Layout
from funfair.games.racer.importer.shape import Shape
from funfair.games.racer.track import FORMAT
from funfair.sim.datafile import Table

_FEATURES_HELP = """\
# `at`, `start` and `end` are metres from the start line. `angle` is degrees round from the top of the tube.
# A row holds `count` features, each `spacing` metres on and `turn` degrees round from the last."""


def track_text(source: Path, shape: Shape, layout: Layout) -> str:
    lines = [
        f'format = "{FORMAT}"',
        "version = 1",
        "",
        f"name = {toml_string(printable(source.stem, 60) or 'Imported track')}",
        f'about = "An imported lap of {shape.tube.length / 1000:.1f} km."',
        'scenery = "asteroids"',
        f"radius = {shape.tube.radius:g}",
        "",
        _FEATURES_HELP,
    ]
    for kind, items in vars(layout).items():
        lines += [f"{kind} = [", *(f"  {_inline(item)}," for item in items), "]", ""] if items else [f"{kind} = []", ""]
    lines += ["# x, y and height in metres. The tube curves through them in order, from the start line.", "points = ["]
    lines += [f"  [{x:8.1f}, {y:8.1f}, {z:6.1f}]," for x, y, z in shape.points]
    return "\n".join([*lines, "]", ""])


def _inline(item: Table) -> str:
    values = ((field, getattr(item, field.name)) for field in msgspec.structs.fields(item))
    pairs = (f"{field.name} = {value:g}" for field, value in values if value != field.default or field.name == "angle")
    return f"{{ {', '.join(pairs)} }}"
