"""Ways to play the adventure from a test."""

import random
from functools import cache

import msgspec

from funfair.games.adventure import GAME
from funfair.games.adventure.bot.deeds import Doer
from funfair.games.adventure.controls import Command
from funfair.games.adventure.guide import Deed
from funfair.sim.codec import restore, snapshot
from funfair.sim.contract import Setup
from funfair.sim.progress import Progress
from funfair.sim.session import Session

FIELD = """
name = "Field"
size = 80
start = { at = [0, 0] }
include = ["island/items"]
land = [{ at = [0, 0, 3], radius = 28, edge = 2 }]
"""


class Play:
    """A match that the test commands, or hands to the bot."""

    def __init__(self, setup, rules=None, progress=None):
        self.setup, self.rules = setup, rules or GAME.build_rules(setup)
        self.session, self.island, self.events = Session(self.rules, setup.seed, None, progress), self.rules.island, []

    @property
    def state(self):
        return self.session.state

    @property
    def seen(self):
        return self.session.seen

    @property
    def hero(self):
        return self.session.seen.hero

    def send(self, command=None, ticks=1, **fields):
        self.session.bot, self.session.commands[0] = None, (command or Command())._replace(**fields)
        for _ in range(ticks):
            self.events += self.session.step()

    def bot_until(self, is_done=lambda: False, seconds=1500):
        self.session.bot, end = GAME.build_bot(self.rules, self.setup, [0]), self.session.seconds + seconds
        while self.session.outcome is None and not is_done() and self.session.seconds < end:
            self.events += self.session.step()

    def do(self, *phrases):
        """Deeds, as a walkthrough spells them, with none of the bot's reflexes but for reading."""
        doer = Doer(self.rules.setting, self.seen)
        for verb, name in map(str.split, phrases):
            for ticks, command in enumerate(doer.do(Deed(verb, name))):
                assert ticks < 60 * 60, f"cannot {verb} {name} from {self.hero.at}"
                self.send(command)
                self.hear_out()
                doer.seen = self.seen

    def hear_out(self):
        while self.seen.talk.busy or self.seen.showing.busy:
            page = self.island.talks.page(self.seen.talk)
            self.send(skip=True, reply=1 if page and page.choices else 9)

    def flail(self, luck: random.Random, bursts, **fixed):
        for _ in range(bursts):
            held = Command(luck.randint(-128, 127), luck.randint(-128, 127), rewind=luck.random() < 0.08)
            for tick in range(luck.randrange(10, 70)):
                presses = {name: luck.random() < 0.05 for name in ("dash", "attack", "use", "bag_act")}
                order = [luck.randrange(most) * presses["bag_act"] for most in (9, 12, 12, 8, 5, 4, 3)]
                command = held._replace(**presses, jump=tick % 30 > 5, reply=luck.choice([0, 1, 2, 3, 9]))
                self.send(command.ordering(order), **fixed)

    def put(self, x, y, z=None):
        at = x, y, self.island.ground.height_at(x, y) if z is None else z
        self.state.body = self.rules.setting.character.start(at, self.state.power.levels)
        self.send()

    def count(self, item):
        return self.island.items.count(self.seen.bag, item)

    def key(self, item):
        return self.island.items.find(self.seen.bag, item)[0].key

    def holds(self, test, name):
        return self.island.quests.holds(self.seen.journal, test, name)

    def kinds(self):
        return [event.kind for event in self.events]

    def saved(self):
        """Progress with this moment in its autosave, as it would be read back from a file."""
        mark = msgspec.structs.replace(GAME.bookmark(self.rules, self.state), level=self.setup.level)
        return msgspec.json.decode(msgspec.json.encode(Progress(bookmarks=[mark])), type=Progress)

    def reloaded(self):
        return Play(self.setup, self.rules, self.saved())


def field(more="", progress=None, **options):
    """A flat island with the story's items, and whatever else the test puts there."""
    chosen = {"start": "autosave", "difficulty": "normal"} | options
    return Play(Setup("adventure", "field", "story", 1, 0, chosen, FIELD + more), progress=progress)


@cache
def story_rules():
    return GAME.build_rules(GAME.setup())


def story(seed=0):
    return Play(GAME.setup(seed=seed), story_rules())


@cache
def playthrough():
    """The bot's whole story, and State as it was when each task was completed."""
    play, moments = story(), {}
    play.session.bot = GAME.build_bot(play.rules, play.setup, [0])
    while play.session.outcome is None and play.session.seconds < 1500:
        for event in play.session.step():
            play.events.append(event)
            if event.kind == "completed":
                moments[play.island.quests.tasks[event.other].id] = snapshot(play.state)
    return play, moments


def story_after(task, hearing=True):
    play = story()
    play.session.state = restore(playthrough()[1][task], play.state)
    if hearing:
        play.send()
        play.hear_out()
    return play
