"""Reads waves from TOML, and says what appears when and where. It needs no window."""

from funfair.sim.datafile import Table, parse_data
from funfair.sim.kernel import new_random
from funfair.systems.waves import Wave, due, place, schedule

KINDS = ("bat", "ogre")
TEXT = """
[[waves]]
groups = [{ kind = "bat", count = 3, every = 1, fan = 60, distance = 30 }]

[[waves]]
groups = [{ kind = "ogre", at = 2, elevation = 0, distance = 20 }, { kind = "bat", count = 2, distance = 30 }]
"""


class Cave(Table, frozen=True):
    waves: tuple[Wave, ...]


cave = parse_data(TEXT, "cave.toml", "cave", Cave)
timetable, generator = schedule(cave.waves, KINDS, "cave.toml"), new_random(seed=1)
for index in range(len(cave.waves)):
    spawns, done = timetable.wave(index), 0
    for second in range(5):
        ready = due(spawns, done, second)
        for spawn in spawns[done:ready]:
            print(f"wave {index + 1}, {second} s: {KINDS[spawn['kind']]} at", *map(round, place(spawn, generator)))
        done = ready
