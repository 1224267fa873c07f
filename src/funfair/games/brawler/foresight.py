"""Online, shows a player's own blow landing in the frame in which it touches, and not a round trip later."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np

from funfair.base.arrays import Record, Records
from funfair.games.brawler.state import MOST_SEATS, TICK_RATE, Phase, Pose, Seen
from funfair.games.brawler.strikes import is_exposed
from funfair.sim.contract import Event, Frame
from funfair.systems.hitboxes import active_box, touches

_PATIENCE = 3 * TICK_RATE // 2  # ticks, after which the server is taken to have seen a miss
_DOUBT = TICK_RATE // 3


class Foresight:
    """It changes only which frame a `hit` event comes in. Health, reeling and hit-stop are still the server's."""

    def __init__(self, books: Records) -> None:
        self._book = books[0]
        self._owed: list[Event] = []  # shown, and not yet reported
        self._spent: dict[tuple[int, int, int], int] = {}  # by seat, target and box: the tick at which its move ends

    def events(self, frame: Frame[Seen], own: Collection[int]) -> Sequence[Event]:
        """The frame's events, with hits by the seats in `own` brought forward."""
        seen, events = frame.after, []
        self._owed = [hit for hit in self._owed if seen.tick - hit.tick < _PATIENCE]
        self._spent = {blow: end for blow, end in self._spent.items() if seen.tick <= end}
        for event in frame.events:
            if event.kind != "hit" or event.seat not in own:
                events.append(event)
            elif shown := [hit for hit in self._owed if (hit.seat, hit.other) == (event.seat, event.other)]:
                self._owed.remove(shown[0])
            else:
                events.append(event)
                self._spend(seen, event.seat, event.other)
        for seat in own if seen.match["phase"].item() == Phase.FIGHT else ():
            if (row := self._box_of(seen.fighters[seat])) >= 0:
                box = self._book["hits"][row]
                # Until the last blow is reported, its hit-stop and push are missing from the picture.
                unsure = {hit.other for hit in self._owed if hit.seat == seat and seen.tick - hit.tick < _DOUBT}
                for number in self._touched(seen, seat, box):
                    if number not in unsure and self._spend(seen, seat, number):
                        self._owed.append(Event(seen.tick, number, "hit", seat, number, float(box["damage"])))
                        events.append(self._owed[-1])
        return events

    def _box_of(self, body: Record) -> int:
        if body["move"] < 0:
            return -1
        move = self._book["moves"][body["move"]]
        box = active_box(self._book["hits"][move["first_hit"] : move["end_hit"]], body["frame"])
        return int(move["first_hit"]) + box if box >= 0 else -1

    def _spend(self, seen: Seen, seat: int, number: int) -> bool:
        """False if the box has had its hit. News of the hit-stop winds a move back, so a box can come out twice."""
        body = seen.fighters[seat]
        if (row := self._box_of(body)) < 0:
            return False
        is_new = (seat, number, row) not in self._spent
        left = self._book["moves"][body["move"]]["frames"] - body["frame"]
        self._spent[seat, number, row] = seen.tick + int(left + self._book["hits"][row]["stop"])
        return is_new

    def _touched(self, seen: Seen, seat: int, box: Record) -> Iterator[int]:
        """A grab, a juggle and what may be blocked are left to the server."""
        book, me = self._book, seen.fighters[seat]
        if book["moves"][me["move"]]["holds"]:
            yield from [int(me["partner"])] * bool(me["partner"] >= 0)
            return
        foes, first = (seen.fighters, 0) if book["versus"] else (seen.enemies, MOST_SEATS)
        is_near = (abs(foes["x"] - me["x"]) < max(box["front"], -box["back"]) + 1) & (foes["health"] > 0)
        for index in [] if box["grabs"] else np.flatnonzero(is_near).tolist():
            foe = foes[index]
            character, pose = book["characters"][foe["character"]], int(foe["pose"])
            may_block = pose == Pose.BLOCK or (character["guard"] > 0 and pose < Pose.BLOCK)
            is_open = first + index != seat and pose != Pose.FLYING and not may_block and is_exposed(book, foe)
            if is_open and touches(box, me, foe, character["radius"], character["height"]):
                yield first + index
