"""Joining and leaving, choosing a fighter, lives and continues."""

from typing import NamedTuple

from funfair.base.arrays import Record
from funfair.games.brawler.bout import ON_STAGE, Bout
from funfair.games.brawler.cast import CAST, FIGHTERS
from funfair.games.brawler.fighting import FIRM
from funfair.games.brawler.motion import CEILING
from funfair.games.brawler.screens import pen_in
from funfair.games.brawler.state import DEAD_TICKS, TICK_RATE, Happened, Phase, Pose, Status
from funfair.sim.contract import Commands
from funfair.systems.framing import cut

LIVES = 3
FIRST_CHOICE_TICKS, LATE_CHOICE_TICKS, CONTINUE_TICKS = 40 * TICK_RATE, 15 * TICK_RATE, 10 * TICK_RATE
_ARRIVAL_GRACE = 150
_MOST_SKINS = 30_000


class Taps(NamedTuple):
    """What was pressed on this tick, and not on the one before."""

    x: int
    y: int
    confirm: bool
    back: bool
    skip: bool


def taps_of(bout: Bout, commands: Commands, seat: int) -> Taps:
    now, before = commands[seat].item(), bout.state.last[seat].item()
    x, y = (_lean(now[axis]) * (_lean(now[axis]) != _lean(before[axis])) for axis in range(2))
    punch, kick, jump = (bool(now[button] and not before[button]) for button in range(2, 5))
    return Taps(x, y, punch, kick, jump)


def tend_seat(bout: Bout, commands: Commands, seat: int) -> None:
    player, command = bout.state.players[seat], commands[seat]
    status = int(player["status"])
    if status == Status.OPEN:
        if command["join"] and not (command["leave"] or bout.state.last[seat]["join"]):
            join(bout, seat)
    elif command["leave"]:
        _leave(bout, seat)
    elif status == Status.CONTINUING and bout.phase in (Phase.MAP, Phase.SCENE):
        return  # its corner is hidden, so the countdown must wait
    elif status == Status.CHOOSING:
        _choose(bout, seat, taps_of(bout, commands, seat))
    elif status == Status.READY:
        if bout.phase == Phase.SELECT and taps_of(bout, commands, seat).back and player["timer"] > 0:
            player["status"] = Status.CHOOSING
        elif bout.phase in ON_STAGE and bout.terms.mode != "versus":
            drop_in(bout, seat)
    elif status == Status.CONTINUING:
        player["timer"] -= 1
        if taps_of(bout, commands, seat).confirm and player["timer"] < CONTINUE_TICKS - TICK_RATE // 2:
            player["continues"], player["lives"], player["status"] = player["continues"] - 1, LIVES, Status.READY
            bout.announce(Happened.CONTINUE, seat)
        elif player["timer"] <= 0:
            player["status"] = Status.OUT


def join(bout: Bout, seat: int) -> None:
    player = bout.state.players[seat]
    player["timer"] = FIRST_CHOICE_TICKS if bout.phase == Phase.SELECT else LATE_CHOICE_TICKS
    player["status"] = Status.CHOOSING
    if not player["lives"]:
        _run_out(player)
    bout.announce(Happened.JOIN, seat)


def tend_lives(bout: Bout) -> None:
    for seat in bout.seats(Status.PLAYING):
        body = bout.state.bodies[seat]
        if body["health"] <= 0 and int(body["pose"]) == Pose.DEAD and body["frame"] >= DEAD_TICKS:
            player = bout.state.players[seat]
            player["lives"] -= 1
            player["status"] = Status.READY
            bout.remove(seat)
            if not player["lives"]:
                _run_out(player)


def enter(bout: Bout, seat: int, x: float, y: float, z: float = 0.0) -> Record:
    player = bout.state.players[seat]
    fighter = int(player["fighter"])
    body = bout.set_down(seat, fighter, CAST.characters[fighter].health, x, y, z)
    body["skin"], body["still"], body["held"] = player["skin"], bout.phase != Phase.FIGHT, 7
    player["status"], player["foe"], player["combo"] = Status.PLAYING, -1, 0
    pen_in(body, bout.state.cameras[player["screen"]], bout.ledger)
    return body


def drop_in(bout: Bout, seat: int) -> None:
    """From above, into the middle of the seat's own screen. An empty screen first cuts to the leader."""
    state, playing = bout.state, bout.seats(Status.PLAYING)
    screen, former = int(state.players[seat]["screen"]), state.bodies[seat]
    share = former["health"] / former["most_health"] if former["health"] > 0 else 1.0  # leaving heals nobody
    if playing and all(state.players[other]["screen"] != screen for other in playing):
        leader = state.players[max(playing, key=lambda other: state.bodies[other]["x"])]
        aim = state.cameras[leader["screen"]]
        if aim["x"] > state.cameras[screen]["x"] + 3:
            cut(state.cameras, screen, bout.terms.chains[bout.match["stage"]], float(aim["x"]), float(aim["y"]))
    camera = state.cameras[screen]
    body = enter(bout, seat, float(camera["x"]) + 0.7 * (seat - 1.5), float(camera["y"]), CEILING)
    body["health"], body["grace"] = max(round(share * body["most_health"]), 1), _ARRIVAL_GRACE


def _leave(bout: Bout, seat: int) -> None:
    player, body = bout.state.players[seat], bout.state.bodies[seat]
    health, most = int(body["health"]), int(body["most_health"])
    if int(player["status"]) == Status.PLAYING and health <= 0 and bout.terms.mode != "versus":
        player["lives"] -= 1
    bout.remove(seat)
    body["health"], body["most_health"], player["status"] = health, most, Status.OPEN
    bout.announce(Happened.LEAVE, seat)


def _choose(bout: Bout, seat: int, taps: Taps) -> None:
    players = bout.state.players
    player = players[seat]
    player["timer"] -= 1
    if taps.x or taps.y:
        player["fighter"] = (int(player["fighter"]) + taps.x) % len(FIGHTERS)
        player["skin"] = min(max(int(player["skin"]) - taps.y, -_MOST_SKINS), _MOST_SKINS)
        bout.announce(Happened.PICK, seat)
    if taps.confirm or taps.skip or player["timer"] <= 0:
        others = [players[other] for other in bout.seats(Status.READY, Status.PLAYING)]
        while any((other["fighter"], other["skin"]) == (player["fighter"], player["skin"]) for other in others):
            player["skin"] += 1
        player["status"] = Status.READY
        bout.announce(Happened.CONFIRM, seat)
        for button in ("punch", "jump"):  # the press is spent, or it would also skip a scene or the map
            bout.state.last[seat][button] = True


def _run_out(player: Record) -> None:
    player["status"], player["timer"] = Status.CONTINUING if player["continues"] else Status.OUT, CONTINUE_TICKS


def _lean(push: int) -> int:
    return (push > FIRM) - (push < -FIRM)
