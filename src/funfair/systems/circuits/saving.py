"""What lasts of a circuit, by the ids of its parts, so that a save outlives changes to the level."""

from typing import Annotated

import msgspec
from msgspec import Meta

from funfair.systems.circuits.circuit import Circuit, Power
from funfair.systems.circuits.part import Cell, Hands

_Count = Annotated[int, Meta(ge=0, le=2**40)]


class SavedPart(msgspec.Struct, frozen=True, omit_defaults=True):
    latched: bool = False
    count: _Count = 0
    held_by: tuple[str, ...] = ()


class SavedCircuit(msgspec.Struct, frozen=True, omit_defaults=True):
    parts: dict[str, SavedPart] = {}
    charges: _Count = 0


def save_circuit(power: Power, earlier: SavedCircuit | None = None) -> SavedCircuit:
    """Leaves out parts that are as they began, and who stands on a plate. Parts that only `earlier` has are kept."""
    parts = {id: part for id, part in earlier.parts.items() if id not in power.cells} if earlier else {}
    for id, cell in power.cells.items():
        held_by = tuple(who for who in cell.held_by if id not in power.treading.get(who, ()))
        if cell.latched or cell.count or held_by:
            parts[id] = SavedPart(cell.latched, cell.count, held_by)
    return SavedCircuit(parts, power.hands.charges)


def load_circuit(circuit: Circuit, saved: SavedCircuit) -> tuple[Power, list[str]]:
    """The state, and the saved ids that the circuit no longer has."""
    cells = {id: Cell(part.latched, part.count, list(part.held_by)) for id, part in saved.parts.items()}
    return circuit.start(cells, Hands(saved.charges)), [id for id in cells if id not in circuit.parts]
