import numpy as np
import pytest

from funfair.games.turret import GAME
from funfair.games.turret.bot import TURN_RATE, TurretBot
from funfair.games.turret.lessons import LESSONS, School
from funfair.games.turret.state import DT, TICK_RATE, Doing, Gun, Kind
from funfair.games.turret.tuning import DATA


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("level", GAME.levels)
def test_the_bot_wins_the_campaign_in_eight_to_twelve_minutes(level, seed):
    session = GAME.session(GAME.setup(level, seed=seed))
    session.run()
    assert session.outcome.won and session.seen.turret["wave"] == 10
    assert 8 < session.seconds / 60 < 12


def test_the_bot_turns_as_a_seated_person_can_and_uses_everything():
    session, aims, kinds = GAME.session(GAME.setup()), [], set()
    while session.outcome is None:
        events = session.step()
        assert len({event.id for event in events}) == len(events)
        kinds |= {event.kind for event in events}
        aims.append(session.seen.turret["aim"][0])
    assert np.linalg.norm(np.diff(aims, axis=0), axis=1).max() < 1.05 * TURN_RATE * DT
    assert np.min(aims, axis=0)[1] > -0.5
    assert kinds >= {"beam", "salvo", "shell", "intercept", "upgrade", "phase", "combo"}


@pytest.mark.parametrize("gun", Gun)
def test_no_gun_wins_alone(gun):
    session = GAME.session(setup := GAME.setup())
    session.bot = TurretBot(session.rules, setup, [0], [gun])
    session.run()
    assert not session.outcome.won


def test_a_much_slower_player_wins_on_easy():
    session = GAME.session(setup := GAME.setup(options={"difficulty": "easy"}))
    session.bot = TurretBot(session.rules, setup, [0], pace=0.35)
    session.run()
    assert session.outcome.won


@pytest.mark.parametrize("spraying", [False, True])
def test_doing_nothing_or_spraying_blindly_loses(spraying):
    session, rng = GAME.session(GAME.setup(), people=[0]), np.random.default_rng(0)
    while session.outcome is None:
        session.commands["aim"] = (rng.uniform(-1, 1), 1, rng.uniform(-0.1, 0.6))
        session.commands["gun"], session.commands["trigger"] = rng.integers(1, 4), spraying
        session.run(80)
        session.commands["trigger"] = False
        session.run(1)
    assert not session.outcome.won and session.seen.turret["wave"] <= 4


@pytest.mark.parametrize("seed", range(4))
def test_every_lesson_is_passed_in_turn_by_commands(seed):
    session, school, passed = GAME.session(GAME.setup(**GAME.tutorial, seed=seed)), School(), []
    while (lesson := school.lesson) and session.seconds < 300:
        assert lesson.cards or lesson.title == session.rules.wave(int(session.seen.turret["wave"][0])).title
        session.step()
        passed += [lesson] * school.watch(session.seen)
        assert 0 <= school.share <= 1
    assert passed == list(LESSONS)


def test_a_learner_who_waits_neither_dies_nor_passes():
    session, school = GAME.session(GAME.setup(**GAME.tutorial), people=[0]), School()
    session.run(300 * TICK_RATE)
    assert session.outcome is None and not school.watch(session.seen)


def test_lessons_name_only_real_controls():
    slots = {slot.id: "" for action in GAME.actions for slot in action.slots}
    assert all(lesson.text.format(**slots) for lesson in LESSONS)


def test_the_stress_level_keeps_over_two_thousand_alive_for_a_minute():
    session = GAME.session(GAME.setup(DATA / "stress.toml"))
    session.run(12 * TICK_RATE)
    for _ in range(120):
        kinds = session.seen.enemies["kind"][session.seen.enemies["doing"] != Doing.DEAD]
        assert (kinds < Kind.BOLT).sum() > 1000 and (kinds >= Kind.BOLT).sum() > 1400
        session.run(TICK_RATE // 2)
