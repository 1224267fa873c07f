"""All that is written over a fight."""

import math

from panda3d import core

from funfair.games.brawler.cast import CAST
from funfair.games.brawler.referee import ROUNDS_TO_WIN
from funfair.games.brawler.rules import BrawlRules
from funfair.games.brawler.state import TICK_RATE, Phase, Seen, Status
from funfair.games.brawler.view.cast import Wardrobe
from funfair.games.brawler.view.corners import Corner, Gauge, Prompt
from funfair.games.brawler.view.seats import SEAT_COLOURS
from funfair.sim.contract import Event
from funfair.view.geometry import set_shown
from funfair.view.ui import Banner, Canvas, Label, Outline, theme
from funfair.view.ui.slabs import Slabs

_BOSS_BAR = 760
_HURRY_SECONDS, _QUICK_FRAME = 10, 0.02


class Instruments:
    def __init__(
        self,
        canvas: Canvas,
        parent: core.NodePath,
        rules: BrawlRules,
        wardrobe: Wardrobe,
        prompt: Prompt,
        *,
        inviting: bool,
    ) -> None:
        self._rules, self._wardrobe, self._prompt = rules, wardrobe, prompt
        self.node = node = parent.attach_new_node("instruments")
        name_of, versus = rules.setup.name_of, rules.mode == "versus"
        self._corners = [
            Corner(canvas, node, seat, name_of(seat), versus=versus, inviting=inviting) for seat in range(rules.seats)
        ]
        self._clock = canvas.anchor(node, 0, 1)
        Slabs(self._clock, 0.16).place([(-80, -74, 160, 92, theme.INK, 0.88)])
        self._time = Label(self._clock, "", 0, -60, 58, align="centre", bold=True)
        self._round = Label(self._clock, "", -4, -102, 24, theme.ACCENT, "centre")
        self._boss = canvas.anchor(node, 0, -1)
        self._boss_bar, self._boss_health = Slabs(self._boss), Gauge()
        self._boss_name = Label(self._boss, "", 0, 104, 38, align="centre", bold=True)
        self._arrow = canvas.anchor(node, 1, 0).attach_new_node("go")
        Slabs(self._arrow).place([(-290, 150, 250, 110, theme.INK, 0.88)])
        Label(self._arrow, "GO", -268, 150, 92, theme.ACCENT, bold=True)
        for x in (-128, -98):
            Outline(self._arrow, [(x, 182), (x + 30, 150), (x, 118)], 15, theme.ACCENT, closed=False)
        self.banner = Banner(node, 250, 0.9)
        self._plea = Banner(node, 60, 0.9)
        self._turn, self._announced = 0, -1  # the stage

    def draw(self, seen: Seen, seconds: float, dt: float) -> None:
        match, mode = seen.match[0], self._rules.mode
        is_fight = int(match["phase"]) == Phase.FIGHT
        # At a high frame rate the corners take turns, which nobody can see and which halves their worst cost.
        self._turn, step = 1 - self._turn, 2 if 0 < dt < _QUICK_FRAME else 1
        for corner in self._corners[self._turn % step :: step]:
            corner.draw(seen, self._wardrobe, self._prompt, step * dt)
        set_shown(self._clock, is_fight and not self._rules.practice)
        left = max(int(match["seconds_left"]), 0)
        if self._time.write(str(left)):
            self._time.paint(theme.BAD if left <= _HURRY_SECONDS else theme.TEXT)
        stage = "Time" if mode == "story" else f"{'Round' if mode == 'versus' else 'Wave'} {match['wave']}"
        self._round.write(stage)
        goes = is_fight and mode == "story" and not match["fighting"] and bool(seen.fighters["pose"].any())
        set_shown(self._arrow, goes)
        if goes:
            self._arrow.set_x(-16 * abs(math.sin(4 * seconds)))
        self._draw_boss(seen, int(match["boss"]), dt)
        if is_fight and mode == "story" and self._announced != int(match["stage"]):
            self._announced = int(match["stage"])
            if not (match["checkpoint"] or match["fighting"] or self._rules.practice):
                self.banner.say(seconds, self._rules.stages[self._announced].name, "", theme.ACCENT)
        self._plead(seen, seconds)
        self.banner.draw(seconds)

    def react(self, event: Event, seen: Seen, seconds: float) -> None:
        rules, say, number = self._rules, self.banner.say, int(event.value)
        if event.kind == "wave" and rules.mode == "versus":
            say(seconds, f"Round {number}", f"First to {ROUNDS_TO_WIN}. Fight!", theme.ACCENT, 2)
        elif event.kind == "wave" and rules.mode == "survival":
            say(seconds, f"Wave {number}", "", theme.ACCENT, 2)
        elif event.kind == "time_up":
            say(seconds, "Time's up", "", theme.BAD, 1)
        elif event.kind == "rage":
            say(seconds, f"{CAST.characters[seen.body(event.other)['character']].name} is furious", "", theme.BAD)
        elif event.kind == "clear" and rules.mode != "versus":
            players = [(seat, player) for seat, player in enumerate(seen.players) if player["status"] != Status.OPEN]
            tally = "      ".join(f"{seat + 1}P  {player['score']:,}" for seat, player in players)
            say(seconds, "STAGE CLEAR" if rules.mode == "story" else "YOU SURVIVED", tally, theme.GOOD, 2, 2.9)
        elif event.kind == "clear" and event.seat >= 0:
            name = rules.setup.name_of(event.seat) or CAST.characters[seen.players[event.seat]["fighter"]].name
            say(seconds, f"{event.seat + 1}P wins", f"The round goes to {name}.", SEAT_COLOURS[event.seat], 2, 2.6)
        elif event.kind == "clear":
            say(seconds, "A draw", rank=2, lasts=2.6)

    def _draw_boss(self, seen: Seen, number: int, dt: float) -> None:
        shown = number >= 0 and bool(seen.body(number)["pose"])
        set_shown(self._boss, shown)
        if shown:
            boss = seen.body(number)
            self._boss_name.write(CAST.characters[boss["character"]].name)
            self._boss_health.follow(number, boss, dt / 2)
            back = (-_BOSS_BAR / 2 - 20, 84, _BOSS_BAR + 44, 100, theme.INK, 0.88)
            self._boss_bar.place([back, *self._boss_health.slabs(-_BOSS_BAR / 2, 60, _BOSS_BAR, 26, theme.BAD)])

    def _plead(self, seen: Seen, seconds: float) -> None:
        """With nobody left on the stage, the countdown takes the middle of the screen."""
        statuses = seen.players["status"].tolist()
        if Status.CONTINUING in statuses and Status.PLAYING not in statuses:
            seat = statuses.index(Status.CONTINUING)
            left = max(int(seen.players[seat]["timer"]), 0) // TICK_RATE
            self._plea.say(
                seconds, f"CONTINUE?  {left}", f"Press [{self._prompt(seat, 'punch')}]", theme.ACCENT, lasts=1
            )
        else:
            self._plea.clear()
        self._plea.draw(seconds)
