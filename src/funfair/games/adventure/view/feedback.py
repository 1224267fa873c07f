"""Answers each event with sparks, sound and rumble."""

from collections.abc import Callable
from typing import NamedTuple

from funfair.art.colour import Colour, linear
from funfair.art.sound import Sound
from funfair.art.sprite_pictures import Shape
from funfair.games.adventure.island import Island
from funfair.games.adventure.state import NOTHING, Happened, Seen
from funfair.games.adventure.view import sounds
from funfair.games.adventure.view.marks import Marks
from funfair.sim.contract import Event
from funfair.systems.character import Point
from funfair.view import App
from funfair.view.sprites import Sprite, Sprites

_GOLD, _CYAN, _GREEN, _RED = (linear(code, 2.4) for code in ("#ffd27a", "#45e6ff", "#7dffa0", "#ff4a3a"))
DUST = Sprite(Shape.SMOKE, linear("#f0dcc0", 0.25), 0.12, 0.45, 2.4, 0.22, spin=2)
_SPRAY = Sprite(Shape.DROP, linear("#d8f8ff"), 0.16, 0.75, 1, 0.8, gravity=14, spin=4)
_STAR = Sprite(Shape.STAR, linear("#fff0c8", 2), 0.45, 0.14, 1.7, spin=1, forward=0.8)


def sparkle(light: Colour, size: float = 0.13, life: float = 0.6) -> Sprite:
    return Sprite(Shape.SPARKLE, light, size, life, 0.3, spin=5)


class Cue(NamedTuple):
    sound: Sound | None = None
    rumble: float = 0.0
    sprite: Sprite | None = None
    many: int = 10
    speed: float = 2.0
    height: float = 1.0  # of the sprites
    ripple: tuple[float, Colour] | None = None  # its radius and light
    shake: float = 0.0


_CUES = {
    Happened.JUMP: Cue(sounds.JUMP, 0.08, DUST, 4, 0.9, 0.1),
    Happened.DASH: Cue(sounds.DASH, 0.25, DUST, 7, 1.2, 0.5, (1.3, _GOLD)),
    Happened.LAND: Cue(sounds.LAND, 0.15, DUST, 7, 1.4, 0.1),
    Happened.SWING: Cue(sounds.SWING, 0.08),
    Happened.HURT: Cue(sounds.HURT, 0.8, sparkle(_RED, 0.18, 0.35), 12, 4.5, shake=1.1),
    Happened.FAINT: Cue(sounds.FAINT, 1.0),
    Happened.SPLASH: Cue(sounds.SPLASH, 0.5, _SPRAY, 36, 4.5, 0.6, (3, (1, 1.3, 1.4))),
    Happened.RETURN: Cue(None, 0, sparkle(_GREEN, life=1.2), 20, 1),
    Happened.HEAL: Cue(sounds.HEAL, 0.2, Sprite(Shape.PLUS, _GREEN, 0.1, 0.9), 10, 0.9),
    Happened.ENERGISE: Cue(sounds.HEAL, 0.2, sparkle(_CYAN, life=0.9), 12, 1),
    Happened.REWIND: Cue(None, 0.3, ripple=(4, _CYAN)),
    Happened.RESUME: Cue(sounds.TICK, 0.2, sparkle(_CYAN), 14, ripple=(2, _CYAN)),
    Happened.ALERT: Cue(None, 0, Sprite(Shape.WARNING, linear("#ffc23d", 1.3), 0.3, 0.7, 1.2, 1), 1, 0, 1.9),
    Happened.WIND_UP: Cue(sounds.WARN),
    Happened.SHOOT: Cue(sounds.SPIT, 0, sparkle(_GREEN), 5),
    Happened.HIT: Cue(sounds.HIT, 0.5, sparkle(_GOLD, 0.16, 0.3), 12, 5.5, 0.7, shake=0.4),
    Happened.BLOCKED: Cue(sounds.BLOCK, 0.3, sparkle(_CYAN, 0.14, 0.25), 10, 4.5, 0.6),
    Happened.DEFEATED: Cue(sounds.DEFEAT, 0.6, sparkle(_GOLD, 0.2, 0.8), 24, 3, 0.6, (2.4, _GOLD), 0.6),
    Happened.WORKED: Cue(sounds.CLUNK, 0.3),
    Happened.SPRING: Cue(sounds.SPRING, 0.5, sparkle(_GOLD), 14, 3, 0.3, (2.5, _GOLD)),
    Happened.DOUSED: Cue(sounds.FIZZLE, 0.4, sparkle(linear("#b06aff", 2.4)), 18, 2.5, 1.8),
    Happened.SAID: Cue(sounds.VOICE),
    Happened.NOTE: Cue(sounds.REFUSE, 0.15),
    Happened.GOT: Cue(sounds.PICK),
    Happened.MADE: Cue(sounds.CRAFT, 0.3),
    Happened.EQUIPPED: Cue(sounds.CLUNK, 0.2),
    Happened.DROPPED: Cue(sounds.LAND),
    Happened.STARTED: Cue(sounds.QUEST),
    Happened.FINISHED: Cue(sounds.TRIUMPH, 0.4),
    Happened.COMPLETED: Cue(sounds.TASK),
    Happened.COUNT: Cue(sounds.GATE, 0.2),
    Happened.GATE: Cue(sounds.GATE, 0.3, sparkle(_GOLD, 0.2), 26, 5, 1.5),
    Happened.PAD: Cue(sounds.BOOST, 0.6, sparkle(_GOLD), 14, 3, 0.3, (3, _GOLD)),
}
# For a thing, by its kind.
_OWN_CUES = {
    (Happened.OPENED, "chest"): Cue(sounds.CHEST, 0.3, sparkle(_GOLD, life=1.1), 26, 1.3),
    (Happened.OPENED, "supply"): Cue(None, 0.12, sparkle(_GOLD), 8, 1.2, 0.5),
    (Happened.OPENED, "find"): Cue(sounds.CHEST, 0.2, sparkle(_GOLD), 16, 1.5),
    (Happened.OPENED, "tablet"): Cue(sounds.PAGE, 0.1),
    (Happened.OPENED, "waystone"): Cue(sounds.WAYSTONE, 0.2, sparkle(_GREEN, life=1), 18, 1.5, 1.8, (4, _GREEN)),
    (Happened.OPENED, "beacon"): Cue(sounds.SLAM, 0.9, sparkle(_GOLD, 0.35, 1.8), 60, 4, 6, (12, _GOLD), 0.8),
    (Happened.WORKED, "charger"): Cue(sounds.CHARGE, 0.4, sparkle(_CYAN), 16, 2, 1.6),
    (Happened.POWERED, "generator"): Cue(sounds.POWER, 0.4, sparkle(_CYAN), 22, 2.5, 2, (3, _CYAN)),
    (Happened.UNPOWERED, "generator"): Cue(sounds.FIZZLE),
    (Happened.UNPOWERED, "switch"): Cue(sounds.CLUNK),
    (Happened.POWERED, "plate"): Cue(sounds.CLUNK, 0.3, ripple=(2, _CYAN)),
    (Happened.UNPOWERED, "plate"): Cue(sounds.TICK),
    (Happened.POWERED, "door"): Cue(sounds.GRIND, 0.3, DUST._replace(size=0.4, life=0.9), 14, 1.8, 0.3),
    (Happened.UNPOWERED, "door"): Cue(sounds.GRIND),
    (Happened.POWERED, "platform"): Cue(sounds.POWER),
}
_OF_FOES = Happened.ALERT, Happened.WIND_UP, Happened.SHOOT, Happened.HIT, Happened.BLOCKED, Happened.DEFEATED
_OF_THINGS = Happened.OPENED, Happened.WORKED, Happened.POWERED, Happened.UNPOWERED
_QUAKE = Cue(sounds.SLAM, 0.5, DUST._replace(size=0.4, life=0.7), 14, 2.6, 0.2, (3.2, _GOLD), 0.7)
_SPORES = Cue(sounds.SPIT, 0, Sprite(Shape.SMOKE, linear("#9dff2a", 0.7), 0.4, 0.6, 2, 0.4, spin=2), 22, 3, 0.7)
_BLOWS = {"slam": _QUAKE, "hammer": _QUAKE, "puff": _SPORES, "sweep": Cue(sounds.DASH, 0.3, ripple=(4.4, _RED))}
_HARD_LANDING = 17.0  # metres a second


class Feedback:
    def __init__(
        self, app: App, island: Island, sprites: Sprites, marks: Marks, rumble: Callable[[float, float], None]
    ) -> None:
        self._mixer, self._island, self._sprites, self._marks, self._rumble = app.mixer, island, sprites, marks, rumble

    def react(self, event: Event, seen: Seen) -> float:
        """Returns how hard it shakes the camera."""
        kind, at, (x, y, z) = Happened(event.kind), None, seen.hero.at
        cue = _CUES.get(kind)
        if kind in _OF_FOES and cue:
            at, build = seen.foes[event.other].at, self._island.posts[event.other].kind.build
            cue = cue._replace(
                height=build.height + 0.7 if kind == Happened.ALERT else min(cue.height * build.height, 1.6)
            )
            if kind in (Happened.HIT, Happened.BLOCKED):
                at = (at[0] + x) / 2, (at[1] + y) / 2, at[2]
                self._sprites.throw(_STAR, (at[0], at[1], at[2] + cue.height + 0.2))
        elif kind in _OF_THINGS and event.other != NOTHING:
            thing = self._island.things[event.other]
            at, cue = thing.at, _OWN_CUES.get((kind, thing.kind), cue)
        elif kind == Happened.LAND and event.value > _HARD_LANDING:
            cue = _QUAKE._replace(sound=sounds.LAND, ripple=(2, _GOLD), many=8, shake=0.4)
        return self._play(cue, at or (x, y, max(z, 0)), at) if cue else 0.0

    def blow(self, name: str, at: Point) -> float:
        """A foe's attack has begun to hurt."""
        return self._play(_BLOWS.get(name, Cue(sounds.SWING)), at, at)

    def _play(self, cue: Cue, at: Point, heard_at: Point | None) -> float:
        if cue.sound:
            self._mixer.play(cue.sound, heard_at)
        if cue.rumble:
            self._rumble(cue.rumble, 0.06 + 0.2 * cue.rumble)
        if cue.sprite:
            self._sprites.throw(
                cue.sprite, (at[0], at[1], at[2] + cue.height), cue.many, cue.speed, (0, 0, 0.3 * cue.speed)
            )
        if cue.ripple:
            self._marks.ripple(at, *cue.ripple)
        return cue.shake
