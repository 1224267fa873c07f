"""The surface that UI is laid out on.

Units are the pixels of a 1920x1080 screen, from its centre, with y up. Any window shows at least that much. On a
monitor the canvas fills the window; in VR it floats in front of the seat.
"""

from panda3d import core

WIDTH, HEIGHT = 1920.0, 1080.0
DISTANCE = 2.0  # metres
FLOATING_WIDTH = 2.8  # metres
_SCALE = FLOATING_WIDTH / WIDTH
_WIDEST = 2560.0  # corners stop moving apart here, or an ultrawide screen would put them out of sight


class Canvas:
    def __init__(self, *, floating: bool = False) -> None:
        self.floating = floating
        self.space = core.NodePath("ui")  # in the axes of the player's seat, and drawn over the world
        make_flat(self.space)
        self._pivot = self.space.attach_new_node("pivot")
        self.root = self._pivot.attach_new_node("canvas")
        self.root.set_y(DISTANCE)
        self.root.set_scale(_SCALE)
        self.flat_lens = core.OrthographicLens()
        self._half = WIDTH / 2, HEIGHT / 2

    def fit(self, aspect: float) -> None:
        if not self.floating:
            width = max(WIDTH, HEIGHT * aspect)
            self._half = width / 2, width / aspect / 2
            self.flat_lens.set_film_size(width * _SCALE, width / aspect * _SCALE)
            for anchor in self.root.find_all_matches("**/=anchor"):
                self._pin(anchor)

    def face(self, heading: float, pitch: float = 0.0) -> None:
        """Swings a floating canvas round the seat, by degrees."""
        if self.floating:
            self._pivot.set_hpr(heading, pitch, 0)

    def anchor(self, parent: core.NodePath, x: int, y: int) -> core.NodePath:
        """A node that stays at an edge or corner of the window. Each of x and y is -1, 0 or 1."""
        node = parent.attach_new_node("anchor")
        node.set_tag("anchor", f"{x} {y}")
        self._pin(node)
        return node

    def locate(self, pointer: tuple[float, float] | None, node: core.NodePath) -> tuple[float, float] | None:
        """Where a pointer, from -1 to 1 across the canvas, lies in a node's own units."""
        if pointer is None:
            return None
        x, _, y = node.get_relative_point(self.root, (pointer[0] * self._half[0], 0, pointer[1] * self._half[1]))
        return x, y

    def meet(self, origin: core.LPoint3f, direction: core.LVector3f) -> tuple[float, tuple[float, float]] | None:
        """How far along a ray in the seat's axes the floating canvas is, and the pointer there, unless it misses."""
        start, step = (
            self.root.get_relative_point(self.space, origin),
            self.root.get_relative_vector(self.space, direction),
        )
        if not start.y < 0 < step.y:
            return None
        distance = -start.y / step.y
        pointer = (start.x + step.x * distance) / self._half[0], (start.z + step.z * distance) / self._half[1]
        return (distance, pointer) if max(map(abs, pointer)) < 1.2 else None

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
