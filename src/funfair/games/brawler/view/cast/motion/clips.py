"""All of a character's clips, baked once and then cached."""

import io
from zipfile import BadZipFile

import numpy as np

from funfair.art.cache import cached_file
from funfair.art.rigs.build import Build
from funfair.art.rigs.figure import Clip
from funfair.art.rigs.kinematics import bone_places
from funfair.games.brawler.cast import CAST
from funfair.games.brawler.characters import Move
from funfair.games.brawler.state import DT
from funfair.games.brawler.view.cast.motion.choreography import move_rows
from funfair.games.brawler.view.cast.motion.manners import MANNERS, RUN
from funfair.games.brawler.view.cast.motion.states import state_rows


def clips_of(character: str, build: Build, moves: tuple[Move, ...]) -> dict[str, Clip]:
    manner = MANNERS[character]
    seconds = {"idle": manner.breath, "cheer": manner.breath, "walk": manner.gait.stride / 3, "run": RUN.stride / 8}
    seconds |= {move.name: move.frames * DT for move in moves}
    recipe = character, build, moves, CAST.armoury.shots["bullet"].height
    try:
        with np.load(cached_file(".npz", _baked, *recipe)) as stored:
            frames = dict(stored)
    except (BadZipFile, EOFError, ValueError):  # the cache has been damaged
        frames = dict(np.load(io.BytesIO(_baked(*recipe))))
    clips = np.split(frames["places"], np.cumsum(frames["lengths"])[:-1])
    return {
        name: Clip(clip, seconds.get(name, 1.0)) for name, clip in zip(frames["names"].tolist(), clips, strict=True)
    }


def _baked(character: str, build: Build, moves: tuple[Move, ...], bullet_height: float) -> bytes:
    manner, file = MANNERS[character], io.BytesIO()
    rows = state_rows(build, manner) | {
        move.name: move_rows(build, manner.stance, move, bullet_height) for move in moves
    }
    places = bone_places(build, np.concatenate(list(rows.values())))
    np.savez(file, names=list(rows), lengths=[len(clip) for clip in rows.values()], places=places)
    return file.getvalue()
