import json
import time
from pathlib import Path

import pytest
from game.tally import GAME, played
from msgspec.structs import replace
from PIL import Image

from funfair.cli import progress
from funfair.sim.codec import checksum


def results(done):
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_help_is_light(funfair):
    done = funfair("--help", PYTHONPROFILEIMPORTTIME="1")
    assert all(name in results(done) for name in ("list", "play", "sim", "shot", "replay", "check", "import", "doctor"))
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert imported & {"typer", "numba", "panda3d", "numpy"} == {"typer"}


def test_list_treats_a_users_game_like_ours(funfair):
    games = {row["game"]: row for row in json.loads(results(funfair("list", "--json")))}
    assert games["tally"] == {"game": "tally", "levels": ["short", "long"], "modes": ["duel", "solo"]}
    assert "lap-attack" in games["racer"]["modes"]
    assert "stride=1 to 3 (default 1)" in results(funfair("list"))


def test_sim_reports_the_match_that_the_library_plays(funfair):
    command = ["sim", "tally", "--level", "long", "--seats", 2, "--seed", 9, "--set", "stride=3"]
    report = json.loads(results(funfair(*command, "--json")))
    session = played(GAME.setup("long", seats=2, seed=9, options={"stride": 3}))
    assert isinstance(report.pop("step_cpu_seconds"), float)
    assert report == {
        "game": "tally",
        "level": "long",
        "mode": "duel",
        "seed": 9,
        "seats": 2,
        "tick_rate": 60,
        "finished": True,
        "ticks": session.tick,
        "checksum": checksum(session.state),
        "outcome": {"won": session.outcome.won, "scores": list(session.outcome.scores)},
    }
    assert f"Checksum {checksum(session.state)}.\nSeat  Count\n" in results(funfair(*command))


@pytest.mark.parametrize("game", ["tally", "racer"])
def test_a_recording_verifies_in_another_process(funfair, game):
    path = Path("Läufe [1]", "my run.v2.replay")
    report = json.loads(results(funfair("sim", game, "--seconds", 1.5, "--record", path, "--json")))
    assert (report["ticks"], report["finished"], report["outcome"]) == (1.5 * report["tick_rate"], False, None)
    assert report["checksum"] in results(funfair("replay", path, "--verify"))


def test_check_takes_any_skin_and_names_a_replay_that_no_longer_fits(funfair):
    Image.new("RGB", (8, 8)).save("photo.JPG")
    run = played(GAME.setup(), 5).recorder.replay()
    replace(run, setup=replace(run.setup, mode="gone")).save(Path("old.replay"))
    done = funfair("check", "photo.JPG", "old.replay")
    assert done.stdout == "photo.JPG: a good skin\n"
    assert done.stderr.startswith("old.replay: tally has no mode 'gone'")


def test_check_goes_through_every_file_and_fails_if_one_does(funfair):
    played(GAME.setup(), 5).recorder.replay().save(Path("run.replay"))
    Path("typo.toml").write_text('format = "tally-level"\ngaol = 5')
    Path("plain.toml").write_text("goal = 5")
    Path("ship.glb").write_bytes(b"glTF")
    done = funfair("check", "typo.toml", "run.replay", "plain.toml", "ship.glb", "site/levels/long.toml")
    assert done.returncode == 1
    assert [line.partition(": ")[2] for line in done.stdout.splitlines()] == [
        "a good replay",
        "a good tally-level file",
    ]
    typo, plain, ship = done.stderr.splitlines()
    assert typo == "typo.toml: gaol: no such key. Did you mean 'goal'?"
    assert plain.startswith("plain.toml: format: missing.")
    assert "ship.glb: it is not a whole glTF 2 file" in ship


def test_import_makes_a_level_and_replaces_another_only_when_forced(funfair):
    source, out = Path("line [1].csv"), Path("軌道.toml")
    command = "import", source, "--as", "tally", "--out", out
    source.write_text("1\n2\n")
    assert results(funfair(*command)) == f"{out}\n"
    assert "a good" in results(funfair("check", out, PYTHONIOENCODING="ascii"))
    source.write_text("1\n2\n3\n")
    assert "--force" in funfair(*command).stderr
    assert "goal = 2" in out.read_text()
    results(funfair(*command, "--force"))
    assert "goal = 3" in out.read_text()


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("sim taly", "Did you mean 'tally'?"),
        ("sim tally --level gone.toml", "Cannot read gone.toml"),
        ("sim tally --seats 0", "from 2 to 8 seats"),
        ("sim tally --set stride", "NAME=VALUE"),
        ("sim tally --record site", "Cannot write site"),
        ("play tally --mode dual", "Did you mean 'duel'?"),
        ("play tally --size big", "WxH"),
        ("--size 64x64 list", "after the command"),
        ("shot tally --at 1 --out a.jpg", ".png"),
        ("replay site/tally.py --verify", "not a Funfair replay"),
        ("check site/tally.py", "only .toml"),
        ("import gone.csv --as tally --out a.toml", "gone.csv"),
    ],
)
def test_a_mistake_gets_one_line(funfair, home, command, says):
    done = funfair(*command.split())
    (message,) = done.stderr.splitlines()
    assert says in message
    assert (done.returncode, done.stdout, (home / "logs").exists()) == (1, "", False)


@pytest.mark.parametrize("command", ["sim", "sim tally --seconds nan", "sim tally --seats many", "smi"])
def test_a_malformed_command_gets_its_usage(funfair, command):
    done = funfair(*command.split())
    assert (done.returncode, done.stdout, done.stderr.count("Error")) == (2, "", 1)
    assert done.stderr.startswith("Usage: funfair")


def test_a_crash_leaves_a_log_and_says_where(funfair, home):
    game = Path("site/tally.py")
    game.write_text(game.read_text().replace("/ state.tick", "/ state.tock"))
    done = funfair("sim", "tally")
    (log,), (message,) = (home / "logs").iterdir(), done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert str(log) in message
    assert all(part in log.read_text() for part in ("Traceback", "state.tock", "['sim', 'tally']", "numpy"))


def test_long_work_shows_progress_once_on_standard_error(monkeypatch, capsys):
    monkeypatch.setattr(progress, "_PATIENCE", 0.001)
    asked = []
    with progress.showing_progress(lambda: asked.append(1) or "Working"):
        while len(asked) < 3:
            time.sleep(0.001)
    assert capsys.readouterr() == ("", "Working\n")
