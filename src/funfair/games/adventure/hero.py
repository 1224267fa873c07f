"""The hero's own body: running, rewinding, harmful ground, and being put back after a fall or a faint."""

from funfair.games.adventure.controls import FULL_LEAN, Command
from funfair.games.adventure.island import square_of
from funfair.games.adventure.land import DRY
from funfair.games.adventure.state import DT, FAINT_TICKS, FULL, NOTHING, SOAK_TICKS, TIMED, Happened
from funfair.games.adventure.turn import Turn, apart
from funfair.systems.character import Point
from funfair.systems.character.solids import spun
from funfair.systems.moves import NO_MOVE
from funfair.systems.rewind import Pose, Trail

_DEEP = -0.7  # the sea takes her once her feet are lower
_GRACE_TICKS = 50
_ROOTED = 0.15  # of her speed, while she swings on the ground
_LOOK_AHEAD = 0.25  # seconds of running, which must still be on a floor for the place to count as firm


def rewind(turn: Turn, command: Command) -> bool:
    """Whether this tick was spent going back."""
    state, body, was_rewinding = turn.state, turn.state.body, turn.state.trail.rewinding
    if not (command.rewind or was_rewinding or state.trail.held):
        return False
    pose = turn.setting.rewinder.rewind(state.trail, command.rewind, _pose(turn), state.power.levels)
    if pose is None:
        return False
    if not was_rewinding:
        turn.emit(Happened.REWIND)
    state.hero.move, state.hero.hazard, state.hero.clip = NO_MOVE, NOTHING, pose.clip
    if state.trail.rewinding:
        (body.x, body.y, body.z), body.heading, body.grounded = pose.at, pose.heading, False
    else:
        state.body = turn.setting.character.start(pose.at, state.power.levels, pose.heading)
        turn.emit(Happened.RESUME)
    state.body.paces = pose.phase
    return True


def run(turn: Turn, command: Command) -> None:
    state, body, hero = turn.state, turn.state.body, turn.state.hero
    lean = (_ROOTED if hero.move != NO_MOVE and body.grounded else 1.0) / FULL_LEAN
    aim, stick = body.heading, (command.east * lean, command.north * lean)
    happened = turn.setting.character.step(body, state.power.levels, *stick, command.jump, command.dash)
    for kind in happened:
        turn.emit(Happened(kind), value=body.impact * (kind == "land"))
        if kind != "land":
            hero.move = NO_MOVE
    if hero.move != NO_MOVE:
        body.heading = aim
    hero.grace -= hero.grace > 0
    turn.setting.rewinder.record(state.trail, _pose(turn))
    if body.grounded and (happened or state.clock % 6 == 0):
        _note_firm_ground(turn)


def stand(turn: Turn, command: Command) -> None:
    """While others talk. A button that turns their pages must not make her jump afterwards.

    A rewind cannot reach back past a scene, so one that is held too long stops where a puzzle was explained.
    """
    state, body = turn.state, turn.state.body
    state.trail = Trail()
    turn.setting.character.step(body, state.power.levels)
    body.jump_held, body.dash_held, state.hero.move = command.jump, command.dash, NO_MOVE
    state.focus, state.prompt = NOTHING, ""


def weather(turn: Turn) -> None:
    """The sea, and harmful ground, which drains energy first and then health."""
    body, hero, island = turn.state.body, turn.state.hero, turn.island
    hero.hazard = NOTHING
    if body.z < _DEEP:
        hero.away, hero.fainted = SOAK_TICKS, False
        turn.emit(Happened.SPLASH)
        douse(turn, NOTHING)
        if not turn.setting.racing:
            hero.health = max(hero.health - turn.setting.tuning.file.soak_damage, min(hero.health, 1.0))
        return
    for number in () if turn.setting.racing else island.hazards_in.get(square_of(body.x, body.y), ()):
        x, y, z = (hazard := island.hazards[number]).at
        if apart(body.at, (x, y, z)) < hazard.radius and abs(body.z - z) < 2.5:
            drain, hero.hazard = hazard.drain * turn.perk("drain") * DT, number
            wound(turn, max(drain - hero.energy, 0.0))
            hero.energy = max(hero.energy - drain, 0.0)
            return


def hurt(turn: Turn, damage: float, heading: float, shove: float) -> bool:
    """A blow that travels along `heading`. False if it passed through her."""
    state, hero = turn.state, turn.state.hero
    if hero.grace or hero.away or state.body.dashing or state.trail.rewinding:
        return False
    damage *= turn.setting.harm * turn.perk("harm")
    turn.emit(Happened.HURT, value=damage)
    turn.setting.character.push(state.body, (*spun(0.0, shove, heading), 0.0), helpless=0.25)
    hero.grace, hero.move, state.freeze = _GRACE_TICKS, NO_MOVE, 4
    wound(turn, damage)
    return True


def wound(turn: Turn, damage: float) -> None:
    hero = turn.state.hero
    hero.health = max(hero.health - damage, 0.0)
    if hero.health <= 0:
        turn.state.faints += 1
        faint(turn)


def faint(turn: Turn) -> None:
    """She wakes at her last waystone, with empty hands."""
    state = turn.state
    state.hero.away, state.hero.fainted, state.hero.move = FAINT_TICKS, True, NO_MOVE
    state.power.hands.charges, state.trail = 0, Trail()
    turn.emit(Happened.FAINT)


def douse(turn: Turn, thing: int) -> None:
    if turn.state.power.hands.charges:
        turn.state.power.hands.charges = 0
        turn.emit(Happened.DOUSED, thing)


def come_round(turn: Turn) -> None:
    """One tick of being away."""
    state, hero, island = turn.state, turn.state.hero, turn.island
    hero.away -= 1
    state.focus, state.prompt, hero.hazard, hero.move = NOTHING, "", NOTHING, NO_MOVE
    if hero.away != (FAINT_TICKS if hero.fainted else SOAK_TICKS) // 2:
        return
    heading = state.body.heading
    if hero.fainted:
        home = island.things[island.numbers[hero.waystone]] if hero.waystone else island.start
        east, north = spun(0.0, 1.6 * bool(hero.waystone), home.heading)
        hero.firm, heading = (home.at[0] + east, home.at[1] + north, home.at[2]), home.heading
        if hero.health <= 0:
            hero.health = hero.energy = FULL
        # Whatever was running out has done so, or a faint would be a way to beat a timer.
        for id, part in island.circuit.parts.items():
            if part.kind in TIMED:
                state.power.cells[id].count = 0
    put(turn, hero.firm, heading)
    hero.grace, state.shots = _GRACE_TICKS, ()
    turn.emit(Happened.RETURN)


def put(turn: Turn, at: Point, heading: float) -> None:
    state = turn.state
    state.body, state.trail = turn.setting.character.start(at, state.power.levels, heading), Trail()


def _pose(turn: Turn) -> Pose:
    body = turn.state.body
    return Pose(body.x, body.y, body.z, body.heading, body.doing, body.paces)


def _note_firm_ground(turn: Turn) -> None:
    body, levels = turn.state.body, turn.state.power.levels
    solid = turn.setting.world.solids[body.on] if body.on >= 0 else None
    if body.z < DRY or (solid and solid.moves):
        return
    if solid and solid.shape == "cylinder" and solid.size[0] < 5:
        turn.state.hero.firm = solid.at[0], solid.at[1], body.z
        return
    ahead = body.x + body.vx * _LOOK_AHEAD, body.y + body.vy * _LOOK_AHEAD
    if turn.setting.character.floor_under(*ahead, body.z + 1, levels) > body.z - 1:
        turn.state.hero.firm = body.at
