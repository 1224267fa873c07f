"""What the drive sounds like, and how it feels in the hands."""

import math

from funfair.base.arrays import Records
from funfair.games.drive.state import Phase, Phone, Seen, Struck, Surface
from funfair.games.drive.view import sounds
from funfair.games.drive.view.placing import Pose
from funfair.games.drive.world import World
from funfair.input import Feel
from funfair.sim.contract import Event, Frame
from funfair.view.audio import Mixer

_PASSING = 2  # cars that are heard at once
_SCRAPE_SECONDS = 0.25
_CHIMES = {"message": sounds.MESSAGE, "late": sounds.LATE, "line": sounds.LINE}


def roughness(seen: Seen) -> float:
    """From 0 on asphalt or at rest, to 1 with every wheel off it at speed."""
    off_road = sum(surface in (Surface.VERGE, Surface.ROUGH) for surface in seen.driver[0]["surfaces"].tolist())
    return math.sqrt(off_road / 4) * min(abs(float(seen.car[0]["speed"])) / 12, 1)


def feel_of(frame: Frame[Seen]) -> Feel:
    car, driver = frame.after.car[0], frame.after.driver[0]
    jolt = max((_jolt_of(event) for event in frame.events), default=0.0)
    side = math.copysign(1, float(driver["shove"]) or -float(driver["offset"]))
    return Feel(float(car["aligning"]), roughness(frame.after), 6 + abs(float(car["speed"])), side * jolt)


def _jolt_of(event: Event) -> float:
    return 1.0 if event.kind == "crash" else min(0.2 + event.value / 6, 0.8) * (event.kind in ("hit", "land"))


class Soundscape:
    def __init__(self, mixer: Mixer, world: World) -> None:
        self._mixer, self._world = mixer, world
        own = sounds.ENGINE, sounds.TYRES, sounds.WIND, sounds.GRAVEL, sounds.SKID, sounds.SURF, sounds.FIRE
        self._own = [mixer.loop(sound) for sound in own]
        self._ringtone, self._passing = mixer.loop(sounds.RINGTONE), [mixer.loop(sounds.TYRES) for _ in range(_PASSING)]
        self._scraped_at = -math.inf

    def hear(self, frame: Frame[Seen], pose: Pose, traffic: Records, level: float, *, burning: bool) -> None:
        """`traffic` is nearest first, and `level` scales all that goes on."""
        car, story = frame.after.car[0], frame.after.story[0]
        pace, rough = abs(float(car["speed"])) / 28, roughness(frame.after)
        running, rolling = story["phase"] not in (Phase.CRASHED, Phase.ENDING, Phase.OVER), not car["airborne"]
        shore = self._world.terrain.has_sea * min(12 / max(pose.position.z, 1), 1) * (1 - 0.6 * min(pace, 1))
        voices = (
            (running * (0.45 + 0.5 * abs(float(car["throttle"]))), max(float(car["revs"]) / sounds.ENGINE_REVS, 0.4)),
            (rolling * min(pace, 1), 0.7 + 0.5 * pace),
            (min(pace * pace, 1), 0.8 + 0.4 * pace),
            (rough, 0.8 + 0.4 * pace),
            (float(car["skid"]) * min(4 * pace, 1) * (1 - rough), 1.0),
            (shore, 1.0),
            (burning, 1.0),
        )
        for loop, (volume, pitch) in zip(self._own, voices, strict=True):
            loop.set(volume=level * volume, pitch=pitch)
        seat = pose.turn.xform((0.7 * self._world.keep, 0.3, 0.7)) + pose.position
        self._ringtone.set(tuple(seat), volume=level * (story["phone"] == Phone.RINGING))
        for index, loop in enumerate(self._passing):
            if index >= len(traffic):
                loop.set(volume=0)
                continue
            other = traffic[index]
            place, speed, heading = (other["x"], other["y"], other["z"]), float(other["speed"]), other["heading"]
            nearness = 1 / (1 + (math.dist(place, tuple(pose.position)) / 14) ** 2)
            velocity = speed * math.cos(heading), speed * math.sin(heading), 0
            loop.set(place, velocity, level * nearness * min(speed / 15, 1), 1.5)

    def react(self, event: Event, seconds: float) -> None:
        play = self._mixer.play
        if event.kind == "crash":
            play(sounds.SPLASH if event.other == Struck.SEA else sounds.CRASH, volume=min(0.6 + event.value / 20, 1))
        elif event.kind in ("hit", "land") and abs(seconds - self._scraped_at) > _SCRAPE_SECONDS:
            self._scraped_at, metal = seconds, event.kind == "hit" and event.other != Struck.DEER
            play(sounds.SCRAPE if metal else sounds.BUMP, volume=min(0.4 + event.value / 4, 1))
        elif event.kind == "phase" and event.other == Phase.CHECKPOINT:
            play(sounds.SIREN)
        elif event.kind in _CHIMES:
            play(_CHIMES[event.kind])

    def close(self) -> None:
        for loop in (*self._own, self._ringtone, *self._passing):
            loop.stop()
