"""Real routes: reading a GPX file, and making a road of it that can be driven."""

from funfair.systems.route.fitting import fit_road
from funfair.systems.route.gpx import load_gpx

__all__ = ["fit_road", "load_gpx"]
