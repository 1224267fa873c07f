"""The brawler with no window: its speed, its bytes online, and with `balance` how bots and a masher fare. Prints JSON.

usage: python brawler.py [balance | versus]
"""

import sys
import time
from collections import Counter
from itertools import permutations, product
from pathlib import Path

import numpy as np
from measure import milliseconds, report

from funfair.games.brawler import GAME
from funfair.games.brawler.cast import DATA, FIGHTERS
from funfair.games.brawler.foresight import Foresight
from funfair.games.brawler.masher import Masher

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from net.world import Weather, World

SEEDS = range(2)


def standing(session):
    return int(np.count_nonzero(session.seen.enemies["health"]))


def speed(level, seats):
    session, started = GAME.session(GAME.setup(level, seats=seats)), time.process_time()
    session.run()
    times = round(session.seconds / (time.process_time() - started))
    report(level=session.rules.level.name, seats=seats, won=session.outcome.won, times_real_time=times)


def crowd():
    session, frames = GAME.session(GAME.setup(DATA / "stress.toml")), []
    while session.outcome is None:
        before = time.thread_time()
        session.advance(1 / 60, 0)
        frames += [time.thread_time() - before] * (standing(session) >= 30)
    report(enemies="30 or more", frames=len(frames), rules_ms_a_frame=milliseconds(frames))


def online(level, enemies):
    world = World(GAME, GAME.setup(level))
    clients = [drone.client for drone in world.start(4, Weather(round_trip=0.15, jitter=0.02, loss=0.05))]
    session, seconds = world.match.session, []
    while session.outcome is None:
        before = [client.bytes_down for client in clients]
        world.run(1)
        if standing(session) >= enemies:
            seconds += [client.bytes_down - was for client, was in zip(clients, before, strict=True)]
    report(enemies=enemies, clients=4, mean_bytes_down_a_second=round(np.mean(seconds)), most=max(seconds))


def foresight(clients):
    """Of each client's own hits, how many it showed before the server's word, and how many of those were misses."""
    world = World(GAME, GAME.setup("stadium"))
    drones = world.start(clients, Weather(round_trip=0.15, jitter=0.02, loss=0.05))
    session = world.match.session
    seers, counts = [Foresight(session.rules.book) for _ in drones], Counter()

    def watch():
        for drone, seer in zip(drones, seers, strict=True):
            seat = drone.client.match.seat
            shown, reported = (
                [event for event in events if (event.kind, event.seat) == ("hit", seat)]
                for events in (seer.events(drone.frame, [seat]), drone.frame.events)
            )
            early = sum(event not in reported for event in shown)
            counts.update(hits=len(reported), shown_early=early, never_landed=len(shown) - len(reported))

    world.until(lambda: session.outcome, 600, watch)
    report(clients=clients, **counts)


def balance(player, difficulty, seats):
    """Over each seed, and each fighter for someone alone."""
    stages, minutes = [], []
    for fighter in range(len(FIGHTERS) if seats == 1 else 1):
        for seed in SEEDS:
            session = GAME.session(GAME.setup(seats=seats, seed=seed, options={"difficulty": difficulty}))
            session.state.players["fighter"][0] = fighter
            if player == "masher":
                session.bot = Masher(seed)
            session.run()
            stages.append(int(session.seen.match["cleared"][0]).bit_count())
            minutes.append(session.seconds / 60)
    report(player=player, difficulty=difficulty, seats=seats, stages_won=stages, minutes=round(np.mean(minutes)))


def versus():
    """Each pair of bots, from both sides, over ten seeds."""
    wins = dict.fromkeys(FIGHTERS, 0)
    for pair, seed in product(permutations(range(len(FIGHTERS)), 2), range(10)):
        session = GAME.session(GAME.setup("streets", "versus", seats=2, seed=seed))
        session.state.players["fighter"] = pair
        session.run()
        if (winner := int(session.seen.match["winner"][0])) >= 0:
            wins[FIGHTERS[pair[winner]]] += 1
    report(versus_wins_of_60=wins)


if sys.argv[1:] == ["versus"]:
    versus()
elif sys.argv[1:] == ["balance"]:
    for trial in (
        ("bot", "normal", 1),
        ("bot", "normal", 4),
        ("bot", "hard", 1),
        ("masher", "normal", 1),
        ("masher", "easy", 1),
    ):
        balance(*trial)
else:
    speed("story", 1)
    speed("story", 4)
    speed(DATA / "stress.toml", 4)
    crowd()
    online("stadium", 10)
    online(DATA / "stress.toml", 30)
    foresight(1)
    foresight(4)
