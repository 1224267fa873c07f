"""Reads the skins that people paint, and writes the template that they start from."""

import io
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont, UnidentifiedImageError

from funfair.art.cache import cached_file
from funfair.art.decoding import SIDE_LIMIT, decode_picture
from funfair.art.skins.layout import CELLS, PANELS, SIDE
from funfair.art.skins.outfits import Outfit, painted_skin
from funfair.base.errors import UserError
from funfair.base.files import exists, read_bytes, write_atomically

SIZE_LIMIT = 64 * 2**20
SKIN_LIMIT = 29  # in one folder
_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF")
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif")
_NOTES = {
    "head": ((0.5, "face"), (0.19, "right"), (0.81, "left")),
    "body": ((0.5, "front"), (0.25, "right"), (0.75, "left"), (0.06, "back"), (0.94, "back")),
    "feet": ((0.12, "toe"), (0.86, "heel")),
    **{name: ((0.5, "front"),) for name in PANELS if name.endswith(("_arm", "_leg"))},
}


class Skin(NamedTuple):
    name: str
    pixels: NDArray[np.uint8]  # as a Mesh keeps an image


def generated_skin(name: str, outfit: Outfit, seed: int = 0) -> Skin:
    path = cached_file(".png", painted_skin, outfit, seed)
    try:
        return Skin(name, _kept_pixels(path))
    except UserError:  # the cache has been damaged
        return Skin(name, _pixels(Image.open(io.BytesIO(painted_skin(outfit, seed)))))


@lru_cache(64)  # a title screen, its match and its replay all want the same ones
def _kept_pixels(path: Path) -> NDArray[np.uint8]:
    return load_skin(path).pixels


def load_skin(path: Path, beneath: Skin | None = None) -> Skin:
    """Stretches a picture of any size to fit. Where it is transparent, `beneath` shows through."""
    image = _decoded(read_bytes(path, SIZE_LIMIT), path)
    crisp = max(image.size) <= SIDE // 2  # pixel art should stay so
    image = image.resize((SIDE, SIDE), Image.Resampling.NEAREST if crisp else Image.Resampling.LANCZOS)
    ground = Image.new("RGB", image.size, "grey") if beneath is None else _picture(beneath)
    return Skin(path.stem, _pixels(Image.alpha_composite(ground.convert("RGBA"), image)))


def skins_in(folder: Path, beneath: Skin | None = None) -> tuple[list[Skin], list[str]]:
    """The good skins in order of name, and a message for each bad one."""
    paths = [path for path in folder.glob("[!.]*") if path.suffix.lower() in SUFFIXES and path.is_file()]
    skins: list[Skin] = []
    problems = []
    for path in sorted(paths, key=lambda path: (path.name.casefold(), path.name)):
        if len(skins) == SKIN_LIMIT:
            problems.append(f"{folder} has more than {SKIN_LIMIT} skins, so those from {path.name} on are left out.")
            break
        try:
            skins.append(load_skin(path, beneath))
        except UserError as error:
            problems.append(str(error))
    return skins, problems


def export_skin(skin: Skin, path: Path, *, labelled: bool = False) -> Path:
    """Returns where it went, which is a numbered name if `path` holds something else, such as someone's painting."""
    file = io.BytesIO()
    (_labelled(_picture(skin)) if labelled else _picture(skin)).save(file, "PNG")
    data = file.getvalue()
    names = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    free = next(name for name in names if not exists(name) or _holds(name, data))
    write_atomically(free, data)
    return free


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and read_bytes(path, len(data)) == data


def _decoded(data: bytes, path: Path) -> Image.Image:
    try:
        return decode_picture(data, _FORMATS, upright=True)
    except Image.DecompressionBombError as error:
        raise UserError(f"The skin {path} has more pixels than {SIDE_LIMIT} a side. Scale it down.") from error
    except UnidentifiedImageError as error:
        cause = "is not a PNG picture, whatever its name says" if data else "is empty"
        raise UserError(f"The skin {path} {cause}. Export it again as PNG.") from error
    except OSError as error:
        raise UserError(f"The skin {path} is damaged or cut short ({error}). Export it again as PNG.") from error


def _labelled(picture: Image.Image) -> Image.Image:
    picture = picture.resize((2 * SIDE, 2 * SIDE), Image.Resampling.LANCZOS)
    draw, fonts = ImageDraw.Draw(picture), [ImageFont.load_default(size) for size in (24, 18)]
    for name, cells in PANELS.items():
        left, top, width, height = (cell * picture.width // CELLS for cell in cells)
        draw.rectangle((left, top, left + width - 1, top + height - 1), outline="#00e0ff", width=2)
        labels = [(0.5, top + 20, name.replace("_", " ").upper(), fonts[0])]
        labels += [(across, top + height - 16, note, fonts[1]) for across, note in _NOTES.get(name, ())]
        for across, y, text, font in labels:
            draw.text((left + across * width, y), text, "white", font, "mm", stroke_width=2, stroke_fill="black")
    return picture


def _picture(skin: Skin) -> Image.Image:
    return Image.fromarray(skin.pixels[::-1])


def _pixels(image: Image.Image) -> NDArray[np.uint8]:
    return np.asarray(image.convert("RGB"))[::-1]
