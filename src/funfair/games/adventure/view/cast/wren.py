"""Wren, her staffs and her drone."""

from funfair.art.mesh import Mesh, join
from funfair.art.rigs import costume
from funfair.art.rigs.body import humanoid, on_trunk
from funfair.art.rigs.build import Build
from funfair.art.rigs.costume import ball, coloured, spike, strand
from funfair.art.rigs.figure import Bound, Figure
from funfair.art.rigs.gait import Gait, cycle
from funfair.art.rigs.head import on_head, scalp
from funfair.art.rigs.keys import STANDING
from funfair.art.rigs.tubes import worn
from funfair.art.shapes import beam, box, cylinder, ring
from funfair.art.skins.faces import Face
from funfair.art.skins.files import generated_skin
from funfair.art.skins.outfits import Outfit
from funfair.base.arrays import Floats
from funfair.games.adventure.view.cast.timing import attack, breathing, clips, played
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
_RUN = Gait(stride=4.7, contact=0.24, lift=0.55, bounce=0.055, swing=0.45, twist=13, sway=2)
_WALK = Gait(stride=_RUN.stride / 2, contact=0.48, lift=0.2, bounce=0.03, swing=0.3)
STRIDES = {"walk": _WALK.stride * BUILD.leg, "run": _RUN.stride * BUILD.leg}  # metres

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
_READY = STANDING.but(
    hips=(0, 0, -0.04),
    pelvis=(-12, 0, 0),
    chest=(6, 2, 0),
    left_foot=(0.17, 0.12, 0),
    right_foot=(0.2, -0.1, 0),
    right_knee=22,
    left_hand=(0.25, 0.05, -0.88),
    left_open=0.4,
    right_hand=(0.4, 0.42, -0.45),
    right_aim=(0, -4, 5),
)
_LUNGE = _READY.but(
    hips=(0, 0.2, -0.22),
    pelvis=(0, -12, 0),
    left_foot=(0.16, 0.6, 0),
    right_foot=(0.2, -0.4, 0),
    right_toe=-25,
    left_hand=(0.6, -0.4, -0.3),
    left_open=0.8,
)


def dyed(mesh: Mesh, colour: str, glow: float = 0.0) -> Mesh:
    """For an outfit whose hat is white."""
    return coloured(mesh.painted(colour, glow), "hat")


def wren() -> Figure:
    skin = generated_skin("wren", _OUTFIT).pixels
    return humanoid(BUILD, [skin], clips(BUILD, _moving() | _fighting()), _clothes())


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
        beam(*ends, 0.05)
        for ends in (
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


def _moving() -> dict[str, Floats]:
    trailing = STANDING.but(right_aim=(12, 100, 0), foot=(0.12, 0, 0), knee=4)
    sprint = trailing.but(
        hips=(0, 0.08, -0.11),
        pelvis=(0, -17, 0),
        chest=(0, -4, 0),
        head=(0, -2, 0),
        elbow=14,
        left_hand=(0.1, 0.12, -0.55),
        right_hand=(0.35, -0.15, -0.66),
        foot=(0.11, -0.05, 0),
    )
    rising = sprint.but(
        hips=(0, 0, 0),
        pelvis=(0, -4, 0),
        left_foot=(0.12, 0.32, 0.52),
        right_foot=(0.13, -0.25, 0.05),
        toe=-45,
        left_hand=(0.3, 0.5, 0.45),
        right_hand=(0.5, -0.4, -0.5),
        left_open=0.6,
    )
    tucked = rising.but(
        pelvis=(0, -14, 0), right_foot=(0.15, -0.2, 0.42), left_hand=(0.75, 0.2, 0), right_hand=(0.75, -0.2, -0.2)
    )
    falling = tucked.but(
        pelvis=(0, 2, 0),
        left_foot=(0.17, 0.2, 0.1),
        right_foot=(0.17, -0.16, 0.2),
        toe=-25,
        hand=(0.75, 0, 0.4),
        left_open=1,
        head=(0, -16, 0),
    )
    darting = sprint.but(
        hips=(0, 0.2, -0.28),
        pelvis=(0, -48, 0),
        hand=(0.35, -0.85, -0.1),
        left_foot=(0.1, 0.3, 0.3),
        right_foot=(0.1, -0.75, 0.3),
        toe=-45,
        right_aim=(8, 85, 0),
    )
    squashed = _READY.plus(hips=(0, 0, -0.3), pelvis=(0, -20, 0), hand=(0.15, 0.1, 0.1))
    reaching = _READY.but(hips=(0, 0.08, -0.14), pelvis=(-15, -18, 0), left_hand=(0, 0.9, -0.2), left_open=1)
    talking = _READY.but(left_hand=(0.3, 0.55, -0.4), left_open=1, head=(4, 4, 4))
    return {
        "idle": breathing(_READY),
        "walk": cycle(trailing.but(hips=(0, 0, -0.05), hand=(0.22, 0.05, -0.82)), _WALK),
        "run": cycle(sprint, _RUN),
        "jump": played((0, rising), (0.5, tucked), (1, falling)),
        "dash": played((0, darting), (1, darting.plus(pelvis=(0, 10, 0)))),
        "land": played((0, squashed), (1, _READY)),
        "interact": played((0, _READY), (0.35, reaching, "out"), (1, _READY)),
        "talk": played((0, talking), (0.5, talking.plus(left_hand=(0.15, 0, 0.12), head=(-8, -6, 0))), (1, talking)),
    }


def _fighting() -> dict[str, Floats]:
    right = _LUNGE.but(chest=(-50, 0, 0), right_hand=(0.8, -0.3, 0.05), right_aim=(-125, -70, 0))
    ahead_right = _LUNGE.but(chest=(-5, -4, 0), right_hand=(0.45, 0.85, -0.15), right_aim=(-40, -88, 0))
    ahead_left = _LUNGE.but(chest=(35, -4, 0), right_hand=(-0.35, 0.88, -0.15), right_aim=(40, -88, 0))
    left = _LUNGE.but(chest=(60, -4, 0), right_hand=(-0.75, 0.45, -0.1), right_aim=(115, -80, 0))
    wide = _READY.but(
        hips=(0, 0, -0.18),
        foot=(0.3, 0, 0),
        right_hand=(0.5, 0.82, -0.15),
        right_aim=(-25, -90, 0),
        left_hand=(0.9, -0.2, 0),
        left_open=1,
    )
    raised = _READY.but(
        pelvis=(0, 12, 0), hand=(-0.1, 0.15, 0.9), right_aim=(0, 45, 0), foot=(0.15, -0.15, 0.45), toe=-40
    )
    driven = _READY.but(
        hips=(0, 0.05, -0.4),
        pelvis=(0, -30, 0),
        hand=(-0.2, 0.7, -0.45),
        right_aim=(0, -118, 0),
        left_foot=(0.25, 0.3, 0),
        right_foot=(0.25, -0.3, 0),
    )
    struck = _READY.but(
        hips=(0, -0.15, -0.14),
        pelvis=(0, 12, 0),
        chest=(10, 18, 0),
        head=(10, 25, 8),
        left_open=1,
        hand=(0.5, 0.55, 0),
        right_aim=(0, 30, 30),
        left_toe=25,
    )
    kneeling = _READY.but(
        hips=(0, 0, -0.55),
        pelvis=(0, -25, 0),
        chest=(0, -20, 0),
        head=(0, -40, 0),
        toe=-45,
        foot=(0.16, -0.4, 0),
        hand=(0.2, 0.3, -0.85),
        right_aim=(0, -60, 0),
    )
    lying = STANDING.but(
        tumble=(0, -86, 0), shift=(0, 0.4, -0.9), head=(60, 0, 0), hand=(0.6, 0.1, 0.4), toe=-50, open=0.6
    )
    turned = (360, 0, 0)
    return {
        "strike": attack(_READY, right, ahead_right, ahead_left.toward(left, 0.5)),
        "backhand": attack(left, left.plus(chest=(10, 0, 0)), ahead_left, ahead_right.toward(right, 0.5), _READY),
        "whirl": attack(_READY, right, wide, wide.but(tumble=turned), _READY.but(tumble=turned)),
        "plunge": attack(raised, raised.plus(pelvis=(0, 8, 0)), driven, driven.plus(hips=(0, 0, -0.05)), _READY),
        "hurt": played((0, struck), (0.4, struck.plus(chest=(0, 6, 0))), (1, _READY)),
        "faint": played((0, struck), (0.3, kneeling), (0.42, kneeling), (0.62, lying, "in"), (1, lying)),
    }
