"""Keeps a level's scenery on disk, since making it takes a second or two."""

import hashlib
import io
import zlib
from functools import lru_cache
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from funfair.art.cache import cached_file
from funfair.games.adventure.island import Island
from funfair.games.adventure.view.island.scenery import Scenery, make_scenery


class _Site:
    """Its `repr` covers all that scenery is made from, as the cache needs."""

    def __init__(self, island: Island) -> None:
        self.island = island

    def __repr__(self) -> str:
        one = self.island
        places = one.regions, one.paths, one.solids, one.props, one.hazards, one.pads, one.circuit.parts
        others = [(thing.kind, thing.at) for thing in one.things], [(band.pack, band.at) for band in one.bands]
        return hashlib.sha256(one.ground.heights.tobytes() + repr((places, others)).encode()).hexdigest()


@lru_cache(1)  # the title screen and the match that follows it share one
def scenery_of(island: Island, *, keep: bool) -> Scenery:
    """Do not `keep` that of a level which may be in the making: each version would take megabytes."""
    if not keep:
        return make_scenery(island)
    decoder = msgspec.msgpack.Decoder(Scenery, ext_hook=_unpacked, dec_hook=lambda _, array: array)
    try:
        return decoder.decode(zlib.decompress(cached_file(".scenery", _packed, _Site(island)).read_bytes()))
    except (zlib.error, msgspec.DecodeError, EOFError, ValueError):  # the cache has been damaged
        return make_scenery(island)


def _packed(site: _Site) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(make_scenery(site.island), enc_hook=_narrowed), 1)


def _narrowed(array: NDArray[Any]) -> msgspec.msgpack.Ext:
    np.save(file := io.BytesIO(), array.astype({"f": "f4", "i": "i4"}.get(array.dtype.kind, array.dtype)))
    return msgspec.msgpack.Ext(0, file.getvalue())


def _unpacked(_code: int, data: memoryview) -> Any:
    return np.load(io.BytesIO(data))
