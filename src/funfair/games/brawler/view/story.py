"""The story's screens: the words on the stage map, and the scenes."""

import math

from panda3d import core

from funfair.art.colour import linear
from funfair.art.sprite_pictures import Shape
from funfair.games.brawler.cast import CAST, FIGHTERS
from funfair.games.brawler.rules import BrawlRules
from funfair.games.brawler.state import TICK_RATE, Seen, Status
from funfair.games.brawler.view.cast import Extra, Wardrobe
from funfair.games.brawler.view.corners import Prompt
from funfair.games.brawler.view.sets.city_map import spot_of
from funfair.games.brawler.view.things import Held
from funfair.view.geometry import heading_and_pitch
from funfair.view.sprites import Sprite
from funfair.view.ui import Canvas, Label, theme
from funfair.view.ui.dialogue import Dialogue
from funfair.view.ui.picture import Picture
from funfair.view.ui.slabs import Slabs

_WALK_SECONDS = 1.6
_WON = Sprite(Shape.TICK, linear("#6dff9e", 1.5), 0.5, cover=1, forward=1.5)
_HERE = Sprite(Shape.RING, linear("#ffc23d", 3), 0.95, flat=True)


class StageMap:
    def __init__(self, canvas: Canvas, parent: core.NodePath, rules: BrawlRules, prompt: Prompt) -> None:
        self._stages, self._prompt = rules.stages, prompt
        self.node = node = canvas.anchor(parent, 0, -1).attach_new_node("map")
        node.set_z(620 * canvas.floating)  # in VR the map lies lower
        Slabs(node, 0.12).place([(-640, 120, 1280, 170, theme.INK, 0.9), (-606, 208, 270, 50, theme.ACCENT, 1)])
        self._number = Label(node, "", -470, 208, 34, theme.INK, "centre", bold=True)
        self._name = Label(node, "", -590, 140, 66, bold=True, room=760)
        self._about = Label(node, "", -590, 74, 33, theme.COOL, room=1180)
        self._hint = Label(node, "", 600, 140, 28, theme.QUIET, "right")

    def draw(self, seen: Seen, seat: int | None) -> None:
        match = seen.match[0]
        stage = self._stages[match["stage"]]
        self._number.write(f"Stage {match['stage'] + 1} of {len(self._stages)}")
        self._name.write(stage.name)
        self._about.write(stage.about)
        if seat is not None:
            keys = [self._prompt(seat, slot) for slot in ("move.left", "move.right", "punch")]
            self._hint.write(f"[{keys[0]} / {keys[1]}] Stage    " * bool(match["choosing"]) + f"[{keys[2]}] Go")

    def pieces(self, seen: Seen, seconds: float) -> tuple[list[Extra], Held, tuple[float, float]]:
        """The players, who walk on from the stage that they have just won; the marks; and where the players are."""
        match = seen.match[0]
        number = int(match["stage"])
        end = spot_of(self._stages[number])
        start = spot_of(self._stages[number - 1]) if match["cleared"] and number else end
        share = 1.0 if start == end else min(float(match["clock"]) / TICK_RATE / _WALK_SECONDS, 1)
        x, y = (old + (new - old) * share for old, new in zip(start, end, strict=True))
        heading, _ = heading_and_pitch((end[0] - start[0], end[1] - start[1], 0))
        pose = (180.0, "idle") if share == 1 else (heading, "run")
        team = [player for player in seen.players[["status", "fighter", "skin"]].tolist() if player[0] != Status.OPEN]
        extras = [
            Extra(fighter, skin, (x + 0.6 * (place - (len(team) - 1) / 2), y, 0.05), *pose, seconds + place, scale=0.8)
            for place, (_, fighter, skin) in enumerate(team)
        ]
        won = [
            (_WON, (*spot_of(stage), 0.3))
            for index, stage in enumerate(self._stages[: match["reached"]])
            if index != number
        ]
        return extras, [(_HERE._replace(size=0.95 + 0.08 * math.sin(5 * seconds)), (*end, 0)), *won], (x, y)


class Scenes:
    def __init__(
        self, canvas: Canvas, parent: core.NodePath, rules: BrawlRules, wardrobe: Wardrobe, prompt: Prompt
    ) -> None:
        self._scenes, self._wardrobe, self._prompt = rules.scenes, wardrobe, prompt
        self.node = canvas.anchor(parent, 0, -1)
        self._backing = Slabs(self.node, 0.12)
        self._face = Picture(self.node, -762, 150, 220)
        self._dialogue = Dialogue(self.node)
        self._dialogue.node.set_x(110)

    def draw(self, seen: Seen, seat: int | None) -> None:
        match = seen.match[0]
        line = self._scenes[match["scene"]][match["line"]]
        speaker, colour, face = line.who, theme.ACCENT, None
        if line.who in CAST.ids:
            number = CAST.ids.index(line.who)
            playing = (player for player in seen.players if player["status"] != Status.OPEN)
            skin = next((int(player["skin"]) for player in playing if player["fighter"] == number), 0)
            speaker, face = CAST.characters[number].name, self._wardrobe.portrait(number, skin)
            colour = theme.ACCENT if line.who in FIGHTERS else theme.BAD
        self._face.show(face)
        self._backing.place([(-874, 135, 224, 190, colour, 0.95)] * (face is not None))
        prompt = "" if seat is None else f"[{self._prompt(seat, 'punch')}] Next     [{self._prompt(seat, 'jump')}] Skip"
        self._dialogue.say(speaker, line.says, float(match["clock"]) / TICK_RATE, colour, prompt)
