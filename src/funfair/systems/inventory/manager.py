"""Carries out orders on a bag, and gives and takes items."""

from collections import Counter
from collections.abc import Callable
from copy import copy
from typing import TypeVar

from funfair.base.errors import UserError
from funfair.sim.datafile import parse_data
from funfair.systems.events import Effect, Lexicon, Mediator, Post, nearest
from funfair.systems.inventory.acts import ACTS
from funfair.systems.inventory.bag import IN_GRID, Bag, SavedBag, Stack
from funfair.systems.inventory.catalogue import Catalogue, ItemFile
from funfair.systems.inventory.draft import Draft
from funfair.systems.inventory.orders import Act, Order, Refusal, RefusedError
from funfair.systems.inventory.saving import bag_from, saved_from

World = TypeVar("World")


class Inventory(Catalogue):
    """It never changes, and belongs in Rules. Its methods work on a Bag, and tell `post` what happened."""

    def new(self) -> Bag:
        return Bag()

    def apply(self, bag: Bag, order: Order, post: Post | None = None) -> Refusal:
        """Any numbers are safe. Unless it returns Refusal.NONE, which is false, nothing has changed."""
        if order.act == Act.NONE:
            return Refusal.NONE
        post, draft = post or Post(), Draft(self, bag.stacks)
        try:
            if order.act not in ACTS:
                raise RefusedError(Refusal.NO_SUCH_ACT)
            news = ACTS[order.act](draft, order)
        except RefusedError as refused:
            return refused.why
        if order.act == Act.USE and (used := bag.stack(order.stack)) and not post.holds(self.use_if[used.item]):
            return Refusal.NOT_NOW
        self._keep(bag, draft)
        post.send(news)
        return Refusal.NONE

    def preview(self, bag: Bag, order: Order) -> Refusal:
        """What `apply` would say, leaving aside `use_if`."""
        return self.apply(copy(bag), order)

    def add(self, bag: Bag, name: str, amount: int = 1, post: Post | None = None) -> Refusal:
        """All of them or none, as for something picked up."""
        draft = Draft(self, bag.stacks)
        if amount < 1:
            return Refusal.BAD_AMOUNT
        if draft.pour(self._number(name), amount):
            return Refusal.NO_ROOM
        self._keep(bag, draft)
        (post or Post()).send([Effect("got", name, amount)])
        return Refusal.NONE

    def remove(self, bag: Bag, name: str, amount: int = 1, post: Post | None = None) -> Refusal:
        """All of them or none."""
        if amount < 1:
            return Refusal.BAD_AMOUNT
        item, draft, waiting = self._number(name), Draft(self, bag.stacks), Counter(dict(bag.waiting))
        if draft.draw(item, max(amount - waiting[item], 0)):
            return Refusal.TOO_FEW
        bag.waiting = tuple((waiting - Counter({item: amount})).items())
        self._keep(bag, draft)
        (post or Post()).send([Effect("lost", name, amount)])
        return Refusal.NONE

    def handle(self, bag: Bag, effect: Effect) -> list[Effect]:
        """`give` cannot fail, since what does not fit waits. `take` takes nothing if there are too few."""
        post = Post()
        if effect.verb == "take":
            self.remove(bag, effect.name, effect.amount, post)
        elif effect.verb == "give" and effect.amount > 0:
            bag.waiting = tuple(
                (Counter(dict(bag.waiting)) + Counter({self._number(effect.name): effect.amount})).items()
            )
            self._keep(bag, Draft(self, bag.stacks))
            post.send([Effect("got", effect.name, effect.amount)])
        return post.heard

    def connect(self, mediator: Mediator[World], bag_of: Callable[[World], Bag]) -> None:
        mediator.add("inventory", ("give", "take"), lambda world, effect: self.handle(bag_of(world), effect))
        mediator.answer("has", lambda world, name: self.count(bag_of(world), name))
        mediator.answer("wearing", lambda world, name: self.wearing(bag_of(world), name))

    def count(self, bag: Bag, name: str) -> int:
        """With those that are worn or waiting."""
        return sum(stack.count for stack in self.find(bag, name)) + dict(bag.waiting).get(self._number(name), 0)

    def wearing(self, bag: Bag, name: str) -> bool:
        return any(stack.slot != IN_GRID for stack in self.find(bag, name))

    def find(self, bag: Bag, name: str) -> list[Stack]:
        item = self._number(name)
        return [stack for stack in bag.stacks if stack.item == item]

    def cells(self, stack: Stack) -> list[tuple[int, int]]:
        cells = self.shapes[stack.item][stack.turn].cells if stack.slot == IN_GRID else ()
        return [(stack.x + x, stack.y + y) for x, y in cells]

    def at(self, bag: Bag, x: int, y: int) -> Stack | None:
        return next((stack for stack in bag.stacks if (x, y) in self.cells(stack)), None)

    def observe(self, bag: Bag) -> Bag:
        return copy(bag)

    def save(self, bag: Bag) -> SavedBag:
        return saved_from(self, bag)

    def load(self, saved: SavedBag) -> tuple[Bag, list[str]]:
        """Also returns a sentence for each id that is no longer known. The next save keeps those."""
        bag = bag_from(self, saved)
        self._keep(bag, Draft(self, bag.stacks))
        names = dict.fromkeys(stack.item for stack in bag.unknown)
        return bag, [f"The item '{name}' is no longer in the game. It is kept in the save." for name in names]

    def _keep(self, bag: Bag, draft: Draft) -> None:
        bag.waiting = tuple((item, left) for item, count in bag.waiting if (left := draft.pour(item, count)))
        bag.stacks = draft.result()

    def _number(self, name: str) -> int:
        if name not in self.numbers:
            raise UserError(f"There is no item '{name}'. {nearest(name, self.numbers)}")
        return self.numbers[name]


def read_items(text: str, origin: str, lexicon: Lexicon | None = None) -> Inventory:
    return Inventory(parse_data(text, origin, "items", ItemFile), lexicon, origin)
