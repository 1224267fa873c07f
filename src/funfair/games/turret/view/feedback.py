"""Answers each event with sound, fire, words and rumble."""

import numpy as np

from funfair.art.colour import linear
from funfair.art.shapes import sphere
from funfair.base.arrays import Record, Records
from funfair.games.turret.rules import TurretRules
from funfair.games.turret.state import Doing, Kind, Seen, Stage
from funfair.games.turret.view import sounds
from funfair.games.turret.view.armament import Armament
from funfair.games.turret.view.instruments import LOW_HULL, QUICK_FRAME
from funfair.games.turret.view.models import ACID, HOT, RADII, SHIELD_BLUE
from funfair.games.turret.view.wreckage import Wreckage
from funfair.geometry.easing import approach
from funfair.sim.contract import Event, Frame
from funfair.view import App, Crowd
from funfair.view.holograms import radar
from funfair.view.ui import Banner, theme

_MOST_EFFECTS = 2  # in one quick frame
_MOST_WAITING = 12
_THRONG = 300  # enemies and shots, among which points and arrivals would be lost
_ARRIVALS_APART, _POINTS_APART = 0.45, 0.15  # seconds
_POINTS = linear("#ffe9a8", 1.5)
_BLASTS_A_SECOND = 2.5
_HEARD_FROM = 14.0  # metres; every enemy sounds this near, from its own direction
# Most important first, with the seconds that must pass between two of a kind.
_OF_ENEMIES = {
    "hurt": 0.05,
    "kill": 0,
    "pop": 0.05,
    "blast": 0.03,
    "intercept": 0.05,
    "hit": 0.05,
    "deflect": 0.08,
    "windup": 0.2,
    "attack": 0.15,
    "dodge": 0.2,
}
_RUMBLE = {
    "shell": (0.25, 0.05),
    "beam": (0.9, 0.25),
    "salvo": (0.7, 0.3),
    "lock": (0.35, 0.03),
    "hurt": (1.0, 0.35),
    "overheat": (0.6, 0.3),
    "charged": (0.4, 0.06),
    "hover": (0.15, 0.03),
}
_SPARKS = {
    "hit": (7, "#ffd27a", 11),
    "deflect": (6, "#d8ecff", 18),
    "pop": (50, SHIELD_BLUE, 22),
    "intercept": (14, ACID, 9),
    "hurt": (30, HOT, 4),
}
_PHASE_HINTS = (
    "Shoot the four orange pods.",
    "Break the shielded vanes with the beam.",
    "Hit the core, best as it winds up.",
)


class Feedback:
    def __init__(self, app: App, rules: TurretRules, armament: Armament, wreckage: Wreckage, banner: Banner) -> None:
        self._app, self._rules, self._armament, self._banner = app, rules, armament, banner
        self._wreckage = wreckage
        self._charge, self._alarm = app.mixer.loop(sounds.CHARGE_LOOP), app.mixer.loop(sounds.ALARM_LOOP)
        self._dome = Crowd(app.stage, sphere(4.2, 24).painted(HOT, 1.5), radar(0.6, 36, 0.03, opacity=0.35))
        self._pain, self._last_blast = 0.0, -1
        self._newest = -1
        self.landed = 0.0  # 1 as a shot strikes home, and falling
        self._kills_waiting: list[Event] = []  # a blast's many kills are spread over the next frames
        self._shown_at: dict[str, float] = {}

    def react(self, frame: Frame[Seen], dt: float, *, personal: bool) -> None:
        """Without `personal` the battle is only scenery: nothing rumbles or speaks, and it is quieter."""
        app, turret, volume = self._app, frame.after.turret[0], 1.0 if personal else 0.25
        if frame.cut:
            self._banner.clear()
            self._kills_waiting.clear()
            self._wreckage.clear()
        latest = {event.kind: event for event in frame.events}
        for event in self._worth_showing(frame, latest, dt):
            self._show(event, frame.after.enemies, volume, personal=personal)
        self._greet(frame, volume)
        self.landed = 1.0 if "hit" in latest or "kill" in latest else approach(self.landed, 0, 6, dt)
        for event in latest.values():
            if event.kind == "shell":
                self._armament.kick(event.other)
            if event.kind not in _OF_ENEMIES and event.kind in sounds.FOR_EVENT:
                pitch = 2 ** (min(event.value, 12) / 12) if event.kind in ("lock", "combo") else 1
                app.mixer.play(sounds.FOR_EVENT[event.kind], volume=volume, pitch=pitch)
            if personal:
                self._announce(event, frame.seconds, turret)
                if event.kind in _RUMBLE:
                    app.rumble(*_RUMBLE[event.kind])
                if event.kind == "hurt":
                    self._pain = 1.0
        if personal and int(turret["stage"]) == Stage.LOST:
            self._break_up(frame.seconds)
        self._wreckage.draw()

        self._pain = approach(self._pain, 0, 3.5, dt) * personal
        app.rig.grade.edge_glow = linear(HOT, 0.4 * self._pain)
        if self._pain > 0.03:
            self._dome.place([(0, 0, 0)], tints=(1, 1, 1, self._pain))
        else:
            self._dome.node.hide()
        charge, fighting = float(turret["charge"]), int(turret["stage"]) == Stage.FIGHTING
        self._charge.set(volume=volume * min(4 * charge, 1), pitch=0.7 + 0.9 * charge)
        self._alarm.set(volume=float(personal and fighting and turret["hull"] < LOW_HULL * turret["most_hull"]))

    def close(self) -> None:
        self._charge.stop()
        self._alarm.stop()

    def _greet(self, frame: Frame[Seen], volume: float) -> None:
        """Marks where the newest enemy has come in, with a ring and a sound from that side."""
        enemies = frame.after.enemies
        if not 0 < len(enemies) < _THRONG or int(enemies["id"][-1]) == self._newest:
            return
        newest = enemies[-1]
        self._newest, at = int(newest["id"]), newest["position"]
        if not frame.cut and int(newest["doing"]) == Doing.ARRIVING and self._has_rested("arrival", _ARRIVALS_APART):
            reach = float(np.linalg.norm(at)) + 1e-6
            self._wreckage.ripple(at, 0.04 * reach + 2 * float(RADII[newest["kind"] % len(Kind)]), HOT, 0.3)
            self._app.mixer.play(sounds.ARRIVAL, (at * (_HEARD_FROM / reach)).tolist(), volume)

    def _break_up(self, seconds: float) -> None:
        """Explosions walk along the booms, too slowly to flash."""
        self._pain, blast = 1.0, int(seconds * _BLASTS_A_SECOND)
        if blast != self._last_blast:
            self._last_blast, along = blast, 25 + 23 * (blast % 4)
            at = np.array([(-1) ** blast * (0.25 * along), along, -0.2 * along])
            self._wreckage.explode(at, 7, np.array([0, 0, 22.0]), debris=True)
            self._app.mixer.play(sounds.BIG_KILL, (0.3 * at).tolist())
            self._app.rumble(0.8, 0.3)

    def _worth_showing(self, frame: Frame[Seen], latest: dict[str, Event], dt: float) -> list[Event]:
        """Of what enemies cause. In a swarm, more would only be noise."""
        kills = self._kills_waiting + [event for event in frame.events if event.kind == "kill"]
        now = _MOST_EFFECTS - 1 if dt < QUICK_FRAME else _MOST_WAITING
        chosen, self._kills_waiting = kills[:now], kills[now:_MOST_WAITING]
        for kind in _OF_ENEMIES:
            has_room = len(chosen) < _MOST_EFFECTS or kind == "hurt"
            if kind != "kill" and kind in latest and has_room and self._has_rested(kind, _OF_ENEMIES[kind]):
                chosen.append(latest[kind])
        return chosen

    def _has_rested(self, kind: str, seconds: float) -> bool:
        """If so, its next rest starts now."""
        now = self._app.stage.seconds
        if 0 <= now - self._shown_at.get(kind, -1) < seconds:
            return False
        self._shown_at[kind] = now
        return True

    def _show(self, event: Event, enemies: Records, volume: float, *, personal: bool) -> None:
        index = int(np.searchsorted(enemies["id"], event.other))
        sound = sounds.FOR_EVENT[event.kind]
        if index == len(enemies) or enemies[index]["id"] != event.other:  # in a fast replay it may be gone already
            self._app.mixer.play(sound, volume=0.5 * volume)
            return
        enemy = enemies[index]
        at, radius = enemy["position"], float(RADII[enemy["kind"] % len(Kind)])
        toward = at / (np.linalg.norm(at) + 1e-6)
        if event.kind in ("kill", "blast"):
            size = radius if event.kind == "kill" else 0.3 * event.value
            self._wreckage.explode(at, size, enemy["velocity"], debris=event.kind == "kill")
            sound = sounds.BIG_KILL if size > 5 and event.kind == "kill" else sound
            is_legible = personal and len(enemies) < _THRONG
            if is_legible and event.kind == "kill" and event.value > 0 and self._has_rested("points", _POINTS_APART):
                self._wreckage.count(np.add(at, (0, 0, 0.7 * radius)), event.value, _POINTS)
        elif event.kind in _SPARKS:
            self._wreckage.spark(at - toward * radius * (event.kind != "pop"), *_SPARKS[event.kind])
            if event.kind in ("pop", "intercept"):
                self._wreckage.ripple(at, 1.3 * radius, _SPARKS[event.kind][1], 2.2)
        self._app.mixer.play(sound, (toward * _HEARD_FROM).tolist(), volume)

    def _announce(self, event: Event, seconds: float, turret: Record) -> None:
        say = self._banner.say
        if event.kind == "wave" and not self._rules.level.practice:
            wave = self._rules.wave(event.other)
            say(seconds, f"Wave {event.other}{': ' * bool(wave.title)}{wave.title}", wave.hint, theme.ACCENT, 2, 4.5)
        elif event.kind == "clear" and not self._rules.level.practice:
            say(seconds, "Wave clear", f"Bonus {event.value:,.0f}", theme.GOOD, 2)
        elif event.kind == "phase":
            say(seconds, f"Phase {event.value:.0f}", _PHASE_HINTS[(int(event.value) - 1) % 3], theme.BAD, 2, 3.5)
        elif event.kind == "overheat":
            say(seconds, "Too hot", "", theme.BAD, 1, 1)
        elif event.kind == "combo":
            say(seconds, f"×{event.value:.0f}", "", theme.ACCENT, 0, 0.9)
        elif event.kind in ("won", "lost"):
            won = event.kind == "won"
            say(
                seconds,
                "The rim holds" if won else "Hull breached",
                f"{turret['score']:,}",
                theme.GOOD if won else theme.BAD,
                3,
                6,
            )
