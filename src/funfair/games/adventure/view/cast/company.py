"""The foes and the islanders who are near. Each keeps one row of the troupe, after the hero's."""

import math
from functools import partial

from panda3d import core

from funfair.art.colour import linear
from funfair.art.rigs.figure import Figure
from funfair.art.shapes import sphere
from funfair.games.adventure.island import Island
from funfair.games.adventure.state import DT, Foe, Mood, Seen
from funfair.games.adventure.tuning import Attack
from funfair.games.adventure.turn import bearing
from funfair.games.adventure.view.cast import automata, wildlife
from funfair.games.adventure.view.cast.islanders import ISLANDERS
from funfair.games.adventure.view.cast.timing import phase_of
from funfair.games.adventure.view.cast.wren import wren
from funfair.games.adventure.view.marks import Marks
from funfair.games.adventure.view.materials import FIELD
from funfair.geometry.easing import approach
from funfair.sim.contract import Frame
from funfair.systems.character import Point
from funfair.systems.character.solids import spun
from funfair.systems.moves import NO_MOVE
from funfair.view import Stage
from funfair.view.geometry import set_shown
from funfair.view.troupe import Troupe

_FOES = {
    "skitter": wildlife.skitter,
    "spitcap": wildlife.spitcap,
    "sentinel": automata.sentinel,
    "keeper": automata.keeper,
}
LOOKS = ("wren", *ISLANDERS, *_FOES)
_STRIDES = {"skitter": 1.0, "spitcap": 0.9, "sentinel": 1.6, "keeper": 2.9}  # metres
_SIGHT, _LOOK_AGAIN, _GREETING = 62.0, 4.0, 9.0  # metres
_TALKING, _TALKING_TO_BOSS = 4.0, 16.0  # metres
_LIVELY = 30.0  # metres, past which one who is at rest is not animated
_FALLING, _LYING = 0.7, 1.3  # seconds
_DANGER, _HEALTH, _INK = linear("#ff2a14", 1.8), linear("#ff5a66", 1.2), linear("#0b0d1c")
SHOTS = {"spit": linear("#9dff2a"), "volley": linear("#ff7a2a")}


def figures() -> list[Figure]:
    return [wren(), *(make() for make in (*ISLANDERS.values(), *_FOES.values()))]


class Company:
    def __init__(self, stage: Stage, root: core.NodePath, island: Island, troupe: Troupe, marks: Marks) -> None:
        self._island, self._troupe, self._marks = island, troupe, marks
        self._clips = [{name: number for number, name in enumerate(figure.clips)} for figure in troupe.figures]
        self.people = [thing for thing in island.things if thing.kind == "person"]
        self._headings = [person.heading for person in self.people]
        self._near_foes, self._near_people = list[int](), list[int]()
        self._looked_from = math.inf, 0.0, 0.0
        self._struck_at, self._downed_at = dict[int, float](), dict[int, float]()
        self._bubbles = {
            number: stage.add(sphere(0.68 * post.kind.build.height, 24).painted("#3f9ad8"), FIELD, root)
            for number, post in enumerate(island.posts)
            if island.bands[post.band].pack.shield
        }

    def struck(self, number: int, seconds: float, *, down: bool) -> None:
        (self._downed_at if down else self._struck_at)[number] = seconds

    def cue(self, frame: Frame[Seen], eye: Point, facing: float, speaker: str, dt: float) -> None:
        seen, now = frame.after, frame.seconds
        if frame.cut:
            self._struck_at, self._downed_at = {}, {}
        if afresh := frame.cut or math.dist(eye, self._looked_from) > _LOOK_AGAIN:
            self._look_round(seen, eye)
        for number in self._near_people:
            if afresh or math.dist(self.people[number].at, eye) < _LIVELY:
                self._cue_person(number, seen.hero.at, speaker, now, dt)
        for number in self._near_foes:
            foe = seen.foes[number]
            if foe.mood == Mood.DOWN:
                changing = now - self._downed_at.get(number, -math.inf) < 2 * _LYING
            else:
                changing = foe.mood != Mood.ASLEEP or math.dist(foe.at, eye) < _LIVELY
            if afresh or changing or number in self._bubbles:
                self._cue_foe(number, frame, facing)
        lag = (frame.blend - 1) * DT
        for shot in seen.shots:
            (x, y, z), (east, north, up) = shot.at, shot.velocity
            light = SHOTS.get(self._island.tuning.attacks[shot.move].name, _DANGER)
            for back, size in ((lag, 0.3), (lag - 0.035, 0.19), (lag - 0.06, 0.1)):
                self._marks.orbs.add((x + east * back, y + north * back, z + up * back), (size, size, size), 0, light)

    def partner(self, seen: Seen) -> Point | None:
        """Where the one stands to whom she must be talking: the nearest islander, or a beaten boss."""
        gap = partial(math.dist, seen.hero.at)
        people = (self.people[number].at for number in self._near_people)
        bosses = (seen.foes[number].at for number in self._near_foes if self._island.posts[number].kind.boss)
        near = [at for at in people if gap(at) < _TALKING] + [at for at in bosses if gap(at) < _TALKING_TO_BOSS]
        return min(near, key=gap, default=None)

    def _look_round(self, seen: Seen, eye: Point) -> None:
        self._looked_from = eye
        self._near_foes = [number for number, foe in enumerate(seen.foes) if math.dist(foe.at, eye) < _SIGHT]
        self._near_people = [number for number, one in enumerate(self.people) if math.dist(one.at, eye) < _SIGHT]
        self._troupe.cues["figure"][1:] = -1
        for bubble in self._bubbles.values():
            bubble.hide()

    def _cue_person(self, number: int, hero: Point, speaker: str, now: float, dt: float) -> None:
        person = self.people[number]
        figure = LOOKS.index(person.id) if person.id in ISLANDERS else 1 + number % len(ISLANDERS)
        gap = math.dist(person.at, hero)
        wanted = bearing(person.at, hero) if gap < _GREETING else person.heading
        heading = self._headings[number] = wanted + approach(
            math.remainder(self._headings[number] - wanted, 360), 0, 5, dt
        )
        clip, seconds = (
            ("talk", 1.5) if speaker == person.name else ("wave", 0.6) if 5.5 < gap < _GREETING else ("idle", 3)
        )
        pose = self._clips[figure][clip], (now / seconds + 0.3 * number) % 1
        self._troupe.cues[1 + len(self._island.posts) + number] = (
            figure,
            0,
            person.at,
            heading,
            1,
            *pose,
            0,
            0,
            0.3,
            False,
            1,
            0,
        )
        self._marks.shadow(person.at, 0.6)

    def _cue_foe(self, number: int, frame: Frame[Seen], facing: float) -> None:
        post, old, new, now = (
            self._island.posts[number],
            frame.before.foes[number],
            frame.after.foes[number],
            frame.seconds,
        )
        look, blend, scale, warmth = post.look if post.look in _FOES else "skitter", frame.blend, 1.0, 0.0
        at = x, y, z = old.x + (new.x - old.x) * blend, old.y + (new.y - old.y) * blend, old.z + (new.z - old.z) * blend
        heading = old.heading + math.remainder(new.heading - old.heading, 360) * blend
        since = now - self._struck_at.get(number, -9)
        clip, phase = "idle", (now / 2.2 + 0.37 * number) % 1
        if new.mood == Mood.DOWN:
            lain = now - self._downed_at.get(number, -math.inf)
            clip, phase, scale = (
                "faint",
                min(lain / _FALLING, 1),
                1 if post.kind.boss else min((_LYING - lain) / 0.25, 1),
            )
        elif new.move != NO_MOVE:
            attack = self._island.tuning.attacks[new.move]
            count = old.frame + (new.frame - old.frame) * blend if old.move == new.move else new.frame
            clip, phase = attack.name, phase_of(count, attack.first, attack.last, attack.frames)
            if count < attack.first:
                warmth = count / attack.first
                self._warn(attack, at, heading, count, warmth)
            elif clip == "pounce" and count < attack.last:
                at = x, y, z + 0.7 * math.sin(math.pi * (count - attack.first) / (attack.last - attack.first))
        elif new.mood == Mood.REELING:
            clip, phase = "hurt", min(max(since / 0.45, 0), 1)
        elif new.paces != old.paces:
            clip, phase = "walk", (old.paces + (new.paces - old.paces) * blend) / _STRIDES[look] % 1
        figure, white = LOOKS.index(look), 0.4 * max(1 - abs(since) / 0.16, 0)
        tint, flash = (1, 1 - 0.65 * warmth, 1 - 0.75 * warmth), (white + 0.55 * warmth, white, white)
        pose = self._clips[figure].get(clip, 0), phase
        self._troupe.cues[1 + number] = (
            figure if scale > 0 else -1,
            0,
            at,
            heading,
            scale,
            *pose,
            0,
            0,
            0.12,
            False,
            tint,
            flash,
        )
        if scale > 0:
            self._marks.shadow((x, y, z), 1.35 * post.kind.build.radius * scale)
        if 0 < new.health < post.kind.health and not post.kind.boss:
            self._bar((x, y, z + post.kind.build.height + 0.5), facing, new.health / post.kind.health)
        if number in self._bubbles:
            self._shield(number, new, at, frame.after)

    def _warn(self, attack: Attack, at: Point, heading: float, count: float, warmth: float) -> None:
        """Marks the ground that the blow will cover, with its lunge."""
        if attack.boxes:
            (near, far), wide, (first, last, speed) = attack.boxes[0].reach, attack.boxes[0].depth, attack.lunge
            far += speed * DT * max(min(last, attack.last) - max(first, count), 0)
            east, north = spun(0, (near + far) / 2, heading)
            middle = at[0] + east, at[1] + north, at[2] + 0.12
            self._marks.warnings.add(
                middle, (wide, (far - near) / 2, 0.3 + warmth), heading, _DANGER, 0.25 + 0.75 * warmth
            )

    def _bar(self, at: Point, facing: float, share: float) -> None:
        east, north = spun(0.5 * (share - 1), -0.02, facing)
        self._marks.bars.add(at, (0.53, 1, 0.065), facing, _INK)
        self._marks.bars.add((at[0] + east, at[1] + north, at[2]), (0.5 * share, 1, 0.04), facing, _HEALTH)

    def _shield(self, number: int, foe: Foe, at: Point, seen: Seen) -> None:
        island, post = self._island, self._island.posts[number]
        set_shown(
            self._bubbles[number],
            foe.mood != Mood.DOWN and not seen.live[island.part_numbers[island.bands[post.band].pack.shield]],
        )
        self._bubbles[number].set_pos(at[0], at[1], at[2] + 0.45 * post.kind.build.height)
