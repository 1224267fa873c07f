"""Keeps the mouse in the middle of the window, and says how far it was moved."""

from panda3d import core

from funfair.view.window import Window


class MouseLook:
    """It confines the pointer and puts it back each frame, since not every desktop has a relative mode."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._kept = self._centred = False

    def travel(self, *, kept: bool) -> tuple[float, float]:
        """Pixels right and up since the last call. Call it once a frame."""
        output, modes = self._window.output, core.WindowProperties
        if not isinstance(output, core.GraphicsWindow):
            return 0.0, 0.0
        if kept != self._kept:
            self._kept, self._centred = kept, False
            output.request_properties(modes(mouse_mode=modes.M_confined if kept else modes.M_absolute))
        if not kept:
            return 0.0, 0.0
        pointer, (x, y) = output.get_pointer(0), (side // 2 for side in self._window.size)
        moved = (pointer.x - x, y - pointer.y) if self._centred and pointer.in_window else (0.0, 0.0)
        if any(moved) or not self._centred:
            self._centred = output.move_pointer(0, x, y)
        return moved
