"""Times a reload from the save to the first picture of the new match, a minute into each game, and the overlay.

python benchmarks/reloading.py [GAME ...]

It edits copies, in a folder of its own. A tuning file's stand-in is one more file in the game's package.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

from funfair.base.files import write_atomically
from funfair.game import Game, find_game
from funfair.game.files import Package
from funfair.game.match import Request
from funfair.game.registry import installed_games
from funfair.sim.settings import open_settings
from funfair.view import App
from funfair.view.shell.debugging import LEVELS, OFF
from funfair.view.shell.director import Director
from funfair.view.shell.playing import Playing
from funfair.view.shell.routes import Arcade

SIZE, SECONDS_IN, TRIES, FRAMES = (320, 180), 60, 3, 240
REMARK = "# saved again"
# The adventure keeps its scenery across an edit that moves nothing, which would flatter it.
EDITS = {"adventure": '[[solids]]\nat = [0, 0, 40]\nsize = [1, 1, 1]\nlook = "rock"'}


def run_until(director: Director, condition: Callable[[], object]) -> None:
    while not condition():
        director.update(director.app.poll())
        director.app.draw()


def next_match(director: Director) -> Playing:
    last = director.scene
    run_until(director, lambda: director.scene is not last and isinstance(director.scene, Playing))
    assert isinstance(director.scene, Playing)
    return director.scene


def time_save(director: Director, path: Path, addition: str) -> tuple[float, float]:
    """Seconds on the clock, and of the processor."""
    scene = director.scene
    assert isinstance(scene, Playing)
    run_until(director, lambda: scene.reloader.vigil.saved)
    began, spent = time.perf_counter(), time.process_time()
    write_atomically(path, path.read_bytes() + f"\n{addition}\n".encode())
    next_match(director)
    return time.perf_counter() - began, time.process_time() - spent


def frame_cost(director: Director, level: str) -> float:
    """Milliseconds before drawing, on average."""
    director.debug.level = level
    director.update(director.app.poll(0))
    director.app.draw()
    spent = time.thread_time()
    for _ in range(FRAMES):
        director.debug.update(director.scene, 1 / 90, covered=False)
    return 1000 * (time.thread_time() - spent) / FRAMES


def measure(director: Director, game: Game, folder: Path) -> None:
    level, tuning = folder / f"{game.name}.toml", folder / f"{game.name}-tuning.toml"
    level.write_text(game.setup().source, "utf-8")
    tuning.write_text("")
    os.utime(tuning, (0, 0))  # or it would seem to have been saved since the game was imported
    own_files = Package.files
    with patch.object(Package, "files", lambda package: [*own_files(package), tuning]):
        request = Request(game.setup(level), bot=True, level=str(level))
        Arcade(director).visit(game).play(lambda: request)
        scene = next_match(director)
        scene.session.run(SECONDS_IN * scene.session.rules.tick_rate)
        edits = (level, EDITS.get(game.name, REMARK)), (tuning, REMARK)
        figures = [min(time_save(director, *edit) for _ in range(TRIES)) for edit in edits]
        costs = [frame_cost(director, level) for level in (*LEVELS[1:], OFF)]
    saves = "".join(f"{clock:8.2f}{processor:8.2f}" for clock, processor in figures)
    print(f"{game.name:10}{saves}{costs[0]:9.2f}{costs[1]:11.2f}", flush=True)


def main() -> None:
    settings = open_settings()
    print(f"{'':10}{'level s':>8}{'CPU s':>8}{'tuning s':>9}{'CPU s':>7}{'figures ms':>11}{'boxes ms':>9}")
    with App(SIZE, settings.value, offscreen=True) as app, tempfile.TemporaryDirectory() as folder:
        director = Director(app, settings)
        for game in [*map(find_game, sys.argv[1:])] or installed_games():
            measure(director, game, Path(folder))
        director.close()


if __name__ == "__main__":
    main()
