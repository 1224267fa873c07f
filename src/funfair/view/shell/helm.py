"""A person's hold on a match, local or online: their actions, their camera and the mouse pointer."""

from collections.abc import Callable
from functools import partial
from typing import Any

from funfair.input import Actions, Couch
from funfair.sim.contract import Frame, Seat
from funfair.view.devices import Change
from funfair.view.game_view import GameView
from funfair.view.shell.booth import Booth
from funfair.view.shell.mouse_look import MouseLook
from funfair.view.ui import Item

CAMERA = "camera"  # the action that a game may declare for changing camera


class Helm:
    def __init__(self, booth: Booth, view: GameView[Any], people: int = 1, first_seat: Seat = 0) -> None:
        self._booth, self._app, self._view = booth, booth.app, view
        remembered = self._app.settings.cameras.get(booth.game.name, "")
        self._has_cameras = len(view.cameras) > 1 and not self._app.rig.immersive
        if self._has_cameras and remembered in view.cameras:
            view.camera = remembered
        self._app.look_with(booth.bindings)
        self._has_camera_action = self._has_cameras and any(action.name == CAMERA for action in booth.game.actions)
        self._couch = Couch(self._app.controls, booth.bindings, booth.second_keyboard, people) if people > 1 else None
        self._readers = self._couch.readers if self._couch else [Actions(self._app.controls, booth.bindings)]
        self._covered, self._first_seat = False, first_seat
        self._mouse = MouseLook(self._app.window)

    def watch(self, *, covered: bool, playing: bool, dt: float = 0.0) -> None:
        """Call it each frame. A menu that has `covered` the match takes the pointer and hides the instruments."""
        app, view = self._app, self._view
        if covered != self._covered:
            self._covered = covered
            for reader in self._readers:
                reader.reset(keep_held=True)
            if self._couch:
                self._couch.is_open = not covered
            view.hud.set_alpha_scale(not covered)
        if self._couch and Change.PAD_REMOVED in app.changes:
            self._couch.keep_only(app.devices.plugged_in)
        holdings = self._couch.holdings() if self._couch else [(self._booth.bindings, None)]
        view.holdings = dict(enumerate(holdings, self._first_seat))
        in_play = not covered and not view.has_screen
        at_desk = in_play and app.headset is None
        app.window.hide_pointer(
            at_desk and (view.aimed or view.mouse_look or "mouse:left" not in app.controls.levels.get("keyboard", {}))
        )
        app.aiming = view.aimed and playing and in_play
        travel = self._mouse.travel(kept=view.mouse_look and playing and at_desk and app.focused)
        if playing and not covered:
            view.attend(dt, travel)

    def latch(self) -> None:
        """Call it once a tick."""
        for reader in self._readers:
            reader.latch()
        if self._has_camera_action and self._readers[0][CAMERA].pressed:
            self.next_camera()

    def commands(self) -> list[tuple[Any, ...]]:
        """One for each person who has taken up controls, in the order that they did. There is always the first."""
        shape, command = self._view.shape_command, self._booth.game.command
        return [shape(seat, reader, command(reader)) for seat, reader in enumerate(self._readers, self._first_seat)]

    @property
    def present(self) -> set[int]:
        """The first person, and each other whose controls are plugged in."""
        return {0} | set(range(len(self._readers))) - set(self._couch.absent if self._couch else ())

    def feel(self, frame: Frame[Any], seat: Seat) -> None:
        self._app.forces.feel(self._view.feel(frame, seat), by_wheel=self._readers[0].by_wheel)

    def next_camera(self) -> None:
        self._view.next_camera()
        self._app.settings.cameras[self._booth.game.name] = self._view.camera
        self._booth.director.save_settings()

    def menu_items(self) -> list[Item]:
        return [Item("Change camera", self.next_camera)] * self._has_cameras + [
            item._replace(choose=partial(self._choose, item.choose)) if item.choose else item
            for item in self._view.pause_items()
        ]

    def _choose(self, deed: Callable[[], object]) -> None:
        if deed() is True:
            self._booth.director.pop()

    def let_go(self) -> None:
        self._app.forces.let_go()
        self._app.rumble(0, 0)
        self._app.window.hide_pointer(False)
        self._mouse.travel(kept=False)
        self._app.aiming = False
