"""Shows a tutorial's lessons."""

from collections.abc import Callable
from functools import partial

from panda3d import core

from funfair.art.sound import Sound
from funfair.input import Bindings
from funfair.systems.lessons import Course, Titled
from funfair.view.app import App
from funfair.view.ui import HintCard

_PRAISE_SECONDS = 1.2


class Coach:
    """Ask `is_watching` once a frame. If it is, let the course watch the player, and then call `show`."""

    def __init__(
        self,
        app: App,
        hud: core.NodePath,
        bindings: Bindings,
        course: Course[Titled],
        praise: Sound,
        prompt: Callable[[str], str] | None = None,
    ) -> None:
        self.card = HintCard(app.canvas.anchor(hud, 0, 1), prompt or partial(app.prompt, bindings))
        self._mixer, self._course, self._praise = app.mixer, course, praise
        self._praise_left = 0.0

    def is_watching(self, dt: float) -> bool:
        self._praise_left -= dt
        return self._praise_left <= 0 and self._course.left > 0

    def show(self, *, passed: bool) -> None:
        course = self._course
        if passed:
            lesson = course.lessons[course.passed - 1]
            self._mixer.play(self._praise)
            self.card.show(f"{lesson.title}: done", lesson.text, 1)
            self._praise_left = _PRAISE_SECONDS
        elif course.lesson:
            self.card.show(course.heading, course.lesson.text, course.share)
