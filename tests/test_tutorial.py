"""Follows docs/tutorial.md as a reader would."""

import re
import subprocess
import sys
from pathlib import Path

from rendering import offscreen_app, pixels

from funfair.cli.new import new
from funfair.game import find_game
from funfair.input import Bindings
from funfair.view import Match

PAGE = (Path(__file__).parents[1] / "docs/tutorial.md").read_text("utf-8")
BLOCKS = re.findall(r"(?:^`([\w/.]+)`\n\n)?^```(\w*)\n(.*?)^```", PAGE[PAGE.index("## 1.") :], re.DOTALL | re.MULTILINE)


def patched(text, diff):
    for hunk in diff.split("@@\n"):
        before, after = ("".join(f"{row[1:]}\n" for row in hunk.splitlines() if row[:1] != skip) for skip in "+-")
        assert text.count(before) == 1, before
        text = text.replace(before, after)
    return text


def forget_the_game():
    for name in [name for name in sys.modules if name.partition(".")[0] == "dodgems"]:
        del sys.modules[name]


def play(command, app):
    """What `funfair sim` and `funfair play` do, without starting a program for each."""
    forget_the_game()
    _, verb, name = command.split()
    game = find_game(name)
    setup = game.setup()
    session = game.session(setup)
    session.run(300)
    assert session.seen.scores.sum() > 0
    if verb == "play":
        match = Match(game, setup, session.rules, Bindings(game.actions))
        view = match.view_type(app, match, None)
        view.draw(session.advance(0.25, 0), 0)
        first = pixels(app)
        for _ in range(4):
            view.draw(session.advance(0.25, 0), 0)
        assert (pixels(app) != first).any()
        view.close()


def test_each_step_runs_and_the_last_is_the_template(tmp_path, monkeypatch, request):
    new(project := tmp_path / "dodgems")
    written = {path: path.read_text("utf-8") for path in project.glob("src/**/*.*")}
    for path in written:
        path.write_text("")
    (record := project / "src/dodgems-1.dist-info").mkdir()
    (record / "METADATA").write_text("Name: dodgems\n")
    (record / "entry_points.txt").write_text("[funfair.games]\ndodgems = dodgems:GAME\n")
    monkeypatch.syspath_prepend(project / "src")
    monkeypatch.setenv("PYTHONPATH", str(project / "src"))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # a file may change within the second
    request.addfinalizer(forget_the_game)
    with offscreen_app() as app:
        for name, language, text in BLOCKS:
            if name:
                path = project / name
                path.write_text(patched(path.read_text("utf-8"), text) if language == "diff" else text, "utf-8")
            elif language == "python":
                ran = subprocess.run([sys.executable, "-Bc", text], cwd=project, capture_output=True, text=True)
                assert ran.returncode == 0 and ran.stdout, ran.stderr
                assert all(said in ran.stdout for said in re.findall(r"print\(.*\)  # (.*)", text))
            else:
                play(text, app)
    assert {path: path.read_text("utf-8") for path in written} == written
    assert f"in {sum(text.count(chr(10)) for path, text in written.items() if path.suffix == '.py')} lines" in PAGE
