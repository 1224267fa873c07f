"""The seven sceneries, laid out along any stage's checkpoints, lit for its hour, and cached."""

from itertools import pairwise

from funfair.art.cache import cached_file
from funfair.art.sets import BakedSet, Builder, Daylight, Pattern, bake
from funfair.games.brawler.stages import Stage
from funfair.games.brawler.view.sets import disco, laboratory, mansion, park, site, stadium, streets
from funfair.games.brawler.view.sets.distance import mists, sky
from funfair.games.brawler.view.sets.plan import BAY, Place, Scenery
from funfair.games.brawler.view.sets.weather import Air, air_at

SCENERIES: dict[str, Scenery] = {
    "streets": streets.SCENERY,
    "disco": disco.SCENERY,
    "site": site.SCENERY,
    "park": park.SCENERY,
    "stadium": stadium.SCENERY,
    "laboratory": laboratory.SCENERY,
    "mansion": mansion.SCENERY,
}
_MARGIN = 20.0  # beyond each end
_MOST_BAYS = 90  # a very long stage gets wider ones
_Section = tuple[float, float, str]


def air_of(stage: Stage) -> Air:
    return SCENERIES[stage.scenery].indoors or air_at(stage.hour)


def baked_set(stage: Stage) -> BakedSet:
    sections = tuple((point.start.at[0], point.end.at[0], point.place) for point in stage.checkpoints)
    return BakedSet.load(cached_file(".npz", _set, stage.scenery, sections, stage.depth, air_of(stage), stage.fog))


def _set(name: str, sections: tuple[_Section, ...], depth: float, air: Air, fog: float) -> bytes:
    scenery, s = SCENERIES[name], Builder(len(name))
    places = list(scenery.places.values())
    runs = [
        (start, end, scenery.places.get(place, places[n % len(places)]))
        for n, (start, end, place) in enumerate(sections)
    ]
    left, right = runs[0][0] - _MARGIN, runs[-1][1] + _MARGIN
    before, after = (Place(runs[end][2].ground, (scenery.ends[end],)) for end in (0, -1))
    widest = max(BAY, (right - left) / _MOST_BAYS)
    turns = dict.fromkeys([before, after, *places], 0)  # a place that comes again goes on from its next bay
    for start, end, place in [(left, runs[0][0], before), *runs, (runs[-1][1], right, after)]:
        count = max(round((end - start) / widest), 1)
        for index in range(count):
            width = (end - start) / count
            s.origin[:], s.stretch[0] = (start + (index + 0.5) * width, depth, 0), width / BAY
            s.group += 1
            place.ground(s, depth)
            place.bays[turns[place] % len(place.bays)](s)
            turns[place] += 1
    s.origin[:], s.stretch[0], s.group = (0, depth, 0), 1, 0
    for (_, end, place), (_, _, following) in pairwise(runs):
        if place.ground is not following.ground:  # a sill hides the seam
            s.floor((end, -depth - 6, 0.02), 0.36, depth + 7.5, scenery.sill, Pattern.PAVING)
    scenery.distance(s, left, right, air)
    if not scenery.indoors:
        sky(s, left, right, air)
    mists(s, left, right, air, fog)
    light = Daylight(air.sun, air.sunlight, air.above, air.below, depth - 2 * fog, 14 / (0.07 + 0.55 * fog**2))
    return bake(s, light).packed()
