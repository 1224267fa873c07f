"""Records ten seconds of a bots' race, then seeks in the replay and verifies it."""

import tempfile
from pathlib import Path

from funfair.game import find_game
from funfair.sim.playback import Playback, verify
from funfair.sim.replay import load_replay

game = find_game("racer")
session = game.session(game.setup(seats=8, seed=1), record=True)
session.run(10 * session.rules.tick_rate)
assert session.recorder is not None

with tempfile.TemporaryDirectory() as scratch:
    path = Path(scratch, "race.replay")
    session.recorder.replay().save(path)
    replay = load_replay(path)
    print(f"{replay.seconds:g} s of {replay.setup.level} in {path.stat().st_size / 1000:.0f} kB")

# The file holds its own level. `adopt` fits its options to today's game.
rules = game.build_rules(game.adopt(replay.setup))
playback = Playback(replay, rules)
playback.seek(6)
playback.speed = 2
while not playback.ended:
    frame = playback.advance(0.5)
    print(f"{frame.seconds:4.1f} s: seat 0 is in place {frame.after.ships['place'][0]}, {len(frame.events)} events")

verify(replay, rules)
print("Its commands lead to what it shows.")
