"""Health, energy, charge, the rewind's dial and a boss's health."""

from panda3d import core
from PIL.Image import Image

from funfair.art.colour import Colour, srgb
from funfair.games.adventure.island import Island
from funfair.games.adventure.state import FULL, NOTHING, Mood, Seen
from funfair.geometry.easing import approach
from funfair.view.ui import Canvas, Dial, Label, theme
from funfair.view.ui.picture import Picture
from funfair.view.ui.slabs import Slab, Slabs
from funfair.view.widgets.prompts import Prompt

_LEFT, _WIDTH, _BOSS_WIDTH = 196, 310, 860
_BOSS_RISE = 16, 805  # of its bar: on a monitor, and in VR, where lower down it would lie across her back
_BRASS, _ENERGY, _TRACK = theme.ACCENT, theme.COOL, srgb("#6c7498")


def _bar(x: float, y: float, width: float, height: float, colour: Colour, share: float, was: float) -> list[Slab]:
    return [
        (x - 5, y, width + 10, height + 10, theme.INK, 0.8),
        (x, y, width, height, _TRACK, 0.85),
        (x, y, round(width * was), height, theme.TEXT, 0.8),
        (x, y, round(width * share), height, colour, 1.0),
    ]


class Vitals:
    def __init__(self, canvas: Canvas, parent: core.NodePath, island: Island, face: Image, *, racing: bool) -> None:
        self._island, self._racing = island, racing
        corner, foot = canvas.anchor(parent, -1, 1), canvas.anchor(parent, 0, -1).attach_new_node("boss")
        foot.set_z(_BOSS_RISE[canvas.floating])
        self._bars = Slabs(corner)
        Dial(corner, 112, -100, 72, 72, theme.INK, 0.8)
        Picture(corner, 112, -100, 104).show(face)
        self._dial = Dial(corner, 112, -100, 68, 9, _BRASS, segments=8)
        if not racing:
            Label(corner, "Health", _LEFT + 12, -72, 22, theme.INK, bold=True)
        self._energy = Label(corner, "", _LEFT + 6, -114, 20, theme.INK, bold=True)
        self._status = Prompt(corner, 24)
        self._status.node.set_pos(_LEFT - 14, 0, -100 if racing else -164)
        self._boss_bar, self._boss_name = Slabs(foot), Label(foot, "", 0, 118, 34, align="centre", bold=True)
        self._bosses = [number for number, post in enumerate(island.posts) if post.kind.boss] * (not racing)
        self._health_was = self._boss_was = 1.0

    def draw(self, seen: Seen, dt: float) -> None:
        hero, reach = seen.hero, self._island.tuning.file.rewind.seconds
        self._dial.fill(hero.rewind_left / reach)
        self._dial.paint(_ENERGY if hero.rewinding else _BRASS)
        self._status.write(
            "", f"Rewinding  {hero.rewind_left:.1f} s" if hero.rewinding else "Carrying a charge" * hero.charged
        )
        if not self._racing:
            health, draining = hero.health / FULL, hero.hazard != NOTHING
            self._health_was = max(approach(self._health_was, health, 2.5, dt), health)
            bars = _bar(_LEFT, -72, _WIDTH, 30, theme.BAD if health < 0.3 else theme.GOOD, health, self._health_was)
            self._bars.place(
                bars + _bar(_LEFT - 6, -114, 0.85 * _WIDTH, 24, _BRASS if draining else _ENERGY, hero.energy / FULL, 0)
            )
            self._energy.write("Draining" if draining else "Energy")
        self._draw_boss(seen, dt)

    def boss_in(self, seen: Seen) -> int | None:
        return next((n for n in self._bosses if seen.foes[n].mood in (Mood.HUNTING, Mood.REELING)), None)

    def _draw_boss(self, seen: Seen, dt: float) -> None:
        island, number = self._island, self.boss_in(seen)
        if number is None:
            self._boss_bar.place([])
            self._boss_name.write("")
            return
        post, share = island.posts[number], seen.foes[number].health / island.posts[number].kind.health
        shield = island.bands[post.band].pack.shield
        shielded = bool(shield) and not island.is_powered(seen.live, shield)
        self._boss_was = max(approach(self._boss_was, share, 2.5, dt), share)
        self._boss_name.write(post.kind.name + "  ·  shielded" * shielded)
        bar = _bar(-_BOSS_WIDTH / 2, 76, _BOSS_WIDTH, 24, _ENERGY if shielded else theme.BAD, share, self._boss_was)
        plate = self._boss_name.width + 50
        self._boss_bar.place([(-plate / 2, 116, plate, 46, theme.INK, 0.8), *bar])
