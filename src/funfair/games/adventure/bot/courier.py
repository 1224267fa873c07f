"""Plays a world by its walkthrough, with reflexes for talk, fights and wounds, and races its course."""

import random
from collections.abc import Iterator, Sequence

from funfair.games.adventure.bot import fists, packing
from funfair.games.adventure.bot.deeds import Doer, FoiledError, in_satchel
from funfair.games.adventure.controls import Command
from funfair.games.adventure.guide import Chore, Deed
from funfair.games.adventure.hints import is_seen
from funfair.games.adventure.rules import AdventureRules
from funfair.games.adventure.state import TICK_RATE, Seen
from funfair.games.adventure.turn import apart
from funfair.sim.contract import Commands, Seat, Setup
from funfair.systems.dialogue import GO_ON
from funfair.systems.inventory import Bag

_READING_TICKS = 30  # for which it looks at a page of talk, once that is typed
_LOST_TICKS = 8 * TICK_RATE  # with no way on, before it goes back to its waystone
_STALLED_TICKS = 40 * TICK_RATE  # or in one place


class Courier:
    def __init__(self, rules: AdventureRules, setup: Setup, seats: Sequence[Seat]) -> None:
        self._rules, self._island, self._plays = rules, rules.island, 0 in seats
        self._random = random.Random(setup.seed)
        self._doer: Doer | None = None
        self._plan: Iterator[Command] = iter(())
        self._sorted: Bag | None = None
        self._read = self._foiled = self._stalled = 0
        self._was_at = 0.0, 0.0, 0.0

    def drive(self, seen: Seen, commands: Commands) -> None:
        if self._plays:
            self._doer = doer = self._doer or Doer(self._rules.setting, seen)
            doer.seen = seen
            commands[0] = self._race(doer, seen) if self._rules.racing else self._live(doer, seen)

    def _race(self, doer: Doer, seen: Seen) -> Command:
        if seen.hero.away:
            doer.legs.forget()
        gates = self._island.gates
        gate = gates[min(len(seen.run.splits), len(gates) - 1)]
        return doer.legs.go(seen, gate.at, hurry=self._random.random() < 0.2) or Command()

    def _live(self, doer: Doer, seen: Seen) -> Command:
        if seen.showing.busy:
            return Command(skip=True)
        if seen.talk.busy:
            return self._listen(seen)
        if seen.hero.away:
            doer.legs.forget()
            self._plan = iter(()) if seen.hero.fainted else self._plan
            return Command()
        return self._reflex(doer, seen) or self._carry_on(doer, seen)

    def _listen(self, seen: Seen) -> Command:
        page = self._island.talks.page(seen.talk)
        self._read = self._read + 1 if page and page.typed else 0
        if page is None or self._read < _READING_TICKS:
            return Command()
        self._read = 0
        return Command(reply=1 if page.choices else GO_ON)

    def _reflex(self, doer: Doer, seen: Seen) -> Command | None:
        island = self._island
        if seen.hero.rewinding or doer.legs.is_committed:
            return None
        if seen.bag != self._sorted:
            if order := packing.better_wear(island, seen):
                return in_satchel(order)
            self._sorted = seen.bag
        if order := packing.remedy(island, seen):
            return in_satchel(order)
        if not (roused := fists.hunters(seen)):
            return None
        # Now and then it is too slow, as anyone is.
        if (command := fists.dodge(island, seen, roused)) and self._random.random() < 0.45:
            return command
        if (number := fists.quarry(island, seen, roused)) is None or self._has_stalled(seen):
            return None
        doer.legs.forget()
        return fists.close_in(island, seen, number)

    def _carry_on(self, doer: Doer, seen: Seen) -> Command:
        if self._foiled > _LOST_TICKS or self._has_stalled(seen):
            self._foiled = self._stalled = 0
            return Command(home=True)
        try:
            if (command := next(self._plan, None)) is None:
                self._plan = (command for deed in self._next_deeds(seen) for command in doer.do(deed))
                command = next(self._plan, Command())
        except FoiledError:
            self._foiled += 1
            return Command()
        self._foiled -= self._foiled > 0 and bool(command.east or command.north)
        return command

    def _has_stalled(self, seen: Seen) -> bool:
        self._stalled += 1
        if apart(seen.hero.at, self._was_at) > 6:
            self._was_at, self._stalled = seen.hero.at, 0
        return self._stalled > _STALLED_TICKS

    def _next_deeds(self, seen: Seen) -> Sequence[Deed]:
        """Those of the first chore that is not done. Past the walkthrough, it uses what the compass points at."""
        if chore := next((chore for chore in self._island.chores if not self._is_done(seen, chore)), None):
            return chore.deeds
        steps = [
            step for quest in seen.journal.active() for step in self._island.quests.entry(seen.journal, quest).steps
        ]
        icons, packs = [step.icon for step in steps if not step.done], [band.pack.id for band in self._island.bands]
        deeds = [Deed("fight", icon) for icon in icons if icon in packs]
        return deeds + [Deed("use", icon) for icon in icons if icon in self._island.numbers]

    def _is_done(self, seen: Seen, chore: Chore) -> bool:
        """Any one of its conditions is enough."""
        return any(is_seen(self._island, seen, condition) for condition in chore.until)
