"""`funfair new`: what it writes, what that depends on, and what it leaves alone."""

import base64
import csv
import hashlib
import io
import json
import os
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import PathDistribution, distribution
from pathlib import Path

import pytest
from PIL import Image
from support import uv

from funfair.base.errors import UserError
from funfair.cli.new import new
from funfair.game.conformance import CHECKS
from funfair.template.naming import Names, names_for
from funfair.template.origin import origin_of
from funfair.template.writing import project_files, write_new

ROOT = Path(__file__).parents[2].resolve()
COMMIT = "0123456789abcdef0123456789abcdef01234567"


def test_a_new_game_installs_passes_its_tests_and_takes_the_commands(funfair, tmp_path):
    assert "funfair play 2nd-cafe-race" in funfair("new", "2nd Café race").stdout
    project, site = tmp_path / "2nd Café race", tmp_path / "installed"
    assert sum(len(path.read_bytes().splitlines()) for path in project.glob("src/**/*.py")) < 150
    uv("pip", "install", "--python", sys.executable, "--no-deps", "--target", site, project)
    env = os.environ | {"PYTHONPATH": str(site)}
    tests = subprocess.run(
        [sys.executable, "-m", "pytest", "-n0"], cwd=project, env=env, capture_output=True, text=True
    )
    assert tests.returncode == 0 and f"{len(CHECKS) + 1} passed" in tests.stdout, tests.stdout

    def output(*arguments):
        ran = funfair(*arguments, PYTHONPATH=str(site))
        assert (ran.returncode, ran.stderr) == (0, "")
        return ran.stdout

    assert {"game": "2nd-cafe-race", "levels": ["pier"], "modes": ["scramble"]} in json.loads(output("list", "--json"))
    assert "Player 6" in output("sim", "2nd-cafe-race", "--record", "match.replay")
    assert "good 2nd-cafe-race-level" in output("check", *project.glob("src/*/levels/*"), "match.replay")
    output("shot", "2nd-cafe-race", "--at", 3, "--out", "shot.png", "--size", "160x90")
    assert len(Image.open("shot.png").getcolors(1 << 24)) > 1000


@pytest.mark.parametrize(
    ("folder", "title", "game", "package"),
    [
        ("Space Golf", "Space Golf", "space-golf", "space_golf"),
        ("space-golf_2", "Space Golf 2", "space-golf-2", "space_golf_2"),
        ("2048", "2048", "2048", "game_2048"),
        ("Straße à l’île", "Straße À L’île", "strasse-a-lile", "strasse_a_lile"),
        ("игра", "Игра", "my-game", "my_game"),
        ("class", "Class", "class", "class_game"),
        ("Random", "Random", "random", "random_game"),
        ("numpy", "Numpy", "numpy", "numpy_game"),
        ("funfair", "Funfair", "funfair", "funfair_game"),
        ("RACER", "RACER", "racer-game", "racer_game"),
        ('a"\\$b{c}\n\udcff', 'A"\\$b{c}', "a-b-c", "a_b_c"),
        ("--", "My Game", "my-game", "my_game"),
        ("long " * 40, "Long Long Long Long Long", "long-long-long-long-long", "long_long_long_long_long"),
    ],
)
def test_any_folders_name_makes_a_game(folder, title, game, package):
    names = names_for(folder)
    assert names == (title, game, package)
    files = project_files(names, origin_of(distribution("funfair")), ">=3.11")
    assert tomllib.loads(files["pyproject.toml"].decode())["project"]["entry-points"] == {
        "funfair.games": {game: f"{package}:GAME"}
    }
    exec(files[f"src/{package}/__init__.py"], module := {"__name__": package, "__file__": "__init__.py"})
    assert (module["GAME"].title, module["GAME"].name) == (title, game)
    assert tomllib.loads(files[f"src/{package}/levels/pier.toml"].decode())["format"] in module["GAME"].readers


def test_a_folder_in_use_loses_nothing(tmp_path, monkeypatch):
    (folder := tmp_path / "kart").mkdir()
    (folder / "notes.txt").write_text("mine")
    (folder / "README.md").symlink_to("gone")
    with pytest.raises(UserError, match=r"already holds README\.md\. Nothing was written"):
        new(folder)
    (folder / "README.md").rename(folder / "src")  # found only once some files are written
    with pytest.raises(UserError, match="src is not a folder"):
        new(folder)
    assert sorted(path.name for path in folder.iterdir()) == ["notes.txt", "src"]
    (folder / "src").unlink()
    monkeypatch.chdir(folder)
    new(Path())
    assert (folder / "src/kart/rules.py").exists() and (folder / "notes.txt").read_text() == "mine"
    with pytest.raises(UserError, match="is not a folder"):
        write_new(folder / "notes.txt", {"a": b""})


def project_for(record, tmp_path):
    """What is written by a Funfair whose direct_url.json holds this."""
    (tmp_path / "METADATA").write_text("Name: funfair\nVersion: 0.1.0\n")
    (tmp_path / "entry_points.txt").write_text("[console_scripts]\n")
    if record is not None:
        (tmp_path / "direct_url.json").write_text(record if isinstance(record, str) else json.dumps(record))
    files = project_files(Names("Kart", "kart", "kart"), origin_of(PathDistribution(tmp_path)), ">=3.11")
    return tomllib.loads(files["pyproject.toml"].decode()), files


def from_git(url, **more):
    return {"url": url, "vcs_info": {"vcs": "git", "commit_id": COMMIT, "requested_revision": "main"}, **more}


@pytest.mark.parametrize(
    ("record", "url"),
    [
        ({"url": ROOT.as_uri(), "dir_info": {}}, ROOT.as_uri()),
        (from_git(ROOT.as_uri()), f"git+{ROOT.as_uri()}@{COMMIT}"),
        (from_git("https://me:hush@example.org:8/f.git?key=hush"), f"git+https://example.org:8/f.git@{COMMIT}"),
        (
            from_git("https://hush@example.org/f", subdirectory="kit"),
            f"git+https://example.org/f@{COMMIT}#subdirectory=kit",
        ),
        (from_git("ssh://git:hush@example.org/f.git"), f"git+ssh://git@example.org/f.git@{COMMIT}"),
    ],
)
def test_it_asks_for_the_folder_or_the_commit_that_is_installed(record, url, tmp_path):
    settings, files = project_for(record, tmp_path)
    assert settings["project"]["dependencies"] == [f"funfair @ {url}"]
    assert settings["project"]["optional-dependencies"]["vr"] == [f"funfair[vr] @ {url}"]
    assert "uv" not in settings["tool"]
    assert not any(b"hush" in data for data in files.values())


def test_an_editable_funfair_stays_editable_for_uv(tmp_path):
    settings, _ = project_for({"url": ROOT.as_uri(), "dir_info": {"editable": True}}, tmp_path)
    assert settings["project"]["dependencies"] == [f"funfair @ {ROOT.as_uri()}"]
    assert settings["tool"]["uv"]["sources"] == {"funfair": {"path": str(ROOT), "editable": True}}


@pytest.mark.parametrize(
    "record",
    [
        None,
        "[1]",
        {"url": "https://me:hush@example.org/funfair-0.1.0-py3-none-any.whl?key=hush", "archive_info": {}},
        {"url": (ROOT / "gone").as_uri(), "dir_info": {}},
        from_git((ROOT / "gone").as_uri()),
    ],
)
def test_with_nothing_lasting_to_ask_for_it_carries_a_copy(record, tmp_path):
    settings, files = project_for(record, tmp_path)
    path = settings["tool"]["uv"]["sources"]["funfair"]["path"]
    assert settings["project"]["dependencies"] == [f"funfair @ {{root:uri}}/{path}"]
    assert b"hush" not in files["pyproject.toml"]
    with zipfile.ZipFile(io.BytesIO(files[path])) as wheel:
        rows = list(csv.reader(wheel.read("funfair-0.1.0.dist-info/RECORD").decode().splitlines()))
        assert [name for name, _, _ in rows] == wheel.namelist()
        shader = "funfair/view/shaders/material.glsl"
        digest = base64.urlsafe_b64encode(hashlib.sha256((ROOT / "src" / shader).read_bytes()).digest()).decode()
        assert [shader, f"sha256={digest[:-1]}", str(len(wheel.read(shader)))] in rows
