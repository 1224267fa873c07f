"""A person's hold on a match, local or online: their actions, their camera and the mouse pointer."""

from typing import Any

from funfair.input import Actions
from funfair.sim.contract import Frame, Seat
from funfair.view.game_view import GameView
from funfair.view.shell.booth import Booth
from funfair.view.ui import Item

CAMERA = "camera"  # the action that a game may declare for changing camera


class Helm:
    def __init__(self, booth: Booth, view: GameView[Any]) -> None:
        self._booth, self._app, self._view = booth, booth.app, view
        remembered = self._app.settings.cameras.get(booth.game.name, "")
        self._has_cameras = len(view.cameras) > 1 and not self._app.rig.immersive
        if self._has_cameras and remembered in view.cameras:
            view.camera = remembered
        self._app.look_with(booth.bindings)
        self._actions = Actions(self._app.controls, booth.bindings)
        self._has_camera_action = self._has_cameras and any(action.name == CAMERA for action in booth.game.actions)
        self._covered = False

    def watch(self, *, covered: bool, playing: bool) -> None:
        """Call it each frame. A menu that has `covered` the match takes the pointer and hides the instruments."""
        app, view = self._app, self._view
        if covered != self._covered:
            self._covered = covered
            self._actions.reset(keep_held=True)
            view.hud.set_alpha_scale(not covered)
        app.window.hide_pointer(
            not covered
            and app.headset is None
            and (view.aimed or "mouse:left" not in app.controls.levels.get("keyboard", {}))
        )
        app.aiming = view.aimed and playing and not covered

    def latch(self) -> None:
        """Call it once a tick."""
        self._actions.latch()
        if self._has_camera_action and self._actions[CAMERA].pressed:
            self.next_camera()

    def command(self) -> tuple[Any, ...]:
        return self._booth.game.command(self._actions)

    def feel(self, frame: Frame[Any], seat: Seat) -> None:
        self._app.forces.feel(self._view.feel(frame, seat), by_wheel=self._actions.by_wheel)

    def next_camera(self) -> None:
        self._view.next_camera()
        self._app.settings.cameras[self._booth.game.name] = self._view.camera
        self._booth.director.save_settings()

    def menu_items(self) -> list[Item]:
        return [Item("Change camera", self.next_camera)] * self._has_cameras + self._view.pause_items()

    def let_go(self) -> None:
        self._app.forces.let_go()
        self._app.rumble(0, 0)
        self._app.window.hide_pointer(False)
        self._app.aiming = False
