"""The people who live on the island."""

from collections.abc import Callable

from funfair.art.mesh import join
from funfair.art.rigs import costume
from funfair.art.rigs.body import humanoid, on_trunk
from funfair.art.rigs.build import Build
from funfair.art.rigs.costume import ball, coloured, spike, strand
from funfair.art.rigs.figure import Bound, Figure
from funfair.art.rigs.head import on_head, scalp
from funfair.art.rigs.keys import STANDING, Pose
from funfair.art.shapes import cylinder
from funfair.art.skins.faces import Face
from funfair.art.skins.files import generated_skin
from funfair.art.skins.outfits import Outfit
from funfair.games.adventure.view.cast.timing import breathing, clips, played
from funfair.games.adventure.view.cast.wren import dyed
from funfair.games.adventure.view.forms import BRASS, drum, hoop

_AKIMBO = STANDING.but(hand=(0.08, 0.08, -0.62), elbow=70, chest=(0, 4, 0), foot=(0.2, 0, 0), knee=18)
_CLASPED = STANDING.but(hand=(-0.25, 0.45, -0.5), elbow=25, head=(0, -5, 5), open=0.5)


def _person(build: Build, outfit: Outfit, stance: Pose, extras: list[Bound]) -> Figure:
    telling = stance.but(right_hand=(0.3, 0.6, -0.3), right_open=1, right_elbow=20, head=(-5, 4, -4))
    stressing = telling.plus(right_hand=(0.25, -0.05, 0.2), head=(10, -9, 6), chest=(-6, 0, 0))
    waving = stance.but(right_hand=(0.3, 0.25, 0.75), right_open=1, right_elbow=50, chest=(0, 4, -5))
    rows = {
        "idle": breathing(stance),
        "talk": played((0, telling), (0.4, stressing), (1, telling)),
        "wave": played((0, waving), (0.5, waving.plus(right_hand=(0.35, 0, -0.12))), (1, waving)),
    }
    return humanoid(build, [generated_skin("islander", outfit).pixels], clips(build, rows), extras)


def _mechanic() -> Figure:
    build = Build(1.62, head=1.22, jaw=0.9, shoulders=0.88, belly=1.15, hips=1.1, legs=0.92, trousers=0.6)
    outfit = Outfit(
        skin="#b9805c",
        hair="#d5d2dc",
        top="#3572c4",
        under="#f2dcae",
        legs="#3572c4",
        shoes="#40302a",
        gloves="#d9a441",
        hat="#ffffff",
        cut="jacket",
        sleeves=0.5,
        boots=0.2,
        face=Face("narrow", frown=0.3, mouth="smirk"),
    )
    lens = join([dyed(cylinder(0.052, 0.06, 8), BRASS), dyed(cylinder(0.038, 0.07, 8), "#8fe8ff", 0.8)])
    goggles = join([lens.turned(pitch=25).moved(0.06, 0.14, 0.135).mirrored(), costume.headband("belt", 0.115, False)])
    hair = join([scalp(0.12, 0.02, -0.08), coloured(ball((0, -0.11, 0.21), 0.095), "hair"), goggles])
    return _person(build, outfit, _AKIMBO, [on_head(build, hair), costume.belt(build, 0.04)])


def _cook() -> Figure:
    build = Build(
        2.1,
        head=1.08,
        jaw=1.2,
        neck=1.4,
        shoulders=1.25,
        chest=1.3,
        belly=1.75,
        hips=1.3,
        biceps=1.35,
        forearms=1.35,
        hands=1.15,
        legs=0.85,
        thighs=1.25,
        calves=1.2,
    )
    outfit = Outfit(
        skin="#7d4e34",
        hair="#231a1c",
        top="#f6ecd8",
        legs="#8a3b32",
        shoes="#40302a",
        trim="#d9483b",
        belt="#d9483b",
        hat="#ffffff",
        cut="tunic",
        face=Face(frown=-0.5, mouth="grin", whiskers="beard"),
    )
    toque = dyed(join([drum(0.14, 0.14).moved(z=0.1), ball((0, 0, 0.29), (0.2, 0.2, 0.1), 10)]), "#fffaf0")
    beard = coloured(ball((0, 0.08, -0.21), (0.13, 0.1, 0.08)), "hair")
    return _person(build, outfit, _CLASPED, [on_head(build, join([toque, beard])), costume.skirt(build, 0.36)])


def _boy() -> Figure:
    build = Build(
        1.2,
        head=1.6,
        jaw=0.8,
        neck=0.8,
        shoulders=0.78,
        belly=0.95,
        hips=0.88,
        arms=0.85,
        biceps=0.8,
        forearms=0.8,
        hands=0.8,
        legs=0.8,
        thighs=0.85,
        feet=1.1,
    )
    outfit = Outfit(
        skin="#f0bf98",
        hair="#b5541f",
        top="#58b84a",
        legs="#8a6238",
        trim="#fff0b0",
        hat="#ffffff",
        pattern="hoops",
        trousers=0.55,
        face=Face(frown=-0.7, brows=0.6, mouth="grin"),
    )
    helmet = join(
        [
            dyed(scalp(0.085, -0.11, -0.13, 0.06), "#f2f0ea"),
            dyed(ball((0, 0.02, 0.2), (0.035, 0.19, 0.07)), "#e23a3a"),
            dyed(ball((0.2, 0, -0.02), (0.04, 0.07, 0.07)).mirrored(), "#e23a3a"),
            dyed(ball((0, 0.15, 0.15), (0.14, 0.06, 0.05)), "#ffb62e", 0.5),
        ]
    )
    return _person(build, outfit, _AKIMBO, [on_head(build, helmet.turned(roll=7))])


def _scholar() -> Figure:
    build = Build(
        2.25,
        head=1.05,
        jaw=0.7,
        neck=0.7,
        shoulders=0.72,
        chest=0.8,
        belly=0.72,
        hips=0.75,
        arms=1.15,
        biceps=0.7,
        forearms=0.7,
        hands=0.9,
        legs=1.3,
        thighs=0.7,
        calves=0.7,
        sleeves=1.6,
    )
    outfit = Outfit(
        skin="#cdb8f0",
        hair="#f4ecff",
        top="#40307e",
        legs="#40307e",
        trim="#ffd27a",
        hat="#ffffff",
        cut="wrap",
        sleeves=1,
        piping=True,
        face=Face("blank", "#241448", frown=-0.4, brows=0.5),
    )
    stalk = strand([(0.05, 0.08, 0.14), (0.1, 0.14, 0.32), (0.22, 0.1, 0.46)], (0.014, 0.014, 0.008))
    plume = ball((0, 0, 0), (0.13, 0.015, 0.05)).turned(roll=-35).moved(0.24, 0.1, 0.47)
    feelers = join([dyed(stalk, "#f4ecff"), dyed(plume, "#ffd9a0", 1.2)]).mirrored()
    ruff = dyed(
        join([hoop(0.12, 0.12, 0.1, 9).moved(z=0.6), spike((0.05, -0.12, 0.55), (0.2, -0.26, -0.35), 0.13).mirrored()]),
        "#e6d8fa",
    )
    extras = [
        on_head(build, join([scalp(0.13, 0.02, -0.1), feelers])),
        on_trunk(build, ruff),
        costume.skirt(build, 0.85, 0.1),
    ]
    return _person(build, outfit, _CLASPED, extras)


ISLANDERS: dict[str, Callable[[], Figure]] = {"odile": _mechanic, "hob": _cook, "tuck": _boy, "ilo": _scholar}
