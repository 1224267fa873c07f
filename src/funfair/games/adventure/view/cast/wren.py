"""Wren, her staffs and her drone."""

from funfair.art.mesh import Mesh, join
from funfair.art.rigs import costume
from funfair.art.rigs.body import humanoid, on_trunk
from funfair.art.rigs.build import Build
from funfair.art.rigs.costume import ball, coloured, spike, strand
from funfair.art.rigs.figure import Bound, Figure
from funfair.art.rigs.head import on_head, scalp
from funfair.art.rigs.tubes import worn
from funfair.art.shapes import beam, box, cylinder, ring
from funfair.art.skins.faces import Face
from funfair.art.skins.files import generated_skin
from funfair.art.skins.outfits import Outfit
from funfair.games.adventure.view.cast.timing import clips
from funfair.games.adventure.view.cast.wren_motion import RUN, WALK, fighting, moving
from funfair.games.adventure.view.forms import BRASS, CHARGE, IRON, crystal, drum, hoop

BUILD = Build(
    1.7,
    head=1.3,
    jaw=0.8,
    neck=0.8,
    shoulders=0.82,
    chest=0.9,
    belly=0.88,
    hips=0.92,
    arms=0.95,
    biceps=0.82,
    forearms=0.9,
    hands=0.85,
    legs=1.08,
    thighs=0.9,
    feet=1.12,
    sleeves=0.3,
)
SCARF, STAFF_TIP = "#19c2b4", (0.0, 0.0, 1.2)
STRIDES = {"walk": WALK.stride * BUILD.leg, "run": RUN.stride * BUILD.leg}  # metres

_OUTFIT = Outfit(
    skin="#d99a6c",
    hair="#3a1f22",
    top="#ff7a1f",
    under="#fff0d4",
    legs="#2c3563",
    shoes="#7a4526",
    gloves="#7a4526",
    belt="#4a2a1c",
    trim="#ffe9b8",
    hat="#ffffff",
    cut="jacket",
    sleeves=0.9,
    boots=0.4,
    piping=True,
    face=Face("lashes", "#1f7a70", frown=-0.1, brows=0.6, mouth="smirk"),
)


def dyed(mesh: Mesh, colour: str, glow: float = 0.0) -> Mesh:
    """For an outfit whose hat is white."""
    return coloured(mesh.painted(colour, glow), "hat")


def wren() -> Figure:
    skin = generated_skin("wren", _OUTFIT).pixels
    return humanoid(BUILD, [skin], clips(BUILD, moving() | fighting()), _clothes())


def staff(*, prism: bool = False) -> Mesh:
    pole = drum(0.028, 1.85, 6).moved(z=-0.8).painted("#6a3f26")
    bands = join(drum(0.042, 0.09, 6).moved(z=z) for z in (-0.82, -0.16, 0.12, 0.92)).painted(BRASS, 0.3)
    crook = ring(0.14, 0.04, 0.05, 10).turned(90).moved(z=1.14).painted(BRASS, 0.3)
    gem = crystal(0.09, 0.5, "#ff4fd0", "#bff0ff", 2.5).moved(z=1) if prism else None
    return join([pole, bands, crook, gem or ball(STAFF_TIP, 0.06, 6).moved(z=-0.06).painted("#ffd27a", 3)])


def stamp() -> Mesh:
    body = join([ball((0, 0, 0), (0.12, 0.12, 0.11), 10), drum(0.025, 0.09, 6).moved(z=0.09)]).painted("#e23a3a")
    eye = join([cylinder(0.065, 0.05, 10).moved(y=0.1).painted(IRON), ball((0, 0.12, 0), 0.04).painted("#fff2b8", 3)])
    pad = box(0.16, 0.12, 0.035, 0.01).moved(z=-0.125).painted(BRASS)
    return join([body, eye, pad, hoop(0.13, 0.035, 0.008, 10).moved(z=0.19).painted("#fff0d4", 0.4)])


def _clothes() -> list[Bound]:
    bob = join(
        [
            ball((0.11, -0.05, -0.04), (0.075, 0.12, 0.115)).mirrored(),
            ball((0, -0.11, -0.04), (0.13, 0.09, 0.12)),
            spike((0.03, 0.12, 0.12), (0.11, 0.165, 0.03), 0.045),
            strand([(0, -0.16, -0.03), (0, -0.26, -0.03), (0, -0.34, -0.14)], (0.04, 0.06, 0)),
        ]
    )
    cap = join(
        [
            dyed(ball((0, -0.005, 0.155), (0.185, 0.195, 0.085), 12), "#27407e"),
            dyed(hoop(0.152, 0.035, 0.04, 12).scaled(1, 1.06, 1).moved(z=0.112), "#ff7a1f"),
            dyed(ball((0, 0.17, 0.1), (0.125, 0.11, 0.016)), "#1a2244"),
            dyed(ball((0, 0.185, 0.16), (0.04, 0.015, 0.03), 6), BRASS, 0.5),
        ]
    )
    scarf = dyed(join([ball((0, 0, 0.6), (0.15, 0.145, 0.065), 10), ball((0.03, -0.13, 0.58), 0.055)]), SCARF)
    bag = join(
        [
            dyed(box(0.36, 0.15, 0.27, 0.04), "#9a5a2c"),
            dyed(box(0.375, 0.165, 0.13, 0.03).moved(z=0.08), "#c07a3c"),
            dyed(box(0.06, 0.02, 0.08).moved(0, -0.09, 0.01), BRASS, 0.4),
            dyed(box(0.17, 0.015, 0.12).turned(roll=16).moved(0.06, 0.02, 0.17), "#fffaf0"),
        ]
    )
    strap = join(
        beam(start, end, 0.05)
        for start, end in (
            ((0.14, -0.09, 0.58), (-0.14, -0.17, 0.2)),
            ((0.14, 0.11, 0.56), (0, 0.165, 0.38)),
            ((0, 0.165, 0.38), (-0.17, 0.08, 0.14)),
        )
    )
    dial = join(
        [dyed(drum(0.085, 0.09, 8), BRASS, 0.3), dyed(ball((-0.075, 0, 0.045), (0.03, 0.055, 0.055)), CHARGE, 2.5)]
    )
    return [
        on_head(BUILD, join([scalp(0.1, -0.02, -0.1), coloured(bob, "hair"), cap])),
        on_trunk(BUILD, join([scarf, dyed(strap, "#5a341e")])),
        worn(BUILD, "hips", bag.turned(-14, 0, -10).moved(-0.08, -0.2, 0.1)),
        worn(BUILD, "left_forearm", dial.moved(z=-0.27)),
        costume.skirt(BUILD, 0.07, 0.03),
    ]
