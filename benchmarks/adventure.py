"""The adventure with no window: its speed, its bot's times, and the sizes of a replay and a save. Prints JSON.

usage: python adventure.py
"""

import gc
import time

import msgspec
from measure import milliseconds, report

from funfair.games.adventure import GAME

SEEDS = range(3)


def speed(mode, seed):
    session, started = GAME.session(GAME.setup(mode=mode, seed=seed)), time.process_time()
    session.run()
    times = round(session.seconds / (time.process_time() - started))
    report(mode=mode, seed=seed, won=session.outcome.won, seconds=round(session.seen.clock / 60), times_real_time=times)


def recorded():
    """The rules' share of each frame, leaving out the bot's planning."""
    session, frames, saves = GAME.session(GAME.setup(), record=True), [], []
    bot, session.bot = session.bot, None
    session.rules.world.ray((0, 0, 1), (0, 0, 0), None)  # as the view does while it loads
    gc.freeze()  # as the window does then, or a full collection over the imports would take 60 ms of one tick
    while session.outcome is None:
        bot.drive(session.seen, session.commands)
        before = time.thread_time()
        events = session.step()
        frames.append(time.thread_time() - before)
        if any(event.kind == "autosave" for event in events):
            saves.append(len(msgspec.json.encode(GAME.bookmark(session.rules, session.state))))
    size = len(session.recorder.replay().to_bytes())
    report(rules_ms_a_tick=milliseconds(frames), replay_bytes=size, autosaves=len(saves), largest_save_bytes=max(saves))


if __name__ == "__main__":
    for seed in SEEDS:
        speed("story", seed)
    speed("time-attack", 0)
    recorded()
