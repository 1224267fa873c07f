"""Whether two States differ by more than another machine's rounding could explain."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

TOLERANCE = 1e-3
_ROUNDINGS = 8  # steps of a float's own precision, which for a large value are more than the tolerance


def differences(ours: Any, theirs: Any, place: str = "state") -> Iterator[str]:
    """Where they differ. Floats may by a little, and nothing else may at all."""
    if isinstance(ours, np.generic):
        ours = ours.item()
    if isinstance(ours, np.ndarray):
        yield from _array_differences(ours, theirs, place)
    elif isinstance(ours, float) and isinstance(theirs, float | int):
        yield from _array_differences(np.array(ours), np.array(float(theirs)), place)
    elif isinstance(ours, Struct) and type(theirs) is type(ours):
        for name in ours.__struct_fields__:
            yield from differences(getattr(ours, name), getattr(theirs, name), f"{place}.{name}")
    elif isinstance(ours, dict) and isinstance(theirs, dict) and [*ours] == [*theirs]:
        for key, value in ours.items():
            yield from differences(value, theirs[key], f"{place}.{key}")
    elif isinstance(ours, list | tuple) and isinstance(theirs, list | tuple) and len(ours) == len(theirs):
        for index, value in enumerate(ours):
            yield from differences(value, theirs[index], f"{place}[{index}]")
    elif isinstance(ours, dict | list | tuple) or isinstance(theirs, np.ndarray) or ours != theirs:
        yield place


def with_our_zeros(ours: Any, theirs: Any) -> Any:
    """For two with no `differences`. Zero means off, and a cheat could otherwise turn it on a little each second."""
    if isinstance(ours, np.ndarray):
        for name in ours.dtype.names or ():
            with_our_zeros(ours[name], theirs[name])
        if ours.dtype.kind == "f":
            np.copyto(theirs, ours, where=ours == 0)
    elif isinstance(ours, float | np.floating) and ours == 0:
        return ours
    elif isinstance(ours, Struct):
        names = ours.__struct_fields__
        return replace(theirs, **{name: with_our_zeros(getattr(ours, name), getattr(theirs, name)) for name in names})
    elif isinstance(ours, dict):
        theirs.update({key: with_our_zeros(value, theirs[key]) for key, value in ours.items()})
    elif isinstance(ours, list | tuple):
        return getattr(theirs, "_make", type(theirs))(map(with_our_zeros, ours, theirs))
    return theirs


def _array_differences(ours: np.ndarray[Any, Any], theirs: Any, place: str) -> Iterator[str]:
    if not isinstance(theirs, np.ndarray) or (ours.shape, ours.dtype) != (theirs.shape, theirs.dtype):
        yield place
    elif ours.tobytes() == theirs.tobytes():
        return
    elif ours.dtype.names:
        for name in ours.dtype.names:
            yield from _array_differences(ours[name], theirs[name], f"{place}.{name}")
    elif ours.dtype.kind != "f" or not np.allclose(
        theirs, ours, _ROUNDINGS * np.finfo(ours.dtype).eps, TOLERANCE, equal_nan=True
    ):
        yield place
