"""Keyboards, mice, pads and wheels, read into `funfair.input.Controls`."""

from funfair.view.devices.change import Change
from funfair.view.devices.hub import Devices
from funfair.view.devices.survey import describe_controllers

__all__ = ["Change", "Devices", "describe_controllers"]
