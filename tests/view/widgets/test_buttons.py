"""Every screen, worked by a virtual pad alone and by keys alone."""

from copy import deepcopy

from funfair.systems.inventory import Refusal


def test_the_bag(buttons):
    rig = buttons
    rig.story.send("give moss 6", "give pick")
    rig.open(rig.bag)
    rig.tap("dpright dpright a rightshoulder dpleft dpleft a")
    assert rig.bag.refusal == Refusal.BLOCKED and rig.bag.carry
    rig.tap("dpdown dpdown a")
    assert rig.where("pick") == [(1, 0, 2, 1)] and rig.binder.current is rig.bag
    rig.tap("y a")
    assert rig.items.wearing(rig.world.bag, "pick")
    rig.tap("dpup dpup a dpright a")
    assert (rig.where("vial"), rig.where("moss")) == ([(1, 1, 0, 0)], [(6, 0, 0, 0)])
    rig.tap("dpleft y dpdown dpdown a dpleft dpdown a dpdown a")
    assert rig.where("moss") == [(4, 0, 0, 0), (2, 0, 1, 0)]
    rig.tap("y a dpup dpright a")
    assert (rig.where("moss"), rig.where("salve")) == ([(4, 0, 0, 0)], [(1, 1, 0, 0)])
    rig.story.send("set hurt")
    rig.tap("y a dpleft a dpdown dpdown a y dpup dpup a")
    assert (rig.where("moss"), rig.where("salve")) == ([(3, 0, 2, 0)], [])
    rig.tap("dpdown dpdown a")
    assert rig.where("moss") == [(3, 0, 0, 0)]
    rig.tap("dpup dpup dpup dpup" + " dpleft" * 6 + " a dpright dpright dpright a")
    assert rig.where("pick") == [(1, 2, 0, 0)] and not rig.items.wearing(rig.world.bag, "pick")
    assert rig.bag.handle.button("confirm") == ("A" if rig.pad else "Enter")

    rig.tap("a b")
    assert rig.binder.current is rig.bag and rig.bag.carry is None
    rig.tap("b")
    assert rig.binder.current is None


def test_the_map_the_journal_and_a_conversation(buttons):
    rig = buttons
    rig.open(rig.map)
    rig.hold("dpright", 2)
    assert 0 < rig.map.viewport.centre[0] < 30
    rig.frames(30)
    assert (rig.map.viewport.centre, rig.map.cursor, rig.map.hovered[0]) == ((30, 0), (0, 0), "Wreck")
    rig.tap("a")
    assert rig.world.chart.markers == ((1, 30, 0),)
    rig.hold("dpdown", 8)
    rig.frames(30)
    assert rig.map.hovered is None
    rig.hold("dpup", 7)
    rig.frames(30)
    rig.tap("a y")
    rig.frames(30)
    assert (rig.world.chart.markers, rig.map.viewport.centre) == ((), (0, 0))
    grain = rig.map.viewport.grain
    rig.pad.axis("righttrigger", 1) if rig.pad else rig.app.controls.set("key:x", 1)
    rig.frames(10)
    assert rig.map.viewport.grain < 0.7 * grain

    rig.story.send("start mine")
    rig.tap("rightshoulder dpdown a")
    assert rig.journal.entry.followed and rig.journal.entry.id == "mine"
    rig.tap("dpdown a b")
    assert rig.world.log.journal.followed == rig.story.quests.numbers["mine"]

    rig.story.send("talk ora")
    rig.frames()
    rig.tap("a a a a a")  # hurrying through the lines must not pick the first choice
    assert rig.where("vial") and rig.talk.is_open
    rig.frames(10)
    rig.tap("dpdown a")
    assert rig.where("vial") and not rig.talk.is_open


def test_widgets_only_ask(buttons):
    rig = buttons
    rig.open(rig.bag)
    before = deepcopy(rig.world)
    for screen, presses in ((rig.bag, "confirm down confirm view up confirm"), (rig.map, "confirm")):
        screen.open()
        for name in presses.split():
            screen.press(name)
            rig.draw(0.01)
    assert (len(rig.bag.requests), len(rig.map.requests), rig.world) == (2, 1, before)
