"""A golden afternoon, or moonlight."""

import math
from dataclasses import replace

from funfair.art.colour import linear
from funfair.games.drive.scenario import SIDES
from funfair.games.drive.world import World
from funfair.view import Look, Stage
from funfair.view.outdoors import Weather

_AFTERNOON = Look(
    sunlight=linear("#ffcf92", 2.3),
    fill_above=linear("#b0bce0", 0.8),
    fill_below=linear("#c09868", 0.62),
    rim=linear("#ffcf9a", 0.1),
    zenith=linear("#3888cc", 0.8),
    horizon=linear("#c8dce4", 0.7),
    dawn=linear("#ffbe5c", 1.25),
    fog=2600,
)
_MOONLIGHT = Look(
    sunlight=linear("#9dbaff", 0.36),
    fill_above=linear("#5570c0", 0.22),
    fill_below=linear("#303a62", 0.2),
    rim=linear("#7f9fff", 0.02),
    zenith=linear("#070d26"),
    horizon=linear("#1f3060"),
    dawn=linear("#32477e"),
    fog=1100,
    stars=1.1,
)
_FAIR = Weather(clouds=linear("#ffd29a", 1.0), mist=linear("#f4d8ae", 0.6), cover=0.27)
_CLEAR_NIGHT = Weather(clouds=linear("#42527e", 0.75), mist=linear("#3b4a72", 0.62), cover=0.22, beams=True)


def light_the_world(stage: Stage, world: World, *, night: bool) -> None:
    """The sun or the moon stands ahead of the journey and out over the sea, where it lays a path on the water."""
    east, north, _ = world.road.points(world.finish) - world.road.points(world.start)
    bearing = math.atan2(north, east) - math.radians(42) * (SIDES[world.scenario.road.sea] or 1)
    sun = math.cos(bearing), math.sin(bearing), 0.22
    stage.set_look(replace(_MOONLIGHT if night else _AFTERNOON, sun=sun))
    stage.set_weather(_CLEAR_NIGHT if night else _FAIR)
