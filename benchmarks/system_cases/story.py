"""Events, quests, icons, talk, bags and circuits."""

from copy import copy
from types import SimpleNamespace

import numpy as np
from direct.showbase.Messenger import Messenger

from funfair.systems.atlas import Atlas, Icon
from funfair.systems.cinematics import Cinematic, CinematicFile, Cinematics, Shot
from funfair.systems.circuits import Circuit, Door, Plate, Switch
from funfair.systems.dialogue import GO_ON, Conversations
from funfair.systems.dialogue.script import Choice, Conversation, DialogueFile, Node
from funfair.systems.events import Board, Effect, Mediator, Post
from funfair.systems.inventory import Act, Inventory, Item, ItemFile, Order, Recipe
from funfair.systems.lessons import Course
from funfair.systems.narration import NARRATION_FIELDS, narrate, open_page, reading_times
from funfair.systems.quests import Quest, Quests, Task
from system_cases import Work, case

TOUCHED = 50
STORY = "start q{}", "advance q{}.hunt", "destroyed nest{}", "opened q{}", "activate q{}"
SENTENCE = "The ferry leaves at dusk, and it waits for nobody."


def atlas_of(count):
    places = np.random.default_rng(0).uniform(-500, 500, (count, 2)).tolist()
    return Atlas([Icon(f"q{n}", "chest", (x, y)) for n, (x, y) in enumerate(places)], (-500, -500, 500, 500))


def quests_of(count, waiting=()):
    def quest(n):
        hunt = Task("hunt", f"Clear nest {n}", 2, counts=f"destroyed nest{n}")
        return Quest(f"q{n}", f"The Nest at Milestone {n}", SENTENCE, auto=n not in waiting, tasks=(hunt,))

    return Quests([quest(n) for n in range(count)])


def bag_of(stacks):
    shapes, side = [("#",), ("##",), ("#",), ("#.", "##"), ("#",)], min(round(1.9 * stacks**0.5), 15)
    items = tuple(Item(f"i{n}", f"Thing {n}", SENTENCE, shapes[n % 5], stack=9) for n in range(stacks))
    recipes = tuple(Recipe((f"i{n - 2}", f"i{n - 1}"), f"i{n}") for n in range(2, stacks))
    inventory = Inventory(ItemFile(side, side, items, recipes=recipes))
    bag = inventory.new()
    assert not any(inventory.add(bag, item.id, 3) for item in items)
    return inventory, bag


@case("Events", "Send one to its listener", 20, "listeners", calls=1000, peer="Panda3D's messenger")
def sending(count):
    board, mediator, heard = Board(), Mediator(lambda world: world), set()
    effects, messenger = [[Effect(f"ring{n}", "bell")] for n in range(count)], Messenger()
    for n in range(count):
        mediator.add(f"ear{n}", [f"ring{n}"], lambda _, effect: heard.add(effect.verb))
    yield lambda number: mediator.send(board, effects[number % count])
    for n in range(count):
        messenger.accept(f"ring{n}", SimpleNamespace(), lambda name, n=n: heard.add(n))
    yield lambda number: messenger.send(effects[number % count][0].verb, ["bell"])
    assert len(heard) == 2 * count


def ledger(count, stage):
    """Times the event at a stage of the STORY, with an observation. All other quests are active, and listening."""
    touched, world = range(0, count, count // TOUCHED), SimpleNamespace()
    quests, atlas, mediator = quests_of(count, touched), atlas_of(count), Mediator(lambda world: world.board)
    quests.connect(mediator, lambda world: world.log)
    atlas.connect(mediator, lambda world: world.chart)
    *earlier, timed = ([[Effect(*phrase.format(n).split())] for n in touched] for phrase in STORY[:stage])

    def reset():
        world.board, world.log, world.chart = Board(), quests.new(), atlas.new()
        quests.begin(world.log)
        for effects in earlier:
            mediator.send(world, [effect for (effect,) in effects])

    def send(number):
        mediator.send(world, timed[number % TOUCHED])
        world.journal, world.shown = quests.observe(world.log), atlas.observe(world.chart)

    yield Work(send, reset)
    return quests, world.journal, len(atlas.shown(world.shown))


@case("Quests", "Start one", 100, "quests", calls=TOUCHED, times=100)
def starting(count):
    _, journal, _ = yield from ledger(count, 1)
    assert len(journal.active()) == count


@case("Quests", "Advance a task", 100, "quests", calls=TOUCHED, times=100)
def advancing(count):
    quests, journal, _ = yield from ledger(count, 2)
    assert quests.entry(journal, 0).steps[0].reached == 1


@case("Quests", "Finish one", 100, "quests", calls=TOUCHED, times=100)
def finishing(count):
    _, journal, _ = yield from ledger(count, 3)
    assert len(journal.finished()) == TOUCHED


@case("Atlas", "Hide an icon", 100, "icons", calls=TOUCHED, times=100)
def hiding(count):
    _, _, shown = yield from ledger(count, 4)
    assert shown == count - TOUCHED


@case("Atlas", "Show an icon", 100, "icons", calls=TOUCHED, times=100)
def showing(count):
    _, _, shown = yield from ledger(count, 5)
    assert shown == count


@case("Dialogue, cinematics", "A tick of each, and what to draw", 30, "of each", calls=3000)
def talking(count):
    node = Node((SENTENCE,) * 3, choices=(Choice("Yes.", effects=("set agreed",)), Choice("No.")))
    talks = Conversations(DialogueFile(tuple(Conversation(f"c{n}", (node,)) for n in range(count))))
    shots = (Shot(1, (0, -9, 3), (0, 0, 0), eye_to=(40, -9, 3), effects=("set shown",)),) * 3
    films = Cinematics(CinematicFile(tuple(Cinematic(f"c{n}", shots) for n in range(count))))
    talk, film, post = talks.new(), films.new(), Post()

    def step(tick):
        if not talk.busy:
            talks.open(talk, f"c{tick % count}")
        if not film.busy:
            films.play(film, f"c{tick % count}")
        page, _ = talks.page(talk), films.take(film)
        talks.step(talk, 0 if not (page and page.typed) else 1 if page.choices else GO_ON, 1 / 60, post)
        films.step(film, False, 1 / 60, post)

    yield step
    assert {"agreed", "shown"} <= {effect.name for effect in post.heard}


@case("Narration, lessons", "A tick of each", 8, "lessons", calls=3000)
def teaching(count):
    page, times, read = np.zeros(1, [*NARRATION_FIELDS])[0], reading_times([SENTENCE] * 3), []
    lessons, courses = [SimpleNamespace(title=f"Lesson {n}", text=SENTENCE) for n in range(count)], []
    open_page(page, 3)

    def step(tick):
        if narrate(page, times, page["waiting"], 1 / 60):
            open_page(page, 3)
            read.append(tick)
        courses[-1].earn(0.0025)

    yield Work(step, lambda: courses.append(Course(lessons)))
    assert read
    assert courses[-1].left == count - 7


@case("Inventory", "Move a stack, or swap two", 12, "stacks", calls=200)
def moving(stacks):
    (inventory, bag), refusals = bag_of(stacks), []
    keys, places = np.random.default_rng(0).integers(1, stacks, 200), np.random.default_rng(1).random((200, 2))
    places = (places * (inventory.width - 1)).astype(int).tolist()
    orders = [Order(Act.MOVE, key, 0, x, y) for key, (x, y) in zip(keys.tolist(), places, strict=True)]
    yield lambda number: refusals.append(inventory.apply(bag, orders[number % 200]))
    assert refusals.count(0) > len(refusals) / 4


@case("Inventory", "Sort the bag", 12, "stacks", calls=5)
def sorting(stacks):
    (inventory, bag), refusals = bag_of(stacks), []
    yield lambda _: refusals.append(inventory.apply(copy(bag), Order(Act.SORT)))
    assert not any(refusals)


@case("Circuits", "A tick of walking on plates and throwing switches", 100, "parts", calls=600)
def wiring(count):
    sources = [
        Plate(id=f"s{n}", at=(n % 30 * 3, n // 30 * 6, 0)) if n % 2 else Switch(id=f"s{n}") for n in range(count // 2)
    ]
    circuit = Circuit([*sources, *(Door(id=f"door-{source.id}", inputs=(source.id,)) for source in sources)])
    power, changed = circuit.start(), set()

    def step(tick):
        circuit.tread(power, "hero", (tick % 600 / 10, 0, 0))
        if tick % 30 == 0:
            circuit.use(power, "s0")
        changed.update(change.part for change in circuit.step(power))

    yield step
    assert {"door-s0", "door-s1"} <= changed
