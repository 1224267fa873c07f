"""The surface that UI is laid out on.

Units are the pixels of a 1920x1080 screen, from its centre, with y up. Any window shows at least that much. With
one eye the canvas fills the window; with two it floats in front of the seat.
"""

from panda3d import core

WIDTH, HEIGHT = 1920.0, 1080.0
DISTANCE = 2.0  # metres
FLOATING_WIDTH = 2.3  # metres
_SCALE = FLOATING_WIDTH / WIDTH
_WIDEST = 2560.0  # corners stop moving apart here, or an ultrawide screen would put them out of sight


class Canvas:
    def __init__(self) -> None:
        self.space = core.NodePath("ui")  # in the axes of the player's seat, and drawn over the world
        self.root = self.space.attach_new_node("canvas")
        self.root.set_y(DISTANCE)
        self.root.set_scale(_SCALE)
        make_flat(self.root)
        self.flat_lens = core.OrthographicLens()
        self._half = WIDTH / 2, HEIGHT / 2
        self._floating = False

    def fit(self, aspect: float, *, floating: bool) -> None:
        self._floating = floating
        width = max(WIDTH, HEIGHT * aspect)
        self._half = (WIDTH / 2, HEIGHT / 2) if floating else (width / 2, width / aspect / 2)
        self.flat_lens.set_film_size(width * _SCALE, width / aspect * _SCALE)
        for anchor in self.root.find_all_matches("**/=anchor"):
            self._pin(anchor)

    def anchor(self, parent: core.NodePath, x: int, y: int) -> core.NodePath:
        """A node that stays at an edge or corner of the window. Each of x and y is -1, 0 or 1."""
        node = parent.attach_new_node("anchor")
        node.set_tag("anchor", f"{x} {y}")
        self._pin(node)
        return node

    def locate(self, pointer: tuple[float, float] | None, node: core.NodePath) -> tuple[float, float] | None:
        """Where a pointer, from -1 to 1 across the window, lies in a node's own units."""
        if pointer is None:
            return None
        x, _, y = node.get_relative_point(self.root, (pointer[0] * self._half[0], 0, pointer[1] * self._half[1]))
        return x, y

    def _pin(self, anchor: core.NodePath) -> None:
        x, y = map(int, anchor.get_tag("anchor").split())
        anchor.set_pos(x * min(self._half[0], _WIDEST / 2), 0, y * self._half[1])


def make_flat(node: core.NodePath, brightness: float = 0.0) -> None:
    """Readies a node to hold UI, which is drawn in the order it was added.

    With a brightness, the node may stand anywhere on the stage, where it blooms and fades with the scene.
    """
    node.set_bin("unsorted", 0)
    node.set_depth_write(False)
    node.set_depth_test(brightness > 0)
    node.set_transparency(core.TransparencyAttrib.M_alpha)
    node.set_two_sided(True)
    node.set_shader_inputs(in_scene=brightness, shape=(0, 0, 0, 0), detail=(0, 0, 0, 0))
