import csv
import io
from dataclasses import replace
from datetime import datetime
from functools import cache

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from funfair.base.errors import UserError
from funfair.base.text import printable
from funfair.game.reporting import ReportOrder
from funfair.games.drive import GAME
from funfair.games.drive.class_list import class_list_file
from funfair.games.drive.logbook import counterpart
from funfair.games.drive.logs import DriveLog, drives_folder, from_replay, load_csv, load_log, save_log, trace_csv
from funfair.games.drive.report.comparing import students_in, verdict
from funfair.games.drive.report.gathering import gather
from funfair.systems.measures import measures_of


@cache
def played(mode="night", student=0, ticks=5_003):
    session = GAME.session(GAME.setup(mode=mode, options={"student": student, "traffic": "none"}), record=True)
    session.run(ticks)
    return session, session.recorder.replay()


def log_of(*how, samples=None, **facts):
    log = from_replay(played(*how)[1], datetime(2027, 3, 14, 9, 26))
    return DriveLog(msgspec.structs.replace(log.facts, **facts), log.trace[:samples])


def resaved(log, change, **dialect):
    header, *rows = csv.reader(io.StringIO(trace_csv(log).decode("utf-8-sig")))
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(change(header, rows))
    return text.getvalue().encode()


def test_a_drive_left_half_way_is_kept_with_every_sample_and_the_same_figures():
    session, replay = played("night-medium", 7)
    path = GAME.keep_log(replay)
    log = load_log(path)
    assert path.parent == drives_folder() and log.measures == measures_of(session.seen.tally[0])
    assert (log.facts.student, log.facts.delay_ms, log.facts.ending) == ("7", 200, "none")
    assert np.diff(log.trace["time"]) == pytest.approx(0.02) and log.measures.car_reaction
    assert (log.trace["car_steer"][10:] == log.trace["steer"][:-10]).all()


def test_a_drive_that_never_began_is_not_kept():
    assert GAME.keep_log(played("day", 0, 300)[1]) is None


def test_the_results_put_sober_beside_the_same_students_drinking():
    def table(mode, student):
        session, _ = played(mode, student)
        result = GAME.summarise(session.rules, session.rules.setup, session.seen, 0)
        return [result.columns, *(cells for _, cells in result.rows)]

    assert table("night", 7)[1][2] == "Not driven yet"
    for how in (("night", 7), ("night-medium", 7), ("day", 7), ("night", 0)):
        GAME.keep_log(played(*how)[1])
    (drives_folder() / "damaged_7_night.drive").write_text("?")
    assert table("night", 7) == table("night-medium", 7)
    assert table("night", 7)[0] == ("", "Sober, at night", "Drinking: heavy")
    assert table("night", 0)[1][2] == "Not driven yet"


@settings(max_examples=40)
@given(st.data())
def test_a_damaged_log_is_refused_or_unchanged(tmp_path_factory, data):
    path, log = tmp_path_factory.getbasetemp() / "damaged.drive", log_of("night", 0, 1_500, samples=20)
    save_log(log, path)
    content = bytearray(path.read_bytes())
    content[data.draw(st.integers(0, len(content) - 1))] ^= data.draw(st.integers(1, 255))
    path.write_bytes(content)
    try:
        assert load_log(path).measures == log.measures
    except UserError as error:
        assert str(path) in str(error)


def test_a_newer_log_says_so(tmp_path):
    (path := tmp_path / "new.drive").write_bytes(msgspec.msgpack.encode({"format": "funfair-drive", "version": 2}))
    with pytest.raises(UserError, match="newer release"):
        load_log(path)


@pytest.mark.parametrize(
    ("change", "dialect"),
    [
        (lambda header, rows: [header, *rows], {}),
        (
            lambda header, rows: [header, *([cell.replace(".", ",") for cell in row] for row in rows)],
            {"delimiter": ";"},
        ),
        (lambda header, rows: [["Class 9B"], [], header, *sorted(rows, key=lambda row: row[6]), [""] * 27], {}),
        (lambda header, rows: [[*row[::-1], "note"] for row in (header, *rows)], {"delimiter": "\t", "quoting": 1}),
    ],
    ids=["plain", "decimal commas", "titled and sorted", "rearranged"],
)
def test_an_export_gives_the_same_figures_after_a_spreadsheet_has_saved_it(tmp_path, change, dialect):
    log = log_of("night-medium", 7)
    (path := tmp_path / "drive.csv").write_bytes(resaved(log, change, **dialect))
    (read,) = load_csv(path)
    assert read.facts == log.facts and read.measures == pytest.approx(log.measures, abs=1e-4)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda header, rows: [header, *rows[::5]], "time goes from 0.02 to 0.12"),
        (lambda header, rows: [row[:6] + row[7:] for row in (header, *rows)], "speed_mps is missing"),
        (lambda header, rows: [header, *rows[:9], ["soon", *rows[9][1:]]], "line 11: 'soon'"),
        (lambda header, rows: [header, *rows[:9], ["", *rows[9][1:]]], "line 11: time_s is empty"),
        (lambda header, rows: [header, *([*row[:-1], "won"] for row in rows)], "ending: invalid value 'won'"),
        (lambda header, rows: rows, "not an exported drive"),
    ],
)
def test_a_spoiled_export_is_refused_with_the_reason(tmp_path, change, complaint):
    (path := tmp_path / "drive.csv").write_bytes(resaved(log_of(samples=40), change))
    with pytest.raises(UserError, match=f"drive.csv: .*{complaint}"):
        load_csv(path)


def dated(path, spelling):
    path.write_bytes(trace_csv(log_of(samples=5)).replace(b"2027-03-14T09:26:00", spelling.encode()))
    return load_csv(path)[0].facts.recorded


@pytest.mark.parametrize(
    "spelling", ["2027-03-14 09:26:00", "3/14/2027 9:26 AM", "14/03/2027 09:26", "14.03.2027 09:26", "46460.3930555556"]
)
def test_a_respelt_date_still_sorts_in_order_of_time(tmp_path, spelling):
    assert dated(tmp_path / "a.csv", spelling) == "2027-03-14T09:26:00"


@pytest.mark.parametrize(("spelling", "cause"), [("3/4/2027 9:26", "day or its month"), ("####", "not a date")])
def test_a_doubtful_date_is_refused(tmp_path, spelling, cause):
    with pytest.raises(UserError, match=f"a.csv: recorded: .*{cause}"):
        dated(tmp_path / "a.csv", spelling)


def test_a_name_typed_into_one_row_names_the_whole_drive(tmp_path):
    def named(header, rows):
        rows[1][header.index("student")] = "Ada"
        return [header, *rows]

    (path := tmp_path / "drive.csv").write_bytes(resaved(log_of(samples=40, student="Student 7"), named))
    assert [(log.facts.student, len(log.trace)) for log in load_csv(path)] == [("Ada", 40)]


@settings(max_examples=30)
@given(st.text("=+-@\t\r\n,\"' #1aé", max_size=8))
def test_no_name_becomes_a_formula(tmp_path_factory, name):
    log = log_of("night", 0, 1_500, samples=3, student=name, level=f"a;{name}")
    path = tmp_path_factory.getbasetemp() / "named.csv"
    path.write_bytes(trace_csv(log))
    for row in csv.reader(io.StringIO(path.read_text("utf-8-sig"))):
        assert not any(cell.startswith(tuple("=+-@\t\r")) or ";" in cell for cell in row[18:])
    assert load_csv(path)[0].facts.student.strip("'") == printable(name).strip("'")


def drivers(*files, **order):
    return sorted(log.facts.student for log in gather(ReportOrder(files, **order))[0])


def test_students_are_named_by_list_or_folder_and_a_drive_counts_once(tmp_path):
    (names := tmp_path / "names.csv").write_text('Number;Name\n7;"Ng, Ada"\n8;Ben\n')
    save_log(log_of("night", 7), tmp_path / "a.drive")
    played("night", 7)[1].save(tmp_path / "a.replay")
    (tmp_path / "a.csv").write_bytes(trace_csv(log_of("night", 7, student="Ada, as once exported")))
    save_log(log_of("night", 7, student="9", drive="other"), tmp_path / "b.drive")
    for folder in ("", "Cleo", "Dan/drives"):
        save_log(log_of(samples=50, drive=folder), tmp_path / folder / "any.drive")
    (tmp_path / "marks.csv").write_text("a,b\n1,2\n")
    assert drivers(tmp_path, names=names) == ["Cleo", "Dan", "Guest", "Ng Ada", "Student 9"]
    assert drivers(tmp_path / "a.drive", tmp_path / "a.csv") == ["Ada, as once exported"]
    assert drivers(tmp_path / "Cleo", tmp_path / "Dan" / "drives") == ["Cleo", "Dan"]
    assert gather(ReportOrder([tmp_path], names=names))[1] == ["marks.csv"]


def test_two_machines_that_gave_out_one_number_do_not_mix_their_students():
    drives_folder().mkdir(parents=True)
    class_list_file().write_text("7, Ada")
    kept = GAME.keep_log(played("night", 7)[1])
    assert drivers() == drivers(kept) == ["Ada"]
    for drive, student, name in (("b", "7", "Ben"), ("c", "3", "ADA")):
        copied = replace(log_of("night-medium", 7, student=student, drive=drive), name=name)
        save_log(copied, drives_folder() / f"9999_{student}_{drive}.drive")
    assert drivers() == ["Ada", "Ada", "Ben"]
    assert counterpart("7", "gull-head", sober=False) is None


def test_a_teacher_can_correct_a_name_after_the_drive():
    save_log(replace(log_of("night", 7), name="Mickey Mouse"), drives_folder() / "any.drive")
    class_list_file().write_text("7, Ada")
    assert drivers() == ["Ada"]


def test_a_verdict_makes_nothing_of_a_stub_or_of_a_sober_trip_through_the_forest():
    def said(sober):
        return " ".join(verdict(students_in([sober, log_of("night-medium", 7, student="Guest")])[0]))

    assert "too short" in said(log_of(samples=100, student="Guest"))
    lost = log_of(student="Guest")
    lost.trace["lane_position"][500:900] = 20
    assert "left the road when sober" in said(lost) and "different people" in said(lost)
