"""What lies about a stage: props, food and weapons. Each stands on Z = 0."""

from funfair.art.mesh import Mesh, join
from funfair.art.models import model
from funfair.art.shapes import beam, box, lathe
from funfair.games.brawler.state import Kind
from funfair.games.brawler.view.cast import weapon_mesh
from funfair.games.brawler.view.noodles import noodles, spun

WEAPONS = Kind.BAT, Kind.PISTOL, Kind.MACHINE_GUN, Kind.BAZOOKA
FOOD = Kind.SNACK, Kind.MEAL
COLOURS: dict[int, str] = {Kind.CRATE: "#d09850", Kind.BIN: "#90a8b8", Kind.TABLE: "#e8dcd0", Kind.DRUM: "#e03828"}


def meshes() -> dict[int, Mesh]:
    made = {Kind.SNACK: _bun(), Kind.MEAL: noodles(), Kind.CRATE: _crate(), Kind.BIN: _bin(), Kind.TABLE: _table()}
    made |= {Kind.DRUM: _drum(), Kind.ROCKET: _rocket()}
    own: dict[int, Mesh] = {kind: model(f"brawler/{kind.name.lower()}", mesh) for kind, mesh in made.items()}
    return own | {kind: _laid_down(kind) for kind in WEAPONS}


def _laid_down(kind: Kind) -> Mesh:
    """Along X, about its middle, and a little larger than life."""
    mesh = weapon_mesh(kind).turned(roll=90) if kind == Kind.BAT else weapon_mesh(kind).turned(-90)
    return mesh.moved(*-(mesh.points.min(axis=0) + mesh.points.max(axis=0)) / 2).scaled(1.15).moved(z=0.16)


def _bun() -> Mesh:
    basket = spun("#d8a058", (0, 0), (0.24, 0), (0.24, 0.11), (0, 0.1), glow=0.2)
    bun = spun("#fff4e0", (0.09, 0.1), (0.115, 0.17), (0.08, 0.25), (0.02, 0.28), (0, 0.31), glow=0.25)
    return join([basket, bun.moved(-0.105), bun.moved(0.105)])


def _crate() -> Mesh:
    slats = [box(0.78, 0.78, 0.19).moved(z=0.11 + 0.21 * level).painted(COLOURS[Kind.CRATE]) for level in range(4)]
    posts = [box(0.12, 0.12, 0.88).moved(x, y, 0.44).painted("#905c30") for x in (-0.36, 0.36) for y in (-0.36, 0.36)]
    brace = beam((-0.33, -0.4, 0.08), (0.33, -0.4, 0.8), 0.13).painted("#905c30")
    return join([*slats, *posts, brace, box(0.7, 0.7, 0.8).moved(z=0.4).painted("#382418")]).turned(12)


def _bin() -> Mesh:
    body = spun(COLOURS[Kind.BIN], (0, 0), (0.3, 0), (0.37, 0.8))
    lid = spun("#607888", (0.37, 0.76), (0.41, 0.76), (0.41, 0.84), (0.15, 0.93), (0, 0.93))
    ribs = [beam((0.31, 0, 0.1), (0.36, 0, 0.68), 0.05).turned(36 * turn).painted("#607888") for turn in range(10)]
    return join([body, lid, *ribs, box(0.22, 0.05, 0.06).moved(z=0.97).painted("#303848")])


def _table() -> Mesh:
    foot = spun("#e0a840", (0, 0), (0.3, 0), (0.05, 0.1), (0.05, 0.7))
    cloth = spun(COLOURS[Kind.TABLE], (0, 0.6), (0.53, 0.6), (0.5, 0.8), (0, 0.8))
    bottle = spun("#30a060", (0.06, 0.8), (0.06, 1), (0.02, 1.06), (0.02, 1.15), (0, 1.15), glow=0.3)
    return join([foot, cloth, bottle.moved(0.15)])


def _drum() -> Mesh:
    body = spun(COLOURS[Kind.DRUM], (0, 0), (0.36, 0), (0.36, 0.95), (0.33, 0.95), (0.33, 0.91), (0, 0.91))
    hoops = [spun("#802020", (0.36, z - 0.03), (0.385, z), (0.36, z + 0.03)) for z in (0.04, 0.26, 0.72, 0.92)]
    sign = box(0.25, 0.03, 0.25).turned(roll=45).moved(0, -0.36, 0.49).painted("#ffd030", 0.6)
    mark = [box(0.04, 0.02, high).moved(0, -0.38, z).painted("#201818") for z, high in ((0.53, 0.13), (0.42, 0.04))]
    return join([body, *hoops, sign, *mark])


def _rocket() -> Mesh:
    body = lathe([(0, -0.3), (0.11, -0.3), (0.05, -0.15), (0.05, 0)], 8).painted("#607048")
    return join([body, lathe([(0.05, 0), (0.11, 0.08), (0.1, 0.2), (0, 0.36)], 8).painted("#e04030", 0.3)]).turned(-90)
