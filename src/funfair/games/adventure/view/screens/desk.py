"""The map, the journal, the satchel and conversations, and how what they ask for gets into a command."""

from collections.abc import Mapping, Sequence

from panda3d import core
from PIL.Image import Image

from funfair.games.adventure.controls import Command
from funfair.games.adventure.island import Island
from funfair.games.adventure.state import Seen
from funfair.input import Actions
from funfair.systems.dialogue import Page
from funfair.view import App
from funfair.view.ui import theme
from funfair.view.widgets import Binder, ConversationWidget, InventoryWidget, JournalWidget, MapWidget

_KEY = {
    "person": "Islander",
    "chest": "Chest",
    "resource": "Supply",
    "camp": "Waystone",
    "tower": "Beacon",
    "bolt": "Charger",
    "star": "Tablet",
    "key": "Lost thing",
    "puzzle": "Puzzle",
    "enemy": "Foes",
}
_RAISED_IN_VR = 420  # or the words would hide the speakers, who are below a level gaze
_HELD = "jump", "dash", "rewind"


class Desk:
    def __init__(
        self, app: App, hud: core.NodePath, island: Island, chart: Image, pictures: Mapping[str, Image]
    ) -> None:
        self._controls = app.controls
        speech = hud.attach_new_node("speech")
        speech.set_z(_RAISED_IN_VR * app.canvas.floating)
        self.talk = ConversationWidget(app, speech, {"Stamp": theme.BAD, "Wren": theme.COOL})
        self.map = MapWidget(app, hud, island.atlas, chart, _KEY)
        self.journal = JournalWidget(app, hud, island.quests)
        self.bag = InventoryWidget(app, hud, island.items, pictures, title="Satchel")
        self.binder = Binder(app, hud, [self.map, self.journal, self.bag])
        self.going_home, self._unbuilt = False, [*self.binder.screens]
        self._covered, self._stale = False, set[str]()

    @property
    def is_open(self) -> bool:
        return self.binder.current is not None

    @property
    def has_requests(self) -> bool:
        return bool(self.map.requests or self.journal.requests or self.bag.requests)

    def toggle(self, actions: Actions) -> None:
        """A pad's buttons for them also move within a screen, so those only open one."""
        for name, screen in (("map", self.map), ("journal", self.journal), ("bag", self.bag)):
            if actions[name].pressed and (not self.is_open or self._controls.in_use == "keyboard"):
                self.binder.toggle(screen)

    def press(self, name: str) -> bool:
        """The key that starts a conversation carries it on too."""
        return self.binder.press(name) or self.talk.press("confirm" if name in ("next", "view") else name)

    def shape(self, actions: Actions, command: Command, *, watching: bool) -> Command:
        """A button that was pressed for a screen, or to skip a cinematic, does nothing more until it is let go."""
        was_covered, self._covered = self._covered, self.is_open or self.talk.is_open or watching
        if was_covered or self._covered:
            if not self._covered:
                actions.reset(keep_held=True)
            self._stale = set(_HELD)
            command = Command(skip=command.skip and watching, still=self.is_open)
        elif self._stale:
            self._stale = {name for name in self._stale if actions[name].held}
            command = command._replace(**dict.fromkeys(self._stale, False))
        if order := self.bag.take():
            command = command.ordering(order)
        if mark := self.map.take():
            command = command.marking(mark)
        follow, reply, home, self.going_home = self.journal.take(), self.talk.take(), self.going_home, False
        return command._replace(follow=0 if follow is None else follow + 1, reply=reply or 0, home=home)

    def draw(self, seen: Seen, page: Page | None, targets: Sequence[str], dt: float) -> None:
        self._covered |= self.is_open  # no tick may pass while it is
        while self._unbuilt:  # on the frame that ends loading, so that first opening one drops no frame
            (screen := self._unbuilt.pop()).open()
            self._draw_screens(seen, targets, 0)
            screen.close()
        self._draw_screens(seen, targets, dt)
        self.binder.draw()
        self.talk.draw(page, dt)

    def _draw_screens(self, seen: Seen, targets: Sequence[str], dt: float) -> None:
        self.map.draw(seen.chart, seen.hero.at[:2], seen.hero.heading, targets, dt)
        self.journal.draw(seen.journal)
        self.bag.draw(seen.bag, dt)
