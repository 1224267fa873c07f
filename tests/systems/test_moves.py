import math

import numpy as np
import pytest

from funfair.base.errors import UserError
from funfair.systems.hitboxes import BOX_FIELDS, HitBox, active_box, check_boxes, touches, touches_facing
from funfair.systems.moves import (
    BUFFER,
    MOVER_FIELDS,
    NO_MOVE,
    Move,
    advance,
    begin,
    chart,
    check_moves,
    next_move,
    press,
)

STANCES, BUTTONS = ["stand", "air"], ["light", "heavy"]
MOVES = [
    Move(name="jab", frames=40, opens={"stand": "light"}, cancel=(20, 24), then={"heavy": "hook"}),
    Move(name="hook", frames=10),
]


def started(presses):
    """The moves that come out, by tick, for the second of two characters."""
    charted, mover, made = chart([MOVES[1:], MOVES], STANCES, BUTTONS), np.zeros(1, list(MOVER_FIELDS))[0], {}
    mover["move"] = NO_MOVE
    for tick in range(90):
        advance(mover, charted.moves)
        if tick in presses:
            press(mover, BUTTONS.index(presses[tick]))
        if (move := next_move(mover, charted.moves, charted.openers[1, 0])) != NO_MOVE:
            begin(mover, move)
            made[tick] = MOVES[move - 1].name
    return made


@pytest.mark.parametrize("tick", range(1, 45))
def test_a_press_cancels_in_the_window_or_waits_a_little_for_it(tick):
    expected = {max(tick, 20): "hook"} if 20 - BUFFER < tick <= 24 else {}
    assert started({0: "light", tick: "heavy"}) == {0: "jab", **expected}


def test_a_press_late_in_a_move_starts_the_next_as_it_ends_and_the_newest_press_wins():
    assert started({0: "light", 35: "light"}) == {0: "jab", 40: "jab"}
    assert started({0: "light", 15: "heavy", 17: "light"}) == {0: "jab"}


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (Move(name="jab", frames=5), "already a move"),
        (Move(name="poke", frames=5, opens={"stand": "light"}), "already opens"),
        (Move(name="poke", frames=5, opens={"stnad": "heavy"}), "Did you mean 'stand'"),
        (Move(name="poke", frames=5, then={"light": "jab"}), "needs a line `cancel"),
        (Move(name="poke", frames=5, cancel=(2, 5)), "under 5"),
    ],
)
def test_bad_moves_are_refused(move, message):
    with pytest.raises(UserError, match=rf"mine.toml: moves\[3\].*{message}"):
        check_moves([*MOVES, move], STANCES, BUTTONS, "mine.toml")


@pytest.mark.parametrize("facing", [1, -1])
@pytest.mark.parametrize(
    ("ahead", "across", "up", "hit"),
    [
        (1.29, 0, 0, 1),
        (1.31, 0, 0, 0),
        (-0.2, 0, 0, 0),
        (1, -0.5, 0, 1),
        (1, 0.6, 0, 0),
        (1, 0, 1.4, 1),
        (1, 0, 1.6, 0),
    ],
)
def test_a_box_reaches_ahead_across_its_lane_and_up(facing, ahead, across, up, hit):
    boxes = np.zeros(3, list(BOX_FIELDS))
    boxes[1] = HitBox(frames=(3, 5), reach=(0.2, 1.0), height=(1.0, 1.5)).row()
    assert [active_box(boxes, frame) for frame in (0, 2, 3, 5, 6)] == [-1, -1, 1, 1, -1]
    owner, target = {"x": 5, "y": 2, "z": 0, "facing": facing}, {"x": 5 + facing * ahead, "y": 2 + across, "z": up}
    assert touches(boxes[1], owner, target, radius=0.3, height=1.8) == hit


@pytest.mark.parametrize("heading", [0, 90, -135, 400])
def test_a_box_turns_with_its_owner(heading):
    (box,) = np.array([HitBox(frames=(0, 1), reach=(0.2, 1.0), height=(0, 1), depth=0.5).row()], list(BOX_FIELDS))
    owner, turn = {"x": 5, "y": 2, "z": 0, "heading": heading}, math.radians(heading)
    for ahead, right, hit in [(1.2, 0, True), (1.4, 0, False), (-0.2, 0, False), (1, -0.7, True), (1, 0.9, False)]:
        east, north = right * math.cos(turn) - ahead * math.sin(turn), right * math.sin(turn) + ahead * math.cos(turn)
        assert touches_facing(box, owner, {"x": 5 + east, "y": 2 + north, "z": 0}, radius=0.3, height=1.8) == hit


def test_boxes_that_overlap_in_time_are_refused():
    box = HitBox(frames=(3, 5), reach=(0, 1), height=(0, 1))
    with pytest.raises(UserError, match=r"hits\[2\].frames.*from 6 to 19"):
        check_boxes([box, box], 20, "hits", "mine.toml")
