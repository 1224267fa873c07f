"""An item file: the bag's size, the items' shapes, and the recipes."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from funfair.sim.datafile import FieldError, Table
from funfair.systems.events import Lexicon, Name, Phrases, Words, nearest

Side = Annotated[int, Meta(ge=1, le=15)]  # so that every stack's key fits in a byte


class Item(Table, frozen=True):
    id: Name
    name: Name
    about: Words = ""
    shape: Annotated[tuple[Annotated[str, Meta(max_length=15)], ...], Meta(max_length=15)] = ("#",)
    stack: Annotated[int, Meta(ge=1, le=255)] = 1
    slot: str = ""
    on_use: Phrases = ()
    use_if: Phrases = ()
    lasts: bool = False  # using it does not use it up
    needed: bool = False  # it cannot be dropped


class Recipe(Table, frozen=True):
    parts: tuple[str, str]  # each an id, and perhaps a number
    makes: str


class ItemFile(Table, frozen=True):
    width: Side
    height: Side
    items: Annotated[tuple[Item, ...], Meta(max_length=5000)]
    slots: Annotated[tuple[Name, ...], Meta(max_length=4)] = ()
    recipes: Annotated[tuple[Recipe, ...], Meta(max_length=20_000)] = ()


class Formula(NamedTuple):
    """A recipe, as items' numbers with their counts."""

    parts: tuple[tuple[int, int], tuple[int, int]]
    makes: tuple[int, int]


class Shape(NamedTuple):
    cells: tuple[tuple[int, int], ...]
    width: int
    height: int
    bits: int  # its cells, in the bag's top left corner
    corners: int  # the cells at which the corner of the box round it may lie


class Catalogue:
    def __init__(self, content: ItemFile, lexicon: Lexicon | None = None, origin: str = "") -> None:
        lexicon = lexicon or Lexicon()
        lexicon.declare("item", (item.id for item in content.items), "items", origin)
        self.width, self.height, self.slots, self.items = content.width, content.height, content.slots, content.items
        self.numbers = {item.id: number for number, item in enumerate(self.items)}
        places = [(item, f"items[{number}]") for number, item in enumerate(self.items, 1)]
        self.on_use = [lexicon.effects(item.on_use, f"{place}.on_use", origin) for item, place in places]
        self.use_if = [lexicon.conditions(item.use_if, f"{place}.use_if", origin) for item, place in places]
        self.formulas: dict[tuple[int, int], Formula] = {}
        try:
            if len(set(self.slots)) < len(self.slots):
                raise FieldError("slots", "a slot is named twice. Rename one.")
            self.shapes = [self._shapes(item, place) for item, place in places]  # by item, then by turn
            for number, recipe in enumerate(content.recipes, 1):
                self._learn(recipe, f"recipes[{number}]")
        except FieldError as error:
            raise error.at(origin) from None

    def formula(self, first: int, second: int) -> Formula | None:
        """What two items make, in either order."""
        return self.formulas.get((min(first, second), max(first, second)))

    def _shapes(self, item: Item, place: str) -> tuple[Shape, ...]:
        if item.slot and item.slot not in self.slots:
            raise FieldError(f"{place}.slot", f"'{item.slot}' is not in `slots`. {nearest(item.slot, self.slots)}")
        cells = [(x, y) for y, row in enumerate(item.shape) for x, mark in enumerate(row) if mark == "#"]
        if not cells or set("".join(item.shape)) - set("#."):
            raise FieldError(f"{place}.shape", 'draw it in rows of # and dots, such as ["#.", "##"].')
        shapes = []
        for _ in range(4):
            left, top = min(x for x, _ in cells), min(y for _, y in cells)
            cells = sorted((x - left, y - top) for x, y in cells)
            size = max(x for x, _ in cells) + 1, max(y for _, y in cells) + 1
            row = (1 << max(self.width - size[0] + 1, 0)) - 1
            corners = sum(row << y * self.width for y in range(self.height - size[1] + 1))
            shapes.append(Shape(tuple(cells), *size, sum(1 << (y * self.width + x) for x, y in cells), corners))
            cells = [(-y, x) for x, y in cells]
        if not any(shape.width <= self.width and shape.height <= self.height for shape in shapes):
            raise FieldError(f"{place}.shape", f"it cannot fit in a bag of {self.width} by {self.height}.")
        return tuple(shapes)

    def _learn(self, recipe: Recipe, place: str) -> None:
        first, second = sorted(self._counted(part, f"{place}.parts") for part in recipe.parts)
        if (key := (first[0], second[0])) in self.formulas:
            made = self.items[self.formulas[key].makes[0]].id
            raise FieldError(f"{place}.parts", f"these two already make '{made}'. Change one of the recipes.")
        self.formulas[key] = Formula((first, second), self._counted(recipe.makes, f"{place}.makes"))

    def _counted(self, phrase: str, place: str) -> tuple[int, int]:
        name, _, count = phrase.strip().partition(" ")
        if name not in self.numbers:
            raise FieldError(place, f"there is no item '{name}'. {nearest(name, self.numbers)}")
        count = count.strip() or "1"
        if not (count.isascii() and count.isdigit() and len(count) <= 3 and int(count)):
            raise FieldError(place, f"write '{name}', or '{name} 2' with a number from 1 to 999.")
        return self.numbers[name], int(count)
