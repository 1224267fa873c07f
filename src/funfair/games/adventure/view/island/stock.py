"""Keeps a level's scenery on disk, since making it takes a second or two."""

import io
import zlib
from functools import lru_cache
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from funfair.art.cache import Bulky, cached_file
from funfair.games.adventure.island import Island
from funfair.games.adventure.view.island.scenery import Scenery, make_scenery


def scenery_of(island: Island, *, keep: bool) -> Scenery:
    """Do not `keep` that of a level which may be in the making: each version would take megabytes."""
    places = island.regions, island.paths, island.solids, island.props, island.hazards, island.pads
    things, bands = [(one.kind, one.at) for one in island.things], [(one.pack, one.at) for one in island.bands]
    return _scenery_of(Bulky(island, island.ground.heights, places, island.circuit.parts, things, bands), keep)


@lru_cache(1)  # shared by the title screen, its match, and any edit that moves nothing
def _scenery_of(site: Bulky[Island], keep: bool) -> Scenery:
    if not keep:
        return make_scenery(site.value)
    decoder = msgspec.msgpack.Decoder(Scenery, ext_hook=_unpacked, dec_hook=lambda _, array: array)
    try:
        return decoder.decode(zlib.decompress(cached_file(".scenery", _packed, site).read_bytes()))
    except (zlib.error, msgspec.DecodeError, EOFError, ValueError):  # the cache has been damaged
        return make_scenery(site.value)


def _packed(site: Bulky[Island]) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(make_scenery(site.value), enc_hook=_narrowed), 1)


def _narrowed(array: NDArray[Any]) -> msgspec.msgpack.Ext:
    np.save(file := io.BytesIO(), array.astype({"f": "f4", "i": "i4"}.get(array.dtype.kind, array.dtype)))
    return msgspec.msgpack.Ext(0, file.getvalue())


def _unpacked(_code: int, data: memoryview) -> Any:
    return np.load(io.BytesIO(data))
