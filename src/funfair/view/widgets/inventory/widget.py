"""Works the bag with a pointer, keys or a pad."""

import math
from collections.abc import Callable, Mapping
from copy import copy
from functools import partial

from panda3d import core
from PIL.Image import Image

from funfair.art.mesh import Mesh
from funfair.systems.inventory import IN_GRID, Act, Bag, Inventory, Order, Refusal, Stack
from funfair.view import menu_sounds
from funfair.view.geometry import set_shown
from funfair.view.ui import Item, Menu, Panel, selector
from funfair.view.ui.menu import Point
from funfair.view.widgets.host import Host
from funfair.view.widgets.inventory.board import Board
from funfair.view.widgets.inventory.handling import Carry, partners, stack_at
from funfair.view.widgets.inventory.layout import DETAILS_LEFT, Cell
from funfair.view.widgets.listing import hover, work
from funfair.view.widgets.screen import BOTTOM, Screen

_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_TURNS = {"next": 1, "previous": -1, "view": 1, "wheel": 1, "wheel_down": 1, "wheel_up": -1, "right_click": 1}
_SLOP, _MENU_WIDTH = 14, 340
_TRUSTED, _TOLD = 0.5, 3.0  # seconds for which an order is shown as done before the bag agrees, and a refusal is up


class InventoryWidget(Screen[Order]):
    """`pictures` has a mesh or an image for each item's id."""

    def __init__(
        self,
        host: Host,
        parent: core.NodePath,
        inventory: Inventory,
        pictures: Mapping[str, Mesh | Image] | None = None,
        title: str = "Bag",
    ) -> None:
        super().__init__(host, parent, title)
        self._inventory, self.board = inventory, Board(self.node, inventory, pictures or {})
        self.layout, self._popup = self.board.layout, self.node.attach_new_node("actions")
        self._popup_back = Panel(self._popup, _MENU_WIDTH / 2, 0, 1, 1, alpha=0.96, cut=20)
        self.menu = Menu(self._popup, 0, 0, _MENU_WIDTH, 8)
        self.cell: Cell | None = (0, 0)
        self.carry: Carry | None = None
        self.refusal = Refusal.NONE
        self._bag = self._seen = Bag()
        self._mixing: Stack | None = None
        self._choosing: Stack | None = None  # whose actions are listed
        self._pressed_at: Point | None = None
        self._dragging, self._trusted, self._told = False, 0.0, 0.0

    def close(self) -> None:
        super().close()
        self._let_go()

    def refuse(self, refusal: Refusal) -> None:
        """Says why. Call it for the refusals that only the rules can know of."""
        self.refusal, self._told, self._trusted = refusal, _TOLD, 0.0
        self.handle.sound(menu_sounds.REFUSE)

    def draw(self, bag: Bag, dt: float) -> None:
        if not self.is_open:
            self.board.prepare(bag)
            return
        self._trusted, self._told = self._trusted - dt, self._told - dt
        if self._trusted <= 0 or (bag != self._seen and not self.requests):
            self._bag, self._trusted = bag, 0.0
        self._seen = copy(bag)
        held = self.carry.stack if self.carry else self._mixing or self._choosing
        if held and held not in self._bag.stacks:
            self._let_go()
        point = self._follow_pointer()
        if self._choosing:
            hover(self.menu, self.handle)
        set_shown(self._popup, self._choosing is not None)
        self.board.draw(self._bag, self.cell, self.carry, self._mixing, self.refusal.reason * (self._told > 0))
        self.board.hold(self.carry, self.cell, point)
        self._hint(*self._hints())

    @property
    def _focused(self) -> Stack | None:
        return stack_at(self._inventory, self._bag, self.cell)

    def _hints(self) -> list[tuple[str, str]]:
        pointing = self.handle.pointing
        if self.carry:
            return [("confirm", "Put down"), ("wheel" if pointing else "next", "Rotate"), ("back", "Put back")]
        if self._choosing or self._mixing:
            return [("confirm", "Choose" if self._choosing else "Combine"), ("back", "Cancel")]
        if pointing:
            return [("confirm", "Actions, or drag to move"), ("back", "Close")]
        sort = [("confirm", "Sort")] * (self.cell == self.layout.sort)
        return [*([("confirm", "Pick up"), ("view", "Actions")] if self._focused else sort), ("back", "Close")]

    def _follow_pointer(self) -> Point | None:
        point = self.handle.point(self.node)
        if self._pressed_at and point and math.dist(point, self._pressed_at) > _SLOP:
            if (stack := self._focused) and self.cell:
                self.carry, self._dragging = Carry(self._inventory, stack, self.cell), True
            self._pressed_at = None
        if self.handle.pointing and not (self._choosing or self._pressed_at):
            self.cell = self.layout.cell_at(point)
        if not self.handle.clicking and self._pressed_at:
            self._pressed_at = None
            self._offer()
        elif not self.handle.clicking and self._dragging:
            self._put_down()
            self._let_go()
        return point

    def _use(self, name: str) -> bool:
        point = self._follow_pointer() if name == "click" else self.handle.point(self.node)
        if name == "back" or (name == "right_click" and (self._choosing or self._mixing)):
            busy = bool(self.carry or self._mixing or self._choosing)
            self._let_go()
            return busy
        if self._choosing:
            if not work(self.menu, self.handle, name) and name == "click":
                self._let_go()
        elif name in _WAYS:
            self._walk(*_WAYS[name])
        elif self.carry and name in _TURNS:
            self.carry.rotate(_TURNS[name])
            self.handle.sound(menu_sounds.MOVE)
        elif name in ("confirm", "click"):
            self._choose(point if name == "click" else None)
        elif name in ("view", "right_click") and self._focused:
            self._offer()
        else:
            return False
        return True

    def _walk(self, right: int, down: int) -> None:
        start, cell, leaving = self.cell, self.cell or (0, 0), None if self.carry else self._focused
        while start and (onward := self.layout.beside(cell, right, down)) != cell:
            cell = onward
            if leaving is None or stack_at(self._inventory, self._bag, cell) != leaving:
                break
        if cell != start and not (self.carry and cell == self.layout.sort):
            self.cell = cell
            self.handle.sound(menu_sounds.MOVE)

    def _choose(self, point: Point | None) -> None:
        stack = self._focused
        if self.carry:
            self._put_down()
        elif self._mixing and stack:
            self._ask(Order(Act.COMBINE, self._mixing.key, stack.key))
        elif self.cell == self.layout.sort:
            self._ask(Order(Act.SORT))
        elif stack and point:
            self._pressed_at = point
        elif stack:
            self._pick_up(stack)

    def _pick_up(self, stack: Stack, amount: int = 0) -> None:
        self._let_go()
        self.carry = Carry(self._inventory, stack, self.cell or (0, 0), amount)
        self.handle.sound(menu_sounds.MOVE)

    def _put_down(self) -> None:
        order, refusal = self.carry.order(self._bag, self.cell) if self.carry else (Order(), Refusal.NONE)
        if refusal:
            self.refuse(refusal)
        else:
            self._ask(order)

    def _ask(self, order: Order) -> None:
        after = copy(self._bag)
        if refusal := self._inventory.apply(after, order):
            self.refuse(refusal)
            return
        self._let_go()
        if order.act:
            self.requests.append(order)
            self.handle.sound(menu_sounds.CONFIRM)
        if order.act not in (Act.NONE, Act.USE):  # whether using it is allowed is for the rules to say
            self._bag, self._trusted = after, _TRUSTED

    def _let_go(self) -> None:
        self.carry = self._mixing = self._choosing = self._pressed_at = None
        self._dragging = False
        if self._told < _TOLD:
            self._told = 0.0

    def _offer(self) -> None:
        if (stack := self._focused) is None:
            return
        item = self._inventory.items[stack.item]

        def ask(act: Act, amount: int = 0) -> Callable[[], None]:
            return partial(self._ask, Order(act, stack.key, amount=amount))

        offers = [
            (item.on_use, Item("Use", ask(Act.USE))),
            (item.slot, Item("Equip" if stack.slot == IN_GRID else "Take off", ask(Act.EQUIP))),
            (partners(self._inventory, self._bag, stack), Item("Combine", partial(self._mix, stack))),
            (True, Item("Move", partial(self._pick_up, stack))),
            (stack.count > 1, Item("Split", partial(self._split, stack, stack.count // 2))),
            (stack.count > 1 and not item.needed, Item("Drop one", ask(Act.DROP, 1))),
            (not item.needed, Item("Drop all" if stack.count > 1 else "Drop", ask(Act.DROP))),
        ]
        self.menu.items, self.menu.index = (), 0
        self._pop_up(stack, [offer for wanted, offer in offers if wanted])

    def _mix(self, stack: Stack) -> None:
        self._let_go()
        self._mixing = stack

    def _split(self, stack: Stack, amount: int) -> None:
        counter = selector("Take", range(1, stack.count), amount, partial(self._split, stack))
        if self.menu.items[0].label != counter.label:
            self.menu.items, self.menu.index = (), 0
        self._pop_up(stack, [counter, Item("Pick up", partial(self._pick_up, stack, amount))])

    def _pop_up(self, stack: Stack, items: list[Item]) -> None:
        self._choosing, (x, y) = stack, self.layout.centre(self.cell or (0, 0))
        self.menu.show(items)
        reach = self.layout.pitch / 2 + 18
        left = x + reach if x + reach + _MENU_WIDTH < DETAILS_LEFT else x - reach - _MENU_WIDTH
        self._popup.set_pos(left, 0, max(y + 33, BOTTOM + self.menu.height))
        self._popup_back.resize(_MENU_WIDTH + 24, self.menu.height + 16)
        self._popup_back.node.set_z(-self.menu.height / 2)
