"""The commands that run a match."""

import json
import secrets
import time
from pathlib import Path
from typing import Annotated

import typer

from funfair.base.errors import UserError
from funfair.base.files import check_writable
from funfair.cli import arguments
from funfair.cli.progress import preparing, showing_progress

WindowSize = Annotated[str | None, typer.Option(metavar="WxH", help="The window's size in pixels.")]


def launcher(
    context: typer.Context,
    size: WindowSize = None,
    vr: arguments.UseVr = False,
    vr_sim: arguments.UseSimulator = False,
    sim_profile: arguments.SimProfile = None,
    sim_eyes: arguments.SimEyes = None,
) -> None:
    if context.invoked_subcommand is None:
        from funfair.view.shell import open_launcher

        open_launcher(
            arguments.picture_size(size) if size else None, arguments.headset(vr, vr_sim, sim_profile, sim_eyes)
        )
    elif size or vr or vr_sim or sim_profile or sim_eyes:
        raise UserError(f"Put the options after the command's name, '{context.invoked_subcommand}'.")


def play(
    game: arguments.GameName,
    level: arguments.Level = None,
    mode: arguments.Mode = None,
    seats: arguments.Seats = None,
    seed: arguments.Seed = None,
    options: arguments.Options = None,
    bot: Annotated[bool, typer.Option("--bot", help="A bot takes your seat. Skips menus and notices.")] = False,
    seconds: arguments.Seconds = None,
    record: arguments.RecordTo = None,
    ghost: Annotated[Path | None, typer.Option(metavar="FILE", help="A replay to race against.")] = None,
    size: WindowSize = None,
    vr: arguments.UseVr = False,
    vr_sim: arguments.UseSimulator = False,
    sim_profile: arguments.SimProfile = None,
    sim_eyes: arguments.SimEyes = None,
) -> None:
    """Plays a game. With nothing else given, opens its title screen."""
    from funfair.game import find_game
    from funfair.game.match import Request, load_ghost

    chosen, request, pixels = find_game(game), None, arguments.picture_size(size) if size else None
    if any(value is not None for value in (level, mode, seats, seed, seconds, record, ghost)) or options or bot:
        seed = secrets.randbits(31) if seed is None else seed
        _, setup = arguments.game_and_setup(game, level, mode, seats, seed, options)
        if record:
            check_writable(record)
        request = Request(setup, bot, seconds, record, load_ghost(chosen, setup, ghost) if ghost else None, level=level)

    from funfair.view.shell import open_game

    open_game(chosen, request, pixels, arguments.headset(vr, vr_sim, sim_profile, sim_eyes))


def sim(
    game: arguments.GameName,
    level: arguments.Level = None,
    mode: arguments.Mode = None,
    seats: arguments.Seats = None,
    seed: arguments.Seed = None,
    options: arguments.Options = None,
    seconds: arguments.Seconds = None,
    record: arguments.RecordTo = None,
    as_json: arguments.Json = False,
) -> None:
    """Lets bots play flat out, with no window."""
    import msgspec

    from funfair.sim.codec import checksum, plain_number

    if record:
        check_writable(record)
    with showing_progress(preparing):
        chosen, setup = arguments.game_and_setup(game, level, mode, seats, seed, options)
        session = chosen.session(setup, record=record is not None)
    with showing_progress(lambda: f"{session.seconds:.0f} s of play so far"):
        started = time.process_time()
        session.run(None if seconds is None else round(seconds * session.rules.tick_rate))
        cpu_seconds = time.process_time() - started
    if record and session.recorder:
        session.recorder.replay().save(record)
    if as_json:
        report = {name: getattr(setup, name) for name in ("game", "level", "mode", "seed", "seats")} | {
            "ticks": session.tick,
            "tick_rate": session.rules.tick_rate,
            "finished": session.outcome is not None,
            "checksum": checksum(session.state),
            "step_cpu_seconds": cpu_seconds,
            "outcome": msgspec.to_builtins(session.outcome, enc_hook=plain_number),
        }
        print(json.dumps(report))
        return
    ending = "Finished" if session.outcome else "Stopped"
    print(
        f"{ending} after {session.seconds:.1f} s of play, in {cpu_seconds:.2f} s. Checksum {checksum(session.state)}."
    )
    if session.outcome:
        result = chosen.summarise(session.rules, setup, session.seen, None)
        table = [result.columns, *(cells for _, cells in result.rows)]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        for cells in table:
            print("  ".join(cell.ljust(width) for cell, width in zip(cells, widths, strict=True)).rstrip())


def shot(
    game: arguments.GameName,
    at: arguments.At,
    out: Annotated[Path, typer.Option(metavar="FILE.png", help="Where to save the picture.")],
    level: arguments.Level = None,
    mode: arguments.Mode = None,
    seats: arguments.Seats = None,
    seed: arguments.Seed = None,
    options: arguments.Options = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="Of the whole picture.")] = "1280x720",
    stereo: Annotated[bool, typer.Option("--stereo", help="The left eye's view beside the right's.")] = False,
    camera: Annotated[str | None, typer.Option(metavar="NAME", help="One of the game's cameras.")] = None,
) -> None:
    """Saves the player's view after some bot play. Needs no display."""
    if out.suffix.lower() != ".png":
        raise UserError(f"The picture is a PNG, so give --out a name that ends in .png, not '{out}'.")
    check_writable(out)
    pixels = arguments.picture_size(size)
    with showing_progress(preparing):
        from funfair.view.shot import take_shot

        chosen, setup = arguments.game_and_setup(game, level, mode, seats, seed, options)
        take_shot(chosen, setup, at, out, pixels, stereo=stereo, camera=camera)
    print(out)


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    verify: Annotated[bool, typer.Option("--verify", help="Simulate it again, with no window.")] = False,
    size: WindowSize = None,
    vr: arguments.UseVr = False,
    vr_sim: arguments.UseSimulator = False,
    sim_profile: arguments.SimProfile = None,
    sim_eyes: arguments.SimEyes = None,
) -> None:
    """Watches a replay, or checks that its commands lead to what it shows."""
    from funfair.game import find_game
    from funfair.sim import playback
    from funfair.sim.replay import load_replay

    stored = load_replay(file)
    game = find_game(stored.setup.game)
    if verify:
        with showing_progress(lambda: f"Simulating {stored.seconds:.0f} s of play"):
            playback.verify(stored, game.build_rules(game.adopt(stored.setup)))
        print(f"Verified: {stored.ticks} ticks, checksum {stored.checksums[-1]}.")
    else:
        from funfair.view.shell import open_replay

        open_replay(
            game,
            stored,
            arguments.picture_size(size) if size else None,
            arguments.headset(vr, vr_sim, sim_profile, sim_eyes),
        )
