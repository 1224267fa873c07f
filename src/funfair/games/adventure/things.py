"""What she walks into and what she works by hand: chests, supplies, people, waystones and the parts of puzzles."""

import math

from funfair.games.adventure.fixtures import TALKERS, Fixture
from funfair.games.adventure.hero import douse
from funfair.games.adventure.island import REACH, square_of
from funfair.games.adventure.state import NOTHING, TICK_RATE, Happened
from funfair.games.adventure.turn import Turn, apart
from funfair.systems.events import Effect

SPRING_RADIUS, WAYSTONE_RADIUS = 1.1137, 4.0
ARM = 1.6  # how far above or below her feet a thing may stand
HANDLED = ("switch", "charger", "generator")

_PROMPTS = {
    "person": "Talk to {}",
    "voice": "Speak to {}",
    "tablet": "Read the tablet",
    "chest": "Open the chest",
    "supply": "Gather {}",
    "find": "Take {}",
    "beacon": "Light the beacon",
}


def tend_circuit(turn: Turn) -> None:
    state, island = turn.state, turn.island
    power, character = state.power, turn.setting.character
    is_there = not (state.trail.rewinding or state.hero.away)
    island.circuit.tread(power, "hero", state.body.at if is_there else None)
    jammed = (lambda id: character.is_crushed(state.body, power.levels, id)) if is_there else None
    if changes := island.circuit.step(power, jammed):
        state.live = bytes(cell.on for cell in power.cells.values())
        for part, on, _ in changes:
            turn.emit(Happened.POWERED if on else Happened.UNPOWERED, island.numbers.get(part, NOTHING))
        turn.post.send(Effect("powered", change.part) for change in changes if change.on)


def tend_things(turn: Turn, use: bool) -> bool:
    """Returns whether she used something."""
    state, at, things = turn.state, turn.state.body.at, turn.island.things
    state.focus, state.prompt, nearest, drop = NOTHING, "", REACH, NOTHING
    for number in turn.island.things_in.get(square_of(at[0], at[1]), ()):
        thing = things[number]
        gap, above = apart(at, thing.at), at[2] - thing.at[2]
        if thing.kind == "spring":
            if gap < SPRING_RADIUS and abs(above) < 0.4 and state.body.vz <= 0:
                _bounce(turn, number)
        elif not turn.setting.racing:
            _brush(turn, number, gap, above)
            gap -= 0.8 * (thing.kind in ("beacon", "voice"))
            if gap < nearest and abs(above) < ARM and (prompt := _prompt(turn, number)):
                state.focus, state.prompt, nearest = number, prompt, gap
    for index, lying in enumerate(state.drops if state.focus == NOTHING else ()):
        if (gap := math.dist(at, lying.at)) < nearest:
            name = turn.island.items.items[turn.island.items.numbers[lying.item]].name
            state.prompt, nearest, drop = f"Pick up {name}", gap, index
    if use and state.focus != NOTHING:
        _use(turn, state.focus, things[state.focus])
    elif use and drop != NOTHING and _pocket(turn, state.drops[drop].item, state.drops[drop].count):
        state.drops = state.drops[:drop] + state.drops[drop + 1 :]
    return use and bool(state.prompt)


def regrow(turn: Turn) -> None:
    state = turn.state
    while state.regrowing and state.regrowing[0][0] <= state.clock:
        _, number = state.regrowing.pop(0)
        _spend(turn, number, False)
        turn.post.send([Effect("show", turn.island.things[number].id)])


def _bounce(turn: Turn, number: int) -> None:
    body, character = turn.state.body, turn.setting.character
    rise = math.sqrt(2 * character.movement.gravity * turn.island.things[number].size)
    character.push(body, (body.vx, body.vy, rise))
    turn.emit(Happened.SPRING, number)


def _brush(turn: Turn, number: int, gap: float, above: float) -> None:
    """Those that need no button."""
    state, thing = turn.state, turn.island.things[number]
    is_new = not state.spent[number]
    if thing.kind == "damper" and gap < thing.size and -1 < above < 2 * thing.size:
        douse(turn, number)
    elif thing.kind == "waystone" and gap < WAYSTONE_RADIUS and abs(above) < ARM and state.hero.waystone != thing.id:
        state.hero.waystone, state.unsaved = thing.id, True
        _spend(turn, number)
        turn.emit(Happened.OPENED, number)
    elif thing.kind == "zone" and gap < thing.size and -1 < above < 3 and is_new and turn.post.holds(thing.needs):
        _open(turn, number, thing)


def _prompt(turn: Turn, number: int) -> str:
    state, thing = turn.state, turn.island.things[number]
    if thing.kind in HANDLED:
        return turn.island.circuit.prompt(state.power, thing.id) or f"Look at the {thing.name.lower()}"
    if (state.spent[number] and thing.kind not in TALKERS) or thing.kind not in _PROMPTS:
        return ""
    is_hidden = thing.kind == "voice" and not turn.post.holds(thing.needs)
    return "" if is_hidden else _PROMPTS[thing.kind].format(thing.name).replace(" The ", " the ")


def _use(turn: Turn, number: int, thing: Fixture) -> None:
    state = turn.state
    if thing.kind in HANDLED:
        if reason := turn.island.circuit.use(state.power, thing.id):
            turn.note(reason)
        else:
            turn.emit(Happened.WORKED, number)
    elif not turn.post.holds(thing.needs):
        turn.note("Not yet.")
    elif thing.kind == "supply":
        if _pocket(turn, thing.item, thing.amount):
            state.regrowing.append((state.clock + round(turn.setting.tuning.file.regrow_seconds * TICK_RATE), number))
            _open(turn, number, thing)
    else:
        turn.post.send([Effect("talk", thing.id)] * (thing.kind in TALKERS))
        turn.post.send([Effect("give", thing.item, thing.amount)] * (thing.kind == "find"))
        if not state.spent[number] and thing.kind not in ("person", "voice"):
            _open(turn, number, thing)
            state.unsaved = True


def _pocket(turn: Turn, item: str, count: int) -> bool:
    if refusal := turn.island.items.add(turn.state.bag, item, count, turn.post):
        turn.note(refusal.reason)
    return not refusal


def _open(turn: Turn, number: int, thing: Fixture) -> None:
    _spend(turn, number)
    turn.emit(Happened.OPENED, number)
    if thing.says:
        turn.emit(Happened.SAID, number)
    turn.post.send([Effect("opened", thing.id), *thing.effects])


def _spend(turn: Turn, number: int, spent: bool = True) -> None:
    marks = turn.state.spent
    turn.state.spent = marks[:number] + bytes([spent]) + marks[number + 1 :]
