"""One tick of everything that is on the stage."""

from funfair.base.arrays import Ints, Records
from funfair.base.jit import compiled, inlined
from funfair.games.brawler.blows import catch_breath, take_blow
from funfair.games.brawler.enemies import think
from funfair.games.brawler.fighting import act
from funfair.games.brawler.holds import jostle, tend_hold
from funfair.games.brawler.motion import age, travel
from funfair.games.brawler.screens import film
from funfair.games.brawler.state import DEAD_TICKS, MOST_SEATS, Kind, Phase, Pose
from funfair.games.brawler.strikes import strike
from funfair.games.brawler.things import LANE, REACH, handle, smash, tend_thing, within_reach
from funfair.games.brawler.world import World, is_free
from funfair.sim.contract import Commands


@compiled
def play(
    tick: int,
    commands: Commands,
    books: Records,
    matches: Records,
    ledgers: Records,
    players: Records,
    bodies: Records,
    minds: Records,
    things: Records,
    generator: Ints,
    log: Records,
    cameras: Records,
    checkpoints: Records,
    subjects: Records,
) -> None:
    world = World(books[0], matches[0], ledgers[0], players, bodies, minds, things, generator, log)
    for number in range(len(bodies)):
        if bodies[number]["pose"] != Pose.ABSENT:
            _move(world, number, commands, tick)
    for number in range(len(bodies)):
        if bodies[number]["pose"] != Pose.ABSENT:
            jostle(world, number)
            row = strike(world, number)
            if row >= 0 and number < MOST_SEATS:
                smash(world, row, bodies[number], number)
    for row in range(len(things)):
        if things[row]["kind"] != Kind.NONE:
            tend_thing(world, row)
    for number in range(len(bodies)):
        if minds[number]["blow"] >= 0:
            if world.match["phase"] == Phase.FIGHT:
                take_blow(world, number)
            minds[number]["blow"] = -1
    for number in range(len(bodies)):
        if bodies[number]["partner"] >= 0:
            tend_hold(world, number)
    for screen in range(len(cameras)):
        film(world, cameras, screen, checkpoints, subjects)


@inlined
def _move(world: World, number: int, commands: Commands, tick: int) -> None:
    body, mind, book = world.bodies[number], world.minds[number], world.book
    was_stopped = body["freeze"] > 0
    if number < MOST_SEATS:
        act(body, commands[number], book, number, world.log)
        row = within_reach(world, number, REACH, LANE)
        body["over"] = world.things[row]["kind"] if row >= 0 else 0
        mind["combo_left"] = max(mind["combo_left"] - 1, 0)
        world.players[number]["combo"] *= mind["combo_left"] > 0
    elif age(body, book, number):
        think(world, number, tick)
        travel(body, book, number, world.log)
        if (body["pose"] == Pose.DEAD) & (body["frame"] >= DEAD_TICKS):
            body["pose"] = Pose.ABSENT
    catch_breath(body, mind, number)
    if is_free(body):
        if not body["uses"]:  # a blow cut short the move that emptied it
            body["weapon"] = 0
    elif (body["pose"] == Pose.MOVE) & (not was_stopped):
        handle(world, number)
