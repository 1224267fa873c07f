"""The bars, the subtitle and the skip prompt of a cinematic."""

from panda3d import core

from funfair.geometry.easing import approach
from funfair.systems.cinematics import Take
from funfair.view.geometry import set_shown
from funfair.view.ui import Dial, Label, Panel, theme
from funfair.view.widgets.host import Host
from funfair.view.widgets.prompts import Prompt

_BAR, _WRAP = 132, 1400


class Letterbox:
    """Pointing the camera and fading the picture are left to the game. In VR there are no bars."""

    def __init__(self, host: Host, parent: core.NodePath) -> None:
        self.node = parent.attach_new_node("letterbox")
        self.node.hide()
        top, bottom = (host.canvas.anchor(self.node, 0, side) for side in (1, -1))
        self._floating = host.canvas.floating
        self._bars = [Panel(edge, 0, 0, 1, 1, (0, 0, 0), 1, cut=0) for edge in (top, bottom) if not self._floating]
        self._subtitle = bottom.attach_new_node("subtitle")
        self._back = Panel(self._subtitle, 0, 0, 1, 1, (0, 0, 0), 0.8)
        self._speaker = Label(self._subtitle, "", 0, 0, 28, theme.ACCENT, "centre", bold=True)
        self._words = Label(self._subtitle, "", 0, -42, 38, align="centre", wrap=_WRAP)
        corner = host.canvas.anchor(self.node, 0 if self._floating else 1, 1)
        self._skip = Prompt(corner, 26)
        self._ring = Dial(corner, -70 + 230 * self._floating, -_BAR / 2, 22, 7, theme.ACCENT)
        self._share = 0.0

    def draw(self, take: Take | None, skip_button: str, dt: float) -> None:
        if take is None and not self._share:
            return
        share = approach(self._share, take is not None, 8, dt)
        self._share = round(share) if abs(share - (take is not None)) < 0.005 else share
        set_shown(self.node, self._share > 0)
        for bar in self._bars:
            bar.resize(9000, 2 * _BAR * self._share + 0.1)
        speaker, words = take.line if take else ("", "")
        if self._speaker.write(speaker) | self._words.write(words):
            self._words.paint(theme.TEXT if speaker else theme.COOL)
            self._subtitle.set_z(max(self._words.height + 52, 104 if speaker else 110))
            top, bottom = 29 if speaker else -2, -self._words.height - 37
            self._back.resize(self._words.width + 80, top - bottom)
            self._back.set_shown(self._floating or self._subtitle.get_z() + top > _BAR + 16)
            self._back.node.set_z((top + bottom) / 2)
        set_shown(self._subtitle, bool(words))
        self._skip.write(skip_button, "Hold to skip" * (take is not None))
        self._skip.node.set_pos(self._ring.node.get_x() - 30 - self._skip.width, 0, -_BAR / 2)
        self._ring.set_shown(take is not None)
        self._ring.fill(take.skip if take else 0)
