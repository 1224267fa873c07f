"""Weapons, food, props and shots."""

from funfair.base.arrays import Record
from funfair.base.jit import inlined
from funfair.games.brawler.rulebook import THROWN
from funfair.games.brawler.state import DT, GRAVITY, MOST_SEATS, Happened, Kind, Pose
from funfair.games.brawler.strikes import sweep
from funfair.games.brawler.world import World, is_upright, seat_of
from funfair.sim.kernel import emit
from funfair.systems.hitboxes import touches

PROP_RADIUS, PROP_HEIGHT = 0.45, 0.9
REACH, LANE = 0.6, 0.45  # within which a thing can be picked up
_SNACK, _MEAL = 0.3, 0.75  # of full health
_PICK_FRAME, _HURL_FRAME = 5, 8
_ARM = 0.9
_LITTER_TICKS = 900  # for which a dropped weapon lies
_DRUM_SPEED, _DRUM_TICKS = 7.0, 32


@inlined
def add_thing(world: World, kind: int, x: float, y: float, z: float, owner: int) -> Record:
    """Rows are used in turn. If none is free, the oldest shot or dropped weapon makes way."""
    things, chosen, oldest = world.things, 0, -1
    for offset in range(len(things)):
        row = (world.ledger["next_thing"] + offset) % len(things)
        if things[row]["kind"] == Kind.NONE:
            chosen = row
            break
        if (things[row]["owner"] >= 0) & (things[row]["age"] > oldest):
            chosen, oldest = row, things[row]["age"]
    thing, world.ledger["next_thing"] = things[chosen], chosen + 1
    thing["kind"], thing["x"], thing["y"], thing["z"], thing["owner"], thing["facing"] = kind, x, y, z, owner, 1
    thing["vx"] = thing["vz"] = thing["age"] = thing["struck"] = thing["holds"] = 0
    thing["id"], thing["uses"] = (int(thing["id"]) + 1) % 256, world.book["weapons"][kind]["uses"]
    return thing


@inlined
def let_fall(world: World, number: int, speed: float = 0.0) -> None:
    body = world.bodies[number]
    if body["weapon"]:
        emit(world.log, Happened.DROP, seat_of(number), number, float(body["weapon"]))
        if body["uses"]:
            x = body["x"] + _ARM * body["facing"] * (speed > 0)  # a throw leaves the outstretched hand
            z = body["z"] + (world.book["shots"][THROWN]["height"] if speed > 0 else 1.2)
            thing = add_thing(world, int(body["weapon"]), x, float(body["y"]), z, number)
            thing["uses"], thing["facing"], thing["vx"] = body["uses"], body["facing"], speed * body["facing"]
        body["weapon"] = 0


@inlined
def within_reach(world: World, number: int, reach: float, lane: float) -> int:
    """The row of the nearest thing that a body would pick up, or -1."""
    body, found = world.bodies[number], -1
    is_hungry = (number < MOST_SEATS) & (body["health"] < body["most_health"])
    for row in range(len(world.things)):
        thing = world.things[row]
        kind, gap = thing["kind"], abs(thing["x"] - body["x"])
        wanted = (body["weapon"] == 0) if kind <= Kind.BAZOOKA else is_hungry & (kind <= Kind.MEAL)
        if (kind != 0) & wanted & (thing["z"] <= 0) & (gap < reach) & (abs(thing["y"] - body["y"]) < lane):
            found, reach = row, gap
    return found


@inlined
def handle(world: World, number: int) -> None:
    """What a body's move does with things on this frame. Call it once a frame, and so not during hit-stop."""
    body, book = world.bodies[number], world.book
    move, frame = book["moves"][body["move"]], body["frame"]
    for shot_frame in move["shot_frames"]:
        if shot_frame == frame:
            _shoot(world, number, move["shot"])
    puts_down = (body["move"] == book["pick_up"]) & (frame == _PICK_FRAME) and not _pick_up(world, number)
    hurls = (body["move"] == book["hurl"]) & (frame == _HURL_FRAME)
    if puts_down | hurls | ((body["uses"] == 0) & (frame == move["frames"] - 1)):
        let_fall(world, number, book["shots"][THROWN]["speed"] * hurls)


@inlined
def _shoot(world: World, number: int, kind: int) -> None:
    body, shot = world.bodies[number], world.book["shots"][kind]
    if (kind <= Kind.ROCKET) & (number < MOST_SEATS):
        if not body["uses"]:
            return
        body["uses"] -= 1
    thing = add_thing(world, kind, body["x"] + 0.6 * body["facing"], float(body["y"]), shot["height"], number)
    thing["facing"], thing["vx"] = body["facing"], body["facing"] * shot["speed"]
    emit(world.log, Happened.SHOOT, seat_of(number), number, float(kind))


@inlined
def _pick_up(world: World, number: int) -> bool:
    row = within_reach(world, number, 2 * REACH, 2 * LANE)
    if row >= 0:
        body, thing = world.bodies[number], world.things[row]
        kind, thing["kind"] = thing["kind"], Kind.NONE
        if kind <= Kind.BAZOOKA:
            body["weapon"], body["uses"] = kind, thing["uses"]
        else:
            healed = body["health"] + int(body["most_health"] * (_MEAL if kind == Kind.MEAL else _SNACK))
            body["health"] = min(healed, body["most_health"])
        emit(
            world.log, Happened.PICK_UP if kind <= Kind.BAZOOKA else Happened.EAT, seat_of(number), number, float(kind)
        )
    return row >= 0


@inlined
def smash(world: World, row: int, origin: Record, seat: int) -> None:
    """Breaks the props that a player's hit touches."""
    for index in range(len(world.things)):
        thing = world.things[index]
        is_prop = (thing["kind"] >= Kind.CRATE) & (thing["kind"] <= Kind.DRUM) & (thing["vx"] == 0)
        if is_prop and touches(world.book["hits"][row], origin, thing, PROP_RADIUS, 2 * PROP_HEIGHT):
            emit(world.log, Happened.BREAK, seat, index, float(thing["kind"]))
            thing["facing"], thing["age"] = origin["facing"], 0
            if thing["kind"] == Kind.DRUM:
                thing["vx"], thing["owner"] = origin["facing"] * _DRUM_SPEED, seat
            else:
                thing["kind"], thing["uses"] = thing["holds"], world.book["weapons"][thing["holds"]]["uses"]
                thing["id"], thing["z"], thing["vz"] = (int(thing["id"]) + 1) % 256, 0.4, 5.0


@inlined
def tend_thing(world: World, index: int) -> None:
    thing, book = world.things[index], world.book
    kind, owner = int(thing["kind"]), int(thing["owner"])
    thing["age"] = min(thing["age"] + 1, _LITTER_TICKS)
    if (thing["vx"] != 0) | (kind == Kind.BLAST):
        shot = book["shots"][kind if kind >= Kind.BULLET else THROWN]
        thing["x"] += thing["vx"] * DT
        if (kind != Kind.BLAST) | (thing["age"] == 1):
            thing["struck"] = sweep(world, shot["hit"], thing, owner, thing["struck"], False)
            if (owner < MOST_SEATS) & (kind != Kind.DRUM):
                smash(world, shot["hit"], thing, owner)
        pierces = kind >= Kind.QUAKE or kind == Kind.WAVE
        lasts = _DRUM_TICKS if kind == Kind.DRUM else shot["ticks"]
        if (thing["age"] >= lasts) | ((thing["struck"] != 0) & (not pierces)):
            explodes = (kind == Kind.ROCKET) | (kind == Kind.DRUM)
            thing["kind"] = Kind.BLAST.value if explodes else kind * (kind <= Kind.BAZOOKA)
            thing["vx"] = thing["age"] = thing["struck"] = 0
            if explodes:
                thing["z"] = book["shots"][Kind.BLAST.value]["height"]
                emit(world.log, Happened.BLAST, seat_of(owner), index, 0.0)
    elif kind <= Kind.MEAL:
        thing["vz"] = (thing["vz"] - GRAVITY * DT) * (thing["z"] > 0)
        thing["z"] = max(thing["z"] + thing["vz"] * DT, 0.0)
        if (owner >= 0) & (thing["age"] >= _LITTER_TICKS):
            thing["kind"] = Kind.NONE
    else:
        _make_way(world, thing)


@inlined
def _make_way(world: World, prop: Record) -> None:
    """A prop slides people round itself, and never stops them."""
    for body in world.bodies:
        across = body["y"] - prop["y"]
        if is_upright(body) & (body["pose"] != Pose.MOVE) & (abs(body["x"] - prop["x"]) < 0.7) & (abs(across) < 0.5):
            goes_back = prop["y"] + 0.5 < body["far"] if across > 0 else prop["y"] - 0.5 < body["near"]
            body["y"] += (0.045 if goes_back else -0.045) * (body["z"] < PROP_HEIGHT)
