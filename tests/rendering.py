import numpy as np
from support import unavailable

from funfair.base.errors import UserError
from funfair.view import App


def offscreen_app(size=(160, 90), **options):
    try:
        return App(size, offscreen=True, **options)
    except UserError as error:
        unavailable(str(error))


def pixels(app):
    """Rows from the top, with red, green and blue from 0 to 255."""
    return np.asarray(app.picture()).astype(int)
