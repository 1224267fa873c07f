"""A camera for each screen, and the planes and walls that hold its players."""

from funfair.base.arrays import Record, Records
from funfair.base.jit import inlined
from funfair.games.brawler.state import DT, MOST_SEATS, Pose
from funfair.games.brawler.world import World, clamp
from funfair.systems.framing import follow, is_inside, nearest_at, span_at

_ENEMY_WEIGHT, _BOSS_WEIGHT = 0.1, 0.5
_NOTICED = 8.0  # metres from a camera's aim, within which an enemy draws it


@inlined
def film(world: World, cameras: Records, screen: int, checkpoints: Records, subjects: Records) -> None:
    camera, count = cameras[screen], 0
    for number in range(len(world.bodies)):
        body = world.bodies[number]
        if body["pose"] == Pose.ABSENT:
            continue
        if number < MOST_SEATS:
            weight = 1.0 if world.players[number]["screen"] == screen else 0.0
            if weight:
                _confine(body, world.minds[number], camera, world.ledger)
        else:
            is_near = (count > 0) & (body["health"] > 0) & (abs(body["x"] - camera["x"]) < _NOTICED)
            weight = is_near * (_BOSS_WEIGHT if number == world.match["boss"] else _ENEMY_WEIGHT)
        if weight:
            subject, count = subjects[count], count + 1
            subject["x"], subject["y"], subject["weight"] = body["x"], body["y"], weight
            subject["kept"] = number < MOST_SEATS
    # A camera that is behind the fight is not dragged on, but it never goes back.
    least = min(world.ledger["least_aim"], float(camera["x"]))
    follow(cameras, screen, checkpoints, subjects[:count], least, world.ledger["most_aim"], DT)
    for seat in range(len(world.players)):
        if world.players[seat]["screen"] == screen:
            pen_in(world.bodies[seat], camera, world.ledger)


@inlined
def pen_in(body: Record, camera: Record, ledger: Record) -> None:
    """The planes as they stand where the body is, which is all that a client needs to predict it."""
    left, right = span_at(camera, float(body["y"]))
    body["left"], body["right"] = max(left, ledger["left_wall"]), min(right, ledger["right_wall"])
    body["near"], body["far"] = max(nearest_at(camera, float(body["x"])), 0.0), ledger["depth"]


@inlined
def _confine(body: Record, mind: Record, camera: Record, ledger: Record) -> None:
    """The planes slant, so in a corner a step may fit neither. Then it is taken back."""
    body["y"] = clamp(body["y"], max(nearest_at(camera, float(body["x"])), 0.0), ledger["depth"])
    left, right = span_at(camera, float(body["y"]))
    body["x"] = clamp(body["x"], left, right)
    if is_inside(camera, float(body["x"]), float(body["y"])) & (body["y"] <= ledger["depth"] + 1e-3):
        mind["safe_x"], mind["safe_y"] = body["x"], body["y"]
    body["x"], body["y"] = mind["safe_x"], mind["safe_y"]
