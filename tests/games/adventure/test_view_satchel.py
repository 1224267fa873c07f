"""Every operation of the satchel and the map can be reached in the game, with a mouse and with a pad."""

import pytest
from games.adventure.test_view_menus import enter, playing, stack, wait

STORE = """
format = "adventure-world"
name = "Store"
size = 60
start = { at = [0, 0] }
include = ["island/items"]
land = [{ at = [0, 0, 3], radius = 22, edge = 2 }]
things = [
  { id = "a", kind = "chest", at = [0, 2], effects = ["give saltberry 6", "give glowcap", "give shard", "give staff"] },
]
"""


class Mouse:
    def __init__(self, player, bag):
        self.player, self.bag = player, bag

    def point(self, node, x, y):
        across, _, up = self.player.app.canvas.root.get_relative_point(node, (x, 0, y))
        self.player.app.controls.pointer = across / 960, up / 540
        wait(self.player, 0.1)

    def press(self, cell):
        self.player.click_at(self.bag.node, *self.bag.layout.centre(cell))
        wait(self.player, 0.1)

    def carry(self, start, end, turns=0):
        self.point(self.bag.node, *self.bag.layout.centre(start))
        self.player.hold("mouse:left")
        self.player.frame()
        self.point(self.bag.node, *self.bag.layout.centre(end))
        self.player.tap(*["mouse:wheel_down"] * turns)
        self.player.hold("mouse:left", 0)
        wait(self.player, 0.2)

    def act(self, cell, *labels):
        self.press(cell)
        for label in labels:
            row = [item.label for item in self.bag.menu.items].index(label)
            self.player.click_at(self.bag.menu.node, 60, -(row + 0.5) * self.bag.menu.height / len(self.bag.menu.items))
            wait(self.player, 0.1)


class Pad(Mouse):
    def walk(self, cell):
        for _ in range(20):
            (x, y), (east, south) = self.bag.cell, cell
            if (x, y) != cell:
                way = "up" if y > south else "left" if x > east else "right" if x < east else "down"
                self.player.tap(f"pad:dp{way}")
        assert self.bag.cell == cell

    def press(self, cell):
        self.walk(cell)
        self.player.tap("pad:a")
        wait(self.player, 0.1)

    def carry(self, start, end, turns=0):
        self.press(start)
        self.player.tap(*["pad:rightshoulder"] * turns)
        self.press(end)

    def act(self, cell, *labels):
        self.walk(cell)
        self.player.tap("pad:y")
        for label in labels:
            self.player.tap(*["pad:dpdown"] * [item.label for item in self.bag.menu.items].index(label), "pad:a")
        wait(self.player, 0.1)


@pytest.mark.parametrize("hands", [Mouse, Pad])
def test_every_operation_of_the_satchel_and_the_map(tmp_path, hands):
    def cell(item):
        return stack(player, item).x, stack(player, item).y

    def counts(item):
        return sorted(one.count for one in player.session.rules.island.items.find(player.session.seen.bag, item))

    (path := tmp_path / "store.toml").write_text(STORE)
    with playing() as player:
        desk = enter(player, path).desk
        player.session.state.hero.health = 50
        player.tap("key:e", "pad:dpright" if hands is Pad else "key:i")
        hand, was = hands(player, desk.bag), (cell("glowcap"), cell("shard"))
        hand.carry(*was)
        assert (cell("shard"), cell("glowcap")) == was
        hand.carry(cell("staff"), (6, 4), turns=1)
        assert stack(player, "staff").turn == 1 and cell("staff") == (4, 4)
        hand.act(cell("saltberry"), "Use")
        assert player.session.seen.hero.health == 58
        hand.act(cell("saltberry"), "Split", "Pick up")
        hand.press((7, 2))
        assert counts("saltberry") == [2, 3]
        hand.act(cell("glowcap"), "Combine")
        hand.press((7, 2))
        assert (counts("salve"), counts("saltberry")) == ([1], [3])
        hand.act(cell("shard"), "Drop")
        assert [drop.item for drop in player.session.seen.drops] == ["shard"]
        hand.press(desk.bag.layout.sort)
        assert cell("staff") == (0, 0)
        hand.act((0, 0), "Equip")
        assert stack(player, "staff").slot == 0

        viewport = desk.map.viewport
        if hands is Pad:
            player.tap("pad:rightshoulder")
        else:
            player.click_at(desk.binder.node, desk.binder.middles[0], 455)
            hand.point(desk.map.face.node, -150, 100)
        grain, confirm = viewport.grain, "pad:a" if hands is Pad else "mouse:left"
        player.tap(*["pad:righttrigger" if hands is Pad else "mouse:wheel_up"] * 2)
        wait(player, 1)
        assert desk.map.is_open and viewport.grain < grain
        for markers in (1, 0):
            player.tap(confirm)
            wait(player, 0.3)
            assert len(player.session.seen.chart.markers) == markers
