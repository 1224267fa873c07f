"""Imports a package again while the program runs, and can take that back."""

import importlib
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from funfair.base.sources import IMPORTED_AT, imported_at


def modules_of(package: str) -> dict[str, ModuleType]:
    return {name: module for name, module in sys.modules.copy().items() if f"{name}.".startswith(f"{package}.")}


class Edition:
    """A second set of a package's modules, which is empty until something is imported `on_trial`."""

    def __init__(self, package: str) -> None:
        self._package, self._time = package, time.time()
        self._aside: dict[str, ModuleType] = {}
        importlib.invalidate_caches()

    @contextmanager
    def on_trial(self) -> Iterator[None]:
        """Afterwards the present modules are back, whatever has happened."""
        self.swap()
        try:
            yield
        finally:
            self.swap()

    def swap(self) -> None:
        """Changes places with the modules that `import` finds."""
        package, coming = self._package, self._aside
        self._aside = {name: sys.modules.pop(name) for name in modules_of(package)}
        sys.modules.update(coming)
        IMPORTED_AT[package], self._time = self._time, imported_at(package)
        parent, _, child = package.rpartition(".")
        if parent and package in coming:
            setattr(sys.modules[parent], child, coming[package])
        elif parent:  # or `from parent import child` would still find the other
            vars(sys.modules[parent]).pop(child, None)
