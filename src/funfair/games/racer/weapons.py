"""Missiles, mines and shield bursts."""

import math

from funfair.base.arrays import Record, Records
from funfair.base.jit import inlined
from funfair.games.racer.motion import hurt
from funfair.games.racer.state import DT, Happened, Status, Weapon
from funfair.sim.kernel import emit
from funfair.systems.riding import cell_index, wrapped

MISSILE_LIFE, MINE_LIFE = 3.0, 40.0
MISSILE_SIGHT = 450.0
MISSILE_AGILITY = 2.6  # radians a second, so that a late swerve can shake one off
ARMING = 1.0  # seconds before a mine can hurt the ship that laid it
TRIGGER = 3.2  # metres
BURST_SHOVE = 35.0


@inlined
def fire(seat: int, ships: Records, shots: Records, book: Record, cells: Records, log: Records) -> None:
    ship = ships[seat]
    weapon, ship["weapon"] = ship["weapon"], Weapon.NONE
    emit(log, Happened.FIRE, seat, -1, weapon)
    if weapon == Weapon.BURST:
        _burst(seat, ships, shots, book, cells, log)
        return
    shot = shots[2 * seat + (weapon == Weapon.MINE)]
    shot["angle"], shot["target"] = ship["angle"], -1
    shot["speed"] = 0.0 if weapon == Weapon.MINE else book["missile_speed"]
    if weapon == Weapon.MINE:
        shot["distance"], shot["life"] = ship["distance"] - 6, MINE_LIFE
        return
    shot["distance"], shot["life"] = ship["distance"] + 3, MISSILE_LIFE
    nearest = MISSILE_SIGHT
    for other in range(len(ships)):
        gap = wrapped(ships[other]["distance"] - ship["distance"], book["length"])
        if 8 < gap < nearest and ships[other]["status"] == Status.RACING:
            nearest, shot["target"] = gap, other


@inlined
def move_shots(ships: Records, shots: Records, book: Record, cells: Records, log: Records) -> None:
    for index in range(len(shots)):
        shot = shots[index]
        if shot["life"] <= 0:
            continue
        owner, is_mine, speed = index // 2, index % 2 == 1, shot["speed"]
        shot["life"] -= DT
        shot["distance"] += speed * DT
        if shot["target"] >= 0:
            error = wrapped(ships[shot["target"]]["angle"] - shot["angle"], math.tau)
            shot["angle"] += min(max(error, -MISSILE_AGILITY * DT), MISSILE_AGILITY * DT)
        radius = cells[cell_index(cells, book["length"], shot["distance"])]["radius"]
        for seat in range(len(ships)):
            ship = ships[seat]
            swept = TRIGGER + abs(speed - ship["speed"]) * DT / 2
            if abs(wrapped(ship["distance"] - shot["distance"], book["length"])) > swept:
                continue
            spared = seat == owner and (not is_mine or shot["life"] > MINE_LIFE - ARMING)
            side = wrapped(ship["angle"] - shot["angle"], math.tau) * radius
            if not spared and ship["status"] == Status.RACING and math.hypot(side, ship["height"]) < TRIGGER:
                shot["life"] = 0
                if is_mine:
                    _hit(ship, seat, owner, Weapon.MINE, book["mine_damage"], book, log)
                else:
                    _hit(ship, seat, owner, Weapon.MISSILE, book["missile_damage"], book, log)
                break


@inlined
def _burst(seat: int, ships: Records, shots: Records, book: Record, cells: Records, log: Records) -> None:
    ship = ships[seat]
    ship["grace_timer"] = book["grace"]
    radius = cells[cell_index(cells, book["length"], ship["distance"])]["radius"]
    for other in range(len(ships)):
        rival = ships[other]
        side = wrapped(rival["angle"] - ship["angle"], math.tau) * radius
        near = math.hypot(wrapped(rival["distance"] - ship["distance"], book["length"]), side) < book["burst_reach"]
        if near and rival["status"] == Status.RACING and rival["grace_timer"] == 0:
            rival["drift"] += math.copysign(BURST_SHOVE, side)
            _hit(rival, other, seat, Weapon.BURST, book["burst_damage"], book, log)
    for index in range(len(shots)):
        if abs(wrapped(shots[index]["distance"] - ship["distance"], book["length"])) < 3 * book["burst_reach"]:
            shots[index]["life"] = 0


@inlined
def _hit(ship: Record, seat: int, owner: int, weapon: Weapon, damage: float, book: Record, log: Records) -> None:
    if ship["grace_timer"] == 0:
        ship["speed"] *= book["hit_keeps"]
        ship["chain"] = 0
        hurt(ship, damage, book)
        emit(log, Happened.HIT, seat, owner + 128 * (weapon.value - 1), weapon.value)
