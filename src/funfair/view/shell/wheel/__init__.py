"""The screens that calibrate and adjust a steering wheel."""

from funfair.view.shell.wheel.offer import offer_calibration
from funfair.view.shell.wheel.settings import WheelPage

__all__ = ["WheelPage", "offer_calibration"]
