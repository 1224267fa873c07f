"""A small story's data, and a world that wires every manager to one mediator."""

from msgspec import Struct

from funfair.systems.atlas import Chart, read_atlas
from funfair.systems.cinematics import Showing, read_cinematics
from funfair.systems.dialogue import Talk, read_dialogue
from funfair.systems.events import Board, Effect, Lexicon, Mediator
from funfair.systems.inventory import Bag, read_items
from funfair.systems.quests import QuestLog, read_quests

ITEMS = """
format = "items"
width = 6
height = 4
slots = ["tool", "suit"]
items = [
    { id = "moss", name = "Glow moss", about = "It stays warm for days after it is picked.", stack = 9 },
    { id = "vial", name = "Vial", stack = 3 },
    { id = "salve", name = "Salve", stack = 5, on_use = ["heal 40"], use_if = ["flag hurt"] },
    { id = "ore", name = "Ore", shape = ["##", "##"], stack = 4 },
    { id = "pick", name = "Pick", shape = ["#.", "#.", "##"], slot = "tool" },
    { id = "rod", name = "Rod", shape = ["###"], slot = "tool" },
    { id = "kit", name = "Field kit", shape = ["##"], on_use = ["heal 100"] },
    { id = "key", name = "Tower key", needed = true },
]
recipes = [
    { parts = ["moss 2", "vial"], makes = "salve" },
    { parts = ["salve", "salve"], makes = "kit" },
    { parts = ["rod", "ore 2"], makes = "pick" },
]
"""
QUESTS = """
format = "quests"
[[quests]]
id = "landing"
name = "Hard Landing"
auto = true
on_finish = ["give vial"]
[[quests]]
id = "beacon"
name = "A Light on the Hill"
about = "The tower has been dark since the storm. Ora thinks that moss would burn well enough to be seen from orbit."
after = ["landing"]
auto = true
on_finish = ["give key", "play dawn"]
tasks = [
    { id = "chest", text = "Search the wreck", counts = "opened chest", earlier = true, icon = "chest" },
    { id = "moss", text = "Gather glow moss", counts = "got moss", count = 3, icon = "tower" },
    { id = "report", text = "Bring it to Ora", after = ["moss", "chest"], icon = "ora" },
]
[[quests]]
id = "mine"
name = "Down the Mine"
side = true
tasks = [{ id = "ore", text = "Dig up ore", counts = "got ore", count = 2 }]
"""
ATLAS = """
format = "atlas"
bounds = [-200, -150, 200, 150]
icons = [
    { id = "chest", shape = "chest", name = "Wreck", at = [30, 0] },
    { id = "ora", shape = "person", name = "Ora", at = [-20, 25] },
    { id = "tower", shape = "tower", name = "Tower", at = [150, 100], reach = 500 },
    { id = "mine", shape = "cave", name = "Mine", at = [0, -40], shown = false },
]
"""
DIALOGUE = """
format = "dialogue"
speakers = { ora = "Ora" }
[[conversations]]
id = "ora"
[[conversations.nodes]]
if = ["doing beacon.report"]
lines = ["ora: That will burn."]
effects = ["take moss 3", "advance beacon.report"]
goto = "after"
[[conversations.nodes]]
lines = ["She does not look up.", "ora: What do you need?"]
choices = [
    { text = "Is there other work?", if = ["not started mine"], effects = ["start mine", "show mine"], goto = "start" },
    { text = "Take this vial.", if = ["has vial"], effects = ["take vial"] },
    { text = "Nothing." },
]
[[conversations.nodes]]
id = "after"
if = ["has key"]
lines = ["ora: Keep the key."]
"""
CINEMATICS = """
format = "cinematics"
speakers = { ora = "Ora" }
[[cinematics]]
id = "dawn"
effects = ["set hurt"]
shots = [
    { seconds = 2, eye = [0, 0, 5], eye_to = [10, 0, 5], look = [0, 9, 0], line = "ora: See.", effects = ["give ore"] },
    { seconds = 3, eye = [0, 9, 5], look = [0, 0, 0], effects = ["take ore", "hide tower"] },
]
"""


class World(Struct):
    board: Board
    log: QuestLog
    bag: Bag
    chart: Chart
    talk: Talk
    showing: Showing


class Story:
    def __init__(self, quests=QUESTS, items=ITEMS, atlas=ATLAS, dialogue=DIALOGUE, cinematics=CINEMATICS):
        words = Lexicon(orders={"heal": ""})
        self.quests, self.items = read_quests(quests, "quests.toml", words), read_items(items, "items.toml", words)
        self.atlas, self.talks = read_atlas(atlas, "atlas.toml", words), read_dialogue(dialogue, "talk.toml", words)
        self.films = read_cinematics(cinematics, "films.toml", words)
        self.quests.check()
        self.mediator = mediator = Mediator(lambda world: world.board)
        managers = self.quests, self.items, self.atlas, self.talks, self.films
        for manager, part in zip(managers, World.__struct_fields__[1:], strict=True):
            manager.connect(mediator, lambda world, part=part: getattr(world, part))
        self.world = World(Board(), *(manager.new() for manager in managers))
        self.post.send(self.quests.begin(self.world.log))

    @property
    def post(self):
        return self.mediator.post(self.world)

    def send(self, *phrases):
        """Returns all that was heard, as phrases."""
        effects = [Effect(*words[:2], *map(int, words[2:])) for words in map(str.split, phrases)]
        return [str(effect) for effect in self.mediator.send(self.world, effects)]
