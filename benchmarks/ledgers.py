"""What an event costs with 100 and with 10,000 quests and icons, and a frame of the map and the compass."""

import time
from collections.abc import Callable
from types import SimpleNamespace

import numpy as np

from funfair.systems.atlas import Atlas, Icon
from funfair.systems.events import Board, Effect, Mediator
from funfair.systems.quests import Quest, Quests, Task
from funfair.view import App
from funfair.view.widgets import Compass, MapWidget

SIZES, TOUCHED, ROUNDS, FRAMES = (100, 10_000), 50, 25, 1200


def atlas_of(count: int) -> Atlas:
    places = np.random.default_rng(0).uniform(-500, 500, (count, 2)).tolist()
    return Atlas([Icon(f"q{n}", "chest", (x, y)) for n, (x, y) in enumerate(places)], (-500, -500, 500, 500))


def event_costs(count: int) -> dict[str, float]:
    """Microseconds for an event and an observation after it. All other quests are active, and listening."""
    touched = range(0, count, count // TOUCHED)
    tasks = [(Task("hunt", "Hunt", 2, counts=f"destroyed nest{n}"),) for n in range(count)]
    quests = Quests([Quest(f"q{n}", "Quest", auto=n not in touched, tasks=tasks[n]) for n in range(count)])
    atlas, mediator = atlas_of(count), Mediator[SimpleNamespace](lambda world: world.board)
    quests.connect(mediator, lambda world: world.log)
    atlas.connect(mediator, lambda world: world.chart)
    kinds = {
        "start a quest": ("start", "q{}"),
        "advance a task": ("advance", "q{}.hunt"),
        "finish a quest": ("destroyed", "nest{}"),
        "hide an icon": ("opened", "q{}"),
        "show an icon": ("activate", "q{}"),
    }
    best = dict.fromkeys(kinds, np.inf)
    for _ in range(ROUNDS):
        world = SimpleNamespace(board=Board(), log=quests.new(), chart=atlas.new())
        quests.begin(world.log)
        for kind, (verb, name) in kinds.items():
            effects = [[Effect(verb, name.format(n))] for n in touched]
            began = time.process_time()
            for effect in effects:
                mediator.send(world, effect)
                world.seen = quests.observe(world.log), atlas.observe(world.chart)
            best[kind] = min(best[kind], (time.process_time() - began) / TOUCHED * 1e6)
        assert len(world.log.journal.finished()) == TOUCHED
    return best


def frame_cost(frame: Callable[[int], object]) -> str:
    costs = []
    for number in range(FRAMES):
        began = time.thread_time()
        frame(number)
        costs.append((time.thread_time() - began) * 1e3)
    return "{:.3f} / {:.3f}".format(*np.percentile(costs[20:], [50, 99]))


def frame_costs(app: App, count: int) -> dict[str, str]:
    atlas = atlas_of(count)
    chart, targets = atlas.new(), ("q1",)
    compass, world_map = Compass(app.canvas.root, atlas), MapWidget(app, app.canvas.root, atlas)
    world_map.open()

    def move(number: int) -> None:
        for control, period in (("pad:leftx+", 0), ("pad:leftx-", 2), ("pad:righttrigger", 1), ("pad:lefttrigger", 3)):
            app.controls.set(control, number // 80 % 4 in (period, (period + 1) % 4), "pad")
        if number % 20 == 0:
            atlas.show(chart, f"q{number % count}", False)
        world_map.draw(chart, (0, 0), 0, targets, 1 / 60)

    return {
        "compass, running": frame_cost(lambda number: compass.draw(chart, (number / 8, 0), number, targets)),
        "map, at rest": frame_cost(lambda _: world_map.draw(chart, (0, 0), 0, targets, 1 / 60)),
        "map, panning and zooming": frame_cost(move),
    }


def main() -> None:
    few, many = map(event_costs, SIZES)
    print(f"{'Event, in microseconds':28}{SIZES[0]:>16,}{SIZES[1]:>16,}   Ratio")
    for kind in few:
        print(f"{kind:28}{few[kind]:16.1f}{many[kind]:16.1f}{many[kind] / few[kind]:8.2f}")
    print("\nFrame, median / p99 in ms")
    with App((320, 180), offscreen=True) as app:
        frames = [frame_costs(app, count) for count in SIZES]
    for kind in frames[0]:
        print(f"{kind:28}{frames[0][kind]:>16}{frames[1][kind]:>16}")


if __name__ == "__main__":
    main()
