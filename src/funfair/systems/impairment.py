"""What drink does to a driver, as strengths for a game to show. It illustrates impairment, and does not measure it."""

import math
from collections.abc import Sequence
from typing import Annotated

import numpy as np
from msgspec import Meta

from funfair.base.arrays import Record
from funfair.base.jit import inlined
from funfair.sim.datafile import Table

EFFECTS = ("vignette", "blur", "motion_blur", "double_vision", "glare")
DRINK_GRAMS = 14.0  # of alcohol, in a US standard drink
WIDMARK_RATIOS = {"male": 0.68, "female": 0.55}

_BURNED_AN_HOUR = 0.015
_ABSORPTION_HOURS = 0.25  # all but a third has reached the blood by then. This figure is the game's own
_FAINTEST = 0.02  # no profile is made for less, so that no number of drinks passes for none
_JOURNEY_HOURS = 0.25

Share = Annotated[float, Meta(ge=0, le=1)]


class Profile(Table, frozen=True):
    """The default is sober."""

    blood_alcohol: Annotated[float, Meta(ge=0, le=1)] = 0.0  # the percentage that it stands for
    delay_ms: Annotated[int, Meta(ge=0, le=1_000, multiple_of=10)] = 0
    vignette: Share = 0.0
    blur: Share = 0.0
    motion_blur: Share = 0.0
    double_vision: Share = 0.0
    glare: Share = 0.0
    sticky: Annotated[float, Meta(ge=0, le=5)] = 0.0  # seconds for a floored accelerator to come back up
    onset: Share = 1.0  # how much of all but the delay is there at the start
    absorb_seconds: Annotated[float, Meta(ge=1, le=3_600)] = 150.0  # until all of it is


def blood_alcohol(drinks: float, kilograms: float, ratio: float, hours: float) -> float:
    """Widmark's estimate in percent, `hours` after drinking, of what has been absorbed and not yet burned."""
    absorbed = drinks * DRINK_GRAMS * (1 - math.exp(-hours / _ABSORPTION_HOURS))
    return max(100 * absorbed / (1_000 * kilograms * ratio) - _BURNED_AN_HOUR * hours, 0.0)


def profile_after(drinks: float, kilograms: float, ratio: float, hours: float, known: Sequence[Profile]) -> Profile:
    """A profile between the known ones, for the worst of the next quarter of an hour. It never passes the strongest."""
    now, later = (max(blood_alcohol(drinks, kilograms, ratio, hours + on), _FAINTEST) for on in (0, _JOURNEY_HOURS))
    level, ladder = max(now, later), sorted((Profile(), *known), key=lambda profile: profile.blood_alcohol)

    def between(name: str) -> float:
        return float(
            np.interp(level, [rung.blood_alcohol for rung in ladder], [getattr(rung, name) for rung in ladder])
        )

    strengths = {name: between(name) for name in (*EFFECTS, "sticky", "absorb_seconds")}
    return Profile(level, 10 * round(between("delay_ms") / 10), onset=now / level, **strengths)


@inlined
def absorbed(profile: Record, seconds: float) -> float:
    """The share of a profile's effects that is felt so long into a drive. `numbers_of` makes the record."""
    share = min(seconds / profile["absorb_seconds"], 1.0)
    return profile["onset"] + (1 - profile["onset"]) * share * (2 - share)


@inlined
def stick(pedal: float, foot: float, seconds: float, dt: float) -> float:
    """A pedal that follows the foot down at once, but takes `seconds` to come all the way up."""
    return foot if seconds <= 0 else max(foot, pedal - dt / seconds)
