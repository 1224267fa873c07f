"""Each player's colour."""

from funfair.art.colour import srgb

SEAT_CODES = "#ff5a5a", "#4fb4ff", "#ffd23d", "#6dff9e"
SEAT_COLOURS = tuple(map(srgb, SEAT_CODES))
