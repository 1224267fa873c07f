"""Cars that follow the lanes of a road both ways, keep their distance, and use its junction."""

from funfair.systems.traffic.flow import CAR_LENGTH, TRAFFIC, VISITOR, car_ahead, flow
from funfair.systems.traffic.lanes import AGAINST, ALONG, JOINING, LEAVING, Lanes, lay_lanes
from funfair.systems.traffic.supply import enter, has_room, scatter, top_up

__all__ = [
    "AGAINST",
    "ALONG",
    "CAR_LENGTH",
    "JOINING",
    "LEAVING",
    "TRAFFIC",
    "VISITOR",
    "Lanes",
    "car_ahead",
    "enter",
    "flow",
    "has_room",
    "lay_lanes",
    "scatter",
    "top_up",
]
