"""Outlines agree with what the rules do."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.game import find_game
from funfair.games.adventure.view.outlines import outline_island
from funfair.games.brawler.view.outlines import outline_brawl
from funfair.games.drive.view.outlines import outline_drive
from funfair.games.racer.view.outlines import outline_race
from funfair.games.racer.view.placing import HOVER, Placer
from funfair.games.turret.view.outlines import outline_siege
from funfair.sim.contract import Frame
from funfair.systems.character.solids import Solid, spun
from funfair.systems.hitboxes import touches_facing
from funfair.view.debug.sketch import Sketch

METRES = st.floats(-4, 4)


def rows(parts, role):
    return np.vstack([np.empty((0, 9)), *(each for name, each in parts if name == role)])


def ends(sketch, role):
    rods = rows(sketch.rods, role)
    return np.vstack([rods[:, :3], rods[:, :3] + rods[:, 3:6]])


def moments(name, kind, count, **choices):
    """The rules, and a still frame and its event for each of the first few events of a kind."""
    game = find_game(name)
    session = game.session(game.setup(**choices))
    while count:
        assert session.outcome is None
        before = session.seen
        for event in [event for event in session.step() if event.kind == kind][:1]:
            count -= 1
            yield session.rules, Frame(before, session.seen, 1.0, (), session.seconds), event


@given(st.floats(-360, 360), METRES, METRES, METRES)
def test_a_hit_box_holds_just_what_it_touches(heading, x, y, z):
    box, sketch = {"back": -0.5, "front": 3.0, "low": -1.0, "high": 2.0, "depth": 1.5}, Sketch()
    sketch.hit_box(box, (7, 8, 9), heading)
    edges = rows(sketch.rods, "attack")[:3]  # from its first corner
    shares = edges[:, 3:6] @ (np.add((7, 8, 9), (x, y, z)) - edges[0, :3]) / (edges[:, 3:6] ** 2).sum(axis=1)
    if (margin := np.abs(shares - 0.5).max() - 0.5) != pytest.approx(0, abs=1e-6):
        owner, target = {"x": 0, "y": 0, "z": 0, "heading": heading}, {"x": x, "y": y, "z": z}
        assert touches_facing(box, owner, target, 0, 0) == (margin < 0)


@given(st.sampled_from(["box", "ramp"]), st.floats(-360, 360), st.floats(0, 1))
def test_a_solid_is_outlined_where_it_has_moved_to(shape, heading, travel):
    solid, sketch = Solid((1, 2, 3), (2, 5, 3), shape, heading, "door", (4, 0, 1), 70, (1, 0)), Sketch()
    sketch.solids([solid], {"door": travel})
    *at, turn = solid.pose(travel)
    corners = np.array([(*spun(x, y, turn), z) for x, y, z in solid.corners()]) + at
    gaps = np.linalg.norm(ends(sketch, "solid")[:, None] - corners, axis=2)
    assert max(gaps.min(axis=0).max(), gaps.min(axis=1).max()) < 1e-6


def test_a_ship_that_takes_a_pad_has_passed_through_its_hoop():
    for rules, frame, event in moments("racer", "pad", 6, seats=4):
        sketch, placer, ship = Sketch(), Placer(rules.tube), frame.after.ships[event.seat]
        outline_race(sketch, rules, placer, frame, event.seat)
        middle = placer.poses(ship["distance"], ship["angle"], ship["height"] + HOVER)[0]
        assert [*middle, rules.tuning.physics.bubble] in [pytest.approx(row[:4]) for row in rows(sketch.rings, "body")]
        under = placer.poses(rules.course.features["along"][event.other], ship["angle"], 0.0)[0]
        assert np.linalg.norm(ends(sketch, "trigger") - under, axis=1).min() < 0.5


def test_a_shell_hits_at_the_outline_of_its_enemy():
    for rules, frame, event in moments("turret", "hit", 4):
        outline_siege(sketch := Sketch(), rules, frame._replace(after=frame.before))
        enemy = frame.before.enemies[frame.before.enemies["id"] == event.other][0]
        sphere = [*enemy["position"], rules.tuning.enemies[enemy["kind"]].radius]
        assert sphere in [pytest.approx(row[:4]) for row in rows(sketch.rings, "body")]


def test_a_blow_lands_inside_an_attack_and_the_planes_hold_the_fighter():
    for rules, frame, event in moments("brawler", "hit", 5, level="streets", mode="survival"):
        outline_brawl(sketch := Sketch(), rules, frame, 0)
        victim, attack, planes = frame.after.body(event.other), ends(sketch, "attack"), ends(sketch, "limit")
        assert attack[:, 0].min() - 0.6 <= victim["x"] <= attack[:, 0].max() + 0.6
        assert attack[:, 1].min() <= victim["y"] <= attack[:, 1].max()
        assert planes[:, 0].min() < frame.after.fighters["x"][0] < planes[:, 0].max()


def test_the_car_has_its_models_outline():
    for rules, frame, _ in moments("drive", "phase", 1):
        outline_drive(sketch := Sketch(), rules, frame)
        box, car = sketch.rods[0][1], frame.after.car[0]
        assert np.linalg.norm(box[1:3, 3:6], axis=1) == pytest.approx([rules.model["length"], rules.model["width"]])
        assert (box[:, :3] + box[:, 3:6] / 2).mean(axis=0)[:2] == pytest.approx([car["x"], car["y"]], abs=0.2)


def test_the_hero_strikes_with_a_box_that_reaches_her_foe():
    for rules, frame, event in moments("adventure", "hit", 1, **find_game("adventure").tutorial):
        outline_island(sketch := Sketch(), rules, frame.after)
        attack, foe = ends(sketch, "attack"), frame.after.foes[event.other]
        reach = rules.island.posts[event.other].kind.build.radius * 2**0.5
        assert (attack.min(axis=0)[:2] - reach <= foe.at[:2]).all()
        assert (foe.at[:2] <= attack.max(axis=0)[:2] + reach).all()
        assert len(ends(sketch, "solid"))
