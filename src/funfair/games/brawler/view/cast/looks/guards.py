"""The enemies who keep the doors, and what is behind them."""

from funfair.art.mesh import join
from funfair.art.rigs import costume
from funfair.art.rigs.body import on_trunk
from funfair.art.rigs.build import Build
from funfair.art.rigs.costume import ball, coloured, glowing, spike
from funfair.art.rigs.figure import Bound
from funfair.art.rigs.head import on_head, scalp
from funfair.art.rigs.tubes import worn
from funfair.art.shapes import box, cylinder
from funfair.art.skins.faces import Face
from funfair.art.skins.outfits import Outfit
from funfair.games.brawler.view.cast.looks.look import Look, recoloured


def _bouncer(build: Build) -> list[Bound]:
    return [
        on_head(build, costume.shades()),
        costume.collar(build, "skirt", 0.02, 0.02),
        costume.skirt(build, 0.08, 0.01),
    ]


def _gunner(build: Build) -> list[Bound]:
    hair = join([scalp(0.08, -0.13, -0.15, 0.028), costume.brimmed_hat(0.3, 0.12)])
    return [
        on_head(build, hair),
        costume.collar(build, "skirt"),
        costume.belt(build, 0.025),
        costume.skirt(build, 0.46, 0.1),
    ]


def _warder(build: Build) -> list[Bound]:
    visor = coloured(box(0.27, 0.12, 0.035, 0.012).turned(pitch=20).moved(0, 0.15, 0.115), "trim")
    stripes = coloured(join(box(0.56, 0.02, 0.08).moved(0, 0.12, z) for z in (-0.3, 0.2)).scaled(1, 1.2, 1), "trim")
    plate = join([coloured(box(0.58, 0.06, 1.0, 0.025).moved(0, 0.115, -0.1), "hat"), stripes])
    baton = coloured(cylinder(0.028, 0.5, 6).turned(pitch=-35).moved(-0.02, 0.16, -0.19), "belt")
    pads = costume.on_both(build, "arm", coloured(ball((0.01, 0, 0.02), (0.125, 0.125, 0.09)), "hat"))
    return [
        on_head(build, join([scalp(0.085, -0.1, -0.12, 0.04, "hat"), visor])),
        costume.belt(build),
        *pads,
        worn(build, "left_grip", plate.turned(heading=-28)),
        worn(build, "right_hand", baton),
    ]


def _husk(build: Build) -> list[Bound]:
    boils = [
        ball((x, -0.13, z), size, 6) for x, z, size in ((0.08, 0.52, 0.09), (-0.09, 0.45, 0.075), (0.03, 0.35, 0.06))
    ]
    spines = [spike((0, -0.1, z), (0, -0.33, z + 0.12), 0.04) for z in (0.22, 0.42, 0.56)]
    eyes = glowing(ball((0.06, 0.138, 0), (0.03, 0.016, 0.02), 6).mirrored(), "trim", 3)
    back = join([glowing(join(boils), "trim", 0.8), coloured(join(spines), "hat")])
    return [on_head(build, eyes), on_trunk(build, back), *costume.claws(build, 0.17)]


LOOKS = {
    "bouncer": Look(
        Build(
            head=0.8,
            jaw=1.35,
            neck=1.7,
            shoulders=1.45,
            chest=1.5,
            belly=1.85,
            hips=1.4,
            biceps=1.45,
            forearms=1.35,
            hands=1.35,
            legs=0.82,
            thighs=1.35,
            calves=1.25,
            feet=1.15,
        ),
        recoloured(
            Outfit(
                skin="#8a5636",
                top="#34343e",
                under="#e8e8e8",
                legs="#2c2c34",
                shoes="#181418",
                belt="#101014",
                trim="#d8b040",
                cut="jacket",
                sleeves=1,
                face=Face(whiskers="moustache"),
            ),
            {"skin": "#e8b090", "top": "#602030", "under": "#202020"},
        ),
        _bouncer,
    ),
    "gunner": Look(
        Build(
            head=0.96,
            jaw=0.8,
            neck=0.8,
            shoulders=0.88,
            chest=0.92,
            belly=0.8,
            biceps=0.85,
            forearms=0.82,
            hands=0.9,
            legs=1.1,
            thighs=0.85,
            calves=0.82,
            feet=0.9,
            sleeves=0.3,
        ),
        recoloured(
            Outfit(
                skin="#e4b494",
                hair="#982818",
                top="#b89458",
                under="#282428",
                legs="#282428",
                shoes="#482818",
                boots=0.35,
                gloves="#302020",
                hat="#483828",
                cut="wrap",
                sleeves=1,
                face=Face("lashes", mouth="lips", brows=0.6),
            ),
            {"top": "#587078", "hat": "#202830", "hair": "#e0d090"},
        ),
        _gunner,
    ),
    "warder": Look(
        Build(
            head=0.94,
            jaw=1.2,
            neck=1.2,
            shoulders=1.15,
            chest=1.25,
            belly=1.2,
            biceps=1.1,
            forearms=1.15,
            hands=1.1,
            thighs=1.1,
            calves=1.1,
            feet=1.1,
        ),
        recoloured(
            Outfit(
                top="#3c4c74",
                under="#586888",
                legs="#28304a",
                shoes="#181820",
                gloves="#181820",
                hat="#7088b0",
                trim="#e8c030",
                boots=0.35,
                cut="armour",
                sleeves=1,
                face=Face("narrow", whiskers="moustache"),
            )
        ),
        _warder,
        lopsided=True,
    ),
    "husk": Look(
        Build(
            head=0.92,
            jaw=1.1,
            neck=0.85,
            chest=1.05,
            belly=0.7,
            hips=0.82,
            arms=1.28,
            biceps=0.72,
            forearms=0.95,
            hands=1.3,
            thighs=0.8,
            calves=0.75,
            feet=1.15,
        ),
        recoloured(
            Outfit(
                skin="#84a088",
                hair="#384838",
                legs="#c86828",
                top="#c86828",
                trim="#b8f040",
                hat="#d8d4b8",
                cut="bare",
                pattern="veins",
                sleeves=0,
                trousers=0.7,
                face=Face("blank", "#d8ff60", mouth="fangs", frown=1.3),
            ),
            {"skin": "#9890b0"},
        ),
        _husk,
    ),
}
