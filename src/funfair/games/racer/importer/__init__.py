"""Turns a CSV centre line into a track."""

import logging
from pathlib import Path

from funfair.base.errors import UserError
from funfair.games.racer.importer.layout import lay_out
from funfair.games.racer.importer.shape import TangledError, shape_track
from funfair.games.racer.importer.writing import track_text
from funfair.games.racer.track import read_track
from funfair.systems.centreline import load_centreline

log = logging.getLogger(__name__)


def import_track(path: Path) -> str:
    """The text of a track file. What was done to the line is logged."""
    line = load_centreline(path)
    try:
        shape = shape_track(line.points)
    except TangledError as error:
        raise UserError(
            f"{path}: the line is too tangled to race at any size. Check that its rows are in driving order and "
            f"that the right columns were used, or keep a shorter part of it. {line.notes[0]}"
        ) from error
    layout = lay_out(shape.tube)
    text = track_text(path, shape, layout)
    read_track(text, f"the track made from {path}")
    for note in (*line.notes, *shape.notes, layout.note()):
        log.info("%s", note)
    return text
