"""Reads two moves from frame data, buffers a press into a cancel window, and lands both. It needs no window."""

import numpy as np

from funfair.sim.datafile import Table, parse_data
from funfair.systems import moves
from funfair.systems.hitboxes import BOX_FIELDS, HitBox, active_box, touches

TEXT = """
[[moves]]
name = "jab"
frames = 16
opens = { stand = "punch" }
cancel = [7, 15]
then = { punch = "hook" }
hits = [{ frames = [3, 4], reach = [0.2, 1.0], height = [1.1, 1.6] }]

[[moves]]
name = "hook"
frames = 24
hits = [{ frames = [6, 8], reach = [0.2, 1.2], height = [1.1, 1.6] }]
"""
STANCES, BUTTONS = ["stand"], ["punch"]


class Punch(moves.Move, frozen=True, kw_only=True):
    hits: tuple[HitBox, ...]


class Boxer(Table, frozen=True):
    moves: tuple[Punch, ...]


punches = parse_data(TEXT, "boxer.toml", "boxer", Boxer).moves
moves.check_moves(punches, STANCES, BUTTONS, "boxer.toml")
chart = moves.chart([punches], STANCES, BUTTONS)
boxes = [np.array([hit.row() for hit in punch.hits], list(BOX_FIELDS)) for punch in punches]

boxer = np.zeros(1, [*moves.MOVER_FIELDS, ("x", "f4"), ("y", "f4"), ("z", "f4"), ("facing", "i1")])[0]
boxer["move"], boxer["facing"], bag = moves.NO_MOVE, 1, {"x": 1.1, "y": 0.3, "z": 0.0}
for tick in range(30):
    moves.advance(boxer, chart.moves)
    if tick in (0, 2):  # the second is early, and waits
        moves.press(boxer, BUTTONS.index("punch"))
    if (move := moves.next_move(boxer, chart.moves, chart.openers[0, 0])) != moves.NO_MOVE:
        moves.begin(boxer, move)
        print(f"{tick:2} {punches[move].name}")
    own = boxes[boxer["move"]]
    if (box := active_box(own, boxer["frame"])) >= 0 and touches(own[box], boxer, bag, radius=0.3, height=1.8):
        print(f"{tick:2}   touches the bag")
