"""Fills in the template, and writes it without replacing anything."""

import contextlib
import json
import os
from pathlib import Path
from string import Template

from funfair.base.errors import UserError
from funfair.template.naming import Names
from funfair.template.origin import Origin

_HERE = Path(__file__).parent
_GAME_FILES = ("__init__.py", "rules.py", "view.py", "levels/pier.toml")
_PROJECT_FILES = {
    "pyproject.toml": "pyproject.toml.in",
    "README.md": "README.md.in",
    ".gitignore": "gitignore.in",
    "tests/test_game.py": "test_game.py.in",
}


def project_files(names: Names, origin: Origin, pythons: str) -> dict[str, bytes]:
    """By path within the project."""
    sources = f"\n[tool.uv.sources]\nfunfair = {{ {origin.uv_source} }}\n" if origin.uv_source else ""
    values = {**names._asdict(), "funfair": origin.url, "pythons": pythons, "sources": sources}
    texts = {
        path: Template((_HERE / "project" / source).read_text("utf-8")).substitute(values)
        for path, source in _PROJECT_FILES.items()
    }
    for path in _GAME_FILES:
        text = (_HERE / "dodgems" / path).read_text("utf-8").replace('"dodgems', f'"{names.game}')
        texts[f"src/{names.package}/{path}"] = text.replace('"Dodgems"', json.dumps(names.title, ensure_ascii=False))
    return {path: text.encode() for path, text in texts.items()} | dict([origin.carried] if origin.carried else [])


def write_new(folder: Path, files: dict[str, bytes]) -> None:
    """Writes all of the files or none."""
    if there := [path for path in files if os.path.lexists(folder / path)]:
        raise UserError(f"{folder} already holds {', '.join(there)}. Nothing was written: choose another folder.")
    made: list[Path] = []
    try:
        for name, data in files.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    made.append(parent)
            with path.open("xb") as file:
                made.append(path)
                file.write(data)
    except OSError as error:
        for path in reversed(made):
            with contextlib.suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        cause = f"{error.filename} is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise UserError(f"Cannot write in {folder}: {cause}.") from error
