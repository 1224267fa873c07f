"""How the bot fights: it strikes when it is close, and dashes through what it sees coming."""

import math

from funfair.games.adventure.bot.legs import toward
from funfair.games.adventure.controls import Command
from funfair.games.adventure.fighting import GUARD_ARC, turned
from funfair.games.adventure.island import Island
from funfair.games.adventure.state import Mood, Seen
from funfair.games.adventure.turn import apart, bearing
from funfair.systems.character.solids import spun
from funfair.systems.moves import NO_MOVE

STAFF = 2.0  # metres past a foe's radius, from which a lunge reaches it
_NOTICE = 12.0
_ROUSED = Mood.HUNTING, Mood.REELING


def hunters(seen: Seen) -> list[int]:
    return [number for number, foe in enumerate(seen.foes) if foe.mood in _ROUSED]


def is_shielded(island: Island, seen: Seen, number: int) -> bool:
    shield = island.bands[island.posts[number].band].pack.shield
    return bool(shield) and not island.is_powered(seen.live, shield)


def quarry(island: Island, seen: Seen, roused: list[int]) -> int | None:
    """The nearest foe that is after her and can be hurt."""
    gaps = {
        number: apart(seen.hero.at, seen.foes[number].at)
        for number in roused
        if abs(seen.foes[number].z - seen.hero.z) < 2.5 and not is_shielded(island, seen, number)
    }
    nearest = min(gaps, key=gaps.__getitem__, default=None)
    return nearest if nearest is not None and gaps[nearest] < _NOTICE else None


def close_in(island: Island, seen: Seen, number: int) -> Command:
    hero, foe, kind = seen.hero, seen.foes[number], island.posts[number].kind
    if not hero.grounded:
        return toward(hero, foe.at)._replace(jump=True, attack=hero.vz < 2)
    if apart(hero.at, foe.at) > kind.build.radius + STAFF:
        return toward(hero, foe.at)
    is_guarded = kind.guards and foe.move == NO_MOVE and abs(turned(foe.heading, bearing(foe.at, hero.at))) < GUARD_ARC
    if is_guarded:  # it comes down on the shield from above
        return toward(hero, foe.at)._replace(jump=hero.move == NO_MOVE and seen.tick % 4 > 0)
    return Command(attack=seen.tick % 6 == 0)


def dodge(island: Island, seen: Seen, roused: list[int]) -> Command | None:
    hero = seen.hero
    if not hero.can_dash or not hero.grounded or hero.grace > 12:
        return None
    for number in roused:
        foe = seen.foes[number]
        attack = island.tuning.attacks[foe.move]
        if foe.move != NO_MOVE and attack.boxes and 0 < attack.first - foe.frame <= 3:
            reach = attack.boxes[0].reach[1] + attack.lunge[2] * max(attack.lunge[1] - foe.frame, 0) / 60 + 0.8
            if apart(hero.at, foe.at) < reach:
                return _dash(island, seen, bearing(hero.at, foe.at) + 70)
    for shot in seen.shots:
        soon = tuple(place + speed * 0.1 for place, speed in zip(shot.at, shot.velocity, strict=True))
        if math.dist(soon, (hero.x, hero.y, hero.z + 0.9)) < 1.1:
            return _dash(island, seen, bearing(hero.at, shot.at) + 50)
    return None


def _dash(island: Island, seen: Seen, heading: float) -> Command | None:
    """That way, or the opposite one, whichever ends on level ground."""
    hero = seen.hero
    for east, north in (spun(0.0, 1.0, heading), spun(0.0, -1.0, heading)):
        if abs(island.ground.height_at(hero.x + 5 * east, hero.y + 5 * north) - hero.z) < 1.5:
            return Command(dash=True).steered(east, north)
    return None
