"""Finds routes through a character's world, for bots and enemies. It needs no window."""

from funfair.systems.navigation.routes import Link, Navigation, Waypoint

__all__ = ["Link", "Navigation", "Waypoint"]
