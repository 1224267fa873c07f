import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from funfair.base.errors import UserError
from funfair.geometry.spline import closed_spline
from funfair.systems import centreline
from funfair.systems.centreline import reading, table

CLEAN = "x,y,z\n0.5,-1.25,3\n1200.75,10.5,4.5\n1350.125,800,12\n-20.5,950.25,7\n"
ROWS = CLEAN.splitlines()[1:]
POINTS = np.array([row.split(",") for row in ROWS], float)
TURN = np.linspace(0, 2 * np.pi, 400, endpoint=False)
OVAL = np.column_stack([900 * np.cos(TURN), 500 * np.sin(TURN), 0 * TURN])
EIGHT = np.column_stack([900 * np.cos(TURN), 400 * np.sin(2 * TURN), 0 * TURN])


def each_row(header, pattern):
    return "\n".join([header, *(pattern.format(*row.split(","), n=n) for n, row in enumerate(ROWS, 1))])


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "my line.csv"
        path.write_bytes(text.encode())
        return centreline.load_centreline(path)

    return read


SPELLINGS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "decimal commas and spaces": CLEAN.replace(",", "  ").replace(".", ","),
    "quoted decimal commas": each_row("x,y,z", '"{}","{}","{}"').replace(".", ","),
    "grouped thousands": "x;y;z\n0,5;-1,25;3\n1.200,75;10,5;4,5\n1 350,125;800;12\n-20,5;950,25;7",
    "tabs": CLEAN.replace(",", "\t"),
    "padding": CLEAN.replace(",", " , "),
    "windows": "\ufeff" + CLEAN.upper().replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "empty rows": CLEAN.replace("\n", "\n\n,,\n"),
    "comments": CLEAN.replace("\n", '\n# a 12" kerb, 3, 4\n'),
    "trailing comments": each_row("x,y,z", "{},{},{} # slow"),
    "title": "Park circuit,2024,5.2\n\n" + CLEAN,
    "separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "commented header": each_row("# x_m,y_m,w_left_m,z_m", "{0},{1},5.5,{2}"),
    "commented header with spaces": each_row("# z y x", "{2},{1},{0}"),
    "units in spaced names": each_row("x (m) y (m) z (m)", "{} {} {}"),
    "other names": each_row("Elevation [m],speed_x,Northing,posX", "{2},9,{1},{0}"),
    "index": each_row(",x,y,z", "{n},{},{},{}"),
    "index with no name": each_row('"x","y","z"', '"{n}",{},{},{}'),
    "no header": each_row("", "{},{},{}"),
    "no header but an index and labels": each_row("Park circuit", "{n},{},{},{},bend"),
    "notes over two lines": each_row("x,y,note,z", '{},{},"left,\nthen right",{}'),
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "typeset minus": CLEAN.replace("-", "\u2212"),
    "repeated rows": each_row("x,y,z", "{0},{1},{2}\n{0},{1},{2}"),
    "repeated header": CLEAN.replace("\n1350", "\nx,y,z\n1350"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_file_reads_the_same_however_it_was_saved(read, spelling):
    assert np.array_equal(read(SPELLINGS[spelling]).points, POINTS)


def test_widths_are_not_heights_and_the_note_says_so(read):
    line = read(each_row("# x_m,y_m,width_m", "{},{},{}"))
    assert not line.points[:, 2].any()
    assert line.notes == ("Read 'x_m' as x, 'y_m' as y. Ignored 'width_m'.",)


@pytest.mark.parametrize("header", ["x_km,y_km,z_ft", "x,y,z\nkm,km,ft"])
def test_units_become_metres(read, header):
    assert read(each_row(header, "{},{},{}")).points == pytest.approx(POINTS * [1000, 1000, 0.3048])


@pytest.mark.parametrize(("west", "east"), [(10, 10.02), (179.99, -179.99)])
def test_degrees_are_projected(read, west, east):
    points = read(f"Latitude,Lng\n60,{west}\n60,{east}\n60.01,{east}\n").points
    assert points[:, :2] == pytest.approx(np.array([[0, 0], [1112, 0], [1112, 1112]]), abs=1)


def test_gaps_in_a_log_are_bridged_and_reported(read):
    line = read("t,x,y,z\n0,0,0,2\n1,900,0,\n2,900,900,4\n3,,,\n4,0,900,4\n")
    assert line.points[:, 2].tolist() == [2, 3, 4, 4]
    assert "from line 5" in line.notes[1]
    assert "missing heights" in line.notes[2]


def test_a_line_from_an_engine_whose_y_is_up_is_laid_flat(read):
    assert np.array_equal(read(each_row("x,z,y", "{},{},{}")).points, POINTS)


MISTAKES = {
    "": "no rows of numbers",
    "x,y\n1,2\n1,2\n3,4": "three different points",
    "x,y\n1.o,2\n3,4\n5,9\n0,7": "line 2: '1.o' is not a usable number for x",
    "1.o,2\n3,4\n5,9\n0,7": "line 1: '1.o' is not a usable number for x",
    "x,y\n1,2\n#N/A,4\n5,9\n0,7": "line 3: '#N/A'",
    "x,y\n1,2\n\n3,nan\n5,9": "line 4: 'nan' is not a usable number for y",
    "x,y\n1,2\n3,1e999\n5,9": "line 3: '1e999'",
    "x,y\n1,2\n3\n5,9\n0,7": "line 3: '3' lacks a coordinate",
    "x,y\n1,5,2,5\n3,5,4,5\n9,5,1,5": "line 2: .* 4 values for 2 columns. If its commas are decimal",
    "x;y\n1,200;30\n5;700\n9;1": "line 2: '1,200' could mean 1200 or 1.2",
    'x,y,note\n1,2,"open\n3,4,b\n5,9,c': "line 2: the quotes",
    "x,y,X\n1,2,3\n4,5,6\n9,1,1": "line 1: both 'x' and 'X'",
    "a,b,c\n7,2,3\n4,5,6\n9,1,1": "line 1: the columns are 'a', 'b', 'c'",
    "7,2,5,5\n4,5,6,6\n9,1,5,5": "line 1: nothing says which",
    "\n".join(f"{n / 2},{n % 3},{n % 4}" for n in range(9)): "may be a time",
    "x,y,z\n0,0,0\n2,0,90\n2,3,40": "the heights span 90, but x and y only 3",
    "45.61,9.28\n45.62,9.28\n45.62,9.29": "look like degrees",
    "lat,lon\n35,139\n139.1,35\n35,139.2": "line 3: 139.1 is not a latitude",
    "lat,lon\n0,0\n" + "\n".join(f"{45 + n / 1e3},{9 + n % 7 / 1e3}" for n in range(40)): "line 2: '0,0' lies far",
    "x,y\n" + "1," * 20_000: "line 2: it is longer than the limit",
}


@pytest.mark.parametrize("text", MISTAKES, ids=MISTAKES.values())
def test_a_mistake_names_its_file_and_cause(read, text):
    with pytest.raises(UserError, match=rf"my line\.csv: .*{MISTAKES[text]}"):
        read(text)


@pytest.mark.parametrize(("module", "limit"), [(table, "MOST_LINES"), (reading, "SIZE_LIMIT")])
def test_a_file_past_a_limit_is_refused(read, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 4)
    with pytest.raises(UserError, match="the limit of"):
        read(CLEAN)


PIECES = [*',;\t "#\n\r.-e\0', "x", "y", "z", "lat", "lon", "km", "1", "25", "1,234", "1e99", "nan", "٣", "x,y\n"]


@settings(max_examples=250)
@given(
    st.sampled_from(sorted(SPELLINGS.values())),
    st.lists(st.tuples(st.integers(0, 90), st.integers(0, 12), st.sampled_from(PIECES) | st.text(max_size=4))),
)
def test_damaged_text_gives_finite_points_or_a_message(read, text, edits):
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    try:
        points = read(text).points
    except UserError as error:
        assert "my line.csv" in str(error)
    else:
        assert len(points) >= 3
        assert np.isfinite(points).all()


def test_only_tight_bends_move():
    square = centreline.resample(np.array([[0, 0, 0], [900, 0, 0], [900, 900, 0], [0, 900, 0.0]]), 1)
    rounded = centreline.round_bends(square, 50)
    from_corner = centreline.straying(rounded, square[::900])
    assert centreline.bend_radii(rounded).min() > 45
    assert centreline.straying(rounded[from_corner > 200], square).max() < 2


def test_a_line_that_doubles_back_swings_wide_at_its_ends():
    rounded = centreline.round_bends(np.array([[0, 0, 0], [2000, 0, 0.0]]), 50)
    assert centreline.bend_radii(rounded).min() > 45
    assert np.ptp(rounded[:, 0]) > 1750


def test_dense_jitter_adds_no_length():
    dense = centreline.resample(OVAL, 0.1)
    jittery = dense + np.random.default_rng(0).normal(0, 1, dense.shape)
    assert centreline.length_of(centreline.steady(jittery, 10)) == pytest.approx(centreline.length_of(OVAL), rel=0.01)


@pytest.mark.parametrize("laps", [1, 1.3, 2, 7.5])
@pytest.mark.parametrize("loop", [OVAL, np.roll(EIGHT, 100, axis=0)], ids=["oval", "eight from its crossing"])
def test_one_lap_is_found(loop, laps):
    line = centreline.steady(np.tile(loop, (8, 1))[: int(laps * len(loop))], 2)
    lap = line[centreline.first_lap(line)]
    assert centreline.length_of(lap) == pytest.approx(centreline.length_of(loop), rel=0.01)


@pytest.mark.parametrize("tilt", [-1, 1])
def test_the_higher_pass_of_a_crossing_stays_above(tilt):
    loop = centreline.resample(EIGHT + np.outer(np.sin(TURN), [0, 0, 3 * tilt]), 10)
    lifted, crossings = centreline.lift_crossings(loop, 40)
    assert crossings == 1
    assert len(centreline.near_passes(lifted, 38)) == 0
    assert lifted[len(loop) // 4, 2] * tilt > 15
    assert abs(lifted[0, 2]) < 1


def test_few_control_points_hold_the_shape():
    loop = centreline.resample(EIGHT, 10)
    kept = centreline.control_points(loop, 0.5)
    assert len(kept) < len(loop) / 5
    assert centreline.straying(loop, closed_spline(loop[kept], 0.2).centre).max() < 0.6
