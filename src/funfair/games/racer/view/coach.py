"""Shows the tutorial's lessons."""

from functools import partial

from panda3d import core

from funfair.games.racer.lessons import LESSONS, School
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import Seen
from funfair.games.racer.view import sounds
from funfair.games.racer.view.start_lights import SHOWN_UNTIL
from funfair.input import Bindings
from funfair.sim.contract import Frame
from funfair.view import App
from funfair.view.ui import HintCard

_PRAISE_SECONDS = 1.2


class Coach:
    def __init__(self, app: App, hud: core.NodePath, rules: RacerRules, bindings: Bindings) -> None:
        self.school = School(rules)
        self._mixer = app.mixer
        self._card = HintCard(app.canvas.anchor(hud, 0, 1), partial(app.prompt, bindings))
        self._praise_left = 0.0

    def draw(self, frame: Frame[Seen], seat: int, dt: float) -> None:
        self._praise_left -= dt
        if frame.seconds < SHOWN_UNTIL or self._praise_left > 0 or (lesson := self.school.lesson) is None:
            return
        if self.school.watch(frame.after.ships[seat], [event for event in frame.events if event.seat == seat], dt):
            self._mixer.play(sounds.LESSON)
            self._card.show(f"{lesson.title}: done", lesson.text, 1)
            self._praise_left = _PRAISE_SECONDS
        else:
            title = f"{self.school.passed + 1} / {len(LESSONS)}   {lesson.title}"
            self._card.show(title, lesson.text, self.school.share)
