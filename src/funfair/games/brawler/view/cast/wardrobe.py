"""Makes every character ready to draw, with the user's skins and models in place of ours."""

from dataclasses import replace
from pathlib import Path

from PIL import Image

from funfair.art.cache import replacement
from funfair.art.models.stand_in import read_stand_in
from funfair.art.rigs.body import humanoid
from funfair.art.rigs.build import Build
from funfair.art.rigs.figure import Figure
from funfair.art.rigs.portrait import portrait
from funfair.art.skins.files import SUFFIXES, Skin, export_skin, generated_skin, skins_in
from funfair.base.errors import UserError, suggest
from funfair.base.files import folder, read_text
from funfair.games.brawler.cast import CAST, FIGHTERS
from funfair.games.brawler.characters import Move
from funfair.games.brawler.view.cast.cues import STATES, compile_kernels
from funfair.games.brawler.view.cast.looks import bosses, fighters, gang, guards
from funfair.games.brawler.view.cast.motion.clips import clips_of
from funfair.sim.datafile import SIZE_LIMIT

LOOKS = fighters.LOOKS | gang.LOOKS | guards.LOOKS | bosses.LOOKS
_FORMAT = "brawler-stand-in"


class Wardrobe:
    """Slow the first time, and touches no stage. Characters go by their place in `CAST.ids`."""

    def __init__(self) -> None:
        self.problems: list[str] = _misplaced()  # with the user's files, each of which is then passed over
        self.stand_ins: set[int] = set()
        self._skin_names: list[tuple[str, ...]] = []
        self._portraits: dict[tuple[int, int], Image.Image] = {}
        self.figures = [self._stand_in(name) or self._generated(name) for name in CAST.ids]
        compile_kernels(max(self.figures, key=lambda figure: len(figure.sockets)))

    def skin_names(self, character: int) -> tuple[str, ...]:
        return self._skin_names[character]

    def portrait(self, character: int, skin: int) -> Image.Image:
        """The head and shoulders, facing right, on a clear ground 128 pixels square."""
        figure = self.figures[character]
        key = character, skin % figure.skins
        if key not in self._portraits:
            self._portraits[key] = portrait(figure, key[1])
        return self._portraits[key]

    def _stand_in(self, name: str) -> Figure | None:
        path = replacement(f"brawler/{name}", ".toml")
        if path is None:
            return None
        try:
            figure = read_character_model(read_text(path, SIZE_LIMIT), str(path))
        except UserError as error:
            self.problems.append(str(error))
            return None
        self.stand_ins.add(CAST.ids.index(name))
        self._skin_names.append(("Your model",))
        return figure

    def _generated(self, name: str) -> Figure:
        build, skins = build_of(name), _own_skins(name)
        users, problems = skins_in(_home() / "skins" / name, skins[0])
        self.problems += problems
        self._skin_names.append(tuple(skin.name for skin in skins + users))
        clips = clips_of(name, build, moves_of(name))
        return humanoid(build, [skin.pixels for skin in skins + users], clips, LOOKS[name].extras(build))


def build_of(name: str) -> Build:
    return replace(LOOKS[name].build, height=CAST.characters[CAST.ids.index(name)].height)


def moves_of(name: str) -> tuple[Move, ...]:
    return (*CAST.characters[CAST.ids.index(name)].moves, *CAST.armoury.moves)


def read_character_model(text: str, origin: str) -> Figure:
    """A table that is named for a character may map only that one's moves. Any other may map anyone's."""
    name = Path(origin).stem.lower()
    moves = moves_of(name) if name in CAST.ids else CAST.moves
    height = build_of(name).height if name in CAST.ids else Build().height
    clips = list(dict.fromkeys([*STATES, *(move.name for move in moves)]))
    return read_stand_in(text, origin, _FORMAT, clips, ("hand",), height)


def export_templates() -> Path:
    """Writes each fighter's labelled template and skins, makes folders for new ones, and returns their place."""
    templates = _home() / "templates"
    for name in FIGHTERS:
        skins = _own_skins(name)
        export_skin(skins[0], templates / f"{name}-template.png", labelled=True)
        for skin in skins:
            export_skin(skin, templates / f"{name}-{skin.name.lower().replace(' ', '-')}.png")
        try:
            (_home() / "skins" / name).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(f"Cannot make the folder {error.filename}: {error.strerror}.") from error
    return templates


def _home() -> Path:
    return folder("data") / "art" / "brawler"


def _own_skins(name: str) -> list[Skin]:
    return [generated_skin(label, outfit) for label, outfit in LOOKS[name].outfits.items()]


def _misplaced() -> list[str]:
    """Files that nothing would read, and that would otherwise leave their owner wondering."""
    problems = []
    for path in sorted((_home() / "skins").glob("[!.]*")):
        if path.suffix.lower() in SUFFIXES:
            problems.append(f"Move the skin {path} into a character's folder, such as {path.parent / FIGHTERS[0]}.")
        elif path.is_dir() and path.name not in CAST.ids:
            problems.append(f"The folder {path} is not named for a character. {suggest(path.name, CAST.ids)}")
    for path in sorted(_home().glob("[!.]*")):
        name, suffix = path.stem.lower(), path.suffix.lower()
        if suffix == ".toml" and name not in CAST.ids:
            problems.append(f"{path} is not named for a character. {suggest(name, CAST.ids)}")
        elif suffix in (".glb", ".gltf") and name in CAST.ids and not replacement(f"brawler/{name}", ".toml"):
            problems.append(f'{path} needs a file {name}.toml beside it, with the line model = "{path.name}".')
    return problems
