"""A card that shows a wheel and its pedals as they move."""

from panda3d import core

from funfair.view.ui import Bar, Dial, Label, Panel, theme

_LEFT, _TOP, _WIDTH, _HEIGHT = 940, 345, 900, 760
_WHEEL_X, _WHEEL_Y, _RADIUS = 300, -300, 200
_PEDAL_HEIGHT, _PEDAL_WIDTH, _BAR_HALF = 400, 84, 220
_BUTTONS = ("Choose", "Back", "Menu")


class _Pedal:
    def __init__(self, parent: core.NodePath, x: float, name: str) -> None:
        upright = parent.attach_new_node("pedal")
        upright.set_pos_hpr(x, 0, _WHEEL_Y - _PEDAL_HEIGHT / 2, 0, 0, -90)
        self._bar = Bar(upright, 0, 0, _PEDAL_HEIGHT, _PEDAL_WIDTH, theme.COOL)
        self._frame = Panel(parent, x, _WHEEL_Y, _PEDAL_WIDTH + 24, _PEDAL_HEIGHT + 24, theme.ACCENT, 1, outline=4)
        self._figure = Label(parent, "", x, -58, 36, align="centre", bold=True)
        Label(parent, name, x, -556, 32, theme.QUIET, "centre")

    def show(self, level: float | None, *, asked: bool) -> None:
        self._bar.fill(level or 0.0)
        self._figure.write("–" if level is None else f"{level:.0%}")
        self._frame.set_shown(asked)


class Gauges:
    def __init__(self, parent: core.NodePath) -> None:
        card = parent.attach_new_node("gauges")
        card.set_pos(_LEFT, 0, _TOP)
        Panel(card, _WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT, alpha=0.94, cut=30)
        Panel(card, _WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT, theme.RAISED, 1, cut=30, outline=3)
        self._arrow = _Arrow(card)
        self._wheel = _draw_wheel(card)
        self._halves = [self._half_bar(card, roll) for roll in (180, 0)]
        Panel(card, _WHEEL_X, -600, 4, 30, theme.TEXT, 1, cut=0)
        self._degrees = Label(card, "", _WHEEL_X, -556, 34, theme.QUIET, "centre")
        self._pedals = _Pedal(card, 625, "Brake"), _Pedal(card, 775, "Accelerator")
        self._lamps = [
            (Panel(card, x, -686, 272, 68, theme.RAISED, 1), Label(card, "", x, -686, 31, align="centre"))
            for x in (170, 450, 730)
        ]

    def show_wheel(self, steer: float, degrees: float, asked_way: int = 0, *, measured: bool = True) -> None:
        """`asked_way` is 1 for an arrow to the right and -1 for one to the left."""
        self._wheel.set_r(degrees)
        for bar, share in zip(self._halves, (-steer, steer), strict=True):
            bar.fill(share)
        side = "Centred" if not round(degrees) else f"{abs(degrees):.0f}° {'right' if degrees > 0 else 'left'}"
        self._degrees.write(side if measured else "Steering")
        self._arrow.point(asked_way)

    def show_pedals(self, brake: float | None, throttle: float | None, asked: int | None = None) -> None:
        """None is a pedal that has not been found. `asked` is 0 for the brake and 1 for the accelerator."""
        for index, (pedal, level) in enumerate(zip(self._pedals, (brake, throttle), strict=True)):
            pedal.show(level, asked=index == asked)

    def show_buttons(self, buttons: tuple[int, ...], asked: int | None = None) -> None:
        for index, (name, (lamp, label)) in enumerate(zip(_BUTTONS, self._lamps, strict=True)):
            known = index < len(buttons)
            label.write(f"{name}: Button {buttons[index] + 1}" if known else f"{name}?" if index == asked else name)
            lamp.paint(theme.ACCENT if index == asked else theme.RAISED)
            label.paint(theme.INK if index == asked else theme.TEXT if known else theme.QUIET)

    @staticmethod
    def _half_bar(card: core.NodePath, roll: float) -> Bar:
        half = card.attach_new_node("half")
        half.set_pos_hpr(_WHEEL_X, 0, -600, 0, 0, roll)
        return Bar(half, 0, 0, _BAR_HALF, 14, theme.COOL)


class _Arrow:
    def __init__(self, card: core.NodePath) -> None:
        self._node = card.attach_new_node("arrow")
        self._node.set_pos(_WHEEL_X, 0, _WHEEL_Y)
        radius = _RADIUS + 40
        Dial(self._node, 0, 0, radius + 5, 10, theme.ACCENT, start=8, sweep=56)
        tip = self._node.attach_new_node("tip")
        tip.set_r(64)
        for roll in (38, -46):
            barb = tip.attach_new_node("barb")
            barb.set_pos_hpr(2, 0, radius, 0, 0, roll)
            Panel(barb, -16, 0, 42, 10, theme.ACCENT, 1, cut=0)

    def point(self, way: int) -> None:
        self._node.set_sx(way or 1)
        self._node.set_alpha_scale(abs(way))


def _draw_wheel(card: core.NodePath) -> core.NodePath:
    wheel = card.attach_new_node("wheel")
    wheel.set_pos(_WHEEL_X, 0, _WHEEL_Y)
    Panel(wheel, 0, 0, 2 * _RADIUS - 40, 52, theme.RAISED, 1, cut=0)
    Panel(wheel, 0, 10 - _RADIUS / 2, 56, _RADIUS - 20, theme.RAISED, 1, cut=0)
    Dial(wheel, 0, 0, 74, 74, theme.RAISED)
    Dial(wheel, 0, 0, 46, 6, theme.QUIET)
    Dial(wheel, 0, 0, _RADIUS, 36, theme.QUIET)
    Dial(wheel, 0, 0, _RADIUS + 3, 42, theme.COOL, start=-5, sweep=10)
    return wheel
