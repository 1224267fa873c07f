"""The adventure's pictures: what is drawn agrees with what the rules do."""

import math

import numpy as np
import pytest
from rendering import offscreen_app, pixels

from funfair.games.adventure import GAME
from funfair.games.adventure.island import read_island
from funfair.games.adventure.view import sounds
from funfair.games.adventure.view.cast import wren
from funfair.games.adventure.view.cast.company import LOOKS, figures
from funfair.games.adventure.view.cast.echoes import Ghost
from funfair.games.adventure.view.cast.timing import phase_of
from funfair.games.adventure.view.cover import cover
from funfair.games.adventure.view.island.masonry import dressed
from funfair.games.adventure.view.things.items import item_model
from funfair.input import Bindings
from funfair.sim.playback import Playback
from funfair.view import Match


@pytest.fixture(scope="module")
def island():
    return read_island(GAME.setup().source, "island")


@pytest.fixture
def app():
    with offscreen_app() as opened:
        yield opened


def view_of(app, setup, rules, **given):
    match = Match(GAME, setup, rules, Bindings(GAME.actions), watched=True, **given)
    return match.view_type(app, match, match.view_type.prepare(match))


def test_the_whole_story_draws_and_each_region_has_colours_of_its_own(app):
    session = GAME.session(setup := GAME.setup())
    view, colours, kinds, strides = view_of(app, setup, session.rules), {}, set(), []
    furniture, island = view.play.furniture, session.rules.island
    while session.outcome is None:
        view.draw(frame := session.advance(0.25, 0), 0)
        kinds |= {event.kind for event in frame.events}
        region, hero = view.play.region, frame.after.hero
        if region.id not in colours and math.dist(hero.at[:2], region.at) < 25 and not frame.after.showing.busy:
            colours[region.id] = pixels(app)[55:].mean(axis=(0, 1))
        if hero.rewinding:
            strides.append(view.play.hero.clip)
    assert set(colours) == {region.id for region in island.regions}
    assert min(np.linalg.norm(a - b) for a in colours.values() for b in colours.values() if a is not b) > 10
    assert {"hit", "opened", "powered", "rewind", "finished", "wind_up"} <= kinds and "run" in strides
    beacons = [number for number, thing in enumerate(island.things) if thing.kind == "beacon"]
    assert [furniture.levels[number] for number in beacons] == [1, 1, 1]
    view.close()


def test_a_solid_is_drawn_where_it_collides(island):
    for number, solid in enumerate(island.solids):
        if solid.look in ("", "tree", "crystal", "hut") or solid.moves:  # crowns, tips and roofs are out of reach
            continue
        points, (width, depth, height) = dressed(solid, "court", number).points, solid.size
        assert points[:, 2].max() == pytest.approx(height, abs=0.05), solid
        assert np.ptp(points[:, :2], axis=0) == pytest.approx((width, depth), rel=0.2, abs=0.75), solid


def test_every_item_has_a_model_of_its_own(island):
    counts = {item.id: len(item_model(item.id).points) for item in island.items.items}
    assert len(item_model("unheard of").points) not in counts.values()
    assert len(cover().triangles) > 1000


def test_every_move_has_a_clip_and_the_staff_reaches_into_each_hit_box(island):
    cast, tuning = dict(zip(LOOKS, figures(), strict=True)), island.tuning
    for look, kind in tuning.foes.items():
        assert {move.name for move in kind.moves} <= set(cast[look].clips)
    figure = cast["wren"]
    for move in tuning.file.moves:
        frames, box = figure.clips[move.name].frames, move.boxes[0]
        phases = [phase_of(frame, move.first, move.last, move.frames) for frame in range(move.first, move.last + 1)]
        grips = figure.skeleton.matrices(frames[np.rint(np.multiply(phases, len(frames) - 1)).astype(int)])
        x, y, z, _ = ((*wren.STAFF_TIP, 1) @ grips[:, figure.sockets["hand"]]).T
        inside = (abs(x) < box.depth) & (box.height[0] < z) & (z < box.height[1])
        assert y[inside].max() == pytest.approx(box.reach[1], abs=0.45), move.name


def test_a_ghost_runs_where_its_replay_did(app):
    session, places = GAME.session(setup := GAME.setup(mode="time-attack"), record=True), {}
    while session.outcome is None and session.seconds < 15:
        session.run(37)
        places[session.tick] = session.seen.hero.at
    replay = session.recorder.replay()
    ghost = Ghost(Playback(replay, session.rules), replay.stride)
    assert max(math.dist(ghost.about(tick)[1].at, at) for tick, at in [*places.items()][:-1]) < 0.25

    waiting = GAME.session(setup, [0])
    view = view_of(app, setup, waiting.rules, ghost=replay)
    waiting.run(200)
    view.draw(waiting.advance(0, 0), 0)
    with_ghost = pixels(app)
    view.play.echoes.troupe.nodes[0].hide()
    assert (abs(with_ghost - pixels(app)).max(axis=2) > 20).sum() > 3
    view.close()


def test_the_sounds_have_names_of_their_own_and_every_region_has_air_and_a_song(island):
    assert len({sound.name for sound in sounds.ALL}) == len(sounds.ALL)
    assert {region.id for region in island.regions} <= sounds.AIRS.keys() & sounds.SONGS.keys()
