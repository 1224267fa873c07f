"""A frame of labels, menus and widgets, before drawing. Each includes setting its type."""

from copy import copy
from types import SimpleNamespace

from panda3d import core

from funfair.art.shapes import rock
from funfair.systems.dialogue import Page
from funfair.systems.inventory import Act, Order
from funfair.view.ui import Item, Label, Menu, Table, theme
from funfair.view.widgets import Compass, ConversationWidget, InventoryWidget, JournalWidget, MapWidget, portrait
from system_cases import Work
from system_cases.scene import drawn_by, in_window
from system_cases.story import SENTENCE, atlas_of, bag_of, quests_of


def on_canvas(app, build, draw):
    """Times `draw(widget, frame)`. Each round has a new widget, from `build(parent)`, as after a loading screen."""
    made = SimpleNamespace(node=core.NodePath("none"))

    def reset():
        made.node.remove_node()
        made.node = app.canvas.root.attach_new_node("case")
        made.widget = build(made.node)
        made.node.get_bounds()

    def call(frame):
        draw(made.widget, frame)
        made.node.get_bounds()  # which makes Panda3D set the type

    theme.draw_common_glyphs()
    yield Work(call, reset)
    assert drawn_by(app, made.node)
    return made.widget


def opened(screen):
    screen.open()
    return screen


@in_window("Canvas", "Rewrite every label", 10, "labels", calls=30, peer="Panda3D's TextNode")
def labels(given):
    app, count = given

    def write(all_of_them, frame):
        for number, label in enumerate(all_of_them):
            label.write(f"Score {frame * count + number}")

    yield from on_canvas(app, lambda parent: [Label(parent, "", y=number) for number in range(count)], write)
    root, texts = core.NodePath("root"), [core.TextNode("label") for _ in range(count)]
    for text in texts:
        text.set_font(theme.font("body"))
        root.attach_new_node(text)

    def set_text(frame):
        for number, text in enumerate(texts):
            text.set_text(f"Score {frame * count + number}")
        root.get_bounds()

    yield set_text
    assert texts[0].get_width() > 1


@in_window("Menu", "Make one, and show it", 10, "items")
def menus(given):
    app, count = given
    items = [Item(f"Choice {n}", print, value="On" * (n % 2)) for n in range(count)]
    yield from on_canvas(app, lambda parent: parent, lambda parent, _: Menu(parent, 0, 400, 600, 10).show(items))


@in_window("Table", "Make one, of five columns", 16, "rows")
def tables(given):
    app, count = given
    rows = [(str(n), f"Pilot {n}", "1:07.25", f"+{n}.50", "3") for n in range(count)]
    yield from on_canvas(app, lambda parent: parent, lambda parent, _: Table(parent, -400, 400, 900, "ABCDE", rows))


@in_window("Journal", "Open it for the first time", 12, "quests")
def journals(given):
    app, count = given
    quests = quests_of(count)
    quests.begin(log := quests.new())
    journal = yield from on_canvas(
        app, lambda parent: JournalWidget(app, parent, quests), lambda widget, _: opened(widget).draw(log.journal)
    )
    assert len(journal.menu.items) == count


def showing(widget, bag):
    opened(widget).draw(bag, 1 / 60)
    return widget


def satchel(app, stacks):
    (inventory, bag), picture = bag_of(stacks), portrait(rock(1), (32, 32))
    pictures = dict.fromkeys(inventory.numbers, picture)
    return inventory, bag, lambda parent: InventoryWidget(app, parent, inventory, pictures)


@in_window("Bag", "Open it for the first time, a second into play", 12, "stacks")
def bags(given):
    _, bag, build = satchel(*given)

    def played(parent):
        widget = build(parent)
        for _ in range(60):
            widget.draw(bag, 1 / 60)
        return widget

    yield from on_canvas(given[0], played, lambda widget, _: opened(widget).draw(bag, 1 / 60))


@in_window("Bag", "Sort it, and draw that", 12, "stacks")
def tidying(given):
    inventory, bag, build = satchel(*given)

    def sort(widget, _):
        inventory.apply(tidy := copy(bag), Order(Act.SORT))
        assert tidy != bag
        widget.draw(tidy, 1 / 60)

    yield from on_canvas(given[0], lambda parent: showing(build(parent), bag), sort)


@in_window("Bag", "Move to another item", 12, "stacks", calls=30)
def browsing(given):
    inventory, bag, build = satchel(*given)
    inventory.apply(bag, Order(Act.SORT))

    def move(widget, frame):
        assert widget.press("left" if frame % 2 else "right")
        widget.draw(bag, 1 / 60)

    yield from on_canvas(given[0], lambda parent: showing(build(parent), bag), move)


@in_window("Conversation", "A frame of typing", 100, "letters", calls=80)
def typing(given):
    app, letters = given
    words = (SENTENCE * 20)[:letters]

    def type_on(widget, frame):
        widget.draw(Page("Ferryman", words, (frame - 1) % 80 / 80 * letters / 70, False, ()), 1 / 60)

    yield from on_canvas(app, lambda parent: ConversationWidget(app, parent), type_on)


@in_window("Compass", "A frame of running", 100, "icons", calls=600, times=100)
def compasses(given):
    app, count = given
    chart = (atlas := atlas_of(count)).new()
    yield from on_canvas(
        app,
        lambda parent: Compass(parent, atlas),
        lambda compass, frame: compass.draw(chart, (frame % 600 / 8, 0), frame, ("q1",)),
    )


@in_window("Map", "Open it for the first time", 100, "icons", times=100)
def charts(given):
    app, count = given
    chart = (atlas := atlas_of(count)).new()
    widget = yield from on_canvas(
        app,
        lambda parent: MapWidget(app, parent, atlas),
        lambda widget, _: opened(widget).draw(chart, atlas.icons[0].at, 0, (), 1 / 60),
    )
    assert len(widget.face.in_view)


@in_window("Map", "A frame of panning and zooming, as icons vanish", 100, "icons", calls=320, times=100)
def maps(given):
    app, count = given
    chart, grains = (atlas := atlas_of(count)).new(), set()

    def move(widget, frame):
        for control, period in (("pad:leftx+", 0), ("pad:leftx-", 2), ("pad:righttrigger", 1), ("pad:lefttrigger", 3)):
            app.controls.set(control, frame // 80 % 4 in (period, (period + 1) % 4), "pad")
        if frame % 20 == 0:
            atlas.show(chart, f"q{frame // 20 % count}", False)
        widget.draw(chart, (0, 0), 0, ("q1",), 1 / 60)
        grains.add(widget.viewport.grain)

    yield from on_canvas(app, lambda parent: opened(MapWidget(app, parent, atlas)), move)
    assert len(grains) > 50
