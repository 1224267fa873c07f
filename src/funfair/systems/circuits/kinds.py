"""The kinds of part that come with the kit."""

from typing import ClassVar, Literal

from funfair.systems.circuits.part import Cell, Hands, Part, Seconds, ticks


class AllOf(Part, frozen=True, kw_only=True):
    """On while every input is."""

    kind: ClassVar[str] = "all"
    needs_inputs: ClassVar[bool] = True

    def accepts(self, live: int) -> bool:
        return live == len(self.inputs)


class Plate(Part, frozen=True, kw_only=True):
    """On while anyone stands on it."""

    kind: ClassVar[str] = "plate"
    takes_inputs: ClassVar[bool] = False
    is_trodden: ClassVar[bool] = True


class _Store(Part, frozen=True, kw_only=True):
    """On while latched. With `seconds`, the latch runs out."""

    seconds: Seconds = 0.0

    def stores(self, cell: Cell) -> bool:
        return cell.latched

    def tick(self, cell: Cell, rate: int) -> bool:
        if not cell.latched or not self.seconds:
            return False
        cell.count = min(max(cell.count - 1, 0), ticks(self.seconds, rate))
        cell.latched = cell.count > 0
        return cell.latched

    def level(self, cell: Cell, rate: int) -> float:
        return min(cell.count / ticks(self.seconds, rate), 1.0) if self.seconds else float(cell.on)

    def _fill(self, cell: Cell, rate: int) -> None:
        cell.latched, cell.count = True, ticks(self.seconds, rate) if self.seconds else 0


class Switch(_Store, frozen=True, kw_only=True):
    """Thrown on and off by hand. With `seconds` it springs back, and with `stays` it cannot be thrown back."""

    kind: ClassVar[str] = "switch"
    takes_inputs: ClassVar[bool] = False
    stays: bool = False

    def prompt(self, cell: Cell, hands: Hands) -> str:
        if not cell.latched:
            return "Switch on"
        if self.seconds:
            return "Start its time again"
        return "" if self.stays else "Switch off"

    def refusal(self, cell: Cell, hands: Hands) -> str:
        return "It is already on."

    def use(self, cell: Cell, hands: Hands, rate: int) -> None:
        if self.seconds or not cell.latched:
            self._fill(cell, rate)
        else:
            cell.latched = False


class Generator(_Store, frozen=True, kw_only=True):
    """On while it holds a charge, which lasts for `seconds`, or for good. With `returns` it can be taken out again."""

    kind: ClassVar[str] = "generator"
    takes_inputs: ClassVar[bool] = False
    returns: bool = False

    def prompt(self, cell: Cell, hands: Hands) -> str:
        if hands.charges:
            return "Put the charge in" if self.seconds or not cell.latched else ""
        return "Take the charge out" if self.returns and cell.latched else ""

    def refusal(self, cell: Cell, hands: Hands) -> str:
        return "It is already charged." if cell.latched else "It needs a charge. Fetch one from a charger."

    def use(self, cell: Cell, hands: Hands, rate: int) -> None:
        if hands.charges:
            hands.charges -= 1
            self._fill(cell, rate)
        else:
            hands.charges, cell.latched, cell.count = 1, False, 0


class Timer(_Store, frozen=True, kw_only=True):
    """On while it is powered, and for `seconds` after."""

    kind: ClassVar[str] = "timer"
    seconds: Seconds = 5.0

    def tick(self, cell: Cell, rate: int) -> bool:
        if cell.fed and self.seconds:
            self._fill(cell, rate)
            return False
        return _Store.tick(self, cell, rate)


class Charger(Part, frozen=True, kw_only=True):
    """Hands out charges, one at a time. If it has inputs, it works only while powered."""

    kind: ClassVar[str] = "charger"

    def prompt(self, cell: Cell, hands: Hands) -> str:
        return "Take a charge" if not hands.charges and (cell.powered or not self.inputs) else ""

    def refusal(self, cell: Cell, hands: Hands) -> str:
        return "You already carry a charge." if hands.charges else "It has no power."

    def use(self, cell: Cell, hands: Hands, rate: int) -> None:
        hands.charges += 1

    def level(self, cell: Cell, rate: int) -> float:
        return float(cell.powered or not self.inputs)


class Door(Part, frozen=True, kw_only=True):
    """Opens while powered, taking `seconds`. With `stays` it never shuts again. A lift or a drawbridge is one too."""

    kind: ClassVar[str] = "door"
    seconds: Seconds = 0.8
    stays: bool = False

    def tick(self, cell: Cell, rate: int) -> bool:
        cell.latched = self.stays and (cell.latched or cell.powered)
        whole = ticks(self.seconds, rate)
        goal = whole if cell.powered or cell.latched else 0
        cell.count = min(cell.count + (cell.count < goal) - (cell.count > goal), whole)
        return cell.count != goal

    def level(self, cell: Cell, rate: int) -> float:
        return _eased(cell.count / ticks(self.seconds, rate))


class Platform(Part, frozen=True, kw_only=True):
    """Runs while powered, or always if it has no inputs.

    A shuttle takes `seconds` each way and waits `pause` at each end. Without power it finishes its round, so that it
    strands nobody. One that spins gains a level of 1 every `seconds`, and stops where it is.
    """

    kind: ClassVar[str] = "platform"
    motion: Literal["shuttle", "spin"] = "shuttle"
    seconds: Seconds = 4.0
    pause: Seconds = 1.0

    def tick(self, cell: Cell, rate: int) -> bool:
        running = cell.powered or not self.inputs
        if self.motion == "spin":
            cell.count += running
            return running
        if running or cell.count:
            cell.count = (cell.count + 1) % (2 * (ticks(self.seconds, rate) + round(self.pause * rate)))
        return running or cell.count > 0

    def level(self, cell: Cell, rate: int) -> float:
        way, pause = ticks(self.seconds, rate), round(self.pause * rate)
        if self.motion == "spin":
            return cell.count / way
        return _eased(min(cell.count - pause, 2 * (way + pause) - cell.count) / way)


def _eased(share: float) -> float:
    return 0.0 if share <= 0 else 1.0 if share >= 1 else share * share * (3 - 2 * share)


KINDS: tuple[type[Part], ...] = (Part, AllOf, Plate, Switch, Generator, Timer, Charger, Door, Platform)
