"""A stranger's game, which the tests copy and edit: each seat walks to a goal, at a pace kept in a constant."""

from pathlib import Path

from funfair.game import Game, Mode, Option
from funfair.input import button
from funfair.sim.progress import SLOTS, START

HERE = Path(__file__).parent
GAME = Game(
    name="stroll",
    title="Stroll",
    about="Walk to the goal.",
    level_folder=HERE / "levels",
    levels=("lane",),
    modes=(Mode("race", "Race", "Get there first.", 2), Mode("story", "Story", "Get there at last.", 1)),
    max_seats=2,
    options=(Option(START, "Start from", (*SLOTS, "beginning"), "beginning", modes=("story",)),),
    actions=(button("walk", "Walk", "key:w"),),
    command=lambda actions: (actions["walk"].held,),
    rules="stroll.rules:Rules",
    bot="stroll.rules:Bot",
    view="stroll.view:View",
    result="stroll.rules:result",
    logbook="stroll.rules:keep_log",
    bookmarker="stroll.rules:bookmark",
    readers={"stroll-level": "stroll.rules:read_level"},
    ghost_modes=("race",),
    tutorial={"level": HERE / "school.toml"},
)
