"""The four friends."""

from dataclasses import replace

from funfair.art.mesh import join
from funfair.art.rigs import costume
from funfair.art.rigs.body import on_trunk
from funfair.art.rigs.build import Build
from funfair.art.rigs.costume import ball, coloured, spike, strand
from funfair.art.rigs.figure import Bound
from funfair.art.rigs.head import on_head, scalp
from funfair.art.shapes import box
from funfair.art.skins.faces import Face
from funfair.art.skins.outfits import Outfit
from funfair.games.brawler.view.cast.looks.look import Look


def _suzu(build: Build) -> list[Bound]:
    tail = strand([(0, -0.12, 0.15), (0, -0.24, 0.23), (0, -0.35, 0.12), (0, -0.36, -0.16)], (0.035, 0.065, 0.07, 0))
    locks = spike((0.135, 0.075, 0.1), (0.145, 0.09, -0.13), 0.034).mirrored()
    hair = join([scalp(0.1, -0.01, -0.1), coloured(join([tail, locks]), "hair"), costume.headband("hat", 0.112)])
    return [on_head(build, hair), costume.belt(build, knot=True), costume.skirt(build, 0.12, 0.03)]


def _bram(build: Build) -> list[Bound]:
    beard = join(
        [
            ball((0, 0.085, -0.185), (0.115, 0.095, 0.075)),
            ball((0.045, 0.152, -0.078), (0.055, 0.022, 0.018), 6).mirrored(),
        ]
    )
    knot = ball((0, -0.06, 0.215), (0.05, 0.06, 0.055), 6)
    _, deep, y = costume.girth(build, 0.125)
    buckle = coloured(ball((0, y + deep + 0.025, 0.13), (0.115, 0.03, 0.085)), "trim")
    pads = costume.on_both(build, "shin", coloured(ball((0, 0.035, 0), (0.115, 0.105, 0.1)), "belt"))
    hair = join([scalp(0.135, 0.06, -0.04, 0.012), coloured(join([beard, knot]), "hair")])
    return [on_head(build, hair), costume.belt(build, 0.05), on_trunk(build, buckle), *pads]


def _rook(build: Build) -> list[Bound]:
    tufts = [
        ((0, 0.08, 0.15), (0, 0.25, 0.27)),
        ((0.06, 0.06, 0.14), (0.1, 0.18, 0.28)),
        ((0.03, 0, 0.15), (0.05, 0.06, 0.33)),
        ((0.06, -0.05, 0.13), (0.11, -0.08, 0.29)),
        ((0.03, -0.1, 0.1), (0.05, -0.22, 0.22)),
    ]
    hair = join([scalp(0.12, 0.03, -0.07), coloured(join(spike(*tuft, 0.06) for tuft in tufts).mirrored(), "hair")])
    hood = coloured(ball((0, -0.125, 0.57), (0.14, 0.085, 0.075)), "skirt")
    return [on_head(build, hair), costume.collar(build, "skirt", 0.06), on_trunk(build, hood)]


def _wen(build: Build) -> list[Bound]:
    beard = strand([(0, 0.105, -0.15), (0, 0.14, -0.25), (0, 0.17, -0.42)], (0.05, 0.055, 0))
    whiskers = strand([(0.01, 0.158, -0.075), (0.075, 0.155, -0.1), (0.095, 0.15, -0.24)], (0.016, 0.02, 0))
    brows = spike((0.03, 0.155, 0.05), (0.17, 0.13, 0.075), 0.022)
    fringe = ball((0, -0.055, -0.02), (0.162, 0.125, 0.07))
    bun = ball((0, -0.09, 0.195), 0.058)
    pin = coloured(box(0.24, 0.014, 0.014).turned(heading=50).moved(0, -0.09, 0.21), "trim")
    hair = coloured(join([beard, bun, fringe, join([whiskers, brows]).mirrored()]), "hair")
    return [on_head(build, join([hair, pin])), costume.belt(build, 0.04, knot=True), costume.skirt(build, 0.3, 0.07)]


_SUZU = Outfit(
    skin="#f0bf98",
    hair="#241a26",
    top="#f4f1e8",
    legs="#ece8de",
    under="#c8283c",
    belt="#1a1a20",
    hat="#e0283c",
    gloves="#e0283c",
    trim="#e0283c",
    cut="wrap",
    sleeves=0.8,
    face=Face("lashes", frown=0.8, brows=0.6),
)
_BRAM = Outfit(
    skin="#e8a47c",
    hair="#c4561c",
    top="#1e9c5a",
    legs="#1e9c5a",
    shoes="#f0c030",
    belt="#2a2024",
    boots=0.32,
    cut="singlet",
    sleeves=0,
    trousers=0.42,
    piping=True,
    gloves="",
    face=Face(iris="#2c6ab0", brows=1.4, mouth="grin", whiskers="beard"),
)
_ROOK = Outfit(
    skin="#9c6440",
    hair="#f2d060",
    top="#2878e8",
    under="#f4f4f0",
    legs="#2a2c3c",
    shoes="#f04a30",
    trim="#f4f4f0",
    gloves="#f0ece0",
    cut="jacket",
    sleeves=0.72,
    piping=True,
    face=Face(mouth="smirk", frown=0.7),
)
_WEN = Outfit(
    skin="#dcae82",
    hair="#f0f0f4",
    top="#f09a1c",
    legs="#40284c",
    shoes="#24202c",
    belt="#6a2c8c",
    trim="#fff0c8",
    cut="tunic",
    sleeves=1,
    piping=True,
    face=Face("narrow", frown=0.2, mouth="set"),
)

LOOKS = {
    "suzu": Look(
        Build(
            head=1.04,
            jaw=0.8,
            neck=0.8,
            shoulders=0.86,
            chest=0.92,
            belly=0.84,
            hips=0.98,
            biceps=0.88,
            forearms=0.85,
            hands=0.98,
            legs=1.1,
            thighs=0.98,
            calves=0.92,
            feet=0.9,
            sleeves=0.35,
            trousers=1,
        ),
        {
            "Dojo": _SUZU,
            "Midnight": replace(
                _SUZU,
                top="#283058",
                legs="#222848",
                under="#e8e8f0",
                hat="#58d8f0",
                gloves="#58d8f0",
                trim="#58d8f0",
                belt="#e8e8f0",
                hair="#dcdcf0",
                piping=True,
            ),
            "Ember": replace(
                _SUZU,
                top="#d83428",
                legs="#2c2024",
                under="#201818",
                hat="#ffd040",
                gloves="#ffd040",
                trim="#ffd040",
                hair="#6a2c18",
                pattern="spots",
            ),
        },
        _suzu,
    ),
    "bram": Look(
        Build(
            head=0.92,
            jaw=1.25,
            neck=1.5,
            shoulders=1.38,
            chest=1.35,
            belly=1.38,
            hips=1.2,
            arms=1.06,
            biceps=1.45,
            forearms=1.45,
            hands=1.35,
            legs=0.92,
            thighs=1.25,
            calves=1.22,
            feet=1.12,
        ),
        {
            "Champion": _BRAM,
            "Masked": replace(
                _BRAM,
                cut="bare",
                top="#8a30c8",
                legs="#8a30c8",
                trousers=1,
                shoes="#e8e8f0",
                hair="#2a1c18",
                gloves="#e8e8f0",
                face=replace(_BRAM.face, mask="#8a30c8"),
            ),
            "Strongman": replace(
                _BRAM, top="#d82c30", legs="#d82c30", trim="#f8f0e0", pattern="hoops", shoes="#302428", hair="#e8d8a0"
            ),
        },
        _bram,
    ),
    "rook": Look(
        Build(
            jaw=0.95,
            shoulders=1.02,
            belly=0.92,
            hips=0.92,
            biceps=1.08,
            forearms=1.05,
            hands=1.2,
            legs=1.02,
            feet=1.2,
            trousers=0.5,
        ),
        {
            "Block": _ROOK,
            "Night shift": replace(
                _ROOK, top="#28242c", under="#f0408c", trim="#f0408c", legs="#4a6494", hair="#f0f0f0", shoes="#f0f0f0"
            ),
            "Varsity": replace(
                _ROOK,
                top="#f0c828",
                under="#282828",
                trim="#282828",
                legs="#e8b820",
                hair="#201818",
                shoes="#f4f4f0",
                gloves="#d83030",
            ),
        },
        _rook,
    ),
    "wen": Look(
        Build(
            head=1.05,
            jaw=0.88,
            neck=0.85,
            shoulders=0.9,
            chest=0.9,
            belly=0.98,
            hips=0.92,
            arms=1.1,
            biceps=0.85,
            forearms=0.85,
            hands=1.08,
            thighs=0.95,
            calves=0.9,
            sleeves=1.1,
            trousers=1.1,
        ),
        {
            "Saffron": _WEN,
            "Jade": replace(_WEN, top="#2aa890", legs="#e8e4d4", belt="#184038", trim="#f0d060"),
            "Crane": replace(_WEN, top="#eceef4", legs="#24242c", belt="#d02830", trim="#24242c", hair="#8c8c98"),
        },
        _wen,
    ),
}
