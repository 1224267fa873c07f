from dataclasses import fields

import numpy as np
from support import unavailable

from funfair.base.errors import UserError
from funfair.view import App, Look

BLACK = (0.0, 0.0, 0.0)
DARK = Look(**{f.name: BLACK for f in fields(Look) if isinstance(f.default, tuple) and f.name != "sun"}, fog=1e9)


def offscreen_app(size=(160, 90), **options):
    try:
        return App(size, offscreen=True, **options)
    except UserError as error:
        unavailable(str(error))


def pixels(app):
    """Rows from the top, with red, green and blue from 0 to 255."""
    return np.asarray(app.picture()).astype(int)


def lit(picture):
    return picture.max(axis=2) > 40


def centre_of(mask):
    return np.argwhere(mask).mean(axis=0)


def words(node):
    """The texts that show under a node."""
    return [text.node().get_wtext() for text in node.find_all_matches("**/+TextNode") if not text.is_hidden()]
