import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from routes import gpx_file, gpx_points, gpx_track, mountain_road, path_of, recorded

from funfair.base.errors import UserError
from funfair.systems.centreline import straying
from funfair.systems.road import RoadError, lay_road
from funfair.systems.route import fit_road, gpx, load_gpx

LANE = path_of([(700, 30), (500, -50)]) + np.array([0, 0, 300])
FEW = LANE[::40] - [*LANE[0, :2], 0]


@pytest.fixture
def read(tmp_path):
    def written(text):
        path = tmp_path / "my [route] é.v2.gpx"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_gpx(path)

    return written


def road_of(points):
    road = lay_road(fit_road(np.nan_to_num(points, nan=300)).points)
    return road, road.points(road.distances)


@pytest.mark.parametrize(
    "text",
    [
        gpx_track(FEW),
        gpx_track(FEW, latitude=-70, longitude=179.999),
        "\ufeff\n" + gpx_track(FEW).replace('"1.1"', '"1.0"').replace("GPX/1/1", "GPX/1/0"),
        gpx_file(f"{gpx_points(FEW[:3] * 9, 'wpt')}<rte>{gpx_points(FEW, 'rtept')}</rte>"),
        gpx_file(gpx_points(FEW, "wpt")),
        gpx_file(f"<trk><trkseg>{gpx_points(FEW[:9])}</trkseg><trkseg/><trkseg>{gpx_points(FEW[9:])}</trkseg></trk>"),
        gpx_track(FEW)
        .replace("<ele>300.0</ele>", "<ele> </ele>", 3)
        .replace("300.0", "0", 2)
        .replace("300.0", "NaN", 1),
        gpx_track(np.insert(FEW, 12, [[900, 5000, 0], [905, 5000, 0]], axis=0)),
        gpx_track(FEW).replace("<trkseg>", '<trkseg><trkpt lat="0" lon="0"/>'),
        gpx_track(FEW).replace("UTF-8", "ISO-8859-1").replace("<trk>", "<trk><name>Été & co</name>").encode("latin1"),
        gpx_track(FEW).replace("UTF-8", "UTF-16").encode("utf-16"),
        gpx_track(FEW).replace("</ele>", "</ele><fix>3D</fix><hdop>1,2</hdop>"),
        gpx_file(
            f'<rte xmlns:g="urn:garmin">{gpx_points(FEW[:1], "rtept").replace("</rtept>", "")}<extensions>'
            f"<g:RoutePointExtension>{gpx_points(FEW[1:-1], 'g:rpt')}</g:RoutePointExtension></extensions></rtept>"
            f"{gpx_points(FEW[-1:], 'rtept')}</rte>"
        ),
    ],
    ids=[
        *("track", "date line", "1.0", "route", "waypoints", "segments", "heights", "spike", "no fix"),
        *("Latin-1", "UTF-16", "odd fields", "Garmin route"),
    ],
)
def test_each_kind_of_file_gives_the_same_metres(read, text):
    assert read(text).points == pytest.approx(FEW, abs=0.4)


def test_of_tracks_that_do_not_join_the_longest_is_kept(read):
    route = read(gpx_file("".join(f"<trk><trkseg>{gpx_points(part)}</trkseg></trk>" for part in (FEW[:5] - 4000, FEW))))
    assert len(route.points) == len(FEW) and "2 parts" in route.notes[1]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "not a GPX file"),
        (gpx_track(FEW)[:-40], "cut short.*line"),
        (gpx_track(FEW[:1]), "two points"),
        (gpx_file(""), "two points"),
        (gpx_track(FEW).replace('lat="46.5000000"', 'lat="146.5"'), "point 1 has lat 146.5"),
        (gpx_track(FEW).replace('lat="46.5000000"', 'lat="46,5"'), "decimal point"),
        (gpx_track(FEW).replace('lat="46.5000000"', ""), "needs a lat"),
        (gpx_track(FEW).replace("<gpx", '<!DOCTYPE gpx [<!ENTITY a "b">]><gpx'), "entities"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_file_is_refused_by_name(read, text, complaint):
    with pytest.raises(UserError, match=f"route.*{complaint}"):
        read(text)


def test_the_limits_are_stated(read, monkeypatch):
    monkeypatch.setattr(gpx, "MOST_POINTS", 10)
    with pytest.raises(UserError, match="limit is 10"):
        read(gpx_track(FEW))
    for metres, complaint in ((150, "at least 200 m"), (101_000, "limit of 100 km"), (9e6, "limit of 100 km")):
        with pytest.raises(RoadError, match=complaint):
            fit_road(np.array([[0, 0, 0], [metres, 0, 0.0]]))


@settings(max_examples=5)
@given(st.integers(0, 1000), st.floats(0, 4), st.integers(5, 50))
def test_a_noisy_mountain_road_keeps_its_shape_and_can_be_driven(seed, jitter, gap):
    true = mountain_road(2.5, seed)
    points = recorded(true, seed, jitter, (2, gap))
    _, line = road_of(points[~np.isnan(points[:, 2])])
    assert np.median(straying(line[:, :2], true[:, :2])) < 3
    assert straying(true[[0, -1], :2], line[:, :2]).max() < 100


def test_jitter_is_not_taken_for_bends_or_hills():
    road, _ = road_of(recorded(path_of([(2000, 0)]) + np.array([0, 0, 300]), jitter=2.5))
    assert np.abs(road.stations["curvature"]).max() < 1 / 250 and np.abs(road.stations["grade"]).max() < 0.03


SPUR = LANE[600] + path_of([(1, 100), (150, 0)])


@pytest.mark.parametrize(
    "line",
    [
        np.vstack([LANE, LANE[::-1]]),
        np.vstack([LANE[:600], SPUR, SPUR[::-1], LANE[600:]]),
        np.vstack([LANE[:600], np.repeat(LANE[600:601], 3000, axis=0), LANE[600:]]),
        np.vstack([path_of([(1200, 360)])] * 3),
    ],
    ids=["there and back", "a wrong turn", "a long stop", "three laps"],
)
def test_a_road_is_kept_once(line):
    assert 1080 < road_of(recorded(line))[0].length < 1220


def test_a_pause_in_a_long_recording_is_bridged(read):
    line = path_of([(4000, 60)])[::40]
    route = read(
        gpx_file("".join(f"<trk><trkseg>{gpx_points(part)}</trkseg></trk>" for part in (line[:40], line[60:])))
    )
    assert len(route.points) == 80 and "Joined gaps" in route.notes[1]


LONG = path_of([(6000, 20)])
LONG_SPUR = LONG[3000] + path_of([(1, 100), (1800, 0)])


@pytest.mark.parametrize(
    ("line", "kept", "told"),
    [
        (path_of([(2000, 0), (2400, 270), (2500, 0)]), 6900, "crosses itself at km 1.5"),
        (np.vstack([LONG[:3000], LONG_SPUR, LONG_SPUR[::-1], LONG[3000:]]), 6000, "Cut out 3.6 km"),
        (np.vstack([LONG, LONG[:4000:-1]]), 6000, "Left out 2.0 km at the end"),
    ],
    ids=["a crossing", "a long way up and back", "a way back"],
)
def test_a_route_that_meets_itself_keeps_all_that_it_can_and_says_what_it_lost(line, kept, told):
    fitted = fit_road(line[::20])
    assert lay_road(fitted.points).length == pytest.approx(kept, abs=120) and told in fitted.notes[0]
