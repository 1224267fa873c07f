"""The whole program, from its menus."""

from contextlib import ExitStack

import pytest
from fake_haptics import fake_motor
from player import Player
from rendering import offscreen_app, words
from virtual_pad import VirtualWheel

from funfair.game import installed_games
from funfair.games.drive import GAME
from funfair.games.drive.logs import drives_folder
from funfair.games.drive.state import Ending, Phase
from funfair.sim.settings import open_settings

TITLE = "The Way Home"
SHORT_ROAD = """
format = "drive-scenario"
[road]
points = [[0, 0, 20], [520, 0, 20]]
sea = "right"
stretches = [{ at = 0, shore = 18, forest = 0 }]
"""


@pytest.fixture
def seated(home, short_songs):
    """A player with a wheel, at the launcher."""
    (road := home / "data/levels/drive/short.toml").parent.mkdir(parents=True)
    road.write_text(SHORT_ROAD)
    settings = open_settings()
    settings.value.wheels.update(VirtualWheel.PROFILES)
    with ExitStack() as stack:
        motor, wheel = stack.enter_context(fake_motor()), stack.enter_context(VirtualWheel())
        player = Player(stack.enter_context(offscreen_app(settings=settings.value)), settings)
        stack.callback(player.director.close)
        player.app.devices.open_controllers()
        player.arcade.launcher()
        player.reach("Funfair")
        yield player, wheel, motor


def start(player, wheel, mode):
    wheel.choose(player, "Play")
    for label, value in {"Level": "Short", "Mode": mode, "Traffic": "None"}.items():
        while player.item(label).value != value:
            wheel.choose(player, label)
    wheel.choose(player, "Start")
    player.reach(TITLE)


def drive(player, wheel, mode, crash=False, each_frame=lambda: None):
    """From the title to the results, with nothing but the wheel. Returns the ending and all that was on screen."""
    start(player, wheel, mode)
    session, read = player.session, set()

    def steer():
        story, car, driver = (part[0] for part in (session.seen.story, session.seen.car, session.seen.driver))
        driving = story["phase"] == Phase.DRIVING
        wheel.throttle(0.9 * driving)
        swerving = crash and driver["distance"] > 180
        wheel.turn(driving * (300 if swerving else 2 * (1.75 - driver["offset"]) + 80 * car["heading"]))
        if story["lines"]:
            read.update(words(player.app.canvas.root))
            wheel.tap(wheel.CHOOSE)
        each_frame()

    player.until(lambda: player.screen == "Results", steer)
    player.frame(1)
    return Ending(session.seen.story[0]["ending"]), " ".join(read)


def leave(player, wheel):
    wheel.choose(player, "Leave")
    player.reach(TITLE)


def test_a_wheel_alone_goes_from_the_launcher_to_each_ending_and_back(seated):
    player, wheel, motor = seated
    wheel.choose(player, TITLE)
    player.reach(TITLE)

    ending, read = drive(player, wheel, "Sober, at night")
    assert ending == Ending.ARRIVED and "You are home" in read and "Not driven yet" in words(player.app.canvas.root)
    leave(player, wheel)

    ending, read = drive(player, wheel, "Drinking: mild")
    assert ending == Ending.ARRESTED and "checkpoint" in read and "CDC, 2015" in read and "do not drive" in read
    assert {"Sober, at night", "Drinking: mild", "Weaving (SDLP)", "Sober: your line along the road"} <= {
        *words(player.app.canvas.root)
    }
    leave(player, wheel)

    felt = []
    ending, read = drive(player, wheel, "Drinking: severe", True, lambda: felt.append(not motor.is_still))
    assert ending == Ending.CRASHED and "You did not get home" in read and ("NHTSA, 20" in read or "CDC, 20" in read)
    assert any(felt) and motor.is_still
    leave(player, wheel)

    start(player, wheel, "Sober, at night")
    player.until(lambda: player.session.seen.story[0]["phase"] == Phase.DRIVING, lambda: wheel.tap(wheel.CHOOSE))
    wheel.throttle(0.9)
    wheel.turn(15)
    player.until(lambda: player.session.seen.car[0]["speed"] > 6 and not motor.is_still)
    wheel.throttle(0)
    wheel.turn(0)
    wheel.tap(wheel.MENU)
    player.frame()
    player.frame()
    assert player.screen == "Paused" and motor.is_still
    leave(player, wheel)

    assert len(list(drives_folder().glob("*_guest_*.drive"))) == 4 and motor.is_still
    wheel.choose(player, "All games")
    player.reach("Funfair")
    assert player.menu.items[player.menu.index].label == "The Way Home"


def test_a_student_gives_a_name_leaves_early_and_a_teacher_gets_the_files(seated, home, monkeypatch):
    player, _, _ = seated
    player.choose(TITLE)
    player.reach(TITLE)
    player.choose("For teachers")
    player.choose("Make the class report")
    player.until(lambda: player.screen == "Please note")
    player.tap("key:enter", "key:escape")

    player.choose("Student")
    player.director.pages[-1].text = "Zoë <b>"
    player.choose("Done", down="key:arrow_right")
    assert player.item("Student").value == "Zoë <b> (1)"
    player.choose("Play")
    assert player.item("Student").value == "Zoë <b> (1)"
    player.choose("Start")
    player.reach(TITLE)
    player.until(lambda: player.session.seen.story[0]["phase"] == Phase.DRIVING, lambda: player.tap("key:space"))
    player.hold("key:w")
    player.until(lambda: player.session.seen.car[0]["speed"] > 8)
    player.hold("key:w", 0)
    player.tap("key:escape")
    player.choose("Leave")
    player.reach(TITLE)

    opened = []
    monkeypatch.setattr("webbrowser.open", lambda address: not opened.append(address))
    player.choose("For teachers")
    for label in ("Export CSV files", "Make the class report"):
        player.choose(label)
        player.until(lambda: player.menu.items[0].label != "Working…")
    player.choose("Open the report")
    (page,) = (home / "data/reports").glob("*.html")
    assert opened == [page.as_uri()] and "Zoë &lt;b&gt;" in page.read_text("utf-8")
    assert "Zoë" in next((home / "data/reports").glob("*/measures.csv")).read_text("utf-8")


def test_doing_as_the_tutorial_says_passes_it_and_keeps_no_log(seated):
    player, _, _ = seated
    player.choose(TITLE)
    player.reach(TITLE)
    player.choose("Tutorial")
    player.reach(TITLE)
    session, school = player.session, player.director.scene.view.school
    bot = GAME.build_bot(session.rules, GAME.setup(**GAME.tutorial), [0])
    keys = {"Stopping": "key:s", "The radio": "key:n", "Looking round": "key:f"}

    def obey():
        key = keys.get(school.lesson.title if school.lesson else "Stopping")
        session.bot = None if key else bot
        for control in keys.values():
            player.hold(control, control == key and session.tick % 100 < 75)

    player.until(lambda: player.director.pages, obey)
    assert player.screen == "Tutorial done" and session.seconds < 90 and not drives_folder().exists()


def test_our_games_are_listed_in_their_own_order():
    assert [game.name for game in installed_games()] == ["racer", "turret", "drive", "brawler", "adventure"]
