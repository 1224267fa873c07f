"""Decodes a picture that someone has brought."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps

SIDE_LIMIT = 8192


def decode_picture(data: bytes | memoryview, formats: tuple[str, ...], *, upright: bool = False) -> Image.Image:
    """As RGBA. Raises DecompressionBombError past the limit, and OSError for any other fault.

    `upright` turns a photograph as its camera noted.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=formats)
            if max(image.size) > SIDE_LIMIT:
                raise Image.DecompressionBombError
            if upright:
                ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            return image.convert("RGBA")
    except (SyntaxError, ValueError) as error:
        raise OSError(str(error)) from error
