"""Timed camera shots with lines and effects. Skipping one has the same effects, in the same order, as watching it."""

from collections.abc import Callable
from copy import copy
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta, Struct, field

from funfair.sim.datafile import FieldError, Table, parse_data
from funfair.systems.dialogue import Line, read_line
from funfair.systems.events import Effect, Lexicon, Mediator, Name, Phrases, Post, Words

SKIP_SECONDS = 0.6  # for which the button is held
_FADE_SECONDS = 0.4

World = TypeVar("World")
_Metres = Annotated[float, Meta(ge=-1e6, le=1e6)]
Point = tuple[_Metres, _Metres, _Metres]


class Shot(Table, frozen=True):
    seconds: Annotated[float, Meta(ge=0.1, le=600)]
    eye: Point
    look: Point
    eye_to: Point | None = None
    look_to: Point | None = None
    fov: Annotated[float, Meta(ge=5, le=120)] = 50.0  # degrees, from top to bottom
    line: Words = ""
    effects: Phrases = ()  # as it begins


class Cinematic(Table, frozen=True):
    id: Name
    shots: Annotated[tuple[Shot, ...], Meta(min_length=1, max_length=200)]
    effects: Phrases = ()  # as it ends


class CinematicFile(Table, frozen=True):
    cinematics: Annotated[tuple[Cinematic, ...], Meta(max_length=1000)]
    speakers: dict[str, Name] = field(default_factory=dict)


class Showing(Struct):
    """The cinematics' part of State. Its fields are replaced and never changed, so a shallow copy is an observation."""

    cinematic: str = ""
    shot: int = 0
    seconds: float = 0.0  # into the shot
    held: float = 0.0  # seconds of asking to skip
    waiting: tuple[str, ...] = ()

    @property
    def busy(self) -> bool:
        return bool(self.cinematic or self.waiting)


class Take(NamedTuple):
    """What to draw now."""

    eye: Point
    look: Point
    fov: float
    line: Line
    shot: int
    seconds: float  # into the shot
    fade: float  # 1 is black
    skip: float  # from 0 to 1, as the button is held


class Cinematics:
    """It never changes, and belongs in Rules. Its methods work on a Showing."""

    def __init__(self, content: CinematicFile, lexicon: Lexicon | None = None, origin: str = "") -> None:
        lexicon = lexicon or Lexicon()
        lexicon.declare("cinematic", (one.id for one in content.cinematics), "cinematics", origin)
        self.shots = {one.id: one.shots for one in content.cinematics}
        self._lines: dict[str, list[Line]] = {name: [] for name in self.shots}
        self._effects: dict[str, list[tuple[Effect, ...]]] = {name: [] for name in self.shots}  # by shot, then the end
        for number, one in enumerate(content.cinematics, 1):
            for index, shot in enumerate(one.shots, 1):
                place = f"cinematics[{number}].shots[{index}]"
                if shot.eye == shot.look or (shot.eye_to or shot.eye) == (shot.look_to or shot.look):
                    raise FieldError(f"{place}.look", "the camera cannot look at its own place. Move one.", origin)
                self._lines[one.id].append(read_line(shot.line, content.speakers, f"{place}.line", origin))
                self._effects[one.id].append(lexicon.effects(shot.effects, f"{place}.effects", origin))
            ending = lexicon.effects(one.effects, f"cinematics[{number}].effects", origin)
            self._effects[one.id].append((*ending, Effect("watched", one.id)))

    def new(self) -> Showing:
        return Showing()

    def connect(self, mediator: Mediator[World], showing_of: Callable[[World], Showing]) -> None:
        mediator.add("cinematics", ("play",), lambda world, effect: self.play(showing_of(world), effect.name))

    def play(self, showing: Showing, name: str) -> None:
        """It begins on the next step, or after those before it."""
        if name in self.shots and name not in showing.waiting:
            showing.waiting += (name,)

    def step(self, showing: Showing, skipping: bool, dt: float, post: Post) -> None:
        """`skipping` is whether the skip button is down."""
        if showing.cinematic:
            showing.seconds += dt
            showing.held = showing.held + dt if skipping else 0.0
        elif showing.waiting:
            showing.cinematic, showing.waiting = showing.waiting[0], showing.waiting[1:]
            post.send(self._effects[showing.cinematic][0])
        while name := showing.cinematic:
            over = showing.seconds - self.shots[name][showing.shot].seconds
            if over < 0 and showing.held < SKIP_SECONDS:
                return
            shot = showing.shot + 1
            showing.shot, showing.seconds = shot, over
            if shot == len(self.shots[name]):
                showing.cinematic, showing.shot, showing.seconds, showing.held = "", 0, 0.0, 0.0
            post.send(self._effects[name][shot])

    def observe(self, showing: Showing) -> Showing:
        return copy(showing)

    def load(self, saved: Showing) -> Showing:
        """A Showing is its own save. It goes on from the start of its shot, without what is no longer in the game."""
        waiting = tuple(name for name in saved.waiting if name in self.shots)
        if saved.cinematic not in self.shots:
            return Showing(waiting=waiting)
        return Showing(saved.cinematic, min(max(saved.shot, 0), len(self.shots[saved.cinematic]) - 1), waiting=waiting)

    def take(self, showing: Showing, ahead: float = 0.0, steady: bool = False) -> Take | None:
        """`ahead` is seconds since the tick. For a headset, `steady` holds each shot still and fades at every cut."""
        if not showing.cinematic:
            return None
        shots = self.shots[showing.cinematic]
        shot = shots[showing.shot]
        seconds = min(max(showing.seconds + ahead, 0), shot.seconds)
        part = 0.5 if steady else seconds / shot.seconds
        part = (part + part * part * (3 - 2 * part)) / 2  # eased, but never quite at rest
        since = seconds if steady or showing.shot == 0 else _FADE_SECONDS
        until = shot.seconds - seconds if steady or showing.shot == len(shots) - 1 else _FADE_SECONDS
        skip = min(showing.held / SKIP_SECONDS, 1.0)
        fade = max(1 - min(since, until) / _FADE_SECONDS, 3 * skip - 2, 0.0)
        eye, look = _between(shot.eye, shot.eye_to, part), _between(shot.look, shot.look_to, part)
        return Take(
            eye, look, shot.fov, self._lines[showing.cinematic][showing.shot], showing.shot, seconds, fade, skip
        )


def _between(start: Point, end: Point | None, part: float) -> Point:
    x, y, z = (here + (there - here) * part for here, there in zip(start, end or start, strict=True))
    return x, y, z


def read_cinematics(text: str, origin: str, lexicon: Lexicon | None = None) -> Cinematics:
    return Cinematics(parse_data(text, origin, "cinematics", CinematicFile), lexicon, origin)
