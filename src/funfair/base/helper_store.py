"""Keeps compiled helpers on disk, so that an edit to one module of a game's rules does not compile them all again."""

import hashlib
import pickle
import sys
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numba
from numba import types
from numba.core import serialize
from numba.core.compiler import CompileResult

from funfair.base.errors import UserError
from funfair.base.files import write_atomically

_PLAIN = types.Number, types.Boolean, types.Array, types.Record, types.NoneType, types.EnumMember
_homes = WeakKeyDictionary[Callable[..., Any], tuple[Path, int]]()


def keep_in(folder: Path, helper: Callable[..., Any]) -> None:
    """Unless its file does not decide its code, as with a closure or a notebook's cell."""
    source = helper.__code__.co_filename
    if helper.__qualname__ == helper.__name__ and source == helper.__globals__.get("__file__"):
        with suppress(OSError):  # the folder's name does not notice `importlib.reload`, so the file is read again
            _homes[helper] = folder, zlib.crc32(Path(source).read_bytes())


def file_for(helper: Callable[..., Any], arguments: Sequence[Any], *circumstances: object) -> Path | None:
    """None if it is not kept, or if an argument is more than plain data of kinds that can be imported."""
    try:
        (folder, edition), kinds = _homes[helper], [_described(kind) for kind in arguments]
    except (KeyError, TypeError):
        return None
    whose = folder.parts[-2:], edition, helper.__name__, helper.__code__.co_firstlineno
    key = repr((whose, kinds, circumstances, numba.__version__, sys.version))
    return folder / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.helper"


def load(path: Path, context: Any) -> Any:
    """A CompileResult, or None."""
    try:
        parts = pickle.loads(path.read_bytes())
    except Exception:  # it is missing or damaged, or it names a class that has gone
        return None
    result = CompileResult._rebuild(context, *parts)
    context.insert_user_function(result.entry_point, result.fndesc, [result.library])
    return result


def save(path: Path, result: Any) -> None:
    if not (result.library.has_dynamic_globals or result.lifted):  # those hold addresses in this process
        with suppress(UserError, pickle.PicklingError, TypeError):
            _described(result.signature.return_type)
            write_atomically(path, serialize.dumps(result._reduce()), durable=False)


def _described(kind: Any) -> object:
    home = _home_of(kind.instance_class) if hasattr(kind, "instance_class") else ""
    if isinstance(kind, types.BaseTuple):
        return str(kind), home, getattr(kind, "fields", ()), [_described(member) for member in kind]
    if isinstance(kind, _PLAIN):
        return str(kind), home
    raise TypeError(kind)


def _home_of(kind: type) -> str:
    """Any other class is pickled whole, and would come back as a copy that matches nothing."""
    if kind.__module__ == "__main__" or getattr(sys.modules.get(kind.__module__), kind.__qualname__, None) is not kind:
        raise TypeError(kind)
    return kind.__module__
