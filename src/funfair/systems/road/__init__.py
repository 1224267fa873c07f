"""A two-lane road: its line, a junction, and the signs and rails beside it."""

from funfair.systems.road.furniture import RAIL, SIGN, Sign, place_rails, place_signs
from funfair.systems.road.junction import Junction, branch
from funfair.systems.road.line import EDGE, LANE, PAVED, SPACING, STATION, Road, RoadError, between, locate, point_at
from funfair.systems.road.surveying import (
    CLEARANCE,
    clashes,
    comfortable_speeds,
    lay_road,
    stations_of,
)

__all__ = [
    "CLEARANCE",
    "EDGE",
    "LANE",
    "PAVED",
    "RAIL",
    "SIGN",
    "SPACING",
    "STATION",
    "Junction",
    "Road",
    "RoadError",
    "Sign",
    "between",
    "branch",
    "clashes",
    "comfortable_speeds",
    "lay_road",
    "locate",
    "place_rails",
    "place_signs",
    "point_at",
    "stations_of",
]
