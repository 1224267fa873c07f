"""What goes on all the time: music, the sound of the air, footsteps, motes, and the look of a rewind or a hazard."""

import math
import random

from funfair.art.colour import linear
from funfair.art.sprite_pictures import Shape
from funfair.games.adventure.island import Island
from funfair.games.adventure.state import FULL, NOTHING, Seen
from funfair.games.adventure.view import sounds
from funfair.games.adventure.view.cast.hero import Hero
from funfair.games.adventure.view.feedback import DUST, sparkle
from funfair.games.adventure.view.forms import CHARGE
from funfair.games.adventure.view.island.palettes import palette_of
from funfair.games.adventure.view.island.scenery import HAZARDS
from funfair.geometry.easing import approach
from funfair.systems.circuits import Switch, Timer
from funfair.view import App
from funfair.view.sprites import Sprite, Sprites

_BEAT = 0.1  # seconds between motes
_SPARK, _WAKE = sparkle(linear(CHARGE, 2.4), 0.07, 0.4), Sprite(Shape.GLOW, linear("#ffd27a", 0.5), 0.5, 0.25, 0.4)


class Atmosphere:
    def __init__(self, app: App, island: Island, sprites: Sprites) -> None:
        self._app, self._island, self._sprites = app, island, sprites
        self._airs = {name: app.mixer.loop(sound) for name, sound in sounds.AIRS.items()}
        self._rewind, self._drain = app.mixer.loop(sounds.REWIND), app.mixer.loop(sounds.DRAIN)
        self._loudness = dict.fromkeys(self._airs, 0.0)
        self._timers = [
            part.id for part in island.circuit.parts.values() if isinstance(part, Switch | Timer) and part.seconds
        ]
        self._random, self._since, self._beats, self._step = random.Random(0), 0.0, 0, 0
        self.rewound = self._danger = 0.0

    def draw(self, seen: Seen, hero: Hero, region: str, dt: float) -> None:
        self.rewound = approach(self.rewound, seen.hero.rewinding, 9, dt)
        draining = seen.hero.hazard != NOTHING
        self._danger = approach(self._danger, 0.12 * draining + max(0.3 - seen.hero.health / FULL, 0), 4, dt)
        self._app.rig.grade.edge_glow = self._danger, 0.07 * self.rewound, 0.18 * self.rewound
        self._rewind.set(volume=self.rewound)
        if (step := int(2 * hero.phase)) != self._step and hero.clip in ("run", "walk") and not seen.hero.rewinding:
            self._app.mixer.play(sounds.STEP, pitch=self._random.uniform(0.85, 1.15))
            self._sprites.throw(DUST._replace(size=0.09), (hero.at[0], hero.at[1], hero.at[2] + 0.08), 1, 0.3)
        self._step = step
        if dt and (hero.clip == "dash" or hero.speed > 12):
            self._sprites.throw(_WAKE, (hero.at[0], hero.at[1], hero.at[2] + 0.8))
        self._since += dt
        if self._since >= _BEAT:
            self._since, self._beats = 0.0, self._beats + 1
            self._drain.set(volume=float(draining))
            self._beat(seen, hero, region)

    def close(self) -> None:
        for loop in (*self._airs.values(), self._rewind, self._drain):
            loop.stop()

    def _beat(self, seen: Seen, hero: Hero, region: str) -> None:
        (x, y, z), spread = hero.at, self._random.uniform
        for name, loop in self._airs.items():
            loudness = round(min(max(self._loudness[name] + (0.05 if name == region else -0.05), 0), 1), 2)
            if loudness != self._loudness[name]:
                self._loudness[name] = loudness
                loop.set(volume=loudness)
        mote = Sprite(Shape.GLOW, linear(palette_of(region).light, 3), 0.015, 4.5, 6)
        self._sprites.throw(
            mote, (x + spread(-16, 16), y + spread(-16, 16), z + spread(0.3, 3)), 1, 0.3, (0.2, 0.1, 0.25)
        )
        near = [hazard for hazard in self._island.hazards if math.dist(hazard.at, hero.at) < 30]
        for hazard in self._random.sample(near, min(len(near), 2)):
            (a, b, c), reach = hazard.at, 0.7 * hazard.radius
            fume = Sprite(Shape.GLOW, linear(HAZARDS[hazard.look][0], 2.5), 0.16, 1.8, 0.5)
            self._sprites.throw(fume, (a + spread(-reach, reach), b + spread(-reach, reach), c), 2, 0.4, (0, 0, 1.1))
        if seen.hero.charged:
            self._sprites.throw(_SPARK, hero.orb, 2, 0.8)
        left = max((seen.levels[name] for name in self._timers), default=0)
        if left and self._beats % (5 if left > 0.35 else 2) == 0:
            self._app.mixer.play(sounds.TICK)
