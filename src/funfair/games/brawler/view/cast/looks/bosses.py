"""The three bosses."""

from funfair.art.mesh import join
from funfair.art.rigs import costume
from funfair.art.rigs.body import on_trunk
from funfair.art.rigs.build import Build
from funfair.art.rigs.costume import ball, coloured, glowing, spike, strand
from funfair.art.rigs.figure import Bound
from funfair.art.rigs.head import on_head, scalp
from funfair.art.rigs.tubes import worn
from funfair.art.shapes import cylinder, plate, ring
from funfair.art.skins.faces import Face
from funfair.art.skins.outfits import Outfit
from funfair.games.brawler.view.cast.looks.look import Look


def _velour(build: Build) -> list[Bound]:
    quiff = join(
        [
            ball((0, 0.1, 0.2), (0.125, 0.2, 0.09), 10).turned(pitch=8),
            ball((0.135, 0.05, -0.04), (0.018, 0.03, 0.08), 6).mirrored(),
        ]
    )
    medal = glowing(ball((0, 0.175, 0.38), (0.045, 0.014, 0.045)), "trim", 0.6)
    hair = join([scalp(0.11, 0.02, -0.1, 0.028), coloured(quiff, "hair"), costume.shades()])
    return [
        on_head(build, hair),
        on_trunk(build, medal),
        costume.collar(build, "hat", 0.15, 0.1),
        costume.skirt(build, 0.13, 0.04),
    ]


def _nine(build: Build) -> list[Bound]:
    tank = glowing(cylinder(0.14, 0.46, 10).turned(pitch=90), "trim", 1.6)
    hoops = coloured(join(cylinder(0.165, 0.07, 10).turned(pitch=90).moved(z=z) for z in (-0.24, 0, 0.24)), "belt")
    pipe = glowing(
        strand([(-0.08, -0.36, 0.78), (0.05, -0.28, 0.92), (0.25, -0.12, 0.85), (0.34, -0.04, 0.68)], (0.028,) * 4),
        "trim",
        1,
    )
    hump = coloured(ball((0.14, -0.14, 0.52), (0.25, 0.18, 0.17), 10), "head")
    shoulder = join(
        [
            coloured(ball((0.03, 0, -0.08), (0.19, 0.17, 0.2), 10), "head"),
            coloured(join(spike((0.1, -0.05, z), (0.3, -0.2, 2.6 * z), 0.055) for z in (-0.12, -0.01, 0.1)), "hat"),
        ]
    )
    club = join(
        [
            coloured(ball((0, 0, -0.24), (0.19, 0.19, 0.25), 10), "head"),
            coloured(join(spike((0.12, -0.04, z), (0.34, -0.14, z + 0.12), 0.05) for z in (-0.15, -0.3)), "hat"),
        ]
    )
    shackle = coloured(ring(0.125, 0.05, 0.1, 10).turned(pitch=90).moved(z=-0.32), "belt")
    face = join(
        [
            glowing(
                join([ball((0.06, 0.138, 0.005), (0.042, 0.022, 0.036), 6), ball((-0.06, 0.138, 0), 0.02, 6)]),
                "trim",
                4,
            ),
            coloured(spike((0.085, 0.14, -0.14), (0.11, 0.2, 0.0), 0.026).mirrored(), "hat"),
        ]
    )
    back = join([join([tank, hoops]).turned(roll=-10).moved(-0.06, -0.36, 0.52), pipe, hump])
    return [
        on_head(build, face),
        on_trunk(build, back),
        worn(build, "right_arm", shoulder),
        worn(build, "right_forearm", club),
        worn(build, "left_forearm", shackle),
        costume.belt(build, 0.035),
    ]


def _crake(build: Build) -> list[Bound]:
    horn = strand(
        [(0.08, 0.05, 0.12), (0.19, 0.02, 0.25), (0.23, -0.08, 0.4), (0.17, 0, 0.58)], (0.06, 0.052, 0.035, 0)
    )
    ear = coloured(spike((0.13, -0.01, -0.01), (0.26, -0.12, 0.08), 0.04), "head")
    eye = glowing(ball((0.06, 0.138, 0), (0.036, 0.018, 0.018), 6), "trim", 5)
    chin = coloured(spike((0, 0.09, -0.15), (0, 0.17, -0.32), 0.04), "hair")
    root, tips = (0.0, 0.0), [(0.62, -0.28), (0.8, 0.12), (0.72, 0.52), (0.3, 0.62)]
    webs = join(plate([root, tips[at], tips[at + 1]], 0.012) for at in range(3))
    fingers = join(spike((0, 0, 0), (x * 1.18, y * 1.18, 0), 0.028, 4) for x, y in tips)
    wing = (
        join([coloured(webs, "hair"), coloured(fingers, "hat")])
        .scaled(0.8)
        .turned(heading=-48, pitch=90)
        .moved(0.08, -0.12, 0.18)
    )
    head = join([join([coloured(horn, "hat"), ear, eye]).mirrored(), chin, scalp(0.13, 0.05, -0.12, 0.012)])
    return [
        on_head(build, head),
        worn(build, "chest", wing.mirrored()),
        costume.collar(build, "skirt", 0.14, 0.09),
        costume.skirt(build, 0.42, 0.08, ragged=True),
        *costume.claws(build, 0.24),
    ]


LOOKS = {
    "velour": Look(
        Build(
            jaw=1.15, shoulders=1.1, belly=0.85, hips=0.88, legs=1.14, thighs=0.88, calves=0.95, feet=1.1, trousers=1.7
        ),
        {
            "White suit": Outfit(
                skin="#d0905c",
                hair="#1c1620",
                top="#f8f4f0",
                legs="#f4f0ec",
                shoes="#d8a828",
                hat="#c01870",
                belt="#481848",
                trim="#f0c030",
                cut="jacket",
                sleeves=1,
                piping=True,
                face=Face(mouth="grin", whiskers="moustache", frown=0.3),
            )
        },
        _velour,
    ),
    "nine": Look(
        Build(
            head=0.86,
            jaw=1.5,
            neck=1.9,
            shoulders=1.6,
            chest=1.65,
            belly=1.4,
            hips=1.2,
            arms=1.3,
            biceps=1.45,
            forearms=1.55,
            hands=1.75,
            legs=0.8,
            thighs=1.3,
            calves=1.3,
            feet=1.3,
        ),
        {
            "Volunteer": Outfit(
                skin="#9a7c9c",
                hair="#403048",
                legs="#c86828",
                top="#c86828",
                trim="#90f040",
                hat="#e0d8c0",
                belt="#484c54",
                cut="bare",
                pattern="veins",
                sleeves=0,
                trousers=0.62,
                face=Face("blank", "#d8ff60", mouth="fangs", frown=1.4, brows=1.5, scar=True),
            )
        },
        _nine,
        lopsided=True,
    ),
    "crake": Look(
        Build(
            head=0.82,
            jaw=0.85,
            neck=0.8,
            shoulders=1.08,
            chest=1,
            belly=0.62,
            hips=0.72,
            arms=1.35,
            biceps=0.72,
            forearms=0.8,
            hands=1.25,
            legs=1.2,
            thighs=0.72,
            calves=0.68,
            feet=1.15,
            sleeves=0.3,
        ),
        {
            "Dinner jacket": Outfit(
                skin="#a8b0c4",
                hair="#701828",
                top="#262030",
                under="#e8e0d8",
                legs="#221c2c",
                trim="#ff4828",
                hat="#e0c890",
                belt="#901828",
                cut="jacket",
                pattern="pinstripe",
                sleeves=0.7,
                trousers=0.8,
                face=Face("blank", "#ff6030", mouth="fangs", frown=1.5, mask="#484058"),
            )
        },
        _crake,
    ),
}
