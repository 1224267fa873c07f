"""How one ship moves in one tick, by its own command and the track alone."""

import math

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import inlined
from funfair.games.racer.controls import FULL
from funfair.games.racer.course import Kind
from funfair.games.racer.state import DT, Happened, Status
from funfair.sim.kernel import emit
from funfair.systems.riding import cell_index, lap_distance, past_edge, progress_rate, ribbon_offset, turn_rate, wrapped

HALF_WIDTH = 1.0  # of a ship, for touching pads and gates and for clinging to an edge
HALF_ANGLE = HALF_WIDTH / 12  # the same in radians, near enough on any tube
SQUARE = 0.7  # a jump hit at least this square adds two links to the chain
PARADE_HEIGHT = 6.0  # a ship that has finished rises clear of gates and traffic


@inlined
def ride(
    ship: Record,
    command: Record,
    book: Record,
    cells: Records,
    features: Records,
    upcoming: Ints,
    seat: int,
    log: Records,
) -> int:
    """What the rules and a client's prediction both do. Returns the index of a pick-up that it met, or -1."""
    if ship["status"] == Status.OUT and ship["speed"] < 1:
        return -1
    model, start = book["models"][ship["model"]], ship["distance"]
    move(ship, command, model, book, cells, seat, log)
    if ship["status"] != Status.RACING:
        return -1
    return touch_features(ship, start, model, book, features, upcoming, seat, log)


@inlined
def move(ship: Record, command: Record, model: Record, book: Record, cells: Records, seat: int, log: Records) -> None:
    cell = cells[cell_index(cells, book["length"], ship["distance"])]
    if ship["status"] == Status.RACING:
        _drive(ship, command, model, book)
        _fly(ship, book, seat, log)
        if ship["height"] == 0 and past_edge(cell, ship["angle"]) > HALF_WIDTH:
            knock_out(ship, Status.FALLING, book)
            ship["shield"] = max(ship["shield"] - book["fall_damage"], 0)
            emit(log, Happened.FALL, seat, -1, 0.0)
    elif ship["status"] == Status.FINISHED:
        ship["speed"] += (model["cruise"] - ship["speed"]) * DT
        ship["drift"] -= ship["drift"] * 3 * DT
        ship["height"] += (PARADE_HEIGHT - ship["height"]) * 2 * DT
    else:
        _tumble(ship, model, book, cell, seat, log)
    ship["distance"] += ship["speed"] * progress_rate(cell, ship["angle"]) * DT
    ship["angle"] = wrapped(ship["angle"] + ship["drift"] * turn_rate(cell) * DT, math.tau)


@inlined
def _run_down(timer: float) -> float:
    """It ends within half a tick of zero, so that no rounding decides which tick that is."""
    return timer - DT if timer > 1.5 * DT else 0.0


@inlined
def _drive(ship: Record, command: Record, model: Record, book: Record) -> None:
    steer = max(command["steer"] * (1 / FULL), -1.0)
    throttle, brake = max(command["throttle"] * (1 / FULL), 0.0), max(command["brake"] * (1 / FULL), 0.0)
    airborne = ship["height"] > 0

    if ship["chain"] and not airborne:
        ship["chain_timer"] = _run_down(ship["chain_timer"])
        if ship["chain_timer"] == 0:
            ship["chain"] -= 1
            ship["chain_timer"] = book["chain_fade"]

    # A boost needs some shield in hand to begin, or an empty one would stutter on and off as it mends.
    reserve = book["boost_floor"] * (1 if ship["boosting"] else 2)
    ship["boosting"] = command["boost"] and brake == 0 and ship["shield"] - book["boost_cost"] * DT >= reserve
    ship["calm_timer"] = _run_down(ship["calm_timer"])
    ship["grace_timer"] = _run_down(ship["grace_timer"])
    if ship["boosting"]:
        throttle = 1.0
        ship["shield"] -= book["boost_cost"] * DT
        ship["calm_timer"] = book["calm"]
    elif ship["calm_timer"] == 0 and not book["deadly"]:
        ship["shield"] = min(ship["shield"] + model["regeneration"] * DT, model["shield"])

    chained = (model["top"] - model["cruise"]) * ship["chain"] / book["chain_links"]
    wanted = model["cruise"] + chained + book["draft_speed"] * ship["draft"] + book["boost_speed"] * ship["boosting"]
    wanted = min(wanted, model["top"]) * throttle * (1 - brake)
    rate = book["drag"] if wanted < ship["speed"] else model["thrust"] * (2 if ship["boosting"] else 1)
    speed = ship["speed"] + ((wanted - ship["speed"]) * rate - book["brake"] * brake) * DT
    ship["speed"] = min(max(speed, -book["reverse"]), model["top"])

    bite = min(0.3 + abs(ship["speed"]) * 0.0125, 1.0)
    response = model["response"] * (0.4 if airborne else 1.0)
    ship["drift"] += (steer * model["agility"] * bite - ship["drift"]) * response * DT


@inlined
def _fly(ship: Record, book: Record, seat: int, log: Records) -> None:
    if ship["height"] > 0:
        ship["climb"] -= book["gravity"] * DT
        ship["height"] += ship["climb"] * DT
        if ship["height"] <= 0:
            emit(log, Happened.LAND, seat, -1, -ship["climb"])
            ship["height"] = ship["climb"] = 0


@inlined
def _tumble(ship: Record, model: Record, book: Record, cell: Record, seat: int, log: Records) -> None:
    ship["speed"] -= ship["speed"] * 2 * DT
    ship["drift"] -= ship["drift"] * 2 * DT
    if ship["status"] == Status.FALLING:
        ship["climb"] -= 0.5 * book["gravity"] * DT
        ship["height"] += ship["climb"] * DT
    if ship["status"] == Status.OUT:
        return
    ship["respawn_timer"] = _run_down(ship["respawn_timer"])
    if ship["respawn_timer"] == 0:
        if cell["ribbons"]:
            ship["angle"] -= ribbon_offset(cell, ship["angle"])
        if ship["shield"] <= 0 and not book["deadly"]:
            ship["shield"] = model["shield"] / 2
        ship["status"], ship["speed"], ship["grace_timer"] = Status.RACING, book["respawn_speed"], book["grace"]
        ship["height"] = ship["climb"] = ship["drift"] = 0
        emit(log, Happened.RESPAWN, seat, -1, 0.0)


@inlined
def knock_out(ship: Record, status: int, book: Record) -> None:
    """Takes the controls away, until a respawn or for good."""
    ship["status"], ship["respawn_timer"] = status, book["respawn_delay"]
    ship["chain"], ship["draft"], ship["boosting"] = 0, 0, False


@inlined
def hurt(ship: Record, damage: float, book: Record) -> None:
    if ship["grace_timer"] == 0:
        ship["shield"] = max(ship["shield"] - damage, 0)
        ship["calm_timer"] = book["calm"]


@inlined
def touch_features(
    ship: Record, start: float, model: Record, book: Record, features: Records, upcoming: Ints, seat: int, log: Records
) -> int:
    """Applies what the ship drove over since it was at `start`. Returns the index of a pick-up among it, or -1."""
    pickup = -1
    along = lap_distance(start, book["length"])
    end = along + ship["distance"] - start
    first = upcoming[cell_index(upcoming, book["length"], start)]
    for counted in range(first, first + len(features)):
        index = counted if counted < len(features) else counted - len(features)
        feature = features[index]
        at = feature["along"] + (book["length"] if index != counted else 0)
        if at > end:
            break
        off_centre = abs(wrapped(ship["angle"] - feature["angle"], math.tau)) / (feature["half"] + HALF_ANGLE)
        reach = book["gate_height"] if feature["kind"] == Kind.GATE else HALF_WIDTH
        if at <= along or off_centre > 1 or ship["height"] > reach:
            continue
        if feature["kind"] == Kind.PAD:
            _speed_up(ship, 1, book["pad_kick"], model, book)
            emit(log, Happened.PAD, seat, index, ship["chain"])
        elif feature["kind"] == Kind.JUMP:
            squareness = (1 - off_centre * off_centre) * max(1 - abs(ship["drift"]) / 50, 0.0)
            ship["climb"] = book["least_lift"] + (book["most_lift"] - book["least_lift"]) * squareness
            ship["height"] += ship["climb"] * DT
            _speed_up(ship, 2 if squareness >= SQUARE else 1, book["jump_kick"] * squareness, model, book)
            emit(log, Happened.JUMP, seat, index, squareness)
        elif feature["kind"] == Kind.PICKUP:
            pickup = index
        elif ship["grace_timer"] == 0:
            ship["speed"] *= model["gate_keeps"]
            ship["chain"] = 0
            hurt(ship, book["gate_damage"], book)
            emit(log, Happened.GATE, seat, index, 0.0)
    return pickup


@inlined
def _speed_up(ship: Record, links: int, kick: float, model: Record, book: Record) -> None:
    ship["chain"] = min(ship["chain"] + links, book["chain_links"])
    ship["chain_timer"] = book["chain_hold"]
    ship["speed"] = min(ship["speed"] + kick, model["top"])
