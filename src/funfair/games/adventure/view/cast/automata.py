"""The sentinel and the Keeper: stone and brass on a person's skeleton."""

from funfair.art.mesh import Mesh, join
from funfair.art.rigs.build import BONES, Build
from funfair.art.rigs.costume import ball, on_both
from funfair.art.rigs.figure import Bound, Figure
from funfair.art.rigs.gait import Gait, cycle
from funfair.art.rigs.keys import STANDING, Pose
from funfair.art.rigs.tubes import worn
from funfair.art.shapes import box, cylinder, ring
from funfair.base.arrays import Floats
from funfair.games.adventure.view.cast.timing import attack, breathing, clips, played
from funfair.games.adventure.view.forms import BRASS, CHALK, IRON, around, block, drum, hoop, mottled, topped, turned_up

_TRUDGE = Gait(stride=1.7, contact=0.6, lift=0.16, bounce=0.035, swing=0.15, twist=8, sway=7)
_PLANTED = STANDING.but(hips=(0, 0, -0.1), chest=(0, -6, 0), foot=(0.3, 0, 0), knee=18, hand=(0.3, 0.2, -0.8), elbow=35)
_STEPPED = _PLANTED.but(hips=(0, 0.2, -0.26), left_foot=(0.3, 0.5, 0), right_foot=(0.3, -0.3, 0))
_OVERHEAD = _PLANTED.but(hips=(0, -0.1, 0), pelvis=(0, 8, 0), chest=(0, 16, 0), right_hand=(0.05, -0.2, 0.95))
_DRIVEN = _STEPPED.but(hips=(0, 0.25, -0.42), pelvis=(10, -35, 0), chest=(10, -20, 0), right_hand=(-0.2, 0.8, -0.6))
_AMBER = "#ffab2e"


def _limbs(build: Build, stone: str, metal: str) -> list[Bound]:
    upper, lower = 0.3 * build.arms, 0.38 * build.legs

    def length(width: float, top: float, foot: float, colour: str) -> Mesh:
        return mottled(block(width, width, top - foot, 0.2 * width).moved(z=foot).painted(colour), 0.1)

    joint = ball((0, 0, 0), 0.085, 6).painted(IRON)
    pauldron = mottled(turned_up([(0, -0.04), (0.19, -0.04), (0.17, 0.08), (0.08, 0.16), (0, 0.17)], 7).painted(metal))
    return [
        *on_both(build, "arm", join([pauldron.turned(roll=22).moved(x=0.03), length(0.14, 0, -upper, stone)])),
        *on_both(
            build, "forearm", join([joint, length(0.21, -0.05, -upper, stone), length(0.235, -0.24, -0.3, metal)])
        ),
        *on_both(build, "hand", length(0.25, 0, -0.24, stone)),
        *on_both(build, "thigh", join([joint, length(0.17, 0, -lower, stone)])),
        *on_both(build, "shin", join([joint, length(0.22, -0.04, -lower, stone), length(0.24, -0.03, -0.09, metal)])),
        *on_both(build, "foot", block(0.25, 0.38, 0.14, 0.04).moved(0, 0.06, -0.09).painted(metal)),
        worn(build, "hips", join([length(0.34, 0.1, -0.1, metal), drum(0.13, 0.3).painted(IRON)])),
    ]


def _figure(build: Build, parts: list[Bound], stance: Pose, attacks: dict[str, Floats]) -> Figure:
    reeling = stance.plus(hips=(0, -0.1, 0), chest=(12, 18, 0), head=(10, 15, 0))
    slumped = _PLANTED.but(
        hips=(0, 0, -0.55),
        pelvis=(0, -18, 0),
        chest=(0, -22, 0),
        head=(0, -30, 8),
        toe=-40,
        foot=(0.25, -0.35, 0),
        hand=(0.25, 0.3, -0.85),
    )
    rows = {
        "idle": breathing(stance),
        "walk": cycle(stance.but(foot=(0.22, 0, 0)), _TRUDGE),
        "hurt": played((0, reeling), (1, stance)),
        "faint": played((0, reeling), (0.5, slumped, "in"), (1, slumped)),
    }
    return Figure(Bound.together(parts), build.skeleton, clips(build, rows | attacks), {"head": BONES["head"]})


def sentinel() -> Figure:
    build, stone, bronze = Build(2.4, head=0.75, shoulders=1.55, hips=1.4, arms=1.2, legs=0.85), "#b98a56", "#4a4256"
    chest = topped(
        mottled(turned_up([(0, -0.1), (0.2, -0.1), (0.36, 0.2), (0.28, 0.33), (0, 0.35)], 6).painted(stone)), "#b8482a"
    )
    rune = ring(0.07, 0.03, 0.02, 4).moved(0, 0.235, 0.14).painted(_AMBER, 3)
    head = join(
        [
            block(0.26, 0.26, 0.26, 0.06).painted(stone),
            box(0.22, 0.04, 0.1).moved(0, 0.12, 0.13).painted(IRON),
            ball((0, 0.135, 0.13), 0.05).painted(_AMBER, 5),
            block(0.05, 0.3, 0.12, 0.015).moved(z=0.24).painted(bronze),
        ]
    )
    slab = join(
        [
            box(0.62, 0.09, 0.95, 0.04).painted(bronze),
            box(0.5, 0.12, 0.82, 0.04).painted("#d2a868"),
            ring(0.15, 0.04, 0.14, 12).painted(_AMBER, 2),
        ]
    )
    parts = [
        *_limbs(build, stone, bronze),
        worn(build, "chest", join([chest.scaled(1, 0.8, 1), rune])),
        worn(build, "head", head),
        worn(build, "left_grip", slab.moved(y=0.16)),
    ]
    guard = _PLANTED.but(left_hand=(-0.3, 0.5, -0.45))
    aside = {"left_hand": (0.55, -0.1, -0.6), "left_aim": (85, 0, 0)}
    back = _PLANTED.but(pelvis=(-25, 0, 0), chest=(-40, 4, 0), right_hand=(0.85, -0.45, 0.1), **aside)
    out = _STEPPED.but(chest=(10, -10, 0), right_hand=(0.35, 0.93, -0.25), **aside)
    across = out.but(pelvis=(20, -8, 0), chest=(35, -10, 0), right_hand=(-0.6, 0.75, -0.25))
    slam = attack(guard, _OVERHEAD.but(**aside), _DRIVEN.but(**aside), _DRIVEN.but(**aside))
    return _figure(build, parts, guard, {"swipe": attack(guard, back, out, across), "slam": slam})


def keeper() -> Figure:
    build = Build(4.5, head=1.3, shoulders=1.6, hips=1.35, arms=1.4, legs=0.95)
    tower = join(
        [
            turned_up([(0, -0.14), (0.2, -0.14), (0.26, 0)], 10).painted(CHALK),
            turned_up([(0.26, 0), (0.31, 0.12)], 10).painted("#274a9a"),
            turned_up([(0.31, 0.12), (0.35, 0.24), (0.24, 0.33), (0, 0.33)], 10).painted(CHALK),
        ]
    )
    slot = join([cylinder(0.1, 0.06, 10).painted(BRASS), box(0.13, 0.07, 0.025).painted("#ffe9a8", 4)]).moved(
        0, 0.28, 0.17
    )
    lamp = join(
        [
            drum(0.2, 0.05).painted(BRASS),
            drum(0.135, 0.24).moved(z=0.05).painted("#ffe08a", 2.6),
            around(block(0.025, 0.025, 0.25).moved(0.15, 0, 0.05), 6).painted(IRON),
            ball((0.055, 0.125, 0.18), (0.025, 0.02, 0.045), 6).mirrored().painted("#2a1c30"),
            turned_up([(0, 0.29), (0.22, 0.29), (0.09, 0.41), (0.02, 0.45), (0, 0.58)]).painted("#274a9a"),
            hoop(0.24, 0.015, 0.015).moved(z=0.1).painted(BRASS),
        ]
    )
    parts = [
        *_limbs(build, CHALK, BRASS),
        worn(build, "chest", join([tower.scaled(1, 0.85, 1), slot])),
        worn(build, "head", lamp),
    ]
    low = _PLANTED.but(
        hips=(0, 0, -0.5),
        pelvis=(0, -28, 0),
        chest=(0, -12, 18),
        foot=(0.42, 0, 0),
        right_hand=(0.45, 0.68, -0.6),
        left_hand=(0.6, -0.4, 0),
    )
    coiled, turned = low.but(tumble=(-70, 0, 0), right_hand=(0.9, -0.2, -0.1)), (360, 0, 0)
    spread = _PLANTED.but(chest=(0, 18, 0), head=(0, 22, 0), hand=(0.85, -0.15, 0.5))
    glaring = _STEPPED.but(chest=(0, -18, 0), head=(0, -18, 0), hand=(0.55, -0.6, -0.4))
    return _figure(
        build,
        parts,
        _PLANTED,
        {
            "sweep": attack(_PLANTED, coiled, low, low.but(tumble=turned), _PLANTED.but(tumble=turned)),
            "hammer": attack(_PLANTED, _OVERHEAD, _DRIVEN, _DRIVEN),
            "volley": attack(_PLANTED, spread, glaring, glaring),
        },
    )
