"""The brawler's view."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

import numpy as np
from numpy.typing import NDArray

from funfair.art.colour import linear
from funfair.art.mesh import Mesh
from funfair.art.sound import Song, Sound
from funfair.art.sprite_pictures import Shape, pictures
from funfair.games.brawler.cast import CAST, FIGHTERS
from funfair.games.brawler.foresight import Foresight
from funfair.games.brawler.lessons import School
from funfair.games.brawler.rules import BrawlRules
from funfair.games.brawler.state import Phase, Pose, Seen, Status
from funfair.games.brawler.view import props, select, sounds
from funfair.games.brawler.view.camera import MENU_ROOM, Camera
from funfair.games.brawler.view.cast import Actors, Wardrobe
from funfair.games.brawler.view.corners import Latecomers
from funfair.games.brawler.view.feedback import Feedback
from funfair.games.brawler.view.instruments import Instruments
from funfair.games.brawler.view.seats import SEAT_CODES
from funfair.games.brawler.view.sets.city_map import DEPTH
from funfair.games.brawler.view.shared_skins import as_shared
from funfair.games.brawler.view.story import Scenes, StageMap
from funfair.games.brawler.view.theatre import MAP, Sets, Theatre
from funfair.games.brawler.view.things import Held, Things
from funfair.sim.contract import Frame, Seat
from funfair.sim.shortcuts import lag_of
from funfair.view import App, GameView, Match
from funfair.view.coach import Coach
from funfair.view.geometry import set_shown
from funfair.view.sprites import Sprite, Sprites

if TYPE_CHECKING:
    from funfair.view.debug.sketch import Sketch

GROUP, SHOWCASE = "group", "showcase"
_LONGEST_STEP = 2.0  # metres that the camera can move without it being a cut
_HUD_IN_VR = (0, 0, -330), (0, 0, 0), (0.8, 0.8, 0.8)  # it frames the model, which is below the eyes
_MARKERS = [
    Sprite(Shape.MARKER + seat, linear(code, 1.3), 0.17, cover=1, forward=0.6) for seat, code in enumerate(SEAT_CODES)
]
_RINGS = [Sprite(Shape.RING, linear(code, 0.7), 0.55, cover=0.6, flat=True) for code in SEAT_CODES]


@dataclass(frozen=True)
class Prepared:
    sets: Sets
    wardrobe: Wardrobe
    meshes: dict[int, Mesh]
    pictures: NDArray[np.uint8]


class BrawlView(GameView[Seen]):
    cameras = (GROUP,)
    stereo_camera = GROUP
    showcase_camera = SHOWCASE
    head_start = 33.0  # by when the first scene has been told
    head_room, foot_room = 112.0, 180.0  # for the clock, and for a scene's words or a boss's health

    @classmethod
    def prepare(cls, match: Match) -> Prepared:
        rules, wardrobe = cast(BrawlRules, match.rules), Wardrobe()
        if not match.backdrop:
            speakers = {CAST.ids.index(line.who) for scene in rules.scenes for line in scene if line.who in CAST.ids}
            for number in speakers | set(range(len(FIGHTERS))):
                for skin in range(len(wardrobe.skin_names(number)) if number < len(FIGHTERS) else 1):
                    wardrobe.portrait(number, skin)
        return Prepared(Sets(rules.stages, only_first=match.backdrop), wardrobe, props.meshes(), pictures())

    @classmethod
    def audio(cls, match: Match) -> tuple[Song, tuple[Sound, ...]]:
        return sounds.SONGS["title"], sounds.ALL

    def __init__(self, app: App, match: Match, prepared: Prepared) -> None:
        super().__init__(app, match, prepared)
        self._rules = rules = cast(BrawlRules, match.rules)
        stage, canvas, wardrobe, prompt = app.stage, app.canvas, prepared.wardrobe, self.prompt_for
        self.linger = 0.2
        self._camera, self.theatre = Camera(app), Theatre(stage, prepared.sets)
        self.actors, self._sprites = Actors(stage, wardrobe), Sprites(stage, prepared.pictures)
        self._things = Things(stage, prepared.meshes, self._sprites)
        violent = bool(match.setup.options["violence"])
        self._feedback = Feedback(app, self.actors, self._sprites, self._camera, self.rumble_for, violent=violent)
        self._words = words = self.hud.attach_new_node("words")
        if app.rig.immersive:
            words.set_pos_hpr_scale(*_HUD_IN_VR)
        inviting = not (match.watched or match.setup.players)  # or a button here would not fill an open seat
        self._instruments = Instruments(canvas, words, rules, wardrobe, prompt, inviting=inviting)
        self._select = select.Select(words, match.setup, wardrobe, prompt, inviting=inviting)
        self._map, self._scenes = StageMap(canvas, words, rules, prompt), Scenes(canvas, words, rules, wardrobe, prompt)
        self._latecomers = Latecomers(canvas, words, rules.seats, wardrobe, prompt)
        self._wardrobe, self._is_online = wardrobe, bool(match.setup.players)
        self._foresight = Foresight(rules.book) if self._is_online and not match.watched else None
        self.school: School | None = School() if match.tutorial else None
        self._coach = self.school and Coach(app, self._instruments.node, match.bindings, self.school, sounds.LESSON)
        if self._coach:
            self._coach.card.node.set_pos_hpr_scale((0, 0, 10), (0, 0, 0), (0.97, 1, 0.97))  # between the corners
        self._screen: tuple[int, int] | None = None

    @property
    def _marks_players(self) -> bool:
        return not self.receded and self.match.setup.seats > 1

    def draw(self, frame: Frame[Seen], seat: Seat) -> None:
        if self._is_online:
            frame = frame._replace(after=as_shared(frame.after, self._wardrobe, self.holdings))
        seen, now, dt = frame.after, frame.seconds, self.elapsed(frame)
        phase, number, fade, boss = (seen.match[name].item() for name in ("phase", "stage", "fade", "boss"))
        self.app.stage.set_time(now)
        if frame.cut or (fade == 1 and self._screen != (phase, number)):
            self._sprites.clear()
        self._screen = phase, number
        self.app.rig.grade.curtain = 0.0 if phase == Phase.OVER else fade
        self.theatre.show(MAP if phase == Phase.MAP else number)
        held = (
            self._stage_screen(seen, now) if phase in (Phase.SELECT, Phase.MAP) else self._stage_fight(frame, seat, dt)
        )
        self.app.stage.point_lights.update(self._camera.x, self._camera.y, dt)
        self._feedback.volume = 0.45 if self.receded else 1.0
        for event in self._foresight.events(frame, self.holdings) if self._foresight else frame.events:
            self._feedback.react(event, seen)
            self._instruments.react(event, seen, now)
        self._sprites.draw(held)
        if not self.receded:
            self._words.set_alpha_scale(round(1 - fade, 1))
            self._write(seen, seat, phase, now, dt)
            waits = phase == Phase.SELECT or (phase == Phase.MAP and seen.match["choosing"][0])
            song = "title" if waits else "boss" if boss >= 0 else self._rules.stages[number].scenery
            self.app.mixer.music(sounds.SONGS[song])

    def is_over_for(self, seen: Seen, seat: Seat) -> bool:
        """A watcher passes over empty seats. Someone who has left their own may yet come back to it."""
        return self.match.watched and int(seen.players["status"][seat]) == Status.OPEN

    def outlines(self, frame: Frame[Seen], seat: Seat, sketch: "Sketch") -> None:
        from funfair.games.brawler.view.outlines import outline_brawl

        outline_brawl(sketch, self._rules, frame, seat)

    def close(self) -> None:
        self._camera.close()
        super().close()

    def _stage_fight(self, frame: Frame[Seen], seat: Seat, dt: float) -> Held:
        before, seen, camera = frame.before, frame.after, self._camera
        screen, stage = seen.players["screen"][seat], self._rules.stages[seen.match["stage"][0]]
        old, new = before.cameras[screen], seen.cameras[screen]
        is_cut = float(before.match["fade"][0]) == 1 or abs(float(new["x"] - old["x"])) > _LONGEST_STEP
        self.actors.draw(frame)
        if self.receded and not self.app.rig.immersive:
            on_stage = np.flatnonzero(seen.fighters["pose"])
            camera.admire(float(self.actors.places[on_stage[0], 0] if len(on_stage) else new["x"]), stage, dt)
        else:
            camera.follow(old, new, 1.0 if is_cut else frame.blend, stage, dt)
        lag = lag_of(frame, self._rules.tick_rate)
        held = self._things.draw(seen.things, lag, camera.x, dt)
        if self._marks_players and seen.match["phase"].item() == Phase.FIGHT:
            for number, body in enumerate(seen.fighters):
                if int(body["pose"]) not in (Pose.ABSENT, Pose.DEAD):
                    x, y, z = self.actors.places[number].tolist()
                    top = z + CAST.characters[body["character"]].height + 0.32
                    held += (_RINGS[number], (x, y, 0)), (_MARKERS[number], (x, y, top))
        return held

    def _stage_screen(self, seen: Seen, now: float) -> Held:
        self._things.draw(seen.things[:0], 0, 0, 0)
        look, immersive = self._camera.look, self.app.rig.immersive
        if seen.match["phase"].item() == Phase.MAP:
            extras, held, (x, y) = self._map.pieces(seen, now)
            look(0 if immersive else 0.35 * x, 0.41 * DEPTH, 0, 0.5 if immersive else 0.72, 16.5, 0)
        else:
            stage = self._rules.stages[seen.match["stage"][0]]
            x, y, held = stage.checkpoints[0].start.at[0] + 3.3, stage.depth - 1.6, []
            if self.receded:
                look(x + MENU_ROOM, y, 0, 0.1, 10, 1.7)
            else:
                look(x, y, 0, 0.24 if immersive else 0.07, select.DISTANCE, 0.66)
            extras = self._select.line_up(seen, x, y, now, all_lit=self.receded)
        self.actors.show(extras)
        return held

    def _write(self, seen: Seen, seat: Seat, phase: int, now: float, dt: float) -> None:
        fights = phase in (Phase.FIGHT, Phase.CLEAR)
        set_shown(self._instruments.node, fights)
        self.follows_a_seat = fights
        is_waiting = self._is_online and not now  # for the others to load, when no seat is known yet
        set_shown(self._select.node, phase == Phase.SELECT and not is_waiting)
        set_shown(self._map.node, phase == Phase.MAP)
        set_shown(self._scenes.node, phase == Phase.SCENE)
        set_shown(self._latecomers.node, tells := phase in (Phase.MAP, Phase.SCENE))
        if tells:
            self._latecomers.draw(seen)
        player = None if self.match.watched else seat  # who is told what to press
        if fights:
            self._instruments.draw(seen, now, dt)
        elif phase == Phase.SELECT:
            self._select.draw(seen, () if player is None else self.holdings, dt)
        elif phase == Phase.MAP:
            self._map.draw(seen, player)
        elif phase == Phase.SCENE:
            self._scenes.draw(seen, player)
        if self.school and self._coach and self._coach.is_watching(dt):
            self._coach.show(passed=self.school.watch(seen))
