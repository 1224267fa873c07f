"""Input, and all that is read or written."""

import json
import os
import pickle
import tomllib
from pathlib import Path

import gpxpy
import msgspec
import numpy as np

from funfair.game import Record
from funfair.game.saves import Saves
from funfair.input import MOVE, Actions, Bindings, Controls, button
from funfair.sim.codec import checksum, restore, snapshot
from funfair.sim.datafile import Table, parse_data
from funfair.sim.playback import Playback
from funfair.sim.progress import Progress
from funfair.sim.recorder import Recorder
from funfair.sim.replay import read_replay
from funfair.sim.store import Store
from funfair.systems.centreline import load_centreline, resample, round_bends
from funfair.systems.character import Body, Solid
from funfair.systems.route import fit_road, load_gpx
from funfair.template.dodgems import GAME
from system_cases import Work, case
from system_cases.driving import circuit, lane


class State(msgspec.Struct):
    tick: int
    crowd: np.ndarray
    heroes: list[Body]


class Level(Table, frozen=True):
    solid: tuple[Solid, ...]


def state_of(count):
    crowd = np.zeros(count, [(f"field{n}", "f4") for n in range(24)])
    crowd["field3"] = np.arange(count)
    return State(1, crowd, [Body(float(n)) for n in range(count // 32)])


@case("Input", "A tick in which a stick and a key move", 12, "actions", calls=1000)
def reading(count):
    controls, pressed = Controls(), []
    buttons = [button(f"b{n}", "Act", "key:space" if n == 0 else f"joy:button{n}") for n in range(count - 1)]
    actions = Actions(controls, Bindings([MOVE, *buttons]))

    def step(tick):
        controls.set("pad:leftx+", 0.5 + tick % 50 / 100, "pad")
        controls.set("key:space", tick % 2)
        actions.latch()
        pressed.append(actions["b0"].pressed and actions["move"].xy[0] > 0)

    yield Work(step, pressed.clear)
    assert sum(pressed) == 500


@case("Codec", "Snapshot a State, and restore it", 128, "records", calls=50, peer="pickle", given=state_of)
def snapshots(state):
    made = {}
    yield lambda _: made.update(ours=restore(snapshot(state), state))
    yield lambda _: made.update(theirs=pickle.loads(pickle.dumps(state, 5)))
    assert checksum(made["ours"]) == checksum(made["theirs"]) == checksum(state)


def level_of(count):
    return "".join(f'[[solid]]\nat = [{n / 7:.2f}, 4, 0]\nsize = [3, 0.3, 4]\nlook = "wall"\n\n' for n in range(count))


@case("Datafile", "Read and check TOML", 200, "tables", peer="tomllib, unchecked", given=level_of)
def parsing(text):
    made = {}
    yield lambda _: made.update(ours=parse_data(text, "level.toml", "level", Level))
    yield lambda _: made.update(theirs=tomllib.loads(text))
    assert len(made["ours"].solid) == len(made["theirs"]["solid"]) == text.count("[[")


def match_of(seconds):
    """Of the game that `funfair new` writes, played on past its end."""
    setup = GAME.setup()
    session, ticks = GAME.session(setup), []
    for _ in range(seconds * session.rules.tick_rate):
        session.bot.drive(session.seen, session.commands)
        events = session.rules.step(session.state, session.commands)
        session.seen = session.rules.observe(session.state, None)
        ticks.append((session.commands.copy(), events, session.seen))
    return setup, session.rules, ticks


def recording_of(setup, rules, ticks):
    recorder = Recorder(setup, rules, rules.start(setup.seed))
    for tick in ticks:
        recorder.add(*tick)
    return recorder.replay().to_bytes()


@case("Replay", "Record one, but for the compressing on another thread", 20, "seconds", given=match_of)
def recording(match):
    made = {}
    yield lambda _: made.update(last=recording_of(*match))
    assert read_replay(made["last"], "match.replay").ticks == len(match[2])


@case("Replay", "Open one, and seek", 20, "seconds", calls=10, given=lambda seconds: recording_of(*match_of(seconds)))
def seeking(data):
    rules, frames = GAME.build_rules(GAME.setup()), []

    def seek(number):
        playback = Playback(replay := read_replay(data, "match.replay"), rules)
        playback.seek(replay.seconds * (number % 10 + 0.5) / 10)
        frames.append(playback.advance(1 / 60))

    yield Work(seek, frames.clear)
    assert len({frame.after.tick for frame in frames}) == 10


def records_of(count):
    return [Record(f"level-{n}", "race", "Time", 60.0 + n, "1:00.00", True) for n in range(count)]


@case("Store, saves", "Change a save, and write it", 50, "records", calls=5, peer="json, with no merging")
def saving(count):
    saves = Saves(GAME)
    saves.progress.records = records_of(count)
    yield lambda number: saves.note_done([f"{count}-{number % 5}"]) or saves.progress.done.clear()
    assert len(Saves(GAME).progress.records) == count
    content = msgspec.to_builtins(saves.progress)

    def write(_):
        with Path("new.json").open("w") as file:
            file.write(json.dumps(content, indent=2))
            file.flush()
            os.fsync(file.fileno())
        Path("new.json").replace("theirs.json")

    yield write
    assert len(json.loads(Path("theirs.json").read_text())["records"]) == count


def save_of(count):
    store = Store(path := Path(f"{count}.json"), "save", Progress)
    store.value.records = records_of(count)
    store.save()
    return path


@case("Store, saves", "Load and check one", 50, "records", calls=5, peer="json, unchecked", given=save_of)
def loading(path):
    made = {}
    yield lambda _: made.update(ours=Store(path, "save", Progress).value)
    yield lambda _: made.update(theirs=json.loads(path.read_text()))
    assert len(made["ours"].records) == len(made["theirs"]["records"]) > 0


def csv_of(points):
    np.savetxt(path := Path("line.csv"), circuit(4, points), "%.3f", ",", header="x,y,z", comments="")
    return path


@case("Centreline", "Read CSV", 1000, "points", peer="NumPy, told the layout", given=csv_of)
def tables(path):
    made = {}
    yield lambda _: made.update(ours=load_centreline(path).points)
    yield lambda _: made.update(theirs=np.loadtxt(path, delimiter=",", skiprows=1))
    assert made["ours"].shape == made["theirs"].shape


@case("Centreline", "Ease a loop's bends", 4, "km")
def easing(kilometres):
    corners, made = circuit(kilometres, 4 * kilometres), {}
    yield lambda _: made.update(last=round_bends(resample(corners, spacing=5), radius=60))
    assert len(made["last"]) > 50 * kilometres


def gpx_of(kilometres):
    places = lane(kilometres, step=10) / (81_000, 111_000, 1) + (5, 43, 0)
    points = "".join(f'<trkpt lat="{lat}" lon="{lon}"><ele>{up}</ele></trkpt>' for lon, lat, up in places)
    (path := Path("route.gpx")).write_text(f'<gpx version="1.1"><trk><trkseg>{points}</trkseg></trk></gpx>')
    return path


@case("Route", "Read GPX", 4, "km", peer="gpxpy", given=gpx_of)
def tracks(path):
    made = {}
    yield lambda _: made.update(ours=load_gpx(path).points)
    yield lambda _: made.update(theirs=gpxpy.parse(path.read_text()))
    assert len(made["ours"]) == made["theirs"].get_points_no()


@case("Route", "Fit a road to it", 4, "km")
def fitting(kilometres):
    points, made = lane(kilometres, step=10), {}
    points += np.random.default_rng(0).normal(0, 1.5, points.shape)
    yield lambda _: made.update(last=fit_road(points).points)
    assert np.linalg.norm(made["last"][-1] - points[-1]) < 20
