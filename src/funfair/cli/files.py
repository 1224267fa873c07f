"""The commands that check and make data files."""

import sys
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated

import typer

from funfair.base.errors import UserError, suggest
from funfair.base.files import check_writable, exists, read_bytes, read_text, write_atomically
from funfair.cli.progress import showing_progress


def check(files: Annotated[list[Path], typer.Argument(metavar="FILE...")]) -> None:
    """Validates levels, data files, replays, skins and glTF models."""
    failed = False
    for path in files:
        try:
            print(f"{path}: a good {_check_one(path)}")
        except UserError as error:
            print(error, file=sys.stderr)
            failed = True
    if failed:
        raise typer.Exit(1)


def import_level(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV centre line, or a GPX route.")],
    game: Annotated[str, typer.Option("--as", metavar="GAME", help="The game to make a level for.")],
    out: Annotated[Path, typer.Option(metavar="LEVEL.toml", help="Where to save it.")],
    force: Annotated[bool, typer.Option("--force", help="Replace a different file that is there.")] = False,
) -> None:
    """Makes a level from a centre line or a route."""
    from funfair.game import find_game

    importer = find_game(game).importer
    if importer is None:
        raise UserError(f"{game} has no way to import levels.")
    check_writable(out)
    with showing_progress(lambda: f"Importing {file}"):
        level = resolve_name(importer)(file).encode()
    if not force and exists(out) and not _is_empty_or(out, level):
        raise UserError(f"{out} already holds something else. Choose another name, or add --force to replace it.")
    write_atomically(out, level)
    print(out)


def _is_empty_or(path: Path, content: bytes) -> bool:
    return path.stat().st_size in (0, len(content)) and read_bytes(path, len(content)) in (b"", content)


def _check_one(path: Path) -> str:
    """Returns the kind of file that it is."""
    from funfair.game import find_game, installed_games
    from funfair.sim import datafile, replay
    from funfair.sim.playback import Playback

    if path.suffix.lower() in (".gltf", ".glb"):
        from funfair.art.models import check_model

        return check_model(path)
    if path.suffix.lower() in (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif"):
        from funfair.art.skins.files import load_skin

        load_skin(path)
        return "skin"
    if path.suffix.lower() == replay.SUFFIX:
        stored = replay.load_replay(path)
        try:
            game = find_game(stored.setup.game)
            for _ in Playback(stored, game.build_rules(game.adopt(stored.setup))).observations():
                pass
        except UserError as error:
            raise UserError(f"{path}: {error}") from error
        return "replay"
    if path.suffix.lower() != ".toml":
        from funfair.art.models import OTHER_FORMATS

        if path.suffix.lower() in OTHER_FORMATS:
            raise UserError(f"{path}: a model must be glTF 2. Export it as .glb or .gltf.")
        raise UserError(f"{path}: only .toml, {replay.SUFFIX}, .gltf and .glb files and skins can be checked.")
    text = read_text(path, datafile.SIZE_LIMIT)
    readers = {kind: reader for game in installed_games() for kind, reader in game.readers.items()}
    kind = str(datafile.parse_toml(text, str(path)).get("format", ""))
    if kind not in readers:
        problem = f"'{kind}' is not known." if kind else 'missing. Begin the file with a line `format = "..."`.'
        raise datafile.FieldError("format", f"{problem} {suggest(kind, readers)}", str(path))
    resolve_name(readers[kind])(text, str(path))
    return f"{kind} file"
