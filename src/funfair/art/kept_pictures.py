"""Keeps generated pictures in the art cache. It stands apart so that the launcher need not import Pillow."""

import io
from collections.abc import Callable
from functools import wraps

from PIL import Image

from funfair.art.cache import cached_file


def cached_picture(draw: Callable[..., Image.Image], *arguments: object) -> Image.Image:
    """`draw(*arguments)` as RGBA, drawn now if the code or the arguments are new."""

    @wraps(draw)  # the cache goes by its name and module
    def png(*_: object) -> bytes:
        draw(*arguments).save(file := io.BytesIO(), "PNG", compress_level=1)
        return file.getvalue()

    try:
        with Image.open(cached_file(".png", png, *arguments)) as stored:
            return stored.convert("RGBA")
    except OSError:  # the cache has been damaged
        return draw(*arguments).convert("RGBA")
