"""Stacks, drawn as tiles of their own shapes with their pictures on them."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace
from panda3d import core
from PIL.Image import Image

from funfair.art.colour import Colour, srgb
from funfair.art.mesh import Mesh
from funfair.systems.inventory import IN_GRID, Inventory, Item, Stack
from funfair.view.glsl import shader
from funfair.view.ui import Label, Panel, theme
from funfair.view.ui.menu import Point
from funfair.view.ui.picture import load_image
from funfair.view.ui.slabs import Slab, Slabs
from funfair.view.ui.widgets import square_node
from funfair.view.widgets.inventory.layout import SLOT, Layout
from funfair.view.widgets.portraits import portrait

_PIXELS, _MOST_PIXELS = 160, 400  # to a cell, and to a side
_COLOURS = {
    "Equipment": srgb("#3f4f9c"),
    "Key item": srgb("#7d6230"),
    "Usable": srgb("#2b6b63"),
    "Material": srgb("#454c73"),
}


def kind_of(item: Item) -> tuple[str, Colour]:
    kind = "Equipment" if item.slot else "Key item" if item.needed else "Usable" if item.on_use else "Material"
    return kind, _COLOURS[kind]


class Gallery:
    """Each item's picture. A mesh is posed as its shape is drawn, with X across and Z up."""

    def __init__(self, inventory: Inventory, pictures: Mapping[str, Mesh | Image]) -> None:
        self._inventory, self._textures = inventory, {}
        for name, picture in pictures.items():
            if (item := inventory.numbers.get(name)) is not None:
                shape = inventory.shapes[item][0]
                cell = min(_PIXELS, _MOST_PIXELS // max(shape.width, shape.height))
                size = cell * shape.width, cell * shape.height
                image = portrait(picture, size) if isinstance(picture, Mesh) else picture
                self._textures[item] = load_image(core.Texture(name), image, shrinks=True)

    def hang(self, parent: core.NodePath, item: int, at: Point, room: Point, turn: int = 0) -> None:
        """Fitted to `room` before it is turned. An item with no picture shows its name."""
        if (texture := self._textures.get(item)) is None:
            width = room[turn % 2]
            Label(parent, self._inventory.items[item].name, *at, min(width / 4.5, 30), align="centre", room=width)
            return
        card, fit = square_node(), min(room[0] / texture.get_x_size(), room[1] / texture.get_y_size()) / 2
        card.reparent_to(parent)
        card.set_pos_hpr_scale(
            (at[0], 0, at[1]), (0, 0, 90 * turn), (fit * texture.get_x_size(), 1, fit * texture.get_y_size())
        )
        card.set_shader(shader("picture"))
        card.set_shader_input("picture", texture)


def slabs_of(layout: Layout, stack: Stack, inset: float, colour: Colour) -> list[Slab]:
    """Its cells, joined into one shape."""
    if stack.slot != IN_GRID:
        x, y = layout.middle(stack)
        return [(x - SLOT / 2 + inset, y, SLOT - 2 * inset, SLOT - 2 * inset, colour, 1)]
    cells, pitch, slabs = set(layout.inventory.cells(stack)), layout.pitch, list[Slab]()
    for x, y in sorted(cells):
        right, down = (x + 1, y) in cells, (x, y + 1) in cells
        for wide, tall, whole in ((1, 1, True), (2, 1, right), (1, 2, down), (2, 2, right and down)):
            if whole and (x + wide - 1, y + tall - 1) in cells:
                left, middle = layout.left + x * pitch + inset, layout.top - (y + tall / 2) * pitch
                slabs.append((left, middle, wide * pitch - 2 * inset, tall * pitch - 2 * inset, colour, 1))
    return slabs


class Tiles:
    def __init__(self, parent: core.NodePath, layout: Layout, gallery: Gallery, *, backed: bool = True) -> None:
        self.node, self._layout, self._gallery = parent.attach_new_node("tiles"), layout, gallery
        self._slabs, self._backed = Slabs(self.node, lean=0, sheen=0), backed
        self._faces: dict[Stack, tuple[core.NodePath, list[Slab]]] = {}

    def show(self, stacks: Sequence[Stack], rims: Mapping[int, Colour]) -> None:
        """`rims` picks out stacks by their keys."""
        self.prepare(stacks, len(stacks))
        slabs: list[Slab] = []
        for stack in stacks:
            tile = self._faces[stack][1]
            if stack.key in rims:
                tile = slabs_of(self._layout, stack, 0, rims[stack.key]) + tile[len(tile) // 2 :]
            slabs += tile
        self._slabs.place(slabs * self._backed)

    def prepare(self, stacks: Sequence[Stack], most: int) -> bool:
        """Readies so many of the stacks that are new or changed, and says whether that was all of them."""
        spare = dict[Stack, core.NodePath]()  # a stack that has only moved keeps its face
        for gone in self._faces.keys() - set(stacks):
            (node := self._faces.pop(gone)[0]).detach_node()
            spare[_at_home(gone)] = node
        new, pitch = [stack for stack in stacks if stack not in self._faces], self._layout.pitch
        for stack in new[:most]:
            node = spare.pop(home) if (home := _at_home(stack)) in spare else self._face(home)
            node.reparent_to(self.node)
            node.set_pos(*(stack.x * pitch, 0, -stack.y * pitch) if stack.slot == IN_GRID else (0, 0, 0))
            self._faces[stack] = node, self._tile(stack)
        return len(new) <= most

    def _face(self, stack: Stack) -> core.NodePath:
        layout, node = self._layout, self.node.attach_new_node("stack")
        shape, (x, y), side = layout.inventory.shapes[stack.item][0], layout.middle(stack), float(SLOT)
        room: Point = (side - 16, side - 16)
        if stack.slot == IN_GRID:
            side, room = layout.pitch, ((shape.width - 0.12) * layout.pitch, (shape.height - 0.12) * layout.pitch)
        self._gallery.hang(node, stack.item, (x, y), room, stack.turn)
        if stack.count > 1:
            if cells := layout.inventory.cells(stack):
                x, y = max(cells, key=lambda cell: cell[::-1])
                x, y = layout.left + (x + 0.5) * side, layout.top - (y + 0.5) * side
            size = min(0.36 * side, 28)
            width, low = (0.55 * len(str(stack.count)) + 0.6) * size, y - side / 2 + 6 + 0.58 * size
            Panel(node, x + side / 2 - 6 - width / 2, low, width, 1.16 * size, alpha=0.92, cut=0)
            Label(node, str(stack.count), x + side / 2 - 6 - width / 2, low, size, align="centre")
        return node

    def _tile(self, stack: Stack) -> list[Slab]:
        layout = self._layout
        colour = kind_of(layout.inventory.items[stack.item])[1]
        red, green, blue = (min(1.45 * part, 1) for part in colour)
        return slabs_of(layout, stack, 3, (red, green, blue)) + slabs_of(layout, stack, 6, colour)


def _at_home(stack: Stack) -> Stack:
    return replace(stack, key=0, x=0, y=0)


def draw_frame(parent: core.NodePath, layout: Layout) -> None:
    """The empty cells and slots."""
    inventory, pitch = layout.inventory, layout.pitch
    cells = [layout.centre((x, y)) for x in range(inventory.width) for y in range(inventory.height)]
    slabs: list[Slab] = [(x - pitch / 2 + 2, y, pitch - 4, pitch - 4, theme.STEEL, 0.4) for x, y in cells]
    for slot, name in enumerate(inventory.slots):
        x, y = layout.middle(Stack(0, 0, 0, slot=slot))
        slabs.append((x - SLOT / 2 + 2, y, SLOT - 4, SLOT - 4, theme.STEEL, 0.4))
        Label(parent, name.upper(), x - SLOT / 2 + 4, y + SLOT / 2 + 18, 24, theme.QUIET, room=SLOT)
    Slabs(parent, lean=0, sheen=0).place(slabs)
