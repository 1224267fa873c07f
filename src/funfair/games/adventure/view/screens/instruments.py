"""All that is over the picture during play."""

from collections.abc import Callable, Mapping

from panda3d import core
from PIL import Image, ImageOps

from funfair.games.adventure.hints import hint_for
from funfair.games.adventure.island import Island
from funfair.games.adventure.level import Hint
from funfair.games.adventure.state import DT, Happened, Seen
from funfair.games.adventure.view.screens.guidance import HintNote, Timers
from funfair.games.adventure.view.screens.notices import Aside, Notice, Notices
from funfair.games.adventure.view.screens.vitals import Vitals
from funfair.sim.contract import Event
from funfair.systems.laps import clock_text
from funfair.view import App
from funfair.view.geometry import set_shown
from funfair.view.ui import Banner, Label, Panel, theme
from funfair.view.widgets import Compass, InteractionPrompt, Tracker
from funfair.view.widgets.prompts import Prompt

_OF_ITEMS = {Happened.GOT: "{}", Happened.LOST: "Handed over: {}", Happened.DROPPED: "Dropped: {}"}
_SCREENS = {"map": "Map", "journal": "Journal", "bag": "Satchel", "rewind": "Rewind"}
BY_WAY_OF = "\N{NO-BREAK SPACE}›\N{NO-BREAK SPACE}"  # in a prompt, between the pause button and an item of its menu
_HINT_TICKS = 6  # between looks for the hint that applies


class Instruments:
    def __init__(
        self,
        app: App,
        parent: core.NodePath,
        island: Island,
        pictures: Mapping[str, Image.Image],
        prompt: Callable[[str], str] | None,
        *,
        racing: bool,
    ) -> None:
        """`prompt` names a slot's control, if anyone is playing. `pictures` are the items', and "" is the hero's."""
        canvas, self._island, self._prompt, self._racing, self._controls = (
            app.canvas,
            island,
            prompt,
            racing,
            app.controls,
        )
        self._icons = {name: ImageOps.pad(picture, (72, 72)) for name, picture in pictures.items()}
        self.node = node = parent.attach_new_node("instruments")
        self._floating = canvas.floating  # then she is below a level gaze, and words must not cover her or her foes
        node.set_scale(0.85 if canvas.floating else 1)
        self.vitals = Vitals(canvas, node, island, pictures[""], racing=racing)
        self._compass = Compass(canvas.anchor(node, 0, 1), island.atlas, width=660)
        corner = canvas.anchor(node, 1, 1).attach_new_node("corner")
        corner.set_pos(-510, 0, -24)
        self.tracker = Tracker(corner, island.quests)
        self.hint_note = prompt and HintNote(corner, self.tracker.width, prompt)
        self._timers = Timers(canvas.anchor(node, -1, 1), island, 182, -226)
        self._interaction = InteractionPrompt(node, -50 if canvas.floating else -280)
        self.notices, self._aside, self._banner = Notices(canvas, node), Aside(canvas, node), Banner(node, 275)
        edge, size = (1, 28) if canvas.floating else (-1, 22)
        self._keys = Prompt(canvas.anchor(node, -1, edge), size)
        self._keys.node.set_pos(24, 0, 44)
        self._keys.back.paint(theme.INK, 0.5)
        self._saved = Prompt(canvas.anchor(node, 1, edge), size)
        self._saved.node.set_pos(-8 * size, 0, 44)
        self._clock = self._rings = None
        if racing:
            self._compass.node.hide()
            Panel(corner, 310, -62, 320, 124, alpha=0.7)
            self._clock, self._rings = (
                Label(corner, "", 176, -44, 60, bold=True),
                Label(corner, "", 180, -98, 28, theme.COOL),
            )
        self.rival_splits: tuple[float, ...] = ()
        self._saved_for, self._named_for, self._region = 0.0, "", ""
        self._journal, self._followed, self.targets = object(), tuple[str, ...](), tuple[str, ...]()
        self._hint, self._hinted_at = Hint(), -1
        self._asked = "", ""
        self._seconds = 0.0  # for which it has been shown, so that news waits out a conversation

    def note_saved(self) -> None:
        self._saved_for = 2.0

    def enter(self, region: str) -> None:
        if self._region and region != self._region and not self._racing:
            self._banner.say(self._seconds, region, lasts=2.6)
        self._region = region

    def start_afresh(self, seen: Seen) -> None:
        self._banner.clear()
        self._aside.say(" ".join(seen.missing))
        self.notices.clear()
        self._region = ""

    def react(self, event: Event, seen: Seen) -> None:
        island, kind, other = self._island, Happened(event.kind), event.other
        if kind in _OF_ITEMS:
            item, count = island.items.items[other], f"  ×{event.value:.0f}" * (event.value > 1)
            self.notices.add(Notice(_OF_ITEMS[kind].format(item.name) + count, picture=self._icons[item.id]))
        elif kind == Happened.NOTE:
            self.notices.add(Notice(seen.note, theme.ACCENT))
        elif kind == Happened.DOUSED:
            self.notices.add(Notice("The charge is gone.", theme.ACCENT))
        elif kind == Happened.SAID:
            self._aside.say(island.things[other].says)
        elif kind == Happened.STARTED:
            self.notices.add(Notice(f"New quest: {island.quests.rows[other].quest.name}", theme.COOL))
        elif kind == Happened.FINISHED:
            self._banner.say(
                self._seconds, island.quests.rows[other].quest.name, "Quest finished", theme.ACCENT, 1, 3.2
            )
        elif kind == Happened.FAINT:
            detail = "You fainted, and wake with all your things" * (seen.hero.health <= 0)
            self._banner.say(self._seconds, "Back to the waystone", detail, rank=1, lasts=3)
        elif kind == Happened.COUNT:
            self._banner.say(self._seconds, str(other or "Go"), colour=theme.TEXT if other else theme.GOOD, lasts=0.9)
        elif kind == Happened.GATE and other < len(self.rival_splits):
            gap = event.value - self.rival_splits[other]
            self.notices.add(
                Notice(f"{abs(gap):.2f} s {'behind' if gap > 0 else 'ahead'}", theme.BAD if gap > 0 else theme.GOOD)
            )

    def draw(self, seen: Seen, heading: float, dt: float, *, shown: bool) -> None:
        if seen.journal != self._journal:
            self._journal, self._followed = seen.journal, self._island.quests.targets(seen.journal)
        if not self._racing and (beat := seen.tick // _HINT_TICKS) != self._hinted_at:
            self._hint, self._hinted_at = hint_for(self._island, seen) or Hint(), beat
        self.targets = (self._hint.goal,) if self._hint.goal else self._followed
        set_shown(self.node, shown)
        if not shown:
            return
        self.vitals.draw(seen, dt)
        self.notices.draw(dt)
        self._aside.draw(dt, 550 if self._floating else 70 if self.vitals.boss_in(seen) is None else 176)
        self._seconds += dt
        self._banner.draw(self._seconds)
        self._saved_for -= dt
        self._saved.write("", "Autosaved" * (self._saved_for > 0))
        if self._clock and self._rings:
            self._clock.write(clock_text(seen.clock * DT))
            self._rings.write(
                f"Ring {min(len(seen.run.splits) + 1, len(self._island.gates))} of {len(self._island.gates)}"
            )
        else:
            self._compass.draw(seen.chart, seen.hero.at[:2], heading, self.targets)
            self.tracker.draw(seen.journal)
            self._timers.draw(seen)
            if self.hint_note:
                self.hint_note.draw(self._hint.text, self._controls.device_in_use, self.tracker.depth + 12, dt)
        self._name_controls(seen.prompt, dt)

    def _name_controls(self, text: str, dt: float) -> None:
        prompt, kind = self._prompt, self._controls.device_in_use
        if prompt and (kind != self._named_for or text != self._asked[1]):
            self._named_for, self._asked = kind, (prompt("use"), text)
            slots = ["rewind"] if self._racing else ["bag", "rewind"] if self._controls.in_use == "vr" else _SCREENS
            keys = {slot: prompt(slot).partition(BY_WAY_OF)[0] for slot in slots}
            self._keys.write("", "      ".join(f"[{key}]  {_SCREENS[slot]}" for slot, key in keys.items()))
        self._interaction.draw(self._asked[0], text, dt)
