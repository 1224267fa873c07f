"""The title screen's page for making skins."""

from collections.abc import Sequence
from pathlib import Path

from funfair.games.brawler.view.cast import export_templates
from funfair.view.shell.booth import Booth
from funfair.view.shell.director import Director
from funfair.view.shell.page import Page
from funfair.view.ui import Item


def title_items(booth: Booth) -> list[Item]:
    return [Item("Skins", lambda: booth.director.push(SkinsPage(booth.director)), "Paint your own, from a template.")]


class SkinsPage(Page):
    def __init__(self, director: Director) -> None:
        super().__init__(director, "Skins", "A skin is a PNG that any paint program can change.", width=1000)
        self._folder: Path | None = None

    def items(self) -> Sequence[Item]:
        about = "Writes a template for each fighter, and says where."
        if self._folder:
            about = (
                f"The templates are in {self._folder}\n\nPaint one, and save it in that fighter's folder within "
                f"{self._folder.with_name('skins')}\n\nUp and down then pick it when you choose a fighter."
            )
        return [Item("Export the templates", lambda: self.director.attempt(self._export), about), self.back_item()]

    def _export(self) -> None:
        self._folder = export_templates()
