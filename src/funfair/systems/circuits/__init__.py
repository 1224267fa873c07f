"""Puzzles made of wired parts: switches, plates, generators, chargers, doors and platforms. It needs no window."""

from funfair.systems.circuits.circuit import Change, Circuit, Power
from funfair.systems.circuits.kinds import AllOf, Charger, Door, Generator, Plate, Platform, Switch, Timer
from funfair.systems.circuits.part import Cell, Hands, Part, ticks
from funfair.systems.circuits.saving import SavedCircuit
from funfair.systems.circuits.wiring import parts_from, read_circuit

__all__ = [
    "AllOf",
    "Cell",
    "Change",
    "Charger",
    "Circuit",
    "Door",
    "Generator",
    "Hands",
    "Part",
    "Plate",
    "Platform",
    "Power",
    "SavedCircuit",
    "Switch",
    "Timer",
    "parts_from",
    "read_circuit",
    "ticks",
]
