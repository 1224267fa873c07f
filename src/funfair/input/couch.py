"""Several people at one machine."""

from collections.abc import Collection

from funfair.input.bindings import Bindings
from funfair.input.controls import FIRM, Controls
from funfair.input.names import owner_of
from funfair.input.reader import Actions

MOST_ON_A_COUCH = 4

_Place = tuple[str, int]  # a device, and which half of it if it is the keyboard


class Couch:
    """Whoever presses a button on a pad, or on a half of the keyboard, that nobody has becomes the next person.

    Until anyone has, every device works the first person.
    """

    def __init__(self, controls: Controls, bindings: Bindings, second_keyboard: Bindings, most: int) -> None:
        self._controls, self._halves, self._most = controls, (bindings, second_keyboard), most
        self.readers = [Actions(controls, bindings)]
        self.is_open = True  # to newcomers, which it should not be under a menu
        self._places: list[_Place | None] = []
        controls.watch(self._control_moved)

    def holdings(self) -> list[tuple[Bindings, str | None]]:
        """Each person's bindings, and their device unless they have none of their own."""
        return [
            (self._halves[place[1]], place[0]) if place else (self._halves[0], None) for place in self._places or [None]
        ]

    @property
    def absent(self) -> list[int]:
        """The people whose pads are unplugged."""
        return [person for person, place in enumerate(self._places) if place is None]

    def keep_only(self, pads: Collection[str]) -> None:
        """The next newcomer takes over from anyone whose pad is not among these, as its owner will on replugging."""
        kept = {*pads, "keyboard", "vr"}
        self._places = [place if place and place[0] in kept else None for place in self._places]

    def _control_moved(self, device: str, control: str, value: float) -> None:
        if value < FIRM or not self.is_open:
            return
        for half, bindings in enumerate(self._halves):
            buttons = (action.slots[0].id for action in bindings.actions if len(action.slots) == 1)
            if any(control in bindings.controls(button) for button in buttons):
                self._seat((owner_of(device), half))
                return

    def _seat(self, place: _Place) -> None:
        person = [*self._places, None].index(None)
        if place not in self._places and person < self._most:
            reader = Actions(self._controls, self._halves[place[1]], device="")
            reader.listen_to(place[0])
            self._places[person : person + 1], self.readers[person : person + 1] = [place], [reader]
