"""The hero's staff."""

import math
from copy import copy

from funfair.games.adventure.state import Drop, Foe, Happened, Mood, Mover
from funfair.games.adventure.tuning import Attack, Tuning
from funfair.games.adventure.turn import Turn, apart, bearing, leave
from funfair.systems import moves
from funfair.systems.character.solids import spun
from funfair.systems.events import Effect
from funfair.systems.hitboxes import active_box, touches_facing

GUARD_ARC = 65.0  # degrees to each side of its front, which a shield covers
_AIM_RANGE = 4.0


def swing(turn: Turn, pressed: bool) -> None:
    hero, body, tuning = turn.state.hero, turn.state.body, turn.setting.tuning
    if pressed:
        moves.press(hero, 0)
    if hero.move == moves.NO_MOVE and not hero.wish_left:
        return
    wanted = int(moves.next_move(hero, tuning.chart.moves, tuning.chart.openers[0, int(not body.grounded)]))
    if wanted != moves.NO_MOVE and not (body.knocked or body.dashing):
        moves.begin(hero, wanted)
        hero.struck = []
        _aim(turn)
        turn.emit(Happened.SWING, wanted)
    if hero.move != moves.NO_MOVE:
        _carry_through(turn, tuning.attacks[hero.move])
    moves.advance(hero, tuning.chart.moves)


def box_of(tuning: Tuning, mover: Mover) -> object:
    """The hit box that is out now, or None."""
    attack, boxes = tuning.attacks[mover.move], tuning.boxes[mover.move]
    index = active_box(boxes, mover.frame) if attack.first <= mover.frame <= attack.last else -1
    return boxes[index] if index >= 0 else None


def turned(start: float, end: float) -> float:
    """The degrees from one heading to another, by the short way."""
    return math.remainder(end - start, 360)


def _aim(turn: Turn) -> None:
    body, posts = turn.state.body, turn.island.posts
    gaps = {n: apart(body.at, turn.state.foes[n].at) - posts[n].kind.build.radius for n in turn.state.awake}
    if gaps and gaps[nearest := min(gaps, key=gaps.__getitem__)] < _AIM_RANGE:
        body.heading += turned(body.heading, bearing(body.at, turn.state.foes[nearest].at))


def _carry_through(turn: Turn, attack: Attack) -> None:
    state, hero, body = turn.state, turn.state.hero, turn.state.body
    start, end, speed = attack.lunge
    if start <= hero.frame < end:
        east, north = spun(0.0, speed, body.heading)
        # She never lunges off a brink.
        is_safe = turn.setting.character.floor_under(body.x + east / 4, body.y + north / 4, body.z + 1, {}) > body.z - 1
        body.vx, body.vy = (east, north) if is_safe else (0.0, 0.0)
    if attack.dive and hero.frame == attack.first and not body.grounded:
        body.vz = -attack.dive
    if (box := box_of(turn.setting.tuning, hero)) is None:
        return
    owner = {"x": body.x, "y": body.y, "z": body.z, "heading": body.heading}
    for number in [*state.awake]:
        build = turn.island.posts[number].kind.build
        if number not in hero.struck and touches_facing(box, owner, state.foes[number], build.radius, build.height):
            hero.struck.append(number)
            state.foes[number] = copy(state.foes[number])
            _strike(turn, number, state.foes[number], attack)


def _strike(turn: Turn, number: int, foe: Foe, attack: Attack) -> None:
    state, post = turn.state, turn.island.posts[number]
    shield, toward = turn.island.bands[post.band].pack.shield, bearing(foe.at, state.body.at)
    guarded = post.kind.guards and foe.move == moves.NO_MOVE and abs(turned(foe.heading, toward)) < GUARD_ARC
    if (guarded and not attack.breaks_guard) or (shield and not turn.island.is_powered(state.live, shield)):
        turn.emit(Happened.BLOCKED, number)
        return
    damage = round(attack.damage * turn.perk("power"))
    foe.health, state.freeze = max(foe.health - damage, 0), 3
    turn.emit(Happened.HIT, number, damage)
    if not foe.health:
        _fell(turn, number, foe)
    elif not post.kind.heavy:
        foe.mood, foe.move, foe.wait = Mood.REELING, moves.NO_MOVE, 10 + round(2 * attack.shove)
        foe.heading += turned(foe.heading, toward)


def _fell(turn: Turn, number: int, foe: Foe) -> None:
    state, post = turn.state, turn.island.posts[number]
    band, foe.mood, foe.move, state.freeze = turn.island.bands[post.band], Mood.DOWN, moves.NO_MOVE, 6
    state.awake.remove(number)
    turn.emit(Happened.DEFEATED, number)
    turn.post.send([Effect("defeated", post.look)])
    if post.kind.boss:  # it stays in the story, which needs to know where
        (foe.x, foe.y, foe.z), foe.heading, state.shots = post.at, post.heading, ()
    if not any(state.foes[member].health for member in band.members):
        if band.pack.leaves:
            leave(state, Drop(band.pack.leaves, 1, foe.at))
        turn.post.send([Effect("destroyed", band.pack.id), *band.effects])
