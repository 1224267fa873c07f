"""Answers events with sounds, sparks, flashes, shake and rumble."""

from collections.abc import Callable

from funfair.art.colour import linear
from funfair.art.sound import Sound
from funfair.art.sprite_pictures import Shape
from funfair.games.brawler.cast import CAST
from funfair.games.brawler.state import BLAST_RADIUS, MOST_SEATS, Kind, Seen
from funfair.games.brawler.view import sounds
from funfair.games.brawler.view.camera import Camera
from funfair.games.brawler.view.cast import Actors
from funfair.games.brawler.view.props import COLOURS
from funfair.sim.contract import Event
from funfair.view import App
from funfair.view.sprites import Point, Sprite, Sprites

Rumble = Callable[[int, float, float], None]  # a seat, a strength and seconds
_HEAVY = 12  # damage
_EARSHOT = 14.0  # metres along the stage, since other players may have a screen of their own
_STAR = Sprite(Shape.STAR, linear("#ffc850", 2.2), 0.13, 0.13, 1.6, 0.45, spin=2, forward=0.6)
_BIG_STAR = _STAR._replace(light=linear("#ff9830", 2.6), size=0.19, life=0.16)
_SPARK = Sprite(Shape.SPARKLE, linear("#ffd060", 2.5), 0.09, 0.3, 0.3, spin=9, forward=0.5)
_SHOCK = Sprite(Shape.RING, linear("#fff0d0", 0.5), 0.2, 0.16, 2.6, forward=0.5)
_GUARD = Sprite(Shape.RING, linear("#70c8ff", 2.5), 0.25, 0.2, 2.2, stretch=0.55, forward=0.5)
_DUST = Sprite(Shape.SMOKE, linear("#c8bcb8", 0.3), 0.16, 0.5, 2.4, 0.45, spin=1.5)
_BLOOD = Sprite(Shape.DROP, linear("#c81020", 0.9), 0.085, 2.5, 1.8, 1, 14, 5)
_SURGE = Sprite(Shape.RING, linear("#78d8ff", 3), 0.5, 0.45, 4.5, flat=True)
_HEAL = Sprite(Shape.PLUS, linear("#70ff90", 2), 0.1, 0.7, cover=1, forward=0.5)
_MUZZLE = Sprite(Shape.STAR, linear("#ffe0a0", 6), 0.26, 0.07, 1.3, spin=1, stretch=1.3, forward=0.2)
_FIRE = Sprite(Shape.SMOKE, linear("#ff7018", 2.2), 0.45, 0.5, 2, 1, spin=2, forward=0.6)
_SMOKE = Sprite(Shape.SMOKE, linear("#484048", 0.6), 0.45, 1.1, 2.2, 0.7, spin=1)
_WARNING = Sprite(Shape.WARNING, linear("#ff9030", 1.6), 0.17, 0.45, 1.3, 1, forward=0.5)
_DEBRIS = {kind: Sprite(Shape.SHARD, linear(colour, 0.7), 0.22, 1.8, 1, 1, 16, 12) for kind, colour in COLOURS.items()}
# For the events that need no more: what is thrown, how many, how fast, and at what share of the body's height.
_PLAIN = {
    "jump": (_DUST, 2, 0.7, 0.05),
    "land": (_DUST, 3, 0.9, 0.05),
    "thud": (_DUST._replace(size=0.26), 7, 1.4, 0.1),
    "block": (_GUARD, 1, 0, 0.7),
    "parry": (_BIG_STAR._replace(light=linear("#80d8ff", 4)), 1, 0, 0.7),
    "knockout": (_SPARK._replace(life=0.6, size=0.14), 7, 2.2, 0.8),
    "special": (_SURGE, 1, 0, 0),
    "rage": (_SURGE._replace(light=linear("#ff4030", 4), growth=9, life=0.7), 1, 0, 0),
    "eat": (_HEAL, 7, 1.0, 0.7),
}
_SHAKES = {"thud": 0.03, "rage": 0.14, "blast": 0.2, "special": 0.05, "parry": 0.04}
_RUMBLES = {"hit": 0.35, "hurt": 0.8, "block": 0.25, "parry": 0.5, "thud": 0.6, "special": 0.6, "shoot": 0.4}


class Feedback:
    def __init__(
        self, app: App, actors: Actors, sprites: Sprites, camera: Camera, rumble: Rumble, *, violent: bool
    ) -> None:
        self._rumble = rumble
        self._app, self._actors, self._sprites, self._camera, self._violent = app, actors, sprites, camera, violent
        self.volume = 1.0

    def react(self, event: Event, seen: Seen) -> None:
        kind, number = event.kind, event.other
        if kind in _RUMBLES:
            self._rumble(event.seat, _RUMBLES[kind], 0.09 + 0.12 * _RUMBLES[kind])
        if number < 0:
            if kind in sounds.FOR_EVENT and self.volume == 1:
                self._app.mixer.play(sounds.FOR_EVENT[kind])
            return
        is_thing = kind in ("break", "blast")
        x, y, z = (
            [float(seen.things[axis][number]) for axis in "xyz"] if is_thing else self._actors.places[number].tolist()
        )
        if abs(x - self._camera.x) > _EARSHOT:
            return
        if kind in sounds.FOR_EVENT:
            self._play(sounds.FOR_EVENT[kind], (x, y, z), event)
        self._camera.shake.jolt(_SHAKES.get(kind, 0))
        if kind == "break":
            self._break(event, (x, y, 0.5))
        elif kind == "blast":
            self._blast((x, y, 0.7))
        else:
            body = seen.body(number)
            height, facing = CAST.characters[body["character"]].height, int(body["facing"])
            if kind in _PLAIN:
                sprite, count, speed, share = _PLAIN[kind]
                self._sprites.throw(
                    sprite, (x + 0.35 * facing * (not speed and share > 0), y, z + share * height), count, speed
                )
            self._on_body(event, (x, y, z), height, facing)

    def _on_body(self, event: Event, feet: Point, height: float, facing: int) -> None:
        (x, y, z), kind, lights = feet, event.kind, self._app.stage.point_lights
        if kind == "hit":
            chest = self._actors.bone(event.other, "chest")
            self._hit(event, (float(chest[0]) + 0.22 * facing, y, float(chest[2]) + 0.1), facing)
        elif kind == "combo":
            self._app.mixer.play(sounds.COMBO, feet, self.volume, 1 + 0.04 * min(event.value, 20))
        elif kind == "swing" and event.other >= MOST_SEATS:
            self._sprites.throw(_WARNING, (x, y, z + height + 0.3))
        elif kind == "special":
            self._sprites.throw(_SPARK._replace(light=_SURGE.light, life=0.5), (x, y, z + 1), 14, 3.5)
            lights.flash((x, y - 0.6, z + 1), linear("#78d8ff", 1.5), 5, 0.45)
        elif kind == "shoot":
            self._play(sounds.FOR_SHOT.get(int(event.value), sounds.FORCE), feet, event)
            if int(event.value) in sounds.FOR_SHOT:
                muzzle = self._actors.muzzle(event.other)
                self._sprites.throw(_MUZZLE, at := (float(muzzle[0]), float(muzzle[1]), float(muzzle[2])))
                lights.flash(at, linear("#ffc878", 2.5), 4, 0.1)

    def _hit(self, event: Event, at: Point, facing: int) -> None:
        heavy, throw = event.value >= _HEAVY, self._sprites.throw
        self._play(sounds.HEAVY_HIT if heavy else sounds.HIT, at, event)
        throw(_BIG_STAR if heavy else _STAR, at)
        throw(_SPARK, at, 9 if heavy else 4, 3.2, (-1.5 * facing, 0, 0.5))
        if heavy:
            throw(_SHOCK, at)
            self._app.stage.point_lights.flash((at[0], at[1] - 0.7, at[2]), linear("#ffc070", 1.1), 3.5, 0.18)
        if self._violent:
            throw(_BLOOD, at, 12 if heavy else 5, 1.4, (-1.8 * facing, 0, 2))
        self._camera.shake.jolt(0.06 if heavy else 0.02)

    def _break(self, event: Event, at: Point) -> None:
        kind = int(event.value)
        self._play(sounds.CLATTER if kind in (Kind.BIN, Kind.DRUM) else sounds.SPLINTER, at, event)
        self._sprites.throw(_DUST._replace(size=0.3), at, 5, 1.2)
        self._sprites.throw(_DEBRIS.get(kind, _DEBRIS[Kind.CRATE]), at, 12, 2.4, (0, 0, 4))
        self._camera.shake.jolt(0.04)

    def _blast(self, at: Point) -> None:
        throw = self._sprites.throw
        throw(_SMOKE, at, 8, 1.1, (0, 0, 1.2))
        throw(_FIRE, at, 12, 2.4, (0, 0, 1.5))
        throw(_BIG_STAR._replace(size=0.9, life=0.2), at)
        throw(_SURGE._replace(light=_FIRE.light, growth=2 * BLAST_RADIUS, life=0.3), at)
        throw(_SPARK._replace(life=0.7, gravity=9), at, 20, 5, (0, 0, 3))
        self._app.stage.point_lights.flash((at[0], at[1], 1.3), linear("#ff8030", 4), 8, 0.6)

    def _play(self, sound: Sound, at: Point, event: Event) -> None:
        """No two in a row have quite the same pitch."""
        self._app.mixer.play(sound, at, self.volume, 0.9 + 0.02 * ((event.tick * 7 + event.id * 3) % 11))
