"""The words on the screen: narration, and short notices."""

from functools import partial

from panda3d import core

from funfair.games.drive.rules import DriveRules
from funfair.games.drive.state import Phase, Phone, Seen
from funfair.sim.contract import Event
from funfair.view import App, Match
from funfair.view.geometry import set_shown
from funfair.view.ui import Banner, Label, Narration, Panel, Paragraph, theme

HEADSET_NOTICE = "In a headset the blur starts weaker, since it can make you ill. If you feel unwell, stop."

_COLOURS = {"story": theme.TEXT, "statistic": theme.ACCENT, "advice": theme.COOL}
_NARROW, _WIDE = 840, 1180
_ASIDE = -450  # where an ending's words stand on a monitor, beside the scene


class Storyteller:
    def __init__(self, app: App, hud: core.NodePath, match: Match, rules: DriveRules) -> None:
        self._app, self._rules, self._watched = app, rules, match.watched
        self._prompt = partial(app.prompt, match.bindings)
        self.narration, self.banner = Narration(hud), Banner(hud, 230)
        self._hint = app.canvas.anchor(hud, 0, 1)
        self._hint_back = Panel(self._hint, 0, -250, 1, 1, alpha=0.6)
        self._hint_words = Label(self._hint, "", 0, -250, 34, align="centre", bold=True)
        self._page: tuple[int, int] | None = None
        self.paragraphs: list[Paragraph] = []

    def draw(self, seen: Seen, seconds: float, *, in_cabin: bool) -> None:
        story, immersive = seen.story[0], self._app.rig.immersive
        phase = int(story["phase"])
        if self._page != (phase, story["ending"]):
            self._page = phase, int(story["ending"])
            self._open(seen, phase)
        prompt = ""
        if story["waiting"] and not self._watched:
            prompt = f"[{self._prompt('confirm')}]  {'Drive' if phase == Phase.INTRO else 'Continue'}"
        # Whatever comes before the rules' own lines is up from the first.
        lines_up = len(self.paragraphs) - int(story["lines"]) + int(story["line"]) + float(story["line_alpha"])
        self.narration.draw(lines_up, prompt, 1 - float(story["fade"]))
        tempting = story["phone"] != Phone.DARK and in_cabin and not (immersive or self._watched)
        set_shown(self._hint, tempting)
        if tempting and self._hint_words.write(f"[{self._prompt('phone')}]  Look at the phone"):
            self._hint_back.resize(self._hint_words.width + 50, 58)
        self.banner.draw(seconds)

    def react(self, event: Event, seconds: float) -> None:
        if event.kind == "crash" and self._rules.sober:
            self.banner.say(seconds, "You crashed", "Back to the start.", theme.BAD, lasts=2.4)
        elif event.kind == "phase" and event.other == Phase.RECOVERING:
            self.banner.say(seconds, "Back to the road", lasts=1.4)

    def _open(self, seen: Seen, phase: int) -> None:
        immersive = self._app.rig.immersive
        beside = phase == Phase.ENDING and not immersive
        self.paragraphs = [
            Paragraph(line.text, _COLOURS[line.kind], line.source) for line in self._rules.narration(seen)
        ]
        if immersive and phase == Phase.INTRO and not self._rules.sober:
            self.paragraphs.insert(0, Paragraph(HEADSET_NOTICE, theme.COOL))
        self.narration.open(self.paragraphs, _NARROW if beside or immersive else _WIDE)
        # It keeps off the road ahead: on a monitor it covers the dashboard, and in a headset the sky.
        half = self.narration.height / 2
        self.narration.node.set_pos(
            _ASIDE * beside, 0, min(half + 60, 330 - half / 2) if immersive else 0 if beside else half - 490
        )
