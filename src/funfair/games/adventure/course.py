"""The time attack: a countdown, rings to pass in order, and accelerator pads."""

import math

from msgspec.structs import replace

from funfair.games.adventure.state import DT, NOTHING, TICK_RATE, Happened
from funfair.games.adventure.turn import Turn, apart
from funfair.systems.character.solids import spun

COUNTDOWN_TICKS = 3 * TICK_RATE
# A little more than is drawn, and odd, so that no run along round numbers ends a tick exactly on one.
GATE_RADIUS, PAD_RADIUS = 2.9137, 1.7137
PAD_SPEED = 21.0


def count_down(turn: Turn) -> None:
    state = turn.state
    if state.run.countdown == COUNTDOWN_TICKS:
        turn.emit(Happened.COUNT, COUNTDOWN_TICKS // TICK_RATE)
    state.run = replace(state.run, countdown=state.run.countdown - 1)
    if state.run.countdown % TICK_RATE == 0:
        turn.emit(Happened.COUNT, state.run.countdown // TICK_RATE)


def tend_course(turn: Turn) -> None:
    state, body, island = turn.state, turn.state.body, turn.island
    pads = enumerate(island.pads if body.grounded else ())
    pad = next((n for n, pad in pads if apart(body.at, pad.at) < PAD_RADIUS and abs(body.z - pad.at[2]) < 1), NOTHING)
    if pad != NOTHING:
        turn.setting.character.push(body, (*spun(0.0, PAD_SPEED, island.pads[pad].heading), 0.0))
    if pad != state.run.pad:
        state.run = replace(state.run, pad=pad)
        if pad != NOTHING:
            turn.emit(Happened.PAD, pad)
    passed = len(state.run.splits)
    x, y, z = island.gates[passed].at
    if math.dist(body.at, (x, y, z + 1)) < GATE_RADIUS:
        state.run = replace(state.run, splits=(*state.run.splits, state.clock * DT))
        state.won = passed + 1 == len(island.gates)
        turn.emit(Happened.GATE, passed, state.clock * DT)
