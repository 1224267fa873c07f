"""A conversation whose choice plays a cinematic, which the player skips."""

from msgspec import Struct

from funfair.systems.cinematics import Showing, read_cinematics
from funfair.systems.dialogue import GO_ON, Talk, read_dialogue
from funfair.systems.events import Board, Effect, Mediator

DIALOGUE = """
speakers = { ferryman = "Ferryman" }

[[conversations]]
id = "ferry"

[[conversations.nodes]]
lines = ["The boat knocks against the jetty.", "ferryman: Crossing?"]
choices = [
    { text = "Again, please.", if = ["flag crossed"] },
    { text = "Yes.", effects = ["play crossing"] },
    { text = "Not yet." },
]
"""
CINEMATICS = """
[[cinematics]]
id = "crossing"
shots = [
    { seconds = 8, eye = [0, -9, 3], eye_to = [40, -9, 3], look = [20, 0, 0] },
    { seconds = 4, eye = [50, 4, 2], look = [40, 0, 0], effects = ["set crossed"] },
]
"""


class World(Struct):
    board: Board
    talk: Talk
    showing: Showing


talks, films = read_dialogue(DIALOGUE, "dialogue.toml"), read_cinematics(CINEMATICS, "cinematics.toml")
mediator = Mediator[World](lambda world: world.board)
talks.connect(mediator, lambda world: world.talk)
films.connect(mediator, lambda world: world.showing)

world = World(Board(), talks.new(), films.new())
post = mediator.post(world)
post.send([Effect("talk", "ferry")])
while world.talk.busy or world.showing.busy:
    reply = 0
    if (page := talks.page(world.talk)) and page.typed:
        print(page.speaker or "-", page.words, *page.choices, sep=" | ")
        reply = 1 if page.choices else GO_ON
    talks.step(world.talk, reply, 0.1, post)
    films.step(world.showing, True, 0.1, post)
print(*post.heard, sep=", ")
