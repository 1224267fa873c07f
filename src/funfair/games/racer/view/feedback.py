"""Answers each event with sound, sparks, words, shake and rumble, and keeps the engines running."""

import numpy as np

from funfair.art.colour import Colour, linear
from funfair.art.sound import Sound
from funfair.base.arrays import Floats, Record
from funfair.games.racer.motion import SQUARE
from funfair.games.racer.result import ordinal, pilot_name
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import Seen, Status, Weapon
from funfair.games.racer.view import sounds
from funfair.games.racer.view.cameras import Camera
from funfair.games.racer.view.fleet import Fleet
from funfair.games.racer.view.instruments import LOW_SHIELD
from funfair.games.racer.view.markings import GATE_COLOUR, JUMP_COLOUR, PAD_COLOUR
from funfair.geometry.easing import approach
from funfair.geometry.poses import dot, turned
from funfair.sim.contract import Event, Frame
from funfair.systems.laps import SECTORS, clock_text
from funfair.view import App, Particles
from funfair.view.ui import Banner, theme

EARSHOT = 150.0
RIVAL_ENGINES = 3
MOST_RIVAL_EFFECTS = 2  # in one frame; in a pile-up more would only be noise
_FIRE, _SPARK = "#ff9a3c", "#bfe4ff"
# For each kind of event: its sound, the colour and number of its sparks, and how hard the player feels it.
_EFFECTS: dict[str, tuple[Sound, str, int, float]] = {
    "pad": (sounds.PAD, PAD_COLOUR, 16, 0.12),
    "gate": (sounds.GATE, GATE_COLOUR, 60, 1.0),
    "jump": (sounds.JUMP, JUMP_COLOUR, 30, 0.3),
    "pickup": (sounds.PICKUP, "#d06cff", 20, 0.1),
    "land": (sounds.LAND, _SPARK, 24, 0.4),
    "bump": (sounds.BUMP, _SPARK, 16, 0.4),
    "fall": (sounds.FALL, _FIRE, 20, 0.7),
    "wreck": (sounds.WRECK, _FIRE, 140, 1.0),
    "out": (sounds.WRECK, _FIRE, 140, 1.0),
    "respawn": (sounds.RESPAWN, _SPARK, 30, 0.1),
    "hit": (sounds.HIT, _FIRE, 70, 0.9),
    "fire": (sounds.BURST, _SPARK, 20, 0.3),
}
_WEAPON_SOUNDS: dict[float, Sound] = {Weapon.MISSILE: sounds.MISSILE, Weapon.MINE: sounds.MINE}


class Feedback:
    def __init__(self, app: App, rules: RacerRules, fleet: Fleet, camera: Camera, banner: Banner) -> None:
        self._app, self._rules, self._fleet, self._camera, self._banner = app, rules, fleet, camera, banner
        self._top_speed = max(ship.top for ship in rules.tuning.ships)
        self._particles = Particles(app.stage)
        own = sounds.ENGINE, sounds.WIND, sounds.BOOST_LOOP, sounds.DRAFT_LOOP
        self._loops = [app.mixer.loop(sound) for sound in (*own, *[sounds.ENGINE] * RIVAL_ENGINES)]
        self._glow: Colour = (0, 0, 0)
        self._glow_left = self._boost = 0.0
        self._shield_was_low = False

    def react(self, frame: Frame[Seen], seat: int, dt: float, *, personal: bool) -> None:
        """Without `personal` the race is only scenery: nothing rumbles or speaks, and it is quieter."""
        app, camera, volume = self._app, self._camera, 1.0 if personal else 0.25
        if frame.cut:
            self._particles.clear()
            self._banner.clear()
        ranges = np.sqrt(dot(offsets := self._fleet.positions - camera.position, offsets))
        app.listen(tuple(camera.velocity.tolist()))
        rivals_left = MOST_RIVAL_EFFECTS
        for event in frame.events:
            if event.seat >= len(ranges):
                continue
            own = seat == event.seat or (event.kind == "bump" and seat == event.other)
            if event.kind in ("bump", "gate", "hit") or (event.kind == "fire" and event.value == Weapon.BURST):
                self._fleet.flash(event.seat, frame.seconds)
                if event.kind == "bump":
                    self._fleet.flash(event.other % len(ranges), frame.seconds)
            if event.kind in _EFFECTS and (
                own or (ranges[event.seat] < EARSHOT and (rivals_left := rivals_left - 1) >= 0)
            ):
                self._show(event, frame.after.ships[event.seat], volume, own=own, felt=own and personal)
            if personal:
                self._announce(event, frame, seat)
        self._glow_left = approach(self._glow_left, 0, 4, dt)
        red, green, blue = (self._glow_left * channel for channel in self._glow)
        app.rig.grade.edge_glow = red, green, blue
        self._run_engines(frame.after, seat, ranges, volume, dt)

    def close(self) -> None:
        for loop in self._loops:
            loop.stop()

    def _show(self, event: Event, ship: Record, volume: float, *, own: bool, felt: bool) -> None:
        sound, colour, sparks, force = _EFFECTS[event.kind]
        at, pitch = self._fleet.positions[event.seat], 1.0
        if event.kind == "fire":
            sound = _WEAPON_SOUNDS.get(event.value, sound)
            sparks *= 6 if event.value == Weapon.BURST else 1
        elif event.kind == "pad":
            pitch = 2 ** (min(event.value - 1, 6) / 6)
        elif event.kind == "bump":
            force, volume = min(event.value / 45, 0.8), volume * min(0.3 + event.value / 30, 1)
        self._app.mixer.play(sound, None if own else at.tolist(), volume * (1 if own else 0.6), pitch)
        carried = turned((0, 0.88 * float(ship["speed"]), 2), self._fleet.frames[event.seat])
        self._particles.burst(
            at, sparks, linear(colour, 7), speed=7 + sparks / 7, carried=carried, size=0.035 + sparks / 700
        )
        if felt:
            self._camera.shake.jolt(force)
            self._app.rumble(force, 0.08 + 0.25 * force)
            if event.kind in ("gate", "hit", "wreck"):
                self._glow, self._glow_left = linear(colour), 0.6 * force

    def _announce(self, event: Event, frame: Frame[Seen], seat: int) -> None:
        play, laps, now, say = self._app.mixer.play, self._rules.laps, frame.seconds, self._banner.say
        if event.kind in ("count", "go"):
            play(sounds.COUNT if event.kind == "count" else sounds.GO)
        elif event.kind == "out":
            play(sounds.ELIMINATED)
            is_own = event.seat == seat and not self._rules.setup.players  # online, this may be someone being watched
            who = "You are" if is_own else f"{pilot_name(self._rules.setup, event.seat)} is"
            say(now, f"{who} out", "", theme.BAD, 2)
        elif event.seat != seat:
            return
        elif event.kind == "finish":
            play(sounds.FINISH)
            place = ordinal(int(frame.after.ships[seat]["place"]))
            say(
                now,
                "Finish" if self._rules.seats == 1 else f"Finished {place}",
                clock_text(event.value),
                theme.ACCENT,
                4,
            )
        elif event.kind == "lap" and event.other != laps:
            final = event.other + 1 == laps
            play(sounds.FINAL_LAP if final else sounds.LAP)
            say(now, "Final lap" if final else f"Lap {event.other + 1}", clock_text(event.value), theme.ACCENT, 2)
        elif event.kind == "sector" and event.other % SECTORS:
            play(sounds.SECTOR, volume=0.6)
        elif event.kind == "jump" and event.value >= SQUARE:
            say(now, "Square hit", "", theme.ACCENT)
        elif event.kind == "fall":
            say(now, "Off the edge", "", theme.BAD, 1)
        elif event.kind == "wreck":
            say(now, "Shield gone", "", theme.BAD, 1)

    def _run_engines(self, seen: Seen, seat: int, ranges: Floats, volume: float, dt: float) -> None:
        ships, (engine, wind, boost, draft, *rivals) = seen.ships, self._loops
        ship = ships[seat]
        pace, alive = (
            min(abs(float(ship["speed"])) / self._top_speed, 1),
            ship["status"] not in (Status.WRECKED.value, Status.OUT.value),
        )
        self._boost = approach(self._boost, float(ship["boosting"]), 12, dt)
        engine.set(volume=volume * alive * (0.45 + 0.3 * pace), pitch=0.6 + 1.2 * pace)
        wind.set(volume=volume * pace**2, pitch=0.8 + 0.5 * pace)
        boost.set(volume=volume * self._boost)
        draft.set(volume=volume * float(ship["draft"]))
        ranges = np.where(ships["status"] == Status.OUT.value, np.inf, ranges)
        ranges[seat] = np.inf
        # In order of seat, so that a voice stays with its ship while the nearest few stay the same.
        nearest = np.sort(np.argsort(ranges)[:RIVAL_ENGINES]).tolist()
        for loop, other in zip(rivals, nearest, strict=False):
            speed = float(ships[other]["speed"])
            velocity = (self._camera.forward * speed).tolist()
            heard = 0.7 * volume * (ranges[other] < EARSHOT)
            loop.set(
                self._fleet.positions[other].tolist(), velocity, heard, 0.6 + 1.2 * min(abs(speed) / self._top_speed, 1)
            )

        low = ship["shield"] < LOW_SHIELD * self._rules.models["shield"][ship["model"] % len(self._rules.models)]
        if low and not self._shield_was_low and volume == 1:
            self._app.mixer.play(sounds.LOW_SHIELD)
        self._shield_was_low = low
