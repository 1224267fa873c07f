"""Scenery that is seen from one side, as a theatre's is, with its light baked in. `funfair.view.baked` draws it."""

from funfair.art.sets.baking import BakedSet, Daylight, bake
from funfair.art.sets.builder import Builder, Motion
from funfair.art.sets.patterns import Pattern

__all__ = ["BakedSet", "Builder", "Daylight", "Motion", "Pattern", "bake"]
