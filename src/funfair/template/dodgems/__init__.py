from pathlib import Path

from funfair.game import Game, Mode
from funfair.input import MOVE, button

GAME = Game(
    name="dodgems",
    title="Dodgems",
    about="Grab the gems, and shove your friends into the sea.",
    level_folder=Path(__file__).with_name("levels"),
    levels=("pier",),
    modes=(Mode("scramble", "Scramble", "The most gems wins. A fall costs you half of yours.", seats=6),),
    max_seats=8,
    actions=(MOVE, button("dash", "Dash", "key:space", "pad:a", "vr:trigger")),
    command=lambda actions: (actions["move"].xy, actions["dash"].held),
    rules=f"{__name__}.rules:Rules",
    bot=f"{__name__}.rules:Bot",
    view=f"{__name__}.view:View",
    cover=f"{__name__}.view:car",
    readers={"dodgems-level": f"{__name__}.rules:read_level"},
)
