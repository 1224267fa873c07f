"""The commands that say what is installed and what works."""

import json
import platform
from pkgutil import resolve_name

import typer

from funfair import __version__
from funfair.base.errors import UserError
from funfair.base.files import folder
from funfair.cli import arguments

# Whether a game can be played without it, and the function that looks for it.
_PROBES = {
    "Display": (False, "funfair.view.window:describe_display"),
    "Graphics": (True, "funfair.view.window:describe_graphics"),
    "Audio": (False, "funfair.view.audio:describe_audio"),
    "Controllers": (False, "funfair.view.devices:describe_controllers"),
    "VR runtime": (False, "funfair.view.openxr:describe_runtime"),
}


def list_games(as_json: arguments.Json = False) -> None:
    """Lists the games, with their levels, modes and options."""
    from funfair.game import installed_games

    games = installed_games()
    if as_json:
        rows = [{"game": g.name, "levels": list(g.level_files()), "modes": [m.name for m in g.modes]} for g in games]
        print(json.dumps(rows))
        return
    for game in games:
        print(f"{game.name}: {game.title}. {game.about}")
        print(f"  --level {' | '.join(game.level_files())}\n  --mode  {' | '.join(mode.name for mode in game.modes)}")
        for option in game.options:
            print(f"  --set   {option.name}={option.describe_choices()} (default {option.text(option.default)})")


def doctor() -> None:
    """Says what graphics, audio, controllers and VR runtime were found, and how to mend what was not."""
    print(f"Funfair {__version__}, Python {platform.python_version()}, {platform.system()} {platform.machine()}")
    healthy = True
    for name, (needed, probe) in _PROBES.items():
        try:
            found = resolve_name(probe)()
        except UserError as error:
            found, healthy = str(error), healthy and not needed
        except (ImportError, OSError) as error:  # a system library is missing
            found, healthy = f"could not be checked ({error}).", healthy and not needed
        print(f"{name}: {found if isinstance(found, str) else '; '.join(found) or 'none. Plug one in at any time.'}")
    print(f"Settings: {folder('config')}\nSaves, replays, levels and art: {folder('data')}")
    print(f"Caches: {folder('cache')}\nCrash logs: {folder('logs')}")
    if not healthy:
        raise typer.Exit(1)
