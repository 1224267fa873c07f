"""Running, jumping and dashing."""

import math

from funfair.systems.character.body import TOP_SPEED, Body, Movement
from funfair.systems.character.platforms import ride
from funfair.systems.character.solids import Point, Travels, spun
from funfair.systems.character.walking import SLACK, Footing, Walker
from funfair.systems.character.world import World

_DEAD_ZONE = 0.0137
_SLOWEST_SLIDE = 1.5
_WEDGED_SECONDS = 0.2


class Character(Walker):
    """Steps any number of bodies through one world. It belongs in Rules, and each `Body` in State."""

    def __init__(self, world: World, movement: Movement | None = None, tick_rate: int = 60) -> None:
        self.movement = moves = movement or Movement()
        super().__init__(world, moves.build)
        self.tick_rate, self._dt = tick_rate, 1 / tick_rate
        self._jump_speed = math.sqrt(2 * moves.gravity * moves.jump_height)
        self._coyote, self._buffer = self._ticks(moves.coyote_seconds) + 1, self._ticks(moves.buffer_seconds) + 1

    def start(self, at: Point, travels: Travels, heading: float = 0.0) -> Body:
        """A body at rest, at the nearest place with room for it."""
        x, y, z = map(float, self.nearest_room(at, travels))
        body = Body(x, y, z, float(heading))
        if (found := self.footing(x, y, z, 0.0, self.world.near(x, y, travels))) and z - found[2] < 0.05:
            self._land(body, found, travels)
        return body

    def push(self, body: Body, velocity: Point, helpless: float = 0.0) -> None:
        """Sets a body's velocity, as a blow or a pad does. For `helpless` seconds it takes no orders."""
        share = TOP_SPEED / max(math.hypot(*velocity), TOP_SPEED)
        body.vx, body.vy, body.knocked = velocity[0] * share, velocity[1] * share, self._ticks(helpless)
        body.dashing, body.dash_spent = 0, False
        if velocity[2]:
            body.vz, body.rising = velocity[2] * share, False
        if velocity[2] > 0:
            body.grounded, body.sliding, body.coyote, body.on = False, False, 0, -1

    def is_crushed(self, body: Body, travels: Travels, by: str = "") -> bool:
        """Whether these travels would leave a body no room. It is quicker if told the id of the solid that moved."""
        movers = self.world.movers_near(body.x, body.y)
        return (by in movers if by else bool(movers)) and ride(self, body, travels).place is None

    def step(
        self,
        body: Body,
        travels: Travels,
        east: float = 0.0,
        north: float = 0.0,
        jump: bool = False,
        dash: bool = False,
    ) -> tuple[str, ...]:
        """One tick, with the stick in the world's axes and the buttons as held. Gives any of jump, dash and land."""
        if self.world.movers_near(body.x, body.y):
            self._give_way(body, travels)
        elif body.grounded:
            body.drift_x = body.drift_y = 0.0
        lean = math.hypot(east, north)
        if not _DEAD_ZONE < lean < math.inf or body.knocked:
            east = north = 0.0
        elif lean > 1:
            east, north = east / lean, north / lean
        happened = self._obey(body, east, north, bool(jump), bool(dash))
        if not body.dashing:
            self._steer(body, east, north)
        was_grounded = body.grounded
        if found := self._advance(body, travels):
            self._fall(body, found, travels)
        self._count_down(body)
        return (*happened, "land") if body.grounded and not was_grounded else happened

    def _ticks(self, seconds: float) -> int:
        return round(seconds * self.tick_rate)

    def _give_way(self, body: Body, travels: Travels) -> None:
        place, turned, east, north = ride(self, body, travels)
        body.x, body.y, body.z = place or self.nearest_room(body.at, travels)
        body.heading += turned
        if body.grounded:
            body.drift_x, body.drift_y = east / self._dt, north / self._dt

    def _obey(self, body: Body, east: float, north: float, jump: bool, dash: bool) -> tuple[str, ...]:
        if jump and not body.jump_held:
            body.jump_wanted = self._buffer
        if dash and not body.dash_held:
            body.dash_wanted = self._buffer
        body.jump_held, body.dash_held = jump, dash
        if body.knocked or body.dashing:
            return ()
        moves = self.movement
        if east or north:
            # A half turn always goes the same way round.
            turn = math.remainder(math.degrees(math.atan2(-east, north)) - body.heading - 0.37, 360) + 0.37
            most = 360.0 if body.dash_wanted else moves.turn_rate * self._dt
            body.heading += most if turn > most else -most if turn < -most else turn
        if body.jump_wanted and body.coyote and moves.jump_height:
            body.vz, body.rising, body.grounded, body.sliding = self._jump_speed, True, False, False
            body.jump_wanted = body.coyote = body.wedged = 0
            return ("jump",)
        if body.dash_wanted and not body.resting and not body.dash_spent and moves.dash_seconds:
            body.vx, body.vy = spun(0.0, moves.dash_speed, body.heading)
            body.dashing = self._ticks(moves.dash_seconds)
            body.resting = body.dashing + self._ticks(moves.dash_rest)
            body.vz, body.dash_wanted, body.dash_spent, body.rising = 0.0, 0, True, False
            return ("dash",)
        return ()

    def _steer(self, body: Body, east: float, north: float) -> None:
        moves, speed = self.movement, math.hypot(body.vx, body.vy)
        grip = moves.drag if body.knocked else moves.acceleration if body.grounded else moves.air_acceleration
        if body.sliding:  # the feet have no hold to brake with
            grip = moves.drag * math.hypot(east, north) + SLACK
        # Past the running speed, the stick turns the body and only drag slows it.
        wanted = max(moves.run_speed, speed - moves.drag * self._dt)
        more_x, more_y = east * wanted - body.vx, north * wanted - body.vy
        share = grip * self._dt / max(math.hypot(more_x, more_y), grip * self._dt)
        body.vx += more_x * share
        body.vy += more_y * share

    def _advance(self, body: Body, travels: Travels) -> Footing | None:
        east, north = body.vx * self._dt, body.vy * self._dt
        if not body.grounded:
            east, north = east + body.drift_x * self._dt, north + body.drift_y * self._dt
        x, y, z, found = body.x, body.y, body.z, None
        rise, strides = self.build.step if body.grounded else self.movement.ledge, self.strides(east, north)
        for _ in range(strides):
            ahead = self.stride(x, y, z, east / strides, north / strides, rise, self.world.near(x, y, travels))
            if ahead is None:
                break
            found, x, y = ahead, ahead[0], ahead[1]
            if ahead[2] > z or (body.grounded and z - ahead[2] < rise + SLACK and not self.is_steep(ahead)):
                z = ahead[2]
        lost_x, lost_y = east - (x - body.x), north - (y - body.y)
        if (lost := math.hypot(lost_x, lost_y)) > SLACK:  # what met a wall is spent
            into = max(body.vx * lost_x + body.vy * lost_y, 0.0) / (lost * lost)
            body.vx, body.vy = body.vx - into * lost_x, body.vy - into * lost_y
        if body.grounded:
            body.paces += math.hypot(x - body.x, y - body.y)
        body.wedged = body.wedged + 1 if body.sliding and math.hypot(x - body.x, y - body.y) < 0.3 * self._dt else 0
        body.x, body.y, body.z = x, y, z
        return found or self.footing(x, y, z, 0.0, self.world.near(x, y, travels))

    def _fall(self, body: Body, found: Footing, travels: Travels) -> None:
        moves, before = self.movement, body.vz
        if not body.dashing:
            cut_short = body.rising and before > SLACK and not body.jump_held
            pull = moves.gravity * (moves.short_jump if cut_short else 1.0)
            body.vz = max(before - pull * self._dt, -moves.fall_speed)
        body.z += (before + body.vz) / 2 * self._dt
        if body.z > found[3] - self.build.height:
            body.z, body.vz = found[3] - self.build.height, min(body.vz, 0.0)
        if body.z <= found[2] + SLACK and body.vz <= SLACK:
            self._land(body, found, travels)
        else:
            body.grounded, body.sliding, body.on = False, False, -1

    def _land(self, body: Body, found: Footing, travels: Travels) -> None:
        _, _, body.z, _, climb_east, climb_north, body.on = found
        body.on_travel = travels.get(self.world.solids[body.on].id, 0.0) if body.on >= 0 else 0.0
        body.rising, body.sliding = False, self.is_steep(found)
        if body.sliding:
            climb = math.hypot(climb_east, climb_north)
            downhill = -(body.vx * climb_east + body.vy * climb_north) / climb
            gained = self.movement.gravity * self._dt * climb / (1 + climb * climb)
            # The stick's pull is made up for, or it could hold a body on the face.
            faster = max(downhill + gained, _SLOWEST_SLIDE + self.movement.drag * self._dt) - downhill
            body.vx, body.vy = body.vx - faster * climb_east / climb, body.vy - faster * climb_north / climb
            body.vz, body.grounded = -min((downhill + faster) * climb, self.movement.fall_speed), False
            body.drift_x = body.drift_y = 0.0
        else:
            if not body.grounded:
                body.impact = -body.vz
            body.vz, body.grounded = 0.0, True
        # A body that is caught between steep faces may jump, or it would stay there for good.
        if body.grounded or body.wedged > self._ticks(_WEDGED_SECONDS):
            body.coyote, body.dash_spent = self._coyote + 1, False

    def _count_down(self, body: Body) -> None:
        if body.dashing == 1:
            share = self.movement.run_speed / max(math.hypot(body.vx, body.vy), self.movement.run_speed)
            body.vx, body.vy = body.vx * share, body.vy * share
        body.coyote -= body.coyote > 0
        body.jump_wanted -= body.jump_wanted > 0
        body.dash_wanted -= body.dash_wanted > 0
        body.dashing -= body.dashing > 0
        body.resting -= body.resting > 0
        body.knocked -= body.knocked > 0
