"""Which controls drive which action: the game's defaults, and the player's changes to them."""

from collections.abc import Iterable, Mapping, Sequence

from funfair.base.errors import suggest
from funfair.input.action import Action
from funfair.input.names import check_control, kind_of

_LONGEST_NAME = 40


class Bindings:
    def __init__(self, actions: Iterable[Action], overrides: Mapping[str, Sequence[str]] | None = None) -> None:
        self.actions = tuple(actions)
        self.slots = tuple(slot for action in self.actions for slot in action.slots)
        for names in ([action.name for action in self.actions], [slot.id for slot in self.slots]):
            if repeated := [name for name in names if names.count(name) > 1]:
                raise ValueError(f"Two actions are named '{repeated[0]}'.")
        self.revision = 0  # tells readers when to look again
        saved = {slot_id: tuple(controls) for slot_id, controls in (overrides or {}).items()}
        self._bound = {slot.id: saved.pop(slot.id, slot.defaults) for slot in self.slots}
        self._add_wheel_defaults()
        # These may belong to another release, which will want them back.
        self._unknown = saved

    def problems(self) -> list[str]:
        """A sentence about the first saved control that no device has. It stays bound, for another release's sake."""
        for slot in self.slots:
            for control in self._bound[slot.id]:
                try:
                    check_control(control[:_LONGEST_NAME])
                except ValueError as error:
                    return [f"Your settings bind {slot.label} to a control that cannot be pressed. {error}"]
        return []

    def controls(self, slot_id: str) -> tuple[str, ...]:
        if slot_id not in self._bound:
            raise KeyError(f"There is no slot '{slot_id}'. {suggest(slot_id, self._bound)}")
        return self._bound[slot_id]

    def first(self, slot_id: str, kind: str) -> str | None:
        """The control to name in a prompt. "pad" and "joy" stand in for each other, as they do in `rebind`.

        The kind "wheel" is "joy", but with a calibrated wheel's own controls first.
        """
        if kind == "wheel":
            return next(iter(_of_family(self.controls(slot_id), "wheel")), None) or self.first(slot_id, "joy")
        related = _of_family(self.controls(slot_id), "pad" if kind == "joy" else kind)
        return min(related, key=lambda control: kind_of(control) != kind, default=None)

    def rebind(self, slot_id: str, control: str) -> str | None:
        """Makes `control` the slot's only one of its kind. Returns the id of the slot that lost it, if any did.

        A slot left with nothing of that kind gets the replaced controls, so that no action is stranded.
        """
        family = _family(control)
        spare = tuple(old for old in _of_family(self.controls(slot_id), family) if old != control)
        losers = [other for other, controls in self._bound.items() if other != slot_id and control in controls]
        self._replace(slot_id, family, (control,))
        for loser in losers:
            kept = tuple(old for old in _of_family(self._bound[loser], family) if old != control)
            if not kept:
                kept, spare = spare, ()
            self._replace(loser, family, kept)
        self.revision += 1
        return losers[0] if losers else None

    @property
    def wants_wheel(self) -> bool:
        return any(_of_family(slot.defaults, "wheel") for slot in self.slots)

    def reset(self) -> None:
        self._bound = {slot.id: slot.defaults for slot in self.slots}
        self.revision += 1

    @property
    def overrides(self) -> dict[str, list[str]]:
        """What differs from the defaults, ready for JSON."""
        changed = {
            slot.id: self._bound[slot.id]
            for slot in self.slots
            # Order matters within a kind, where it picks the prompt, but not between kinds.
            if sorted(self._bound[slot.id], key=_order) != sorted(slot.defaults, key=_order)
        }
        return {slot_id: list(controls) for slot_id, controls in (self._unknown | changed).items()}

    def _add_wheel_defaults(self) -> None:
        """Changes that were saved before a game took up wheels must not leave it without one."""
        bound = {control for controls in self._bound.values() for control in controls}
        for slot in self.slots:
            if not _of_family(self._bound[slot.id], "wheel"):
                self._bound[slot.id] += tuple(new for new in _of_family(slot.defaults, "wheel") if new not in bound)

    def _replace(self, slot_id: str, family: str, controls: tuple[str, ...]) -> None:
        others = (old for old in self._bound[slot_id] if _family(old) != family)
        self._bound[slot_id] = (*controls, *others)


def _family(control: str) -> str:
    kind = kind_of(control)
    return "wheel" if control.startswith("wheel:") else "pad" if kind == "joy" else kind


def _order(control: str) -> tuple[str, str]:
    return _family(control), kind_of(control)


def _of_family(controls: Iterable[str], family: str) -> list[str]:
    return [control for control in controls if _family(control) == family]
