"""Gets the bot from here to there: on foot, by jumps and springs, and on ferries."""

import math
from functools import lru_cache

import numpy as np

from funfair.base.arrays import Floats
from funfair.games.adventure.controls import Command
from funfair.games.adventure.island import Island
from funfair.games.adventure.state import HeroSeen, Seen
from funfair.games.adventure.turn import apart
from funfair.systems.character import Character, Point, World
from funfair.systems.circuits import Door
from funfair.systems.navigation import Link, Navigation, Waypoint

_HAZARD_COST = 4.0
_PATIENCE = 90  # ticks without getting any nearer, before it looks for another way


@lru_cache(3)
def navigation_of(island: Island) -> Navigation:
    def cost(points: Floats) -> Floats:
        costs = np.where(points[:, 2] < 0, np.inf, 1.0)
        discs = [(hazard.at, hazard.radius, _HAZARD_COST) for hazard in island.hazards]
        discs += [(thing.at, 1.6, 30.0) for thing in island.things if thing.kind == "spring"]
        for at, radius, more in discs:
            costs[np.linalg.norm(points - at, axis=1) < radius + 0.5] += more
        return costs

    doors = [id for id, part in island.circuit.parts.items() if part.kind == "door"]
    return Navigation(_surveyor(island), doors, island.links, cost)


def _surveyor(island: Island) -> Character:
    return Character(World(island.ground, [*island.solids, *island.bulk]), island.tuning.file.movement)


def toward(hero: HeroSeen, at: Point, speed: float = 1.0) -> Command:
    gap = max(apart(hero.at, at), 1e-6)
    return Command().steered((at[0] - hero.x) / gap * speed, (at[1] - hero.y) / gap * speed)


class Legs:
    def __init__(self, island: Island, character: Character) -> None:
        self._island, self._character, self._navigation = island, character, navigation_of(island)
        self._goal: Point | None = None
        self._route: list[Waypoint] = []
        self._nearest, self._waited, self._has_leapt, self._last = math.inf, 0, False, Command()

    @property
    def is_committed(self) -> bool:
        """To a jump or a ride."""
        return bool(self._route) and self._route[0].link is not None

    def forget(self) -> None:
        self._goal, self._route, self._nearest, self._waited, self._has_leapt = None, [], math.inf, 0, False

    def go(self, seen: Seen, goal: Point, hurry: bool = False) -> Command | None:
        """None if there is no way."""
        hero = seen.hero
        if hero.grounded and (goal != self._goal or self._waited > _PATIENCE):
            self.forget()
            if (route := self._navigation.route(hero.at, goal, self._opened(seen))) is None:
                return self._rejoin(seen)
            self._goal, self._route = goal, [*route, Waypoint(goal)]
        if not self._route:
            return Command()
        while len(self._route) > 1 and self._has_reached(hero, *self._route[:2]):
            self._route, self._nearest, self._waited, self._has_leapt = self._route[1:], math.inf, 0, False
        at, link = self._route[0]
        gap = apart(hero.at, at)
        self._nearest, self._waited = (gap, 0) if gap < self._nearest - 0.05 else (self._nearest, self._waited + 1)
        self._last = self._walk(hero, at, gap, hurry) if link is None else self._cross(seen, link)
        return self._last

    def can_reach(self, seen: Seen, goal: Point) -> bool:
        return self._navigation.connects(seen.hero.at, goal, self._opened(seen))

    def _opened(self, seen: Seen) -> set[str]:
        return {id for id, level in seen.levels.items() if level == 1 or self._is_running(seen, id)}

    def _is_running(self, seen: Seen, id: str) -> bool:
        """A ferry, or a door that will be open by the time that she is there."""
        part = self._island.circuit.parts[id]
        return self._island.is_powered(seen.live, id) and not (isinstance(part, Door) and part.seconds > 1)

    def _rejoin(self, seen: Seen) -> Command | None:
        """Routes know nothing of solids that move, so from one of those she first makes for an end of its link."""
        at = seen.hero.at
        links = [link for link in self._island.links if link.needs or link.by]
        link = min(links, key=lambda link: apart(at, link.start) + apart(at, link.end), default=None)
        if link is None or self._navigation.spot_near(at) is not None:
            return None
        return self._cross(seen, link)

    def _has_reached(self, hero: HeroSeen, here: Waypoint, onward: Waypoint) -> bool:
        if here.link:
            return hero.grounded and apart(hero.at, here.at) < 1.2 and abs(hero.z - here.at[2]) < 1
        is_sprung = onward.link is not None and onward.link.kind == "spring" and hero.vz > 10
        near = 0.4 + 0.04 * math.hypot(hero.vx, hero.vy) + 0.5 * (onward.link is not None)
        return is_sprung or (apart(hero.at, here.at) < near and abs(hero.z - here.at[2]) < 1.5)

    def _walk(self, hero: HeroSeen, at: Point, gap: float, hurry: bool) -> Command:
        command = toward(hero, at, min(gap + 0.2, 1.0) if len(self._route) == 1 else 1.0)
        if hero.grounded and self._waited > _PATIENCE / 2 and at[2] < hero.z + 2:
            return command._replace(jump=self._waited % 20 < 15)
        is_slow = math.hypot(hero.vx, hero.vy) < 10
        return command._replace(dash=hurry and gap > 5 and hero.grounded and hero.can_dash and is_slow)

    def _cross(self, seen: Seen, link: Link) -> Command:
        hero = seen.hero
        if link.kind == "ride":
            return self._ride(seen, link)
        if not hero.grounded:
            self._has_leapt = True
            return self._fly(hero, link.end) if link.kind != "walk" else toward(hero, link.end)
        if self._has_leapt and abs(hero.z - link.end[2]) > 1:  # it has missed
            self._waited = _PATIENCE + 1
        if link.kind != "jump":
            return toward(hero, link.start if link.kind == "spring" and not self._has_leapt else link.end)
        gap = max(apart(hero.at, link.end), 1e-6)
        east, north = (link.end[0] - hero.x) / gap, (link.end[1] - hero.y) / gap
        floor = self._character.floor_under(hero.x + 0.5 * east, hero.y + 0.5 * north, hero.z + 0.5, seen.levels)
        is_time = floor < hero.z - 0.4 or (link.end[2] > hero.z + 0.4 and gap < 3.6)
        return toward(hero, link.end)._replace(jump=is_time and not self._last.jump)

    def _fly(self, hero: HeroSeen, end: Point) -> Command:
        """Steers so as to be over the end as she comes down, and dashes if she would fall short."""
        movement, gap = self._character.movement, apart(hero.at, end)
        fall = math.sqrt(max(hero.vz**2 + 2 * movement.gravity * (hero.z - end[2]), 0.0))
        reach = movement.run_speed * max((hero.vz + fall) / movement.gravity, 0.05)
        is_short = gap > reach + 0.9 and gap > 2.6
        return toward(hero, end, min(gap / reach, 1.0))._replace(jump=True, dash=is_short and hero.vz < 0.5)

    def _ride(self, seen: Seen, link: Link) -> Command:
        hero, ferry = seen.hero, next(solid for solid in self._island.solids if solid.id == link.by)
        x, y, z, _ = ferry.pose(seen.levels[link.by])
        deck, self._waited = (x, y, z + ferry.size[2]), 0
        docked = min(link.start, link.end, key=lambda end: apart(end, deck)) if seen.levels[link.by] % 1 == 0 else None
        is_aboard = apart(hero.at, deck) < ferry.size[0] / 2 + 0.3
        is_across = not is_aboard and apart(hero.at, link.end) < apart(hero.at, link.start)
        if is_across or (is_aboard and docked == link.end):
            return toward(hero, link.end)
        target = deck if is_aboard or docked == link.start else link.start
        return toward(hero, target, min(apart(hero.at, target), 1.0))
