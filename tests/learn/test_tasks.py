"""Each game's senses are enough to play by, and its reward prefers good play. The players here use nothing else."""

import numpy as np
import pytest

from funfair.learn import GameEnv, ParallelGameEnv


def played(env, player, steps):
    """The return, and the last info. A player takes senses by name and gives actions by name."""
    senses, _ = env.reset(seed=2)
    total = 0.0
    for step in range(steps):
        pushes = player(dict(zip(env.sense_names, senses.tolist(), strict=True)), step)
        senses, reward, over, _, info = env.step([pushes.get(name, 0) for name in env.action_names])
        total += reward
        if over:
            break
    return total, info


def idle(senses, step):
    return {}


def racer(senses, step):
    return {"steer": 6 * senses["pad0.side"] - senses["drift"], "power": 1}


def gunner(senses, step):
    aim = {"right": senses["target0.fine_right"], "up": senses["target0.fine_up"]}
    return aim | {"trigger": senses["focused"] and senses["heat"] < 0.9}


def driver(senses, step):
    steer = 10 * senses["bend15"] * senses["speed"] ** 2 - 2 * senses["astray"] - 4 * senses["slant"]
    wanted = 0.8 * senses["limit"] * (senses["car.near"] < 0.7 and not senses["deer.near"])
    return {"steer": steer, "pedal": 12 * (wanted - senses["speed"])}


def fighter(senses, step):
    x, y = 10 * senses["foe0.x"], 4 * senses["foe0.y"]
    if not senses["foe0.there"]:
        return {"x": 1}
    turning = abs(x) > 1.1 or x * senses["facing"] < 0
    return {"x": np.sign(x) * turning, "y": 4 * y, "punch": step % 2 and abs(x) < 1.6}


def courier(senses, step):
    way = {"east": senses["goal.east"], "north": senses["goal.north"], "jump": step % 8 < 4}
    return way | {"use": senses["can_use"] and senses["goal.near"] > 0.85, "attack": senses["foe0.near"] > 0.85}


def test_a_race_pays_for_time_saved():
    env = GameEnv("racer", options={"laps": 1}, ticks_per_step=4)
    (steered, quick), (straight, slow) = played(env, racer, 2000), played(env, lambda *_: {"power": 1}, 2000)
    assert quick["finished"] and quick["best_lap"] < slow["best_lap"] - 5
    assert steered - straight == pytest.approx(slow["seconds"] - quick["seconds"], abs=0.2)


def test_a_racer_senses_the_rival_ahead():
    env = ParallelGameEnv("racer", seats=2, ticks_per_step=60)
    env.reset(seed=0)
    senses = env.step({"seat_0": (0, 0, 0, 0), "seat_1": (0, 1, 0, 0)})[0]
    parked, away = (dict(zip(env.sense_names, row, strict=True)) for row in senses.values())
    assert 0 < parked["rival_ahead.near"] == away["rival_behind.near"] < 1
    assert parked["rival_ahead.side"] == -away["rival_behind.side"] != 0
    assert (parked["rival_behind.near"], parked["place"], away["place"]) == (0, 1, 0)


@pytest.mark.parametrize(
    ("game", "player"), [("turret", gunner), ("drive", driver), ("brawler", fighter), ("adventure", courier)]
)
def test_playing_by_the_senses_pays_more_than_idling(game, player):
    env = GameEnv(game)
    assert played(env, player, 900)[0] > max(played(env, idle, 900)[0], 0) + 2


def test_a_crash_ends_a_drive_and_costs():
    total, info = played(GameEnv("drive"), lambda senses, step: {"pedal": 1}, 2000)
    assert info["crashed"] and total < 0


def test_every_brawler_is_brought_into_the_fight():
    env = ParallelGameEnv("brawler", learners=3, mode="versus")
    senses, _ = env.reset(seed=0)
    for row in senses.values():
        seen = dict(zip(env.sense_names, row, strict=True))
        assert (seen["health"], seen["foe1.there"], seen["foe2.there"]) == (1, 1, 0)
