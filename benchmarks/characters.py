"""What the brawler's cast costs: making it, and posing a crowded fight. Prints JSON. Run it twice for a warm start."""

import time

import numpy as np
from measure import milliseconds, report

from funfair.games.brawler import GAME
from funfair.games.brawler.cast import DATA
from funfair.games.brawler.view.cast import Actors, Wardrobe
from funfair.sim.contract import Frame
from funfair.view import BARE, App

began = time.process_time()
wardrobe = Wardrobe()
preparing = time.process_time() - began
session, costs, draws = GAME.session(GAME.setup(DATA / "stress.toml", seats=4)), [], []
with App((160, 90), offscreen=True, preset=BARE) as app:
    actors = Actors(app.stage, wardrobe)
    for tick in range(3000):
        before = session.seen
        session.step()
        frame = Frame(before, session.seen, 0.5, (), tick / 60)
        began = time.thread_time()
        actors.draw(frame)
        cost = time.thread_time() - began
        if actors.shown.sum() >= 34:
            costs.append(cost)
            draws.append(np.count_nonzero(actors.troupe.counts))
report(prepare_seconds=round(preparing, 2), posing=milliseconds(costs), most_draw_calls=int(max(draws)))
