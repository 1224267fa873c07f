"""The drive's view."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, cast

from panda3d import core

from funfair.art.mesh import Mesh
from funfair.art.models import model
from funfair.art.sound import Song, Sound
from funfair.base.arrays import Record
from funfair.games.drive.lessons import School
from funfair.games.drive.rules import DriveRules
from funfair.games.drive.state import TICK_RATE, Ending, Phase, Seen, Struck
from funfair.games.drive.view import music, sounds
from funfair.games.drive.view.cabin import Cabin, Fittings
from funfair.games.drive.view.cameras import CABIN, CHASE, SHOWCASE, TABLEAU, Camera
from funfair.games.drive.view.cars import SHAPES
from funfair.games.drive.view.comparison import draw_paths
from funfair.games.drive.view.deer import Herd, deer
from funfair.games.drive.view.eyesight import blur_by
from funfair.games.drive.view.feedback import Soundscape, feel_of, roughness
from funfair.games.drive.view.flora import Flora
from funfair.games.drive.view.places import Places, Sites, survey
from funfair.games.drive.view.placing import Pose, is_sound, pose_of
from funfair.games.drive.view.roadway import Roadway
from funfair.games.drive.view.scenery import Scenery
from funfair.games.drive.view.storyteller import Storyteller
from funfair.games.drive.view.traffic import Traffic
from funfair.games.drive.view.wreck import Wreck
from funfair.input import Actions, Feel
from funfair.sim.contract import Frame, Seat
from funfair.view import App, GameView, Match
from funfair.view.audio.jukebox import Recording
from funfair.view.audio.radio import Radio, music_folder, own_music
from funfair.view.coach import Coach
from funfair.view.daze import Daze
from funfair.view.ui import Item

if TYPE_CHECKING:
    from funfair.view.debug.sketch import Sketch

_LOOKING_AWAY = 40.0  # degrees


@dataclass(frozen=True)
class Prepared:
    roadway: Roadway
    flora: Flora
    sites: Sites
    fittings: Fittings
    cars: list[Mesh]
    deer: Mesh
    own_music: list[Recording]


class DriveView(GameView[Seen]):
    cameras = (CABIN, CHASE)
    stereo_camera = CABIN
    showcase_camera = SHOWCASE
    head_start = 43.0

    @classmethod
    def prepare(cls, match: Match) -> Prepared:
        rules = cast(DriveRules, match.rules)
        world, endings = rules.world, [Ending.ARRIVED] if rules.sober else [Ending.CRASHED, Ending.ARRESTED]
        for song in () if match.watched else (*music.RADIO, *(music.ENDINGS[ending] for ending in endings)):
            song.file()
        return Prepared(
            Roadway(world),
            Flora(),
            survey(world, sober=rules.sober),
            Fittings.make(world),
            [model(f"drive/{name}", make()) for name, make in SHAPES.items()],
            model("drive/deer", deer()),
            own_music(),
        )

    @classmethod
    def audio(cls, match: Match) -> tuple[Song, tuple[Sound, ...]]:
        return music.RADIO[match.setup.seed % len(music.RADIO)], sounds.ALL

    def __init__(self, app: App, match: Match, prepared: Prepared) -> None:
        super().__init__(app, match, prepared)
        self._rules = rules = cast(DriveRules, match.rules)
        world, night, stage = rules.world, rules.night, app.stage
        self.scenery = Scenery(app, world, prepared.roadway, prepared.flora, prepared.sites.home, night=night)
        self.cabin = Cabin(app, world, prepared.fittings, night=night)
        self.traffic = Traffic(stage, world, prepared.cars, night=night)
        self._places = Places(stage, prepared.sites, night=night)
        self._herd, self._wreck = Herd(stage, prepared.deer), Wreck(stage)
        self._camera = Camera(app, world, self.cabin.node, core.Vec3(*prepared.sites.home.tolist()))
        self.storyteller = Storyteller(app, self.hud, match, rules)
        self._soundscape = Soundscape(app.mixer, world)
        self.radio = Radio(app.mixer, music.RADIO, prepared.own_music, match.setup.seed)
        self._actions = Actions(app.controls, match.bindings)
        self.school: School | None = School(world.keep, headset=app.rig.immersive) if match.tutorial else None
        self._coach = self.school and Coach(app, self.hud, match.bindings, self.school, sounds.LESSON)
        app.rig.grade.daze = None if rules.sober else Daze()
        self._shot, self._tuned = "", False
        if not match.tutorial:
            self.linger = 0.2  # the story has already faded out

    def draw(self, frame: Frame[Seen], seat: Seat) -> None:
        if not (is_sound(frame.before) and is_sound(frame.after)):
            return
        app, seen, seconds, dt = self.app, frame.after, frame.seconds, self.elapsed(frame)
        story, pose, grade = seen.story[0], pose_of(frame), app.rig.grade
        phase, shot = int(story["phase"]), self._shot_for(story)
        cut = frame.cut or shot != self._shot or any(event.kind == "placed" for event in frame.events)
        self._shot, inside = shot, shot == CABIN
        app.stage.set_time(seconds)
        if app.rig.immersive and frame.cut:
            grade.blink = 1.0
        if cut:
            self._wreck.clear()
        # Behind a headset's menus the drive stands at its first moment, which is black.
        grade.curtain = 0.0 if self.receded and app.rig.immersive else float(story["fade"])
        looking = self._take_presses(dt)
        self._camera.shake.jolt(0.25 * roughness(seen))
        self._camera.follow(shot, pose, seen, seconds, math.inf if cut else dt)
        if grade.daze:
            blur_by(grade.daze, seen, app, seconds, share=float(shot in self.cameras and not self.receded))

        wrecked = phase == Phase.CRASHED or story["ending"] == Ending.CRASHED
        sunk = bool(story["struck"] == Struck.SEA)
        age = float(story["phase_ticks"]) / TICK_RATE + 5 * (phase != Phase.CRASHED) if wrecked else None
        lights = self._wreck.draw(pose, seconds, age, sunk=sunk, inside=inside)
        lights += self._places.draw(seconds, pose.position.x, pose.position.y)
        self.traffic.draw(frame, pose, self.scenery.mist, grade.daze.glare if grade.daze else 0, inside=inside)
        if self._rules.night:
            app.stage.outdoors.set_beams(self.traffic.beams(pose, lights))
        self._herd.draw(seen, seconds)
        self.cabin.show(inside)
        if inside:
            self.cabin.draw(seen, seconds, self.radio.song.title if self.radio.on else None, wrecked=wrecked)
        level = (1 - grade.curtain) * (0.3 if self.receded else 1)
        self._soundscape.hear(frame, pose, self.traffic.near, level, burning=wrecked and not sunk)
        if not self.receded:
            self._react(frame, pose)
            self._play_music(story)
            self.storyteller.draw(seen, seconds, in_cabin=inside and not looking)
            self._teach(seen, dt, looking=looking)
        self.scenery.follow(self._camera.position)

    def feel(self, frame: Frame[Seen], seat: Seat) -> Feel:
        return feel_of(frame)

    def is_over_for(self, seen: Seen, seat: Seat) -> bool:
        return self.school is not None and not self.school.left

    def pause_items(self) -> list[Item]:
        about = f"For your own music, put files in {music_folder()}"
        radio = [
            Item("Next song", lambda: self._tune(switch=False), about),
            Item("Radio on or off", lambda: self._tune(switch=True), about),
        ]
        return [Item("Skip this lesson", self.school.skip), *radio] if self.school else radio

    def illustrate(self, page: core.NodePath, log: Path) -> None:
        draw_paths(page, log)

    def recede(self) -> None:
        super().recede()
        self.app.rig.grade.daze, self.app.rig.grade.curtain, self.app.rig.grade.blink = None, 0.0, 1.0

    def outlines(self, frame: Frame[Seen], seat: Seat, sketch: "Sketch") -> None:
        from funfair.games.drive.view.outlines import outline_drive

        outline_drive(sketch, self._rules, frame)

    def close(self) -> None:
        self._soundscape.close()
        self.scenery.close()
        self.cabin.close()
        super().close()

    def _shot_for(self, story: Record) -> str:
        """On a monitor an ending is seen from outside. The change comes while the screen is black."""
        ended = story["phase"] in (Phase.ENDING, Phase.OVER) and story["ending"] != Ending.OUT_OF_TIME
        return CABIN if self.app.rig.immersive else TABLEAU if ended else self.camera

    def _take_presses(self, dt: float) -> bool:
        """The radio and the eyes are the view's own, so no drink delays them. Returns whether they are off the road."""
        actions = self._actions
        actions.latch()
        if not dt or self.receded or self.match.watched:
            return False
        if actions["radio_next"].pressed or actions["radio_off"].pressed:
            self._tune(switch=actions["radio_off"].pressed)
        self._camera.glance(actions["look"].xy, dt, at_phone=actions["phone"].held)
        return actions["phone"].held or abs(self.app.rig.head.get_h()) > _LOOKING_AWAY

    def _tune(self, *, switch: bool) -> None:
        self.radio.toggle() if switch else self.radio.next()
        self.app.mixer.play(sounds.DIAL)
        self._tuned = True

    def _react(self, frame: Frame[Seen], pose: Pose) -> None:
        for event in frame.events:
            self._soundscape.react(event, frame.seconds)
            self.storyteller.react(event, frame.seconds)
            if event.kind in ("hit", "crash") and event.other not in (Struck.DEER, Struck.SEA):
                side = math.copysign(1, frame.after.driver[0]["offset"]) * (event.other == Struck.RAIL)
                self._wreck.strike(pose, side, float(frame.after.car[0]["speed"]))
            if event.kind in ("hit", "crash", "land"):
                self._camera.shake.jolt(3.0 if event.kind == "crash" else 0.6)

    def _play_music(self, story: Record) -> None:
        if story["phase"] in (Phase.CHECKPOINT, Phase.ENDING, Phase.OVER):
            self.app.mixer.music(music.ENDINGS.get(int(story["ending"])))
        elif story["phase"] == Phase.CRASHED:
            self.app.mixer.music(None)
        else:
            self.radio.update()
            if self.radio.problems:
                self.storyteller.banner.say(
                    self.app.stage.seconds, "Skipping a song", self.radio.problems.pop(), lasts=4
                )

    def _teach(self, seen: Seen, dt: float, *, looking: bool) -> None:
        if self.school and self._coach and seen.story[0]["phase"] == Phase.DRIVING and self._coach.is_watching(dt):
            self._coach.show(passed=self.school.watch(seen, dt, looking=looking, tuned=self._tuned))
            self._tuned = False
