"""The `funfair` command. Each command imports what it needs when it runs, so that `--help` stays quick."""

import atexit
import gc
import io
import logging
import sys

import typer

from funfair.base.crash import report_crash
from funfair.base.errors import UserError
from funfair.cli import files, host, lobby, machine, new, online, playing, report

app = typer.Typer(
    help="3D games on Panda3D. With no command, opens the launcher.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(playing.launcher)
app.command("list")(machine.list_games)
for command in (playing.play, playing.sim, playing.shot, playing.replay, files.check):
    app.command()(command)
app.command("import")(files.import_level)
app.command()(report.report)
app.command()(host.host)
app.command()(online.join)
app.command()(online.swarm)
app.command()(lobby.lobby)
app.command()(new.new)
app.command()(machine.doctor)


def main() -> None:
    log = logging.getLogger("funfair")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    # A name that the terminal cannot show must not turn a result into a crash.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="funfair")
    except UserError as error:
        sys.exit(str(error))
    except Exception as error:
        sys.exit(report_crash(error))
    finally:
        atexit.register(gc.freeze)  # or Python would spend up to a second on collecting Numba's objects
