from itertools import combinations

import numpy as np
import pytest
from ledgers import Story
from rendering import DARK, centre_of, lit, offscreen_app, pixels

from funfair.art.mesh import join
from funfair.art.shapes import box
from funfair.systems.atlas import SHAPES, Mark
from funfair.systems.inventory import Act, Order
from funfair.view import BARE
from funfair.view.widgets import Compass, Glyphs, InteractionPrompt, InventoryWidget, Letterbox, Tracker, portrait
from funfair.view.widgets.drawings import STOCK


@pytest.fixture
def app():
    with offscreen_app((960, 540), preset=BARE) as app:
        app.stage.set_look(DARK)
        yield app


def test_no_two_icons_differ_only_in_colour(app):
    assert set(SHAPES) <= set(STOCK)
    glyphs = Glyphs(app.canvas.root)
    glyphs.place([glyphs.row(name, -928 + 64 * index, 508, 32) for index, name in enumerate(STOCK)])
    shapes = np.split(pixels(app)[:32, : 32 * len(STOCK)].max(axis=2) > 110, len(STOCK), axis=1)
    assert max((one & other).sum() / (one | other).sum() for one, other in combinations(shapes, 2)) < 0.8


def test_the_compass_puts_things_on_their_bearings_and_never_loses_a_goal(app):
    story = Story()
    compass, chart = Compass(app.canvas.root, story.atlas, width=900), story.world.chart

    def shown(heading, targets=()):
        compass.draw(chart, (0, 0), heading, targets)
        rows, sheet = compass.glyphs.rows, compass.glyphs.sheet
        names = "N", "E", "chest", "cave", "goal", "pin1"
        return {name: round(row[0]) for name in names for row in rows if row[3] == sheet[name] and row[4] > 0.5}

    assert shown(-45) == {"N": -225, "E": 225, "chest": 225}
    story.send("opened chest", "show mine")
    story.atlas.mark(chart, Mark(1, -100, 0))
    assert shown(-135) == {"E": -225, "cave": 225, "pin1": 450}
    assert shown(10, ["mine"]) == {"N": 50, "goal": -450, "pin1": -400}


def test_the_tracker_and_the_prompt_come_and_go(app):
    story = Story()
    tracker, prompt = Tracker(app.canvas.root, story.quests), InteractionPrompt(app.canvas.root, 300)
    tracker.draw(story.world.log.journal)
    prompt.draw("E", "Open")
    picture = lit(pixels(app))
    assert picture[270:, 480:].any() and centre_of(picture[:200])[0] == pytest.approx(120, abs=4)
    story.send("opened chest", "give moss 3")
    story.send("advance beacon.report")
    tracker.draw(story.world.log.journal)
    prompt.draw("E", "")
    assert not lit(pixels(app)).any()


def test_a_bag_that_was_readied_while_shut_and_then_rearranged_looks_like_a_new_one(app):
    story, pictures = Story(), {name: box(1, 1, 2).painted("#e0407a") for name in ("moss", "pick", "rod")}
    items, bag, used = story.items, story.world.bag, InventoryWidget(app, app.canvas.root, story.items, pictures)
    story.send("give moss 22", "give vial 2", "give rod", "give ore 3", "give pick")
    used.draw(bag, 0)
    assert not lit(pixels(app)).any()
    used.open()
    for order in (Order(), Order(Act.EQUIP, items.find(bag, "rod")[0].key), Order(Act.SORT)):
        assert not items.apply(bag, order)
        used.draw(bag, 0)
    used.close()
    used.draw(items.new(), 0)
    used.open()
    used.draw(bag, 0)
    before, new = pixels(app), InventoryWidget(app, app.canvas.root, items, pictures)
    used.close()
    new.open()
    new.draw(bag, 0)
    assert np.array_equal(before, pixels(app))


def test_the_letterbox_closes_in_and_goes(app):
    story, letterbox = Story(), Letterbox(app, app.canvas.root)
    story.send("play dawn")
    story.films.step(story.world.showing, False, 0.1, story.post)
    letterbox.draw(story.films.take(story.world.showing), "Space", 2)
    picture = lit(pixels(app))
    assert picture[-66:, 440:520].any() and picture[:66, 700:].any() and not picture[70:-70].any()
    letterbox.draw(None, "Space", 2)
    assert not lit(pixels(app)).any()


def test_a_portrait_shows_the_nearer_part_the_right_way_up():
    near, far = box(1, 1, 1).painted("#ff0000").moved(0, -2, 0.5), box(2, 1, 2).painted("#0000ff")
    for parts in ([near, far], [far, near]):
        picture = np.asarray(portrait(join(parts), (64, 64), heading=0, pitch=0))
        assert (picture[18, 32, :3].argmax(), picture[46, 32, :3].argmax(), picture[0, 0, 3]) == (0, 2, 0)
