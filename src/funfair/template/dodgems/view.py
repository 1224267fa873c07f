import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.podium import podium
from funfair.art.shapes import beam, box, ring, sphere
from funfair.art.sound import stock
from funfair.geometry.poses import turns_about
from funfair.sim.contract import Frame, Seat
from funfair.sim.shortcuts import blended
from funfair.view import App, Crowd, GameView, Match, Particles, Scoreboard, add_seascape, watch_from

from .rules import Rink, read_level


def car() -> Mesh:  # what is left unpainted takes its seat's colour
    body = [box(1.3, 1.7, 0.6, bevel=0.25).moved(z=0.5), beam((0, -0.7, 0.5), (0, -0.8, 2.2), 0.12)]
    bumper = ring(0.85, 0.3, 0.3).turned(pitch=90).moved(z=0.25).painted("#221a38")
    lamps = sphere(0.14).moved(0.35, 0.82, 0.6).mirrored().painted("#fff0c0", glow=4)
    return join([*body, bumper, lamps, sphere(0.4).moved(z=1.1), sphere(0.3).moved(0, 0.2, 1.13).painted("#fff4e8")])


class View(GameView[Rink]):
    steady = True  # the camera never moves, so it may play on behind menus in VR
    soundtrack = stock.JOLLY
    cues = {"dash": stock.WHOOSH, "bump": stock.THUD, "gem": stock.CHIME, "splash": stock.SPLASH}
    round_things = {"cars": ("body", 1), "gems": ("trigger", 0.4)}  # the hit boxes that F3 shows

    def __init__(self, app: App, match: Match, prepared: None) -> None:
        super().__init__(app, match, prepared)
        self.level, stage = read_level(match.setup.source, match.setup.level), app.stage
        watch_from(app, self.level.radius * np.array([0, -1.8, 0.86]))
        add_seascape(stage, clearing=self.level.radius)
        stage.add(podium(self.level.radius))
        self.cars = Crowd(stage, car(), casts_shadow=True)
        self.gems = Crowd(stage, sphere(0.6, 4, smooth=False).turned(pitch=90).painted("#20e0ff", glow=0.8))
        self.halo = stage.add(ring(1.3, 0.15, 0.1).turned(pitch=90).painted("#ffffff", glow=2))
        self.sparks, self.board = Particles(stage), Scoreboard(self)

    def draw(self, frame: Frame[Rink], seat: Seat) -> None:
        seen, air = frame.after, blended(frame, "air", jump=30)
        self.app.stage.set_time(frame.seconds)
        cars = np.c_[blended(frame, "cars", jump=5), -0.004 * air * abs(air)]
        self.cars.place(cars, turns_about(2, np.arctan2(-seen.speeds[:, 0], seen.speeds[:, 1])), tints=self.board.tints)
        self.gems.place(np.c_[seen.gems, np.full(len(seen.gems), 0.8)], turns_about(2, 2 * frame.seconds))
        self.halo.set_pos(cars[seat, 0], cars[seat, 1], 0)
        for event in frame.events:
            self.sparks.burst(cars[event.seat] + (0, 0, 1), 24, 3 * self.board.tints[event.seat] + 0.5, speed=6)
        self.play_cues(frame, seat)
        self.board.draw(seen.scores, seat, frame.seconds, self.level.seconds)
