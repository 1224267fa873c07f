"""How foes wake, hunt, attack and give up, and how their shots fly."""

import math
from copy import copy

from funfair.games.adventure.fighting import box_of, turned
from funfair.games.adventure.fixtures import Post
from funfair.games.adventure.hero import hurt
from funfair.games.adventure.land import DRY
from funfair.games.adventure.state import DT, TICK_RATE, Foe, Happened, Mood, Shot
from funfair.games.adventure.tuning import Attack, Volley
from funfair.games.adventure.turn import Turn, apart, bearing
from funfair.sim.kernel import random
from funfair.systems import moves
from funfair.systems.character.solids import spun
from funfair.systems.hitboxes import touches_facing

SHOT_RADIUS = 0.75  # within which it hits her chest
_ATTACKERS = 2  # at once. The rest wait their turn
_COMMITS = 14  # frames before its blow, a foe stops turning
_CHASE = 7.0  # metres past its pack's reach
_WAY_HOME_TICKS = 6 * TICK_RATE


def foe_at(post: Post, health: int) -> Foe:
    x, y, z = post.at
    return Foe(x=x, y=y, z=z, heading=post.heading, health=health, mood=Mood.ASLEEP if health else Mood.DOWN)


def tend_foes(turn: Turn) -> None:
    state = turn.state
    if state.clock % 10 == 0:
        _rouse(turn)
    for number in [*state.awake]:
        foe, post = copy(state.foes[number]), turn.island.posts[number]
        state.foes[number] = foe
        foe.wait -= foe.wait > 0
        if foe.mood == Mood.LEAVING:
            _go_home(turn, number, foe, post)
        elif foe.mood == Mood.REELING:
            _walk(turn, foe, post, *spun(0.0, -0.3 * foe.wait * DT, foe.heading))
            if not foe.wait:
                foe.mood, foe.wait = Mood.HUNTING, 12
        elif foe.move == moves.NO_MOVE:
            _hunt(turn, number, foe, post)
        else:
            _attack(turn, number, foe, post, turn.setting.tuning.attacks[foe.move])
        _jostle(turn, number, foe, post)
    if state.shots:
        state.shots = tuple(filter(None, [_flown(turn, shot) for shot in state.shots]))


def _rouse(turn: Turn) -> None:
    state, at = turn.state, turn.state.body.at
    for band in turn.island.bands:
        beyond, above = apart(at, band.at) - band.pack.reach, abs(at[2] - band.at[2])
        if beyond > 0 and not state.awake:
            continue
        is_gone = beyond > _CHASE or above > 5 or state.hero.away > 0
        is_here = beyond < 0 and above < 3 and not is_gone and turn.post.holds(band.needs)
        for number in band.members:
            mood = state.foes[number].mood
            if is_here and mood in (Mood.ASLEEP, Mood.LEAVING):
                foe = state.foes[number] = copy(state.foes[number])
                foe.mood, foe.wait = Mood.HUNTING, _rest(turn, turn.island.posts[number])
                state.awake += [number] * (mood == Mood.ASLEEP)
                turn.emit(Happened.ALERT, number)
            elif is_gone and mood in (Mood.HUNTING, Mood.REELING):
                foe = state.foes[number] = copy(state.foes[number])
                foe.mood, foe.move, foe.wait = Mood.LEAVING, moves.NO_MOVE, _WAY_HOME_TICKS


def _go_home(turn: Turn, number: int, foe: Foe, post: Post) -> None:
    _face(foe, bearing(foe.at, post.at), 2 * post.kind.turn_rate)
    _walk(turn, foe, post, *spun(0.0, 1.3 * post.kind.speed * DT, bearing(foe.at, post.at)))
    if apart(foe.at, post.at) < 0.3 or not foe.wait:
        # A boss keeps its wounds, so that trying again always gets somewhere.
        turn.state.foes[number] = foe_at(post, foe.health if post.kind.boss else post.kind.health)
        turn.state.awake.remove(number)


def _hunt(turn: Turn, number: int, foe: Foe, post: Post) -> None:
    state, kind, tuning = turn.state, post.kind, turn.setting.tuning
    gap, toward = apart(foe.at, state.body.at), bearing(foe.at, state.body.at)
    _face(foe, toward, kind.turn_rate)
    if not foe.wait and abs(turned(foe.heading, toward)) < 40:
        fit = [n for n in tuning.moves_of[post.look] if tuning.attacks[n].range[0] <= gap <= tuning.attacks[n].range[1]]
        if fit and sum(state.foes[other].move != moves.NO_MOVE for other in state.awake) < _ATTACKERS:
            moves.begin(foe, fit[int(random(state.random) * len(fit))])
            foe.landed = False
            turn.emit(Happened.WIND_UP, number)
            return
    # Small ones circle at a distance until their turn comes.
    likes = kind.keeps + (1.6 if foe.wait > 25 and not kind.heavy else 0.0)
    forward = max(min(gap - likes, 1.0), 0.0 if kind.heavy else -0.6)
    sideways = 0.0 if kind.heavy or forward >= 1 else 0.35 if number % 2 else -0.35
    _walk(turn, foe, post, *spun(sideways * kind.speed * DT, forward * kind.speed * DT, foe.heading))


def _attack(turn: Turn, number: int, foe: Foe, post: Post, attack: Attack) -> None:
    body, build = turn.state.body, turn.setting.character.build
    if foe.frame < attack.first - _COMMITS:
        _face(foe, bearing(foe.at, body.at), post.kind.turn_rate)
    if attack.lunge[0] <= foe.frame < attack.lunge[1]:
        _walk(turn, foe, post, *spun(0.0, attack.lunge[2] * DT, foe.heading))
    if attack.volley and foe.frame == attack.first:
        _shoot(turn, foe, post, attack.volley)
        turn.emit(Happened.SHOOT, number)
    if not foe.landed and (box := box_of(turn.setting.tuning, foe)) is not None:
        target = {"x": body.x, "y": body.y, "z": body.z}
        if touches_facing(box, foe, target, build.radius, build.height):
            foe.landed = hurt(turn, attack.damage, bearing(foe.at, body.at), attack.shove)
    if moves.advance(foe, turn.setting.tuning.chart.moves):
        is_enraged = post.kind.boss and 2 * foe.health < post.kind.health
        foe.wait = _rest(turn, post) // (2 if is_enraged else 1)


def _shoot(turn: Turn, foe: Foe, post: Post, volley: Volley) -> None:
    body, muzzle = turn.state.body, foe.z + 0.75 * post.kind.build.height
    climb = (body.z + 0.9 - muzzle) / max(apart(foe.at, body.at), 3.0)
    for index in range(volley.count):
        east, north = spun(0.0, 1.0, foe.heading + volley.spread * (index - (volley.count - 1) / 2))
        at = foe.x + east * post.kind.build.radius, foe.y + north * post.kind.build.radius, muzzle
        velocity = east * volley.speed, north * volley.speed, climb * volley.speed
        turn.state.shots += (Shot(at, velocity, foe.move, 3 * TICK_RATE),)


def _flown(turn: Turn, shot: Shot) -> Shot | None:
    (x, y, z), (east, north, up), body = shot.at, shot.velocity, turn.state.body
    at, attack = (x + east * DT, y + north * DT, z + up * DT), turn.setting.tuning.attacks[shot.move]
    is_close = math.dist(at, (body.x, body.y, body.z + 0.9)) < SHOT_RADIUS
    if is_close and hurt(turn, attack.damage, bearing(shot.at, at), attack.shove):
        return None
    flies_on = shot.left and turn.setting.world.is_clear(at, turn.state.power.levels)
    return Shot(at, shot.velocity, shot.move, shot.left - 1) if flies_on else None


def _jostle(turn: Turn, number: int, foe: Foe, post: Post) -> None:
    """Foes keep out of each other and of her, but it is she who gives way to a heavy one."""
    state, body, radius, character = turn.state, turn.state.body, post.kind.build.radius, turn.setting.character
    for other in state.awake:
        if other != number and apart(foe.at, state.foes[other].at) < radius + 0.7 and not post.kind.heavy:
            _walk(turn, foe, post, *spun(0.0, 0.04, bearing(state.foes[other].at, foe.at) + number))
    overlap = min(radius + character.build.radius - apart(foe.at, body.at), 0.14)
    if overlap <= 0 or not body.grounded or body.dashing or abs(body.z - foe.z) > 1:
        return
    if post.kind.heavy:
        away = spun(0.0, overlap, bearing(foe.at, body.at))
        body.x, body.y, body.z = character.walk(body.at, *away, state.power.levels, drop=0.3)
    else:
        _walk(turn, foe, post, *spun(0.0, overlap, bearing(body.at, foe.at)))


def _face(foe: Foe, heading: float, rate: float) -> None:
    foe.heading += max(min(turned(foe.heading, heading), rate * DT), -rate * DT)


def _walk(turn: Turn, foe: Foe, post: Post, east: float, north: float) -> None:
    at = turn.setting.walkers[post.look].walk(foe.at, east, north, turn.state.power.levels, drop=0.45)
    if at[2] > DRY:
        foe.paces += apart(at, foe.at)
        foe.x, foe.y, foe.z = at


def _rest(turn: Turn, post: Post) -> int:
    least, most = post.kind.rest
    return round((least + (most - least) * float(random(turn.state.random))) * TICK_RATE)
