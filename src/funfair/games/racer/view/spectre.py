"""Draws a ghost, and says how the player is doing against it."""

from funfair.art.mesh import Mesh
from funfair.games.racer.ghost import Ghost
from funfair.games.racer.state import Seen
from funfair.games.racer.view.fleet import attitudes
from funfair.games.racer.view.placing import HOVER, Placer, Riders, bounded
from funfair.geometry.poses import within
from funfair.sim.contract import Frame, Seat
from funfair.systems.laps import SECTORS
from funfair.view import Crowd, Material, Stage, Trails
from funfair.view.ui import Banner, theme

# It thins out near the eye, so that it never hides the track.
_LIGHT = Material(
    lit=False,
    blend="light",
    surface="""
albedo = vec3(0.7, 1.5, 2.2) * (1.15 - abs(dot(normal, view))) * smoothstep(4.0, 22.0, range);
glow *= 0.0;
""",
)


class Spectre:
    def __init__(self, stage: Stage, ghost: Ghost, mesh: Mesh, placer: Placer, banner: Banner) -> None:
        self._ghost, self._placer, self._banner = ghost, placer, banner
        self._ship = Crowd(stage, mesh, _LIGHT)
        self._trail = Trails(stage, [(0.5, 0.9, 1.3)], width=0.5, seconds=0.3)
        self.distance: float | None = None  # from the line, while its run lasts

    def draw(self, frame: Frame[Seen], seat: Seat) -> None:
        place = self._ghost.at(frame.seconds)
        if place is None:
            self.distance = None
            self._ship.place([])
            self._trail.follow([(0, 0, 0)], 0)
            self._trail.clear()
        else:
            rider = Riders(*bounded(place)[:, None])
            positions, frames, slope = self._placer.poses(rider.distance, rider.angle, rider.height + HOVER)
            self.distance = float(rider.distance[0])
            self._ship.place(positions, within(frames, attitudes(rider, slope)))
            self._trail.follow(positions)
        for event in frame.events:
            if event.kind == "sector" and event.seat == seat:
                lead = self._ghost.lead(event.other, float(frame.after.ships[seat]["sector_began"]))
                if lead is not None:
                    split = f"Sector {(event.other - 1) % SECTORS + 1}   {event.value:.2f}"
                    verdict = f"+{lead:.2f} behind" if lead > 0 else f"−{-lead:.2f} ahead"
                    self._banner.say(frame.seconds, verdict, split, theme.BAD if lead > 0 else theme.GOOD, 3)
