"""The Tallymen of the streets. Each has an outline of its own, and duller colours than a fighter."""

from funfair.art.mesh import join
from funfair.art.rigs import costume
from funfair.art.rigs.body import on_trunk
from funfair.art.rigs.build import Build
from funfair.art.rigs.costume import ball, coloured, spike, strand
from funfair.art.rigs.figure import Bound
from funfair.art.rigs.head import on_head, scalp
from funfair.art.shapes import hull
from funfair.art.skins.faces import Face
from funfair.art.skins.outfits import Outfit
from funfair.games.brawler.view.cast.looks.look import Look, recoloured


def _scrapper(build: Build) -> list[Bound]:
    cap = join([scalp(0.085, 0.06, 0.02, 0.022, "hat"), coloured(ball((0, 0.04, 0.155), (0.17, 0.2, 0.06)), "hat")])
    return [
        on_head(build, join([scalp(0.1, 0, -0.08, 0.008), cap, costume.peak(0.1, 0.11)])),
        costume.collar(build, "trim", 0.03),
    ]


def _razor(build: Build) -> list[Bound]:
    crest = [
        ((0, 0.1, 0.12), (0, 0.24, 0.33)),
        ((0, 0.04, 0.15), (0, 0.1, 0.42)),
        ((0, -0.03, 0.15), (0, -0.07, 0.42)),
        ((0, -0.09, 0.12), (0, -0.23, 0.34)),
        ((0, -0.12, 0.05), (0, -0.33, 0.18)),
    ]
    blade = hull([(0.04, 0.008, 0.02), (0.2, 0.008, 0.035), (0.32, 0.002, 0.004)]).turned(pitch=-50).moved(z=-0.06)
    hair = coloured(join(spike(*tuft, 0.065).scaled(0.55, 1, 1) for tuft in crest), "hair")
    return [on_head(build, hair), *costume.on_both(build, "hand", coloured(blade, "hat")), costume.belt(build, 0.02)]


def _slugger(build: Build) -> list[Bound]:
    cap = join([scalp(0.085, 0.055, 0.04, 0.024, "hat"), costume.peak(0.06, 0.16).turned(heading=180)])
    pad = coloured(ball((0.01, 0, 0.035), (0.135, 0.135, 0.085)), "trim")
    return [on_head(build, join([scalp(0.1, -0.02, -0.14, 0.012), cap])), *costume.on_both(build, "arm", pad)]


def _tumbler(build: Build) -> list[Bound]:
    horn = strand(
        [(0.05, 0, 0.13), (0.15, 0.03, 0.29), (0.26, 0.1, 0.3), (0.31, 0.14, 0.19)], (0.075, 0.05, 0.03, 0.008)
    )
    horns = join([coloured(horn, "hat"), coloured(ball((0.31, 0.14, 0.17), 0.035, 6), "trim")])
    ruff = coloured(ball((0, 0, 0.6), (0.19, 0.18, 0.035)), "trim")
    hood = join([scalp(0.1, -0.09, -0.14, 0.012, "hat"), horns, horns.turned(heading=180)])
    return [on_head(build, hood), on_trunk(build, ruff), costume.belt(build, knot=True)]


LOOKS = {
    "scrapper": Look(
        Build(shoulders=0.95, belly=0.95, biceps=0.92, hands=1.1, feet=1.1, trousers=0.3),
        recoloured(
            Outfit(
                top="#8c4a38",
                under="#d8d0b8",
                legs="#48505c",
                shoes="#382820",
                hat="#5c5448",
                trim="#b82828",
                cut="jacket",
                sleeves=0.6,
                face=Face(mouth="snarl", whiskers="stubble"),
            ),
            {"top": "#4c6c48", "skin": "#a06a48", "hat": "#383c40"},
            {"top": "#6c5c88", "skin": "#f0c0a0", "hair": "#a05020"},
        ),
        _scrapper,
    ),
    "razor": Look(
        Build(
            jaw=0.78,
            neck=0.75,
            shoulders=0.8,
            chest=0.88,
            belly=0.74,
            hips=0.92,
            biceps=0.7,
            forearms=0.78,
            hands=0.88,
            legs=1.12,
            thighs=0.85,
            calves=0.82,
            feet=0.9,
        ),
        recoloured(
            Outfit(
                skin="#ecc4ac",
                hair="#f03890",
                top="#282430",
                legs="#702858",
                shoes="#201c24",
                gloves="#201c24",
                boots=0.4,
                hat="#dce4f0",
                trim="#c8c8d0",
                cut="crop",
                sleeves=0,
                face=Face("lashes", "#308858", mouth="lips", brows=0.5),
            ),
            {"hair": "#48e0a0", "legs": "#284868", "skin": "#8c5838"},
        ),
        _razor,
    ),
    "slugger": Look(
        Build(
            jaw=1.2, neck=1.2, shoulders=1.12, chest=1.1, belly=1.15, biceps=1.15, forearms=1.2, hands=1.15, legs=0.95
        ),
        recoloured(
            Outfit(
                top="#a83030",
                legs="#c8c0a8",
                shoes="#282424",
                hat="#282838",
                trim="#e0d8c0",
                pattern="hoops",
                sleeves=0.45,
                boots=0.25,
                face=Face("narrow", mouth="grin", whiskers="goatee", scar=True),
            ),
            {"top": "#305878", "skin": "#7c4c30", "hat": "#a83030"},
        ),
        _slugger,
    ),
    "tumbler": Look(
        Build(
            head=0.95,
            jaw=0.85,
            neck=0.8,
            shoulders=0.88,
            chest=0.85,
            belly=0.78,
            hips=0.85,
            biceps=0.78,
            forearms=0.8,
            legs=1.12,
            thighs=0.95,
            calves=0.85,
            trousers=1.3,
        ),
        recoloured(
            Outfit(
                skin="#f0e8e4",
                top="#6838a0",
                legs="#282038",
                shoes="#d8b030",
                gloves="#f0f0f0",
                hat="#6838a0",
                trim="#d8b030",
                belt="#d8b030",
                pattern="spots",
                sleeves=1,
                piping=True,
                face=Face(mouth="grin", frown=-0.4, mask="#281830"),
            ),
            {"top": "#208078", "hat": "#208078"},
        ),
        _tumbler,
    ),
}
