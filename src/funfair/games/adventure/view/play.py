"""The island and all who are on it, as one frame shows them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from funfair.art.colour import linear
from funfair.art.rigs.figure import Figure
from funfair.games.adventure.island import Island
from funfair.games.adventure.state import Happened, Seen
from funfair.games.adventure.view.atmosphere import Atmosphere
from funfair.games.adventure.view.cast.company import Company
from funfair.games.adventure.view.cast.echoes import Echoes, Ghost
from funfair.games.adventure.view.cast.hero import Hero
from funfair.games.adventure.view.feedback import Feedback
from funfair.games.adventure.view.island.landmarks import LAMP_SHARE
from funfair.games.adventure.view.island.palettes import palette_of
from funfair.games.adventure.view.island.scenery import Scenery
from funfair.games.adventure.view.island.setting import Setting
from funfair.games.adventure.view.marks import Marks
from funfair.games.adventure.view.materials import CREATURE, SHINE
from funfair.games.adventure.view.things.furniture import Furniture
from funfair.games.adventure.view.things.models import shaft
from funfair.sim.contract import Event, Frame
from funfair.systems.character import Point
from funfair.systems.character.solids import spun
from funfair.systems.moves import NO_MOVE
from funfair.view import App
from funfair.view.sprites import Sprites
from funfair.view.troupe import Troupe

_TOO_NEAR = 0.9  # metres from the camera, within which she would fill the picture
_STAFF_LIGHT, _CHARGED_LIGHT = linear("#ffd9a0", 0.4), linear("#7fe6ff", 0.9)
_BORDER = 0.06  # of a region's radius: how far she must be past a border before it counts


@dataclass(frozen=True)
class Makings:
    scenery: Scenery
    figures: list[Figure]
    sprites: NDArray[np.uint8]
    ghost: Ghost | None


class Play:
    def __init__(
        self, app: App, island: Island, makings: Makings, rumble: Callable[[float, float], None], *, racing: bool
    ) -> None:
        stage, self._island, self._stage = app.stage, island, app.stage
        self.region = island.region_at(*island.start.at[:2])
        self.setting = Setting(app, makings.scenery, palette_of(self.region.id).look)
        root, marks, self._sprites = self.setting.root, Marks(stage), Sprites(stage, makings.sprites)
        self._marks = marks
        self.furniture = Furniture(app, root, island, makings.scenery.wires, racing=racing)
        self.troupe = Troupe(
            stage,
            makings.figures,
            1 + len(island.posts) + sum(thing.kind == "person" for thing in island.things),
            CREATURE,
            root,
        )
        self.hero, self.company = (
            Hero(stage, root, island, self.troupe, marks),
            Company(stage, root, island, self.troupe, marks),
        )
        self.echoes = Echoes(stage, makings.figures[0], island.tuning.file.rewind, makings.ghost)
        self._feedback, self.atmosphere = (
            Feedback(app, island, self._sprites, marks, rumble),
            Atmosphere(app, island, self._sprites),
        )
        self._beams = []
        for prop in island.props:
            if prop.look == "lighthouse":
                beam = shaft(2.6, 260, "#ffe9b0", 0.1, 22).turned(roll=92).mirrored()
                self._beams.append(stage.add(beam, SHINE, root))
                self._beams[-1].set_pos(prop.at[0], prop.at[1], prop.at[2] + LAMP_SHARE * prop.size)
        self._winding: dict[int, int] = {}  # each foe that is winding up, and its move

    def react(self, event: Event, seen: Seen, now: float) -> float:
        """Returns how hard it shakes the camera."""
        match event.kind:
            case Happened.LAND:
                self.hero.gesture("land", now)
            case Happened.OPENED | Happened.WORKED if self._island.things[event.other].kind not in ("zone", "waystone"):
                self.hero.gesture("interact", now)
            case Happened.HURT:
                self.hero.flinch(now)
            case Happened.HIT | Happened.DEFEATED:
                self.company.struck(event.other, now, down=event.kind == Happened.DEFEATED)
            case Happened.WIND_UP:
                self._winding[event.other] = seen.foes[event.other].move
        return self._feedback.react(event, seen)

    def land_blows(self, seen: Seen) -> float:
        """The rules have no event for a wind-up's end. Returns how hard they shake the camera."""
        shake = 0.0
        for number, move in list(self._winding.items()):
            foe, attack = seen.foes[number], self._island.tuning.attacks[move]
            if foe.move != move or move == NO_MOVE or foe.frame >= attack.first:
                del self._winding[number]
                if foe.move == move != NO_MOVE and attack.boxes:
                    east, north = spun(0, sum(attack.boxes[0].reach) / 2, foe.heading)
                    shake = max(shake, self._feedback.blow(attack.name, (foe.x + east, foe.y + north, foe.z)))
        return shake

    def draw(self, frame: Frame[Seen], eye: Point, heading: float, speaker: str, dt: float, *, moved: bool) -> None:
        """After the hero is cued, and the camera placed."""
        seen, hero, now = frame.after, self.hero, frame.seconds
        if frame.cut:
            self._sprites.clear()
        shown = (eye[0] - hero.at[0]) ** 2 + (eye[1] - hero.at[1]) ** 2 + (
            eye[2] - hero.at[2] - 1.5
        ) ** 2 > _TOO_NEAR**2
        if not shown:
            self.troupe.cues["figure"][0] = -1
        self.company.cue(frame, eye, heading, speaker, dt)
        self.troupe.advance(dt)
        hero.dress(seen, now, dt, moved=moved, shown=shown)
        self.furniture.draw(frame, dt)
        self.atmosphere.draw(seen, hero, self.region.id, dt)
        self.echoes.draw(
            frame, eye, dt, self.atmosphere.rewound, moved=moved, waiting=seen.talk.busy or seen.showing.busy
        )
        self.setting.follow(eye, heading, hero.at, self.atmosphere.rewound)
        self.setting.light(palette_of(self.region.id).look, dt, at_once=moved)
        toward = hero.at[0] - eye[0], hero.at[1] - eye[1], hero.at[2] + 2.6 - eye[2]
        lamp = self._stage.body.get_relative_vector(self._stage.world, toward)
        self._stage.set_lamp(tuple(lamp), _CHARGED_LIGHT if seen.hero.charged else _STAFF_LIGHT, 5)
        for beam in self._beams:
            beam.set_h(14 * now)
        self._marks.flush()
        self._sprites.draw()

    def visit(self, at: Point) -> None:
        """Finds the region. It keeps to the one that it has for a few steps past the border."""
        here, last = self._island.region_at(at[0], at[1]), self.region
        if here is not last:
            gaps = [((at[0] - one.at[0]) ** 2 + (at[1] - one.at[1]) ** 2) ** 0.5 / one.radius for one in (here, last)]
            self.region = here if gaps[0] + _BORDER < gaps[1] else last
