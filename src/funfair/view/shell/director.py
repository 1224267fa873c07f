"""Runs one scene with a stack of pages over it, and changes scene behind a fade."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from funfair.base.crash import note_action
from funfair.base.errors import UserError
from funfair.sim.settings import Settings
from funfair.sim.store import Store
from funfair.view import menu_sounds
from funfair.view.app import App
from funfair.view.shell.debugging import DebugSwitch
from funfair.view.shell.page import Notice, Page
from funfair.view.ui import Navigator

if TYPE_CHECKING:
    from funfair.net.client import Client
    from funfair.sim.contract import Frame, Seat
    from funfair.view.game_view import GameView

FADE_SECONDS = 0.2
_LONG_PRESS = 1.2  # seconds
_AHEAD, _SKY, _DASHBOARD = 25.0, 12.0, 35.0  # degrees aside, up and down, within which a page opens straight ahead


class Scene:
    """What owns the stage. It gets the menu presses while no page is open."""

    title = ""
    wants_laser = False
    # For the debug overlay: what was last drawn of a match, and whom that came from.
    shown: "tuple[GameView[Any], Frame[Any], Seat] | None" = None
    connection: "Client | None" = None

    def update(self, dt: float) -> None: ...

    def press(self, name: str) -> None: ...

    def close(self) -> None: ...


class Companion:
    """What goes on whatever the scene, such as a connection."""

    def before_frame(self) -> None: ...

    def after_frame(self) -> None: ...

    def show(self) -> None:
        """Opens its page, over a title screen."""

    def close(self) -> None: ...


class Director:
    def __init__(self, app: App, settings: Store[Settings]) -> None:
        self.app, self.settings = app, settings
        self.navigator = Navigator(app.controls)
        self.scene, self.debug = Scene(), DebugSwitch(app)
        self.companion: Companion | None = None
        self.pages: list[Page] = []
        self.notices: list[str] = []  # shown over the next page that opens
        self._told: set[str] = set()
        self.dimming = 0.0  # a scene's own fade, which leaves the pages alone
        self._next: Callable[[], Scene] | None = None
        self._fade, self._running, self._title = 1.0, True, ""
        self._frames = 0
        self._menu_held: float | None = None
        self.tell_once(settings.problems)

    def switch(self, make: Callable[[], Scene]) -> None:
        self._next = make

    @property
    def is_switching(self) -> bool:
        return self._next is not None

    def quit(self) -> None:
        self._running = False

    def push(self, page: Page) -> None:
        if self.pages:
            self.pages[-1].node.hide()
        else:  # in VR, where the player is looking
            heading, pitch, _ = self.app.rig.head.get_hpr()
            self.app.canvas.face(heading * (abs(heading) > _AHEAD), pitch * (not -_DASHBOARD < pitch < _SKY))
        self.pages.append(page)
        page.refresh()

    def pop(self) -> None:
        self.pages.pop().close()
        if self.pages:
            self.pages[-1].node.show()
            self.pages[-1].refresh()
        else:
            self.app.canvas.face(0)

    def recentre(self) -> None:
        self.app.rig.grade.blink = 1.0
        self.app.recentre()
        self.app.canvas.face(0)

    def attempt(self, deed: Callable[[], object]) -> None:
        """A failure that the player can mend, such as a full disk, becomes a notice."""
        try:
            deed()
        except UserError as error:
            self.notices.append(str(error))

    def tell_once(self, problems: Sequence[str]) -> None:
        self.notices += [problem for problem in problems if problem not in self._told]
        self._told.update(problems)

    def save_settings(self) -> None:
        self.attempt(self.settings.save)
        self.tell_once(self.settings.problems)

    def update(self, dt: float) -> bool:
        self._frames += 1
        if self._frames == 2:  # not before the first picture, since on a first run they must be made
            self.app.mixer.load(menu_sounds.ALL)
        if self.companion:
            self.companion.before_frame()
        self._fade = min(max(self._fade + (dt if self._next else -dt) / FADE_SECONDS, 0), 1)
        if self._next and (self._fade == 1 or self._frames == 1):
            self._change_scene(self._next)
            dt = 0.0
        self._take_presses(dt)
        self.app.laser = self.app.headset is not None and (bool(self.pages) or self.scene.wants_laser)
        self.scene.update(dt)
        if self.pages:
            if self.notices and not isinstance(self.pages[-1], Notice):
                self.push(Notice(self, self.notices.pop(0)))
            self.pages[-1].update(dt)
        if self.companion:
            self.companion.after_frame()
        self.app.rig.grade.fade = max(self._fade, self.dimming)
        self.app.canvas.root.set_alpha_scale(1 - self._fade)
        self._name_window()
        self.debug.update(self.scene, dt, covered=bool(self.pages))
        return self._running

    def close(self) -> None:
        if self.companion:
            self.companion.close()
        self._clear()

    def _clear(self) -> None:
        while self.pages:
            self.pages.pop().close()
        scene, self.scene = self.scene, Scene()
        scene.close()

    def _take_presses(self, dt: float) -> None:
        """In VR the menu button acts when it is let go, since a long press of it recentres instead."""
        navigator, in_vr = self.navigator, self.app.headset is not None
        navigator.advance(dt)
        if self._menu_held is not None:
            self._menu_held += dt
        while not self._next and self._running and (name := navigator.next_press()):
            if name == "menu" and in_vr:
                self._menu_held = 0.0
            elif name != "recentre":
                self._press(name)
            elif in_vr:
                self.recentre()
        if self._menu_held is not None and not navigator.is_held("menu"):
            self._menu_held = None
            self._press("menu")
        elif self._menu_held is not None and self._menu_held >= _LONG_PRESS:
            self._menu_held = None
            self.recentre()

    def _press(self, name: str) -> None:
        self.attempt(lambda: (self.pages[-1] if self.pages else self.scene).press(name))

    def _change_scene(self, make: Callable[[], Scene]) -> None:
        self.attempt(self._clear)
        self._next, self.dimming = None, 0.0
        self.app.rig.grade.fade = 1.0
        self.app.reset_scene()
        self.app.rig.follow()
        self.scene = make()
        self.navigator.reset()
        self._menu_held = None
        if self._frames == 1:
            self._fade = 0.0

    def _name_window(self) -> None:
        parts = self.pages[-1].title if self.pages else "", self.scene.title, "Funfair"
        title = " - ".join(dict.fromkeys(filter(None, parts)))
        if title != self._title:
            self._title = title
            note_action(f"Screen: {title}")
            self.app.window.set_title(title)
