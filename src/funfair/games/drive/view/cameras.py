"""Where the player looks from."""

import math

import numpy as np
from panda3d import core

from funfair.base.arrays import Record
from funfair.games.drive.scenario import SIDES
from funfair.games.drive.state import Ending, Phase, Seen, Struck
from funfair.games.drive.view.cabin_model import EYE_AHEAD, EYE_HEIGHT, SEAT
from funfair.games.drive.view.placing import Pose
from funfair.games.drive.world import World
from funfair.geometry.easing import approach
from funfair.view import App, Shake
from funfair.view.geometry import heading_and_pitch, turn_toward

CABIN, CHASE, SHOWCASE = "cabin", "chase", "showcase"
TABLEAU = "tableau"  # an ending, seen from outside

_FIELDS_OF_VIEW = {CABIN: 52.0, CHASE: 52.0, SHOWCASE: 48.0, TABLEAU: 42.0}
_DOWNCAST = -5.5  # degrees, which brings the dials into a monitor's view
_WIDEST_LOOK, _HIGHEST_LOOK = 85.0, 35.0
_AT_PHONE = -66.5, -31.0, 24.0  # heading, pitch and field of view


class Camera:
    """It moves the body. On a monitor the head never turns, so a glance turns the body, and the cabin back again."""

    def __init__(self, app: App, world: World, cabin: core.NodePath, home: core.Vec3) -> None:
        self._app, self._world, self._cabin, self._home = app, world, cabin, home
        self._eye = core.Vec3(-SEAT * world.keep, EYE_AHEAD, EYE_HEIGHT)
        self.position = core.Vec3()
        self._heading = self._pitch = 0.0
        self.shake = Shake(app, fading=5)
        self._glance = (0.0, 0.0, _FIELDS_OF_VIEW[CABIN])

    def glance(self, look: tuple[float, float], dt: float, *, at_phone: bool) -> None:
        """`look` runs from -1 to 1, right and up. The eyes come back to the road when it is let go."""
        wanted = -_WIDEST_LOOK * look[0], _HIGHEST_LOOK * look[1], _FIELDS_OF_VIEW[CABIN]
        if at_phone:
            wanted = _AT_PHONE[0] * self._world.keep, *_AT_PHONE[1:]
        heading, pitch, field = (approach(now, goal, 9, dt) for now, goal in zip(self._glance, wanted, strict=True))
        self._glance = heading, pitch, field

    def follow(self, name: str, pose: Pose, seen: Seen, seconds: float, dt: float) -> None:
        """An endless `dt` starts afresh."""
        rig, car = self._app.rig, seen.car[0]
        rig.field_of_view = _FIELDS_OF_VIEW[name]
        self.shake.fade(dt)
        if rig.immersive:
            self.position, turn = self._seated(pose, car, seen.story[0], dt)
        elif name == CABIN:
            self.position, turn = self._at_the_wheel(pose, seconds)
        elif name == CHASE:
            self.position, turn = self._behind(pose, dt)
        elif name == SHOWCASE:
            self.position, turn = self._from_the_air(pose, float(seen.driver[0]["distance"]), dt)
        else:
            self.position, turn = self._tableau(pose, seen)
        velocity = float(car["east"]), float(car["north"]), 0.0
        self._app.stage.place_body(tuple(self.position), tuple(turn), velocity)
        self._app.listen(velocity)

    def _seated(self, pose: Pose, car: Record, story: Record, dt: float) -> tuple[core.LVector3f, core.LQuaternionf]:
        """The horizon never rolls, and a wreck's spin and tumble are not followed."""
        crashed = story["phase"] == Phase.CRASHED
        if not crashed or dt == math.inf:
            self._heading, self._pitch = pose.hpr[0], approach(self._pitch, min(max(pose.hpr[1], -9), 9), 1.5, dt)
        strain = 1.3 * abs(float(car["yaw_rate"])) + 0.07 * abs(float(car["surge"])) + 2 * (crashed or car["airborne"])
        strain *= story["phase"] in (Phase.DRIVING, Phase.CRASHED)
        grade = self._app.rig.grade
        grade.vignette = approach(grade.vignette, min(strain, 2.0), 4, dt)
        turn = turn_toward(self._heading, self._pitch)
        return self._afloat(turn.xform(self._eye) + pose.position), turn

    def _at_the_wheel(self, pose: Pose, seconds: float) -> tuple[core.LVector3f, core.LQuaternionf]:
        heading, pitch, field = self._glance
        left, up = self.shake.sway(seconds, 47, 61)
        if self._app.settings.camera_motion:
            self._app.rig.field_of_view = field
        head = turn_toward(heading + left, pitch + _DOWNCAST + up)
        self._cabin.set_quat(core.Quat(head.conjugate()))
        return self._afloat(pose.turn.xform(self._eye) + pose.position), head * pose.turn

    def _behind(self, pose: Pose, dt: float) -> tuple[core.LVector3f, core.LQuaternionf]:
        self._heading, self._pitch = (
            approach(self._heading, pose.hpr[0], 4, dt),
            approach(self._pitch, pose.hpr[1], 2, dt),
        )
        heading = self._heading + self._glance[0] * (self._glance[2] > 45)
        place = turn_toward(heading, self._pitch).xform((0, -7.4, 2.7)) + pose.position
        if abs(pose.hpr[1]) + abs(pose.hpr[2]) > 8:  # off the road, where there may be a hill in the way
            place.z = max(place.z, float(self._world.terrain.heights(place.x, place.y)) + 1.5)
        return self._afloat(place), turn_toward(heading, self._pitch - 7)

    def _from_the_air(self, pose: Pose, distance: float, dt: float) -> tuple[core.LVector3f, core.LQuaternionf]:
        """Above the road itself, so never in a hill or a tree. The car keeps to the right, clear of a menu."""
        self._heading = approach(self._heading, pose.hpr[0], 1.2, dt)
        behind = self._world.road.points(distance - 21, 3.8 * SIDES[self._world.scenario.road.sea])
        here = self._world.road.points(distance, self._world.keep * 1.75)
        place = core.Vec3(*(behind - here).tolist()) + pose.position + core.Vec3(0, 0, 6.0)
        return self._afloat(place), turn_toward(self._heading + 7, -5)

    def _tableau(self, pose: Pose, seen: Seen) -> tuple[core.LVector3f, core.LQuaternionf]:
        """From the road, drifting slowly closer. The subject keeps to the right, clear of the words."""
        story, driver, road = seen.story[0], seen.driver[0], self._world.road
        drift = 1 / (1 + float(story["phase_ticks"]) / 3_000)
        subject, distance = pose.position + core.Vec3(0, 0, 1.4), float(driver["distance"])
        if story["ending"] == Ending.ARRIVED:
            subject += (self._home + core.Vec3(0, 0, 3) - subject) * 0.33
            side = np.sign(pose.turn.get_right().dot(self._home - pose.position))
            place = road.points(distance - 21 - 4 * drift, -4.5 * side) + np.array([0, 0, 2.6])
        elif story["ending"] == Ending.ARRESTED:
            subject += pose.turn.get_forward() * 5
            place = road.points(distance - 8 - 3 * drift, -3.4 * self._world.keep) + np.array([0, 0, 2.3])
        else:
            across = -3.5 * np.sign(driver["offset"])
            place = road.points(distance - 9 - 3 * drift, across) + np.array([0, 0, 3.4])
            if story["struck"] == Struck.SEA:  # from out on the water
                place = np.array(subject + turn_toward(pose.hpr[0]).xform((4, 10 + 3 * drift, 0)))
                place[2] = max(float(self._world.terrain.heights(place[0], place[1])), 0) + 8
            elif math.dist(place.tolist(), tuple(subject)) > 22:  # it has left the road, so look down on it
                place = np.array(subject + core.Vec3(8, 8, 5))
                place[2] = max(place[2], float(self._world.terrain.heights(place[0], place[1])) + 14)
        position = core.Vec3(*place.tolist())
        heading, pitch = heading_and_pitch(subject - position)
        return position, turn_toward(heading + 17, pitch + 2)

    def _afloat(self, place: core.LVecBase3f) -> core.LVector3f:
        return core.Vec3(place.x, place.y, max(place.z, 0.35) if self._world.terrain.has_sea else place.z)
