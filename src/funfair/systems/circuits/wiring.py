"""Reads parts from TOML, checks their wiring, and puts them in the order that power flows."""

from collections.abc import Iterable, Mapping, Sequence
from graphlib import TopologicalSorter
from typing import Any

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from funfair.base.errors import suggest
from funfair.sim.datafile import FieldError, Table, convert_data, parse_data
from funfair.systems.circuits.kinds import KINDS
from funfair.systems.circuits.part import Part

MOST_PARTS = 20_000


class _Wiring(Table, frozen=True):
    part: tuple[dict[str, Any], ...] = ()


def read_circuit(text: str, origin: str, kinds: Iterable[type[Part]] = ()) -> tuple[Part, ...]:
    """The checked parts of a `circuit` file. `kinds` are your own, beside the kit's."""
    return parts_from(parse_data(text, origin, "circuit", _Wiring).part, origin, kinds)


def parts_from(tables: Sequence[Mapping[str, Any]], origin: str, kinds: Iterable[type[Part]] = ()) -> tuple[Part, ...]:
    """As `read_circuit`, for the `[[part]]` tables of a file of your own."""
    known = {kind.kind: kind for kind in (*KINDS, *kinds)}
    parts = []
    for number, table in enumerate(tables, 1):
        fields = dict(table)
        if not isinstance(kind := fields.pop("kind", ""), str) or kind not in known:
            problem = f"{kind!r} is not a kind of part." if kind else "missing."
            raise FieldError(f"part[{number}].kind", f"{problem} {suggest(str(kind), known)}", origin)
        try:
            parts.append(convert_data(fields, known[kind]))
        except FieldError as error:
            raise FieldError(f"part[{number}].{error.field}", error.problem, origin) from error
    check_wiring(parts, origin)
    return tuple(parts)


def check_wiring(parts: Sequence[Part], origin: str = "") -> None:
    if len(parts) > MOST_PARTS:
        raise FieldError("part", f"a circuit holds up to {MOST_PARTS:,} parts, and this has {len(parts):,}.", origin)
    numbers: dict[str, int] = {}
    for number, part in enumerate(parts, 1):
        if numbers.setdefault(part.id, number) != number:
            raise FieldError(f"part[{number}].id", f"part {numbers[part.id]} is '{part.id}' too. Rename one.", origin)
    for number, part in enumerate(parts, 1):
        if part.is_trodden and part.at is None:
            raise FieldError(f"part[{number}].at", "missing. Add a line `at = [x, y, z]`.", origin)
        if problem := _input_problem(part, numbers):
            raise FieldError(f"part[{number}].inputs", problem, origin)


def _input_problem(part: Part, known: Mapping[str, int]) -> str:
    if part.inputs and not part.takes_inputs:
        return f"a {part.kind} takes no inputs. Wire it and the others to a part of kind 'all'."
    if part.needs_inputs and not part.inputs:
        return "missing. List the parts that power it."
    for source in part.inputs:
        if source not in known:
            return f"no part is '{source}'. {suggest(source, known)}"
    if part.id in part.inputs:
        return "a part cannot power itself. Take its own id out."
    return "a part is listed twice. Take one out." if len(set(part.inputs)) < len(part.inputs) else ""


def stages_of(parts: Sequence[Part]) -> list[list[Part]]:
    """Each loop, and each part that is in none. A stage is powered only from within and by those before it."""
    if not parts:
        return []
    index = {part.id: place for place, part in enumerate(parts)}
    wires = np.array([(index[source], index[part.id]) for part in parts for source in part.inputs], int).reshape(-1, 2)
    graph = coo_array((np.ones(len(wires)), wires.T), shape=(len(parts), len(parts)))
    labels = connected_components(graph, connection="strong")[1].tolist()
    stages: dict[int, list[Part]] = {}
    order: TopologicalSorter[int] = TopologicalSorter()
    for part, label in zip(parts, labels, strict=True):
        stages.setdefault(label, []).append(part)
        order.add(label, *(other for source in part.inputs if (other := labels[index[source]]) != label))
    return [stages[label] for label in order.static_order()]
