"""A seat's corner of the screen: its fighter, health, lives, score, foe and combo, or how to join and continue."""

from collections.abc import Callable

from panda3d import core

from funfair.art.colour import Colour, srgb
from funfair.base.arrays import Record
from funfair.games.brawler.cast import CAST
from funfair.games.brawler.state import TICK_RATE, Kind, Phase, Pose, Seen, Status
from funfair.games.brawler.view.cast import Wardrobe
from funfair.games.brawler.view.seats import SEAT_COLOURS
from funfair.view.geometry import set_shown
from funfair.view.ui import Canvas, Label, theme
from funfair.view.ui.picture import Picture
from funfair.view.ui.slabs import Slab, Slabs

Prompt = Callable[[int, str], str]  # the control of a seat's slot
_WIDTH, _FACE, _TEXT = 430, 104, 124
_BAR = _WIDTH - _TEXT - 16
_HEALTHY, _FOE = srgb("#ffd84a"), srgb("#c8a0ff")
_DRAIN = 0.5  # of a whole bar, each second


class Gauge:
    """A health bar, on which what was just lost drains away."""

    def __init__(self) -> None:
        self.share = self._trail = 0.0
        self._whose: object = None

    def follow(self, number: int, body: Record, dt: float) -> None:
        whose = number, int(body["id"])
        self.share = min(max(int(body["health"]) / max(int(body["most_health"]), 1), 0), 1)
        self._trail = max(self._trail - _DRAIN * dt if whose == self._whose else 0, self.share)
        self._whose = whose

    def slabs(self, x: float, y: float, width: float, height: float, colour: Colour) -> list[Slab]:
        return [
            (x - 3, y, width + 6, height + 6, theme.INK, 0.95),
            (x, y, width, height, theme.RAISED, 1),
            (x, y, width * self._trail, height, theme.TEXT, 1),
            (x, y, width * self.share, height, colour, 1),
        ]


class Corner:
    def __init__(
        self, canvas: Canvas, parent: core.NodePath, seat: int, name: str | None, *, versus: bool, inviting: bool
    ) -> None:
        self._seat, self._name, self._versus, self._colour = seat, name, versus, SEAT_COLOURS[seat]
        self._inviting = inviting
        right, low = seat % 2, seat // 2
        self.node = node = canvas.anchor(parent, 2 * right - 1, 1 - 2 * low).attach_new_node("corner")
        node.set_pos(-_WIDTH - 40 if right else 40, 0, 84 if low else -80)
        self._outward = 1 if low else -1  # toward the middle of the screen, where the foe and the combo go
        self._slabs, self._face = Slabs(node, 0.16), Picture(node, 58, 4, _FACE + 6)
        self._title = Label(node, "", _TEXT, 29, 31, self._colour, bold=True, room=_BAR - 56)
        self._count = Label(node, "", _WIDTH - 14, 29, 31, align="right", bold=True)
        self._detail = Label(node, "", _TEXT - 8, -33, 25, room=_BAR + 12)
        self._foe = Label(node, "", 16, 74 * self._outward, 24, room=170)
        self._combo = Label(
            node,
            "",
            14 + (_WIDTH - 44) * right,
            128 * self._outward,
            50,
            theme.INK,
            "right" if right else "left",
            bold=True,
        )
        self._health, self._foe_health = Gauge(), Gauge()
        self._told: object = None

    def draw(self, seen: Seen, wardrobe: Wardrobe, prompt: Prompt, dt: float) -> None:
        player, body = seen.players[self._seat], seen.fighters[self._seat]
        status, foe = int(player["status"]), self._foe_of(seen, dt)
        combo = int(player["combo"]) * (int(seen.match["phase"][0]) == Phase.FIGHT)
        if (told := (player.item(), int(body["weapon"]), int(body["uses"]), foe, combo)) != self._told:
            self._told, plays = told, status == Status.PLAYING
            set_shown(self.node, self._inviting or status != Status.OPEN)
            self._foe.write(foe)
            self._combo.write(f"{combo} HITS" if combo >= 2 and plays else "")
            self._face.show(wardrobe.portrait(int(player["fighter"]), int(player["skin"])) if status else None)
            self._detail.node.set_z(-41 if plays else -26)
            words = self._words(seen, wardrobe, prompt)
            for label, text in zip((self._title, self._count, self._detail), words, strict=True):
                label.write(text)
        slabs: list[Slab] = [
            (0, 0, _WIDTH, _FACE, theme.INK, 0.88 if status else 0.6),
            (0, 0, _FACE + 4, _FACE, self._colour, 1 if status else 0.25),
        ]
        if status == Status.PLAYING:
            self._health.follow(self._seat, body, dt)
            slabs += self._health.slabs(_TEXT - 2, -3, _BAR, 22, theme.BAD if self._health.share <= 0.25 else _HEALTHY)
        if foe:
            slabs.append((12 * self._outward, 74 * self._outward, _WIDTH, 34, theme.INK, 0.8))
            slabs += self._foe_health.slabs(196, 74 * self._outward, 204, 12, _FOE)
        if width := self._combo.width:
            left = self._combo.node.get_x() - width * (self._seat % 2) - 14
            slabs.append((left, 128 * self._outward, width + 32, 58, theme.ACCENT, 1))
        self._slabs.place(slabs)

    def _foe_of(self, seen: Seen, dt: float) -> str:
        """The name of whoever it last traded blows with, unless that is the boss, who has a bar of their own."""
        player = seen.players[self._seat]
        if int(player["status"]) != Status.PLAYING or (number := int(player["foe"])) in (
            -1,
            int(seen.match["boss"][0]),
        ):
            return ""
        foe = seen.body(number)
        self._foe_health.follow(number, foe, dt)
        return "" if int(foe["pose"]) in (Pose.ABSENT, Pose.DEAD) else CAST.characters[foe["character"]].name

    def _words(self, seen: Seen, wardrobe: Wardrobe, prompt: Prompt) -> tuple[str, str, str]:
        seat, player, body = self._seat, seen.players[self._seat], seen.fighters[self._seat]
        status, fighter = int(player["status"]), CAST.characters[player["fighter"]].name
        title, seconds = f"{seat + 1}P  {self._name or fighter}", str(max(int(player["timer"]), 0) // TICK_RATE)
        if status == Status.OPEN:
            return f"{seat + 1}P", "", "Press a button to join"
        if status == Status.CHOOSING:
            skins = wardrobe.skin_names(int(player["fighter"]))
            return (
                f"{seat + 1}P  ‹ {fighter} ›",
                seconds,
                f"{skins[player['skin'] % len(skins)]}   [{prompt(seat, 'punch')}] Go",
            )
        if status == Status.CONTINUING:
            return "CONTINUE?", seconds, f"[{prompt(seat, 'punch')}] Yes   {player['continues']} left"
        if status == Status.OUT:
            return title, "", f"Out   {player['score']:,}"
        held = Kind(body["weapon"]).name.replace("_", " ").capitalize()
        weapon = f"   {held} {body['uses']}" if body["weapon"] and body["uses"] else ""
        if self._versus:
            return title, "", f"Rounds won: {player['wins']}{weapon}"
        return title, f"×{player['lives']}", f"{player['score']:,}{weapon}"


class Latecomers:
    """Where someone who joins during a scene or on the map picks a fighter. The foot of the screen is taken then."""

    def __init__(self, canvas: Canvas, parent: core.NodePath, seats: int, wardrobe: Wardrobe, prompt: Prompt) -> None:
        self._wardrobe, self._prompt, self.node = wardrobe, prompt, parent.attach_new_node("latecomers")
        self._corners = [Corner(canvas, self.node, seat, None, versus=False, inviting=True) for seat in range(seats)]
        for seat, corner in enumerate(self._corners):
            corner.node.reparent_to(canvas.anchor(self.node, 2 * (seat % 2) - 1, 1))
            corner.node.set_z(-80 - (_FACE + 16) * (seat // 2))

    def draw(self, seen: Seen) -> None:
        for corner, status in zip(self._corners, seen.players["status"].tolist(), strict=True):
            if status == Status.CHOOSING:
                corner.draw(seen, self._wardrobe, self._prompt, 0)
            set_shown(corner.node, status == Status.CHOOSING)
