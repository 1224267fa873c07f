"""Who is ahead, who has finished or dropped out, and when the race is over."""

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import inlined
from funfair.games.racer.motion import knock_out
from funfair.games.racer.state import DT, Happened, Status
from funfair.sim.kernel import emit
from funfair.systems.laps import SECTORS, pass_sector

# Once the winner is home, the rest have this many seconds and this share of the winner's time.
STRAGGLERS_SECONDS, STRAGGLERS_SHARE = 60.0, 0.6
_BEYOND = 1e9  # further than any ship flies


@inlined
def time_laps(ship: Record, seat: int, book: Record, now: float, log: Records) -> None:
    while ship["status"] < Status.FINISHED and pass_sector(ship, ship["distance"], ship["speed"], book["length"], now):
        sector_time = ship["sector_times"][(ship["sectors_done"] - 1) % SECTORS]
        emit(log, Happened.SECTOR, seat, ship["sectors_done"], sector_time)
        if ship["sectors_done"] % SECTORS == 0:
            emit(log, Happened.LAP, seat, ship["sectors_done"] // SECTORS, ship["last_lap"])
            if ship["sectors_done"] == SECTORS * book["laps"]:
                knock_out(ship, Status.FINISHED, book)
                ship["ended"] = ship["lap_began"]
                emit(log, Happened.FINISH, seat, -1, ship["ended"])


@inlined
def rank(ships: Records, standing: Ints) -> None:
    """A stable insertion sort, so that ships that drop out together keep their order."""
    worst = 2 * _BEYOND
    for place in range(len(standing)):
        seat = standing[place]
        merit = _merit(ships[seat])
        worst = min(worst, merit)
        while merit > worst and place and _merit(ships[standing[place - 1]]) < merit:
            standing[place] = standing[place - 1]
            ships[standing[place]]["place"] = place + 1
            place -= 1
        standing[place] = seat
        ships[seat]["place"] = place + 1


@inlined
def _merit(ship: Record) -> float:
    if ship["status"] == Status.FINISHED:
        return _BEYOND - ship["ended"]
    if ship["status"] == Status.OUT:
        return ship["ended"] - _BEYOND
    return ship["distance"]


@inlined
def judge(ships: Records, standing: Ints, book: Record, ticks: int, log: Records) -> bool:
    """Wrecks, drains, eliminates and ranks, `ticks` after the green light. Returns whether the race is over."""
    now = ticks * DT
    running = 0
    for seat in range(len(ships)):
        running += ships[seat]["status"] < Status.FINISHED
    drop_due = book["drop_ticks"] > 0 and ticks % book["drop_ticks"] == 0
    draining = book["deadly"] and now > book["drain_after"]
    field = running
    # From the back, so that when the last ships all run dry together, the leader is the one left.
    for place in range(len(standing) - 1, -1, -1):
        seat = standing[place]
        ship = ships[seat]
        if ship["status"] >= Status.FINISHED:
            continue
        if draining:
            share = book["drain"] * (1 + 2 * place / max(field - 1, 1))
            ship["shield"] = max(ship["shield"] - share * book["models"][ship["model"]]["shield"] * DT, 0)
        if running > 1 and (drop_due or (book["deadly"] and ship["shield"] <= 0)):
            knock_out(ship, Status.OUT, book)
            ship["ended"], drop_due = now, False
            running -= 1
            emit(log, Happened.OUT, seat, -1, now)
        elif ship["shield"] <= 0 and ship["status"] == Status.RACING and not book["deadly"]:
            knock_out(ship, Status.WRECKED, book)
            emit(log, Happened.WRECK, seat, -1, 0.0)

    rank(ships, standing)  # only now, since the ship that led may just have gone out
    leader = ships[standing[0]]
    if book["laps"] == 0:
        if running == 1:
            knock_out(leader, Status.FINISHED, book)
            leader["ended"] = now
            emit(log, Happened.FINISH, standing[0], -1, now)
        return running == 1
    late = leader["status"] == Status.FINISHED and now > leader["ended"] * (1 + STRAGGLERS_SHARE) + STRAGGLERS_SECONDS
    return running == 0 or late or now > book["time_limit"]
