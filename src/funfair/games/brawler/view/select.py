"""Choosing fighters: a column for each seat, under its fighter."""

import os
from collections.abc import Collection, Sequence

from panda3d import core

from funfair.base.arrays import Record
from funfair.base.files import folder
from funfair.games.brawler.cast import CAST, FIGHTERS
from funfair.games.brawler.state import TICK_RATE, Seen, Status
from funfair.games.brawler.view.cast import Extra, Wardrobe
from funfair.games.brawler.view.corners import Prompt
from funfair.games.brawler.view.seats import SEAT_COLOURS
from funfair.sim.contract import Setup
from funfair.view.ui import Label, theme
from funfair.view.ui.slabs import Slab, Slabs

DISTANCE = 6.6  # of the camera, at which each fighter stands over its column
_PITCH, _WIDTH, _APART = 464, 440, 1.82
_PROBLEM_SECONDS = 6
_UNLIT = (0.05, 0.05, 0.09)
_INVITATION = "Join in", "Press a button", "On a gamepad, or on a free half of the keyboard."
_FIGHTERS = CAST.characters[: len(FIGHTERS)]
_GAUGES: dict[str, list[float]] = {
    "Health": [fighter.health for fighter in _FIGHTERS],
    "Speed": [fighter.walk for fighter in _FIGHTERS],
    "Reach": [max(hit.reach[1] for move in fighter.moves[:4] for hit in move.hits) for fighter in _FIGHTERS],
}


class _Column:
    def __init__(self, parent: core.NodePath, x: float, seat: int, name: str | None, *, inviting: bool) -> None:
        self._invitation = _INVITATION if inviting else ("Empty seat", "", "")
        self._seat, self._colour, node = seat, SEAT_COLOURS[seat], parent.attach_new_node("column")
        node.set_x(x)
        self._slabs, left = Slabs(node, 0), 22 - _WIDTH / 2
        Label(node, f"{seat + 1}P  {name or ''}", left, -172, 30, theme.INK, bold=True, room=_WIDTH - 150)
        self._state = Label(node, "", -left, -172, 30, theme.INK, "right", bold=True)
        self._name = Label(node, "", 0, -228, 54, align="centre", bold=True)
        self._style = Label(node, "", 0, -276, 27, self._colour, "centre", room=_WIDTH - 30)
        self._about = Label(node, "", 0, -314, 23, align="centre", wrap=_WIDTH - 36)
        self._gauges = [Label(node, "", left + 136 * index, -420, 21, theme.QUIET) for index in range(len(_GAUGES))]
        self._hint = Label(node, "", 0, -482, 23, theme.QUIET, "centre", room=_WIDTH - 16)

    def draw(self, player: Record, wardrobe: Wardrobe, prompt: Prompt, *, is_here: bool, is_awaited: bool) -> None:
        status, number, seat = int(player["status"]), int(player["fighter"]), self._seat
        is_open, chooses, fighter = status == Status.OPEN, status == Status.CHOOSING, CAST.characters[number]
        slabs: list[Slab] = [(-_WIDTH / 2, -332, _WIDTH, 364, theme.INK, 0.85 if is_open else 0.94)]
        slabs.append((-_WIDTH / 2, -172, _WIDTH, 46, self._colour, 0.8 if is_open else 1))
        for index, (label, (title, values)) in enumerate(zip(self._gauges, _GAUGES.items(), strict=True)):
            label.write(title * (not is_open))
            for share, colour in ((1, theme.RAISED), (values[number] / max(values), self._colour))[: 2 * (not is_open)]:
                slabs.append((22 - _WIDTH / 2 + 136 * index, -444, 122 * share**2, 11, colour, 1))
        self._slabs.place(slabs)
        skins = wardrobe.skin_names(number)
        skin = int(player["skin"]) % len(skins)
        self._state.write(str(max(int(player["timer"]), 0) // TICK_RATE) if chooses else "READY" * (not is_open))
        self._name.write(self._invitation[0] if is_open else f"‹  {fighter.name}  ›" if chooses else fighter.name)
        self._style.write(
            self._invitation[1] if is_open else f"{fighter.style} · {skins[skin]} ({skin + 1}/{len(skins)})"
        )
        self._about.write(self._invitation[2] if is_open else fighter.about)
        skin_keys = f"[{prompt(seat, 'move.up')}] Skin    [{prompt(seat, 'punch')}] Ready"
        if is_here and not is_open:
            self._hint.write(skin_keys if chooses else f"[{prompt(seat, 'kick')}] Change")
        else:
            self._hint.write("Press a button on your own controls" * (is_awaited and chooses))


class _Problems:
    """With the user's skins and models. They take turns on one line at the top, clear of every fighter's head."""

    def __init__(self, parent: core.NodePath, problems: Sequence[str]) -> None:
        data = f"{folder('data')}{os.sep}"  # left out, or a long path would crowd out the cause
        self._lines = [
            f"{number}/{len(problems)}   " * (len(problems) > 1) + problem.replace(data, "")
            for number, problem in enumerate(problems, 1)
        ]
        Slabs(parent, 0).place([(-920, 520, 1840, 40, theme.INK, 1)] * bool(problems))
        self._label = Label(parent, "", 0, 519, 26, theme.BAD, "centre", room=1800)
        self._seconds = 0.0

    def draw(self, dt: float) -> None:
        self._seconds += dt
        if self._lines:
            self._label.write(self._lines[int(self._seconds / _PROBLEM_SECONDS) % len(self._lines)])


class Select:
    def __init__(
        self, parent: core.NodePath, setup: Setup, wardrobe: Wardrobe, prompt: Prompt, *, inviting: bool
    ) -> None:
        self._setup, self._wardrobe, self._prompt = setup, wardrobe, prompt
        self.node = parent.attach_new_node("select")
        Slabs(self.node).place([(-440, 490, 880, 120, theme.INK, 1)])
        y, size = (466, 52) if wardrobe.problems else (478, 66)
        Label(self.node, "Choose your fighter", 0, y, size, theme.ACCENT, "centre", bold=True)
        self._problems = _Problems(self.node, wardrobe.problems)
        self._offsets = [seat - (setup.seats - 1) / 2 for seat in range(setup.seats)]
        self._columns = [
            _Column(self.node, _PITCH * at, seat, setup.name_of(seat), inviting=inviting)
            for seat, at in enumerate(self._offsets)
        ]

    def draw(self, seen: Seen, held: Collection[int], dt: float) -> None:
        """Only the seats that are `held` on this machine are shown their controls."""
        self._problems.draw(dt)
        screens = {self._setup.screen_of(seat) for seat in held}
        for seat, (column, player) in enumerate(zip(self._columns, seen.players, strict=True)):
            is_awaited = seat < len(self._setup.players) and self._setup.screen_of(seat) in screens
            column.draw(player, self._wardrobe, self._prompt, is_here=seat in held, is_awaited=is_awaited)

    def line_up(self, seen: Seen, x: float, y: float, seconds: float, *, all_lit: bool) -> list[Extra]:
        """An open seat's fighter waits in the dark."""
        extras = []
        for offset, (status, fighter, skin) in zip(
            self._offsets, seen.players[["status", "fighter", "skin"]].tolist(), strict=True
        ):
            clip, tint = "cheer" if status == Status.READY else "idle", (1, 1, 1) if status or all_lit else _UNLIT
            extras.append(
                Extra(
                    fighter, skin, (x + _APART * offset, y, 0), 205 - 14 * offset, clip, seconds + offset + 2, tint=tint
                )
            )
        return extras
