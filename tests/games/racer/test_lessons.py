import re

import pytest

from funfair.games.racer import GAME
from funfair.games.racer.controls import FULL
from funfair.games.racer.lessons import LESSONS, School
from funfair.games.racer.state import DT
from funfair.sim.contract import Event


def attend(drive, seconds, ship="moth"):
    """Flies the tutorial, with `drive(session, lesson)` writing seat 0's command."""
    arguments = dict(GAME.tutorial)
    setup = GAME.setup(**arguments | {"options": arguments["options"] | {"ship": ship}})
    session = GAME.session(setup, people=[0])
    school, learner = School(session.rules), drive(session, setup)
    while school.lesson and session.seconds < seconds:
        learner(school.lesson.title)
        events = [event for event in session.step() if event.seat == 0]
        school.watch(session.seen.ships[0], events, DT)
    return school, session


@pytest.mark.parametrize("ship", ["moth", "lancet", "bulwark"])
def test_a_newcomer_on_a_keyboard_who_does_as_told_passes_every_lesson(balance, ship):
    def drive(session, setup):
        newcomer = balance.Newcomer(session.rules, 0)

        def obey(title):
            newcomer.drive(session.seen, session.commands)
            command, ships = session.commands[0], session.seen.ships
            command["boost"], command["fire"] = title == "Boost", title == "Weapons"
            if title == "Steer":
                command["steer"] = FULL
            elif title == "Drafting":
                towards = balance.wrapped(ships["angle"][1] - ships["angle"][0], 6.283)
                towards *= session.rules.tube.cells["radius"][session.rules.tube.cell_at(ships["distance"][0])]
                command["steer"] = FULL * (int(towards > 2) - int(towards < -2))

        return obey

    school, session = attend(drive, 300, ship)
    assert school.lesson is None
    assert session.outcome is None


def test_thrust_alone_passes_only_the_first_lesson_and_the_pace_ships_wait():
    def drive(session, setup):
        session.commands["throttle"][0] = 0.7 * FULL
        return lambda title: None

    school, session = attend(drive, 25)
    assert school.lesson.title == "Steer"
    ahead = session.seen.ships["distance"][1:] - session.seen.ships["distance"][0]
    assert 0 < ahead.min() < ahead.max() < 400


def test_a_gate_starts_its_lesson_again(ring):
    race = ring()
    school = School(race.rules)
    school.passed = [lesson.title for lesson in LESSONS].index("Gates")
    assert not school.watch(race.ship, [], 5)
    assert school.share > 0.5
    school.watch(race.ship, [Event(0, 0, "gate", 0)], DT)
    assert school.share == 0


def test_lessons_name_only_real_actions():
    named = {slot.partition(".")[0] for lesson in LESSONS for slot in re.findall(r"\{(.+?)\}", lesson.text)}
    assert {"steer", "throttle", "boost", "fire"} <= named <= {action.name for action in GAME.actions}
