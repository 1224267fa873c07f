"""Opens a game without installing it: here the one that `funfair new` writes, and docs/tutorial.md explains."""

from funfair.template.dodgems import GAME
from funfair.view.shell import open_game

open_game(GAME)
