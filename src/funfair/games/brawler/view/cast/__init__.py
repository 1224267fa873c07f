"""The fighters, the enemies and the bosses, as they are drawn."""

from funfair.games.brawler.view.cast.actors import Actors, Extra
from funfair.games.brawler.view.cast.wardrobe import Wardrobe, export_templates
from funfair.games.brawler.view.cast.weapons import weapon_mesh

__all__ = ["Actors", "Extra", "Wardrobe", "export_templates", "weapon_mesh"]
