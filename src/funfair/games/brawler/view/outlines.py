"""What the brawler's rules test, for the debug overlay."""

import numpy as np

from funfair.base.arrays import Record, Records
from funfair.games.brawler.rulebook import THROWN
from funfair.games.brawler.rules import BrawlRules
from funfair.games.brawler.state import Kind, Phase, Pose, Seen
from funfair.games.brawler.strikes import is_exposed, target_height
from funfair.games.brawler.things import LANE, PROP_HEIGHT, PROP_RADIUS, REACH
from funfair.sim.contract import Frame, Seat
from funfair.systems.framing import nearest_at, span_at
from funfair.systems.framing.lens import HEADROOM
from funfair.systems.hitboxes import active_box
from funfair.view.debug.sketch import Sketch


def outline_brawl(sketch: Sketch, rules: BrawlRules, frame: Frame[Seen], seat: Seat) -> None:
    """A target is flat, since a box's own depth decides which lanes it reaches. One that is safe has no outline."""
    seen, book = frame.after, rules.book[0]
    if int(seen.match["phase"][0]) in (Phase.SELECT, Phase.MAP):
        return
    targets = []
    for body in (*_present(seen.fighters), *_present(seen.enemies)):
        character = book["characters"][body["character"]]
        if is_exposed(book, body):
            targets.append(_flat(body, character["radius"], target_height(character, body)))
        if body["pose"] == Pose.MOVE:
            move = book["moves"][body["move"]]
            hits = book["hits"][move["first_hit"] : move["end_hit"]]
            if (active := active_box(hits, body["frame"])) >= 0:
                _attack(sketch, hits[active], body)
    for thing in seen.things[seen.things["kind"] != Kind.NONE.value]:
        kind = int(thing["kind"])
        if thing["vx"] != 0 or kind == Kind.BLAST:
            _attack(sketch, book["hits"][book["shots"][kind if kind >= Kind.BULLET else THROWN]["hit"]], thing)
        elif kind <= Kind.MEAL:
            sketch.boxes("trigger", (thing["x"], thing["y"], 0), (2 * REACH, 2 * LANE, 0))
        else:
            targets.append(_flat(thing, PROP_RADIUS, 2 * PROP_HEIGHT))
    sketch.paths("body", targets)
    _planes(sketch, seen.cameras[seen.players["screen"][seat]], rules.stages[seen.match["stage"][0]].depth)


def _present(bodies: Records) -> Records:
    return bodies[bodies["pose"] != Pose.ABSENT.value]


def _flat(target: Record, radius: float, height: float) -> list[tuple[float, float, float]]:
    x, y, z = (float(target[name]) for name in "xyz")
    return [(x + side * radius, y, z + up * height) for side, up in ((-1, 0), (1, 0), (1, 1), (-1, 1), (-1, 0))]


def _attack(sketch: Sketch, box: Record, owner: Record) -> None:
    sketch.hit_box(box, (owner["x"], owner["y"], owner["z"]), -90.0 * owner["facing"])


def _planes(sketch: Sketch, camera: Record, depth: float) -> None:
    """Left and right, and the foot of the near one."""
    near = []
    for side in (0, 1):
        y = 0.0
        for _ in range(3):  # towards where the two planes meet
            y = max(nearest_at(camera, span_at(camera, y)[side]), 0.0)
        near.append((span_at(camera, y)[side], y, 0.0))
        corners = np.array([near[side], (span_at(camera, depth)[side], depth, 0.0)])
        sketch.paths("limit", [*corners, *(corners[::-1] + np.array([0, 0, HEADROOM])), corners[0]])
    sketch.paths("limit", near)
