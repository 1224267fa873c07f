"""Shows the tutorial's lessons."""

import re

from panda3d import core

from funfair.games.racer.lessons import LESSONS, School
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import COUNTDOWN, Seen
from funfair.games.racer.view import sounds
from funfair.input import Bindings
from funfair.sim.contract import Frame
from funfair.view import App
from funfair.view.ui import Label, Panel, theme

_WIDTH = 880
_PRAISE_SECONDS = 1.2


class Coach:
    def __init__(self, app: App, hud: core.NodePath, rules: RacerRules, bindings: Bindings) -> None:
        self.school = School(rules)
        self._app, self._bindings = app, bindings
        self._node = app.canvas.anchor(hud, 0, 1)
        Panel(self._node, -20, -125, _WIDTH + 60, 170)
        self._title = Label(self._node, "", -20 - _WIDTH / 2, -74, 42, theme.ACCENT, bold=True)
        self._text = Label(self._node, "", -20 - _WIDTH / 2, -122, 33, wrap=_WIDTH)
        self._bar = Panel(self._node, 0, -200, 1, 8, theme.GOOD, 1, cut=0)
        self._praise_left = 0.0

    def draw(self, frame: Frame[Seen], seat: int, dt: float) -> None:
        if frame.seconds < COUNTDOWN + 1:
            self._node.hide()
            return
        self._node.show()
        self._praise_left -= dt
        if self._praise_left > 0 or (lesson := self.school.lesson) is None:
            return
        self._title.write(f"{self.school.passed + 1} / {len(LESSONS)}   {lesson.title}")
        self._text.write(
            re.sub(r"\{(.+?)\}", lambda slot: f"[{self._app.prompt(self._bindings, slot[1])}]", lesson.text)
        )
        share = 1.0
        if self.school.watch(frame.after.ships[seat], [event for event in frame.events if event.seat == seat], dt):
            self._app.mixer.play(sounds.LESSON)
            self._title.write(f"{lesson.title}: done")
            self._praise_left = _PRAISE_SECONDS
        else:
            share = round(self.school.share, 2)
        self._bar.resize(_WIDTH * share, 8)
        self._bar.node.set_x(-20 - _WIDTH * (1 - share) / 2)
