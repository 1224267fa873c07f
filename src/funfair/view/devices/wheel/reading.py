"""Turns a device's own positions and button numbers into a wheel's."""

from funfair.sim.wheel_profile import Pedal, Steering

STANDARD_BUTTONS = (0, 1, 9)  # what menus take for choose, back and menu
# Potentiometers drift, and a foot rests on the pedal.
_SLACK_RELEASED, _SLACK_FLOORED = 0.04, 0.02


def share_of_lock(steering: Steering, position: float) -> float:
    """From -1 at the left stop to 1 at the right one."""
    offset, right = position - steering.centre, steering.right - steering.centre
    reach = right if offset * right > 0 else steering.centre - steering.left
    return clamp(offset / reach) if reach else 0.0


def degrees_turned(steering: Steering, position: float) -> float:
    """Clockwise."""
    way = 1 if steering.right >= steering.centre else -1
    return 90 * way * (position - steering.centre) / steering.quarter_turn


def pedal_level(pedal: Pedal, position: float) -> float:
    """Beyond its rest it reads 0, so two pedals can share an axis."""
    travel = pedal.floored - pedal.released
    pressed = (position - pedal.released) / travel if travel else 0.0
    return max(clamp((pressed - _SLACK_RELEASED) / (1 - _SLACK_RELEASED - _SLACK_FLOORED)), 0.0)


def button_numbers(chosen: tuple[int, int, int]) -> dict[int, int]:
    """What each button that is renumbered counts as. They trade places, so no two share a number."""
    numbers = {button: button for button in (*chosen, *STANDARD_BUTTONS)}
    for button, wanted in zip(chosen, STANDARD_BUTTONS, strict=True):
        holder = next(other for other, number in numbers.items() if number == wanted)
        numbers[holder], numbers[button] = numbers[button], wanted
    return numbers


def clamp(value: float, most: float = 1.0) -> float:
    """To between `-most` and `most`. What is not a number gives 0."""
    return min(max(value, -most), most) if value == value else 0.0
