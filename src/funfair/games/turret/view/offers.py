"""The upgrade cards, which stand in the world to be pointed at."""

from funfair.base.arrays import Record
from funfair.games.turret.cards import MOST_RANK
from funfair.games.turret.state import CARD_SIZE, CARDS, Stage, Upgrade
from funfair.games.turret.tuning import TUNING
from funfair.games.turret.view.emblems import emblem
from funfair.view import App
from funfair.view.geometry import set_shown
from funfair.view.ui import Dial, HintCard, Label, Panel, make_flat, theme
from funfair.view.ui.picture import Picture

_UNIT = 0.001
_WIDTH, _HEIGHT = (side / _UNIT for side in CARD_SIZE)
# By pairs of upgrades: what they improve, and its colour.
_GROUPS = (("Cannon", theme.ACCENT), ("Beam", theme.COOL), ("Missiles", theme.GOOD), ("Hull", theme.TEXT))


class _Card:
    def __init__(self, app: App, place: tuple[float, float, float]) -> None:
        self.node = app.stage.world.attach_new_node("card")
        make_flat(self.node, brightness=1.1)
        self.node.set_bin("fixed", 2)  # under the sight
        self.node.set_depth_test(False)  # the guns swing through where they stand
        self.node.set_pos_hpr_scale(place, (0, 0, 0), (_UNIT,) * 3)
        self._back = Panel(self.node, 0, 0, _WIDTH, _HEIGHT, cut=50)
        self._edge = Panel(self.node, 0, 0, _WIDTH, _HEIGHT, cut=50, outline=14)
        self._group = Label(self.node, "", 0, 262, 60, align="centre")
        self._dial = Dial(self.node, 0, 50, 160, 16, theme.TEXT, segments=MOST_RANK)
        self._emblem = Picture(self.node, 0, 50, 220)
        self._emblem.show(emblem(Upgrade.FEEDER))
        self._rank = Label(self.node, "", 0, -262, 50, theme.QUIET, "centre")
        self._title = Label(self.node, "", 0, -180, 76, align="centre", bold=True, room=_WIDTH - 40)

    def show(self, upgrade: int, rank: int, *, hovered: bool) -> None:
        group, colour = _GROUPS[upgrade // 2]
        self._back.paint(theme.RAISED if hovered else theme.INK, 0.96)
        self._edge.paint(colour, 1 if hovered else 0.3)
        self._group.write(group)
        self._title.write(TUNING.upgrades[upgrade].title)
        self._rank.write(f"Rank {rank} of {MOST_RANK}")
        self._emblem.show(emblem(Upgrade(upgrade)))
        self._dial.fill(rank / MOST_RANK)
        for widget in (self._group, self._dial, self._emblem):
            widget.paint(colour)
        self.node.set_scale(_UNIT * (1.06 if hovered else 1))


class Offers:
    def __init__(self, app: App) -> None:
        for upgrade in Upgrade:  # now, and not between two waves
            emblem(upgrade)
        self._cards = [_Card(app, place) for place in CARDS]

    def draw(self, turret: Record, hint: HintCard | None) -> bool:
        """Returns whether they are up. `hint` says what the one pointed at does."""
        choosing, hovered = int(turret["stage"]) == Stage.CHOOSING and hint is not None, int(turret["hovered"])
        for index, card in enumerate(self._cards):
            set_shown(card.node, choosing)
            if choosing:
                upgrade = int(turret["offers"][index]) % len(Upgrade)
                card.show(upgrade, int(turret["ranks"][upgrade]) + 1, hovered=index == hovered)
        if choosing and hint:
            if 0 <= hovered < len(CARDS):
                offer = TUNING.upgrades[turret["offers"][hovered] % len(Upgrade)]
                hint.show(offer.title, f"{offer.about}\nPress {{fire}} to take it.")
            else:
                hint.show("Choose an upgrade", "Point at a card, straight ahead of the seat.")
        return choosing
