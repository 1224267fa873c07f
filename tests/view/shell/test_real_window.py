"""The installed command in a window on a private X server, worked by real key presses."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab

from funfair.game import find_game
from funfair.game.saves import Saves
from funfair.games.racer.state import COUNTDOWN, TICK_RATE
from funfair.net.hosting import Hosting
from funfair.sim.playback import Playback, verify
from funfair.sim.replay import load_replay

FUNFAIR = [sys.executable, "-m", "funfair"]


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout.strip()


class Window:
    def __init__(self, process, besides=""):
        self.process = process
        self.id = self.wait(
            lambda: xdotool("search", "--onlyvisible", "--name", "Funfair").replace(besides, "").strip()
        )
        xdotool("windowmove", self.id, 0, 0, "windowfocus", "--sync", self.id)

    def wait(self, condition):
        give_up = time.monotonic() + 180  # a first run compiles
        while not (found := condition()):
            assert self.process.poll() is None, self.process.stderr and self.process.stderr.read()
            assert time.monotonic() < give_up, "it never happened"
            time.sleep(0.03)
        return found

    def shows(self, title):
        self.wait(lambda: xdotool("getwindowname", self.id) == title)

    def picture(self):
        return np.asarray(ImageGrab.grab((0, 0, 640, 360), xdisplay=os.environ["DISPLAY"])).astype(int)

    def speed_dial_is_lit(self):
        red, _, blue = self.picture()[240:310, 500:530].T
        return ((blue > 200) & (red < 130)).sum() > 60


@contextmanager
def window(*arguments):
    xdotool("mousemove", 1200, 700)
    with subprocess.Popen([*FUNFAIR, *arguments, "--size", "640x360"], stderr=subprocess.PIPE, text=True) as process:
        try:
            yield Window(process)
        finally:
            xdotool("keyup", "w", "d")
            process.kill()


def test_keys_lead_from_the_launcher_into_a_race_and_steer(display):
    with window() as game:
        game.shows("Funfair - Launcher")
        xdotool("key", "Return")
        game.shows("Coil Rush - Funfair")
        xdotool("key", "Return")
        game.shows("Play - Coil Rush - Funfair")
        xdotool("key", "Return")
        game.shows("Coil Rush - Funfair")
        xdotool("keydown", "w")
        time.sleep(COUNTDOWN)
        game.wait(game.speed_dial_is_lit)
        xdotool("keydown", "d", "sleep", 2, "keyup", "d", "w", "key", "Escape")
        game.shows("Paused - Coil Rush - Funfair")
        xdotool("key", "Up", "Up", "Return", "Down", "Return")  # save the replay, and leave
        game.shows("Coil Rush - Funfair")
        xdotool("key", "Escape")
        game.shows("Funfair - Launcher")
        xdotool("key", "Up", "Return")
        assert game.process.wait(60) == 0

    racer = find_game("racer")
    (replay,) = map(load_replay, Saves(racer).replays())
    rules = racer.build_rules(replay.setup)
    verify(replay, rules)
    playback = Playback(replay, rules)
    steering = [row[0]["steer"] for index in range(len(replay.chunks)) for row in playback.chunk(index).commands]
    assert set(steering) == {0, 127} and steering.index(127) > COUNTDOWN * TICK_RATE
    ship = np.array([seen.ships[0] for tick, seen in playback.observations() if tick >= steering.index(127)])
    assert np.unwrap(ship["angle"])[-1] > ship["angle"][0] + 0.5
    assert ship["distance"][-1] > ship["distance"][0] + 20


def test_losing_the_focus_pauses(display):
    with window("play", "racer", "--seats", "2") as game:
        game.shows("Coil Rush - Funfair")
        xdotool("windowfocus", xdotool("search", "--maxdepth", 0, "--name", ""))
        game.shows("Paused - Coil Rush - Funfair")
        xdotool("windowfocus", "--sync", game.id, "sleep", 0.5, "key", "Escape")
        game.shows("Coil Rush - Funfair")


def test_unplugging_a_pad_pauses_and_plugging_it_in_resumes(display):
    # In its own process, since Xlib ends one whose connection outlives the server.
    script = Path(__file__).with_name("replugging.py")
    environment = os.environ | {"PYTHONPATH": str(script.parents[2])}
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, env=environment)
    assert ran.stdout.splitlines() == ["Coil Rush 127", "Paused", "Coil Rush 0"], ran.stderr


def test_a_bot_plays_for_so_long_and_the_recording_opens(display, tmp_path):
    path = tmp_path / "a [race] é.v2.replay"
    arguments = "play", "racer", "--bot", "--seconds", "5", "--record", path, "--size", "320x180"
    assert subprocess.run([*FUNFAIR, *arguments]).returncode == 0
    assert load_replay(path).seconds == 5
    with window("replay", path) as viewer:
        viewer.shows("Replay - Funfair")
        viewer.wait(lambda: viewer.picture().std() > 20)
        viewer.process.terminate()
        assert viewer.process.wait() == 0, "logging out must close it in good order"


def test_with_no_display_it_points_to_sim_and_shot(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("only Linux can be without a display")
    monkeypatch.delenv("DISPLAY", raising=False)
    for arguments in ([], ["play", "racer"]):
        ran = subprocess.run([*FUNFAIR, *arguments], capture_output=True, text=True)
        assert ran.returncode == 1 and len(ran.stderr.splitlines()) == 1
        assert all(words in ran.stderr for words in ("no display", "funfair sim", "funfair shot"))


def test_two_windows_race_each_other(display, racer):
    hosting = Hosting("127.0.0.1", 0)
    room = hosting.add_room(racer, racer.setup("hoop", seats=2, options={"laps": 1}), "Duel", public=False)
    hosting.start()
    invite = str(hosting.invite(room))

    def join(name):
        process = stack.enter_context(subprocess.Popen([*FUNFAIR, "join", invite, "--name", name, "--size", "320x180"]))
        stack.callback(process.kill)
        return process

    with ExitStack() as stack:
        stack.callback(hosting.close)
        stack.callback(xdotool, "keyup", "w")
        first = Window(join("First"))
        first.shows("Room - Coil Rush - Funfair")
        second = Window(join("Second"), besides=first.id)
        second.shows("Room - Coil Rush - Funfair")
        for game, guest in zip((first, second), room.roster.guests, strict=True):
            xdotool("windowfocus", "--sync", game.id, "sleep", 1, "key", "Return")
            game.wait(lambda guest=guest: guest.ready or guest.seats)
        session = first.wait(lambda: room.running and room.running.match.is_streaming and room.running.match.session)
        for game, seat in ((first, 0), (second, 1)):  # there is one keyboard, so they take turns
            xdotool("keyup", "w", "windowfocus", "--sync", game.id, "sleep", 1, "keydown", "w")
            game.wait(lambda seat=seat: session.seen.ships["ended"][seat])
        for game in (first, second):
            game.shows("Results - Coil Rush online - Funfair")
    assert session.outcome.scores == (2, 1)
