"""Everything that needs a window, a speaker or a device."""

from funfair.view.app import App
from funfair.view.crowd import Crowd
from funfair.view.effects import Dust, Particles, Trails
from funfair.view.game_view import GameView, Match
from funfair.view.look import Look, Planet
from funfair.view.material import LIT, UNLIT, Material
from funfair.view.quality import BARE, PRESETS
from funfair.view.reticles import Reticle, Reticles
from funfair.view.scoreboard import Scoreboard
from funfair.view.seascape import add_seascape
from funfair.view.shake import Shake
from funfair.view.stage import Stage
from funfair.view.vantage import watch_from
from funfair.view.vr.simulator import Simulated

__all__ = [
    "BARE",
    "LIT",
    "PRESETS",
    "UNLIT",
    "App",
    "Crowd",
    "Dust",
    "GameView",
    "Look",
    "Match",
    "Material",
    "Particles",
    "Planet",
    "Reticle",
    "Reticles",
    "Scoreboard",
    "Shake",
    "Simulated",
    "Stage",
    "Trails",
    "add_seascape",
    "watch_from",
]
