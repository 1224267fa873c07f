"""Makes a coast round a road, and prints a map of it. It needs no window."""

import numpy as np

from funfair.systems.road import lay_road
from funfair.systems.terrain import Landscape, Terrain, fog_banks

road = lay_road([(0, 0, 40), (300, 60, 25), (600, -20, 8), (900, 40, 30), (1200, 0, 35)])
land = Terrain([road], Landscape(hills=160, forest=0.6, shore=50, sea_side=1))

heights, gaps = land.survey(*np.meshgrid(np.arange(0, 1200, 16), np.arange(480, -160, -32)))
letters = np.array(list("~.:+*^"))[np.digitize(heights, [0, 25, 50, 75, 100])]
print(*map("".join, np.where(gaps < 18, "#", letters)), sep="\n")
print(len(land.trees(west=500, south=0, size=200)), "trees stand by the fog at", fog_banks(road, 80)["distance"], "m.")
