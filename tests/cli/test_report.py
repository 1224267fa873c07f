import csv
import re

import pytest
from typer.testing import CliRunner

from funfair.base.errors import UserError
from funfair.cli import app
from funfair.games.drive import GAME


@pytest.fixture
def report(tmp_path, monkeypatch):
    """The command, in this process, since each new one would load Numba and Matplotlib again."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (
        CliRunner().invoke(app, ["report", *arguments], catch_exceptions=False).stdout.splitlines()
    )


def replay_of(mode, student=0, ticks=3_000):
    session = GAME.session(GAME.setup(mode=mode, seed=student, options={"student": student}), record=True)
    session.run(ticks)
    return session.recorder.replay()


def test_a_class_on_one_machine_gets_one_page_that_needs_nothing_else(report, tmp_path):
    for mode, student in (("night", 2), ("night-hard", 2), ("day", 10), ("night-easy", 10), ("custom", 3)):
        GAME.keep_log(replay_of(mode, student))
    (tmp_path / "names.txt").write_text("2 <script>alert(1)</script> {{ 7 * 7 }}\n")
    assert report("--names", "names.txt", "--out", "class [9b].html") == ["class [9b].html"]
    page = (tmp_path / "class [9b].html").read_text("utf-8")
    assert re.findall(r"<h2>(.*?) <small>", page) == [
        "&lt;script&gt;alert(1)&lt;/script&gt; {{ 7 * 7 }}",
        "Student 3",
        "Student 10",
    ]
    assert "<script" not in page and "url(" not in page and "of 2 weaved more" in page
    assert {address[:5] for address in re.findall(r'(?:src|href)="([^"]*)', page)} == {"data:", "#stud"}
    assert "Drive this road sober too" in page and "do not drive" in page


def test_recordings_and_their_exports_give_the_same_report(report, tmp_path):
    replay_of("night").save(tmp_path / "sober.replay")
    replay_of("night-hard").save(tmp_path / "drunk.any")
    written = report("sober.replay", "drunk.any", "--student", "=Zoë", "--out", "first.html", "--csv", "sheets")
    assert len(written) == 4
    report("sheets", "--out", "second.html")
    first, second = (
        re.sub('src=".*?"', "", (tmp_path / name).read_text("utf-8")) for name in ("first.html", "second.html")
    )
    numbers = re.compile(r"<td>.*?</td>|<h2>.*?</h2>|<b>.*?</b>")
    assert numbers.findall(first) == numbers.findall(second) and "times as much" in first
    rows = list(csv.DictReader((tmp_path / "sheets" / "measures.csv").read_text("utf-8-sig").splitlines()))
    assert {(row["student"], row["delay_ms"]) for row in rows} == {("'=Zoë", "0"), ("'=Zoë", "300")}


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "Say what to make"),
        (["--out", "page.pdf"], "ends in .html"),
        (["--out", "page.html"], "No drive has been recorded"),
        ([".", "--out", "page.html"], "no drives there"),
        (["gone.drive", "--out", "page.html"], "Cannot read gone.drive"),
        (["marks.xlsx", "--out", "page.html"], "Save it as CSV"),
        (["--game", "racer", "--out", "page.html"], "racer makes no reports"),
        (["--student", "A", "--names", "b", "--out", "page.html"], "Choose either"),
    ],
)
def test_a_mistake_gets_one_message_and_writes_nothing(report, tmp_path, arguments, complaint):
    with pytest.raises(UserError, match=complaint):
        report(*arguments)
    assert not (tmp_path / "page.html").exists()
