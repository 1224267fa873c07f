"""Holds every set of a match, ready made, and shows one."""

from collections.abc import Sequence

from panda3d import core

from funfair.base.arrays import Floats
from funfair.games.brawler.stages import Stage as Level
from funfair.games.brawler.view.sets import air_of, baked_set
from funfair.games.brawler.view.sets.city_map import AIR, baked_map
from funfair.view.baked import add_set, set_layer, set_node
from funfair.view.stage import Stage

MAP = -1  # in place of a stage's number
_SHADOWS = 22.0, 11.0, 512  # metres wide, metres ahead of the eye, and the fewest texels
_ON_FIGHTERS = (1, 1, 1, 1, 0.5, 0.5, 0.5)  # they are paler than the scenery, and have a key light too
_MAP_SHADOWS = 26.0, 20.0, 512


class Sets:
    """Made on the loading thread, so that a change of stage costs nothing. A title screen seldom needs a second."""

    def __init__(self, stages: Sequence[Level], *, only_first: bool = False) -> None:
        self.stages = stages
        self.made: dict[int, tuple[core.NodePath, Floats]] = {}
        for number in [0] if only_first else range(MAP * (len(stages) > 1), len(stages)):
            self.get(number)

    def get(self, number: int) -> tuple[core.NodePath, Floats]:
        """The set and its lamps."""
        if number not in self.made:
            baked = baked_map(self.stages) if number == MAP else baked_set(self.stages[number])
            self.made[number] = set_node(baked), baked.lamps
        return self.made[number]


class Theatre:
    def __init__(self, stage: Stage, sets: Sets) -> None:
        self._stage, self._sets, self._layer = stage, sets, set_layer(stage)
        self.shown: int | None = None
        stage.use_point_lights()
        for node, _ in sets.made.values():  # hidden, they still go to the graphics card at the warm-up
            add_set(self._layer, node)
            node.hide()

    def show(self, number: int) -> None:
        if number == self.shown:
            return
        if self.shown is not None:
            self._sets.get(self.shown)[0].hide()
        self.shown, (node, lamps) = number, self._sets.get(number)
        add_set(self._layer, node)
        node.show()
        self._stage.set_look((AIR if number == MAP else air_of(self._sets.stages[number])).look())
        self._stage.focus_shadows(*_MAP_SHADOWS if number == MAP else _SHADOWS)
        self._stage.point_lights.set_lamps(lamps * _ON_FIGHTERS)
