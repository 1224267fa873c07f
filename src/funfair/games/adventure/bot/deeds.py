"""Each verb of a walkthrough, as a generator of commands. It ends when the deed is done, or raises FoiledError."""

import math
from collections.abc import Iterator

from funfair.games.adventure.bot import fists, packing
from funfair.games.adventure.bot.legs import Legs, toward
from funfair.games.adventure.controls import Command
from funfair.games.adventure.guide import Deed
from funfair.games.adventure.state import TICK_RATE, Seen
from funfair.games.adventure.things import ARM
from funfair.games.adventure.turn import Setting, apart
from funfair.systems.character import Point
from funfair.systems.inventory import Act, Order, Refusal

_STAND_OFF = 1.6


class FoiledError(Exception):
    """The chore must begin again."""


class Doer:
    def __init__(self, setting: Setting, seen: Seen) -> None:
        self._island, self._character, self.seen = setting.island, setting.character, seen
        self.legs = Legs(setting.island, setting.character)

    def do(self, deed: Deed) -> Iterator[Command]:
        verbs = {"use": self._use, "visit": self._visit, "rewind": self._rewind, "fight": self._fight}
        if deed.verb == "get":
            return self._get(deed.name, deed.amount)
        return self._equip(deed.name) if deed.verb == "equip" else verbs[deed.verb](deed.name)

    def step_toward(self, goal: Point, hurry: bool = False) -> Command:
        if (command := self.legs.go(self.seen, goal, hurry)) is None:
            raise FoiledError
        return command

    def _visit(self, id: str) -> Iterator[Command]:
        at = self._island.things[self._island.numbers[id]].at
        while math.dist(self.seen.hero.at, at) > 0.9 or not self.seen.hero.grounded:
            yield self.step_toward(at)

    def _use(self, id: str) -> Iterator[Command]:
        number = self._island.numbers[id]
        thing = self._island.things[number]
        if thing.kind == "charger" and self.seen.hero.charged:
            return
        beside = self._beside(thing.at)
        while self.seen.focus != number or not self.seen.hero.grounded:
            is_spent = self.seen.spent[number] and thing.kind != "tablet"
            if is_spent or (thing.kind == "generator" and not self.seen.hero.charged):
                raise FoiledError
            is_there = apart(self.seen.hero.at, thing.at) < _STAND_OFF + 0.4 and not self.legs.is_committed
            is_level = abs(self.seen.hero.z - thing.at[2]) < ARM
            yield toward(self.seen.hero, thing.at) if is_there and is_level else self.step_toward(beside)
        yield Command(use=True)
        yield Command()

    def _beside(self, at: Point) -> Point:
        """Where to stand to use something."""
        places = [at]
        for turn in (spoke * math.tau / 8 for spoke in range(8)):
            x, y = at[0] + _STAND_OFF * math.cos(turn), at[1] + _STAND_OFF * math.sin(turn)
            place = x, y, self._character.floor_under(x, y, at[2] + 0.7, {})
            if place[2] > at[2] - 0.7 and self._character.fits(place, {}):
                places.append(place)
        return min(places[1:] or places, key=lambda place: apart(place, self.seen.hero.at))

    def _rewind(self, id: str) -> Iterator[Command]:
        """Goes back until she stands as high as that thing."""
        level = self._island.things[self._island.numbers[id]].at[2]
        yield Command(rewind=True)
        while self.seen.hero.rewinding and not self._stands_at(level):
            yield Command(rewind=True)
        yield Command()
        self.legs.forget()
        if self.seen.hero.z < level - 0.5:
            raise FoiledError

    def _stands_at(self, level: float) -> bool:
        hero = self.seen.hero
        return hero.doing < 2 and hero.z > level - 0.5 and self._island.ground.height_at(hero.x, hero.y) > level - 0.5

    def _fight(self, id: str) -> Iterator[Command]:
        """Walks up to each of a pack. The blows are a reflex."""
        band = next(band for band in self._island.bands if band.pack.id == id)
        for number in band.members:
            goal = self.seen.foes[number].at
            while (foe := self.seen.foes[number]).health:
                if fists.is_shielded(self._island, self.seen, number):
                    raise FoiledError
                goal = foe.at if apart(goal, foe.at) > 4 else goal
                yield self.step_toward(goal)

    def _get(self, item: str, count: int) -> Iterator[Command]:
        items = self._island.items
        while items.count(self.seen.bag, item) < count:
            need = packing.next_need(self._island, self.seen, item)
            is_full = isinstance(need, Order) and items.preview(self.seen.bag, need) == Refusal.NO_ROOM
            if is_full or self.seen.bag.waiting:
                yield in_satchel(packing.make_room(self._island, self.seen, item))
            elif isinstance(need, Order):
                yield in_satchel(need)
            else:
                yield from self._gather(need, item)

    def _gather(self, supply: str, wanted: str) -> Iterator[Command]:
        island, seen = self._island, self.seen
        sources = [
            (n, thing) for n, thing in enumerate(island.things) if (thing.kind, thing.item) == ("supply", supply)
        ]
        ripe = [thing for number, thing in sources if not seen.spent[number]]
        ripe = [thing for thing in ripe if self.legs.can_reach(seen, self._beside(thing.at))]
        if not ripe:  # it waits for one to grow back
            yield from [Command()] * TICK_RATE
            return
        nearest = min(ripe, key=lambda thing: apart(thing.at, seen.hero.at))
        yield from self._use(nearest.id)
        if not self.seen.spent[island.numbers[nearest.id]]:
            yield in_satchel(packing.make_room(island, self.seen, wanted))

    def _equip(self, item: str) -> Iterator[Command]:
        items = self._island.items
        while not items.wearing(self.seen.bag, item):
            if not items.count(self.seen.bag, item):
                raise FoiledError
            order = Order(Act.EQUIP, next((stack.key for stack in items.find(self.seen.bag, item)), 0))
            is_refused = items.preview(self.seen.bag, order)
            yield in_satchel(packing.make_room(self._island, self.seen, item) if is_refused else order)


def in_satchel(order: Order) -> Command:
    return Command(still=True).ordering(order)
