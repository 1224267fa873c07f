"""A frame of crowds, effects and sound, before drawing."""

import atexit
import math
from functools import cache

import numpy as np
from panda3d import core

from funfair.art.shapes import box
from funfair.art.sound import stock
from funfair.geometry.poses import turns_from_hpr
from funfair.systems.rewind import Pose
from funfair.view import BARE, App, Crowd, Particles, Trails
from funfair.view.audio import Mixer
from funfair.view.sprites import Sprite, Sprites
from funfair.view.troupe import Troupe
from funfair.view.widgets.rewind import RewindSpline
from system_cases import Work, case, peers
from system_cases.art import person


@cache
def _app():
    app = App((320, 180), offscreen=True, preset=BARE)
    atexit.register(app.close)
    return app


def in_window(*facts, **more):
    """For a case that takes the app and a size."""
    return case(*facts, given=lambda size: (_app().reset_scene(), _app(), size)[1:], **more)


def drawn_by(app, node):
    """Whether hiding it changes the picture."""
    before = app.picture()
    node.hide()
    return before != app.picture()


def ahead(count):
    return np.random.default_rng(0).uniform((-9, 20, -5), (9, 40, 5), (count, 3))


@in_window("Crowd", "Place and turn every member", 500, "members", calls=20, peer="A Panda3D node each")
def crowds(given):
    app, count = given
    crowd, places = Crowd(app.stage, box(1, 1, 1)), ahead(count)
    turns = turns_from_hpr(places * 9)
    yield lambda _: crowd.place(places, turns)
    assert drawn_by(app, app.stage.world)
    app.stage.world.show()
    root = core.NodePath("root")
    nodes = [root.attach_new_node("member") for _ in range(count)]
    poses = [
        [(core.Point3(*at + frame), core.Quat(*turn)) for at, turn in zip(places, turns, strict=True)]
        for frame in (0, 1)
    ]

    def place(frame):
        for node, (at, turn) in zip(nodes, poses[frame % 2], strict=True):
            node.set_pos_quat(at, turn)

    yield Work(place, peers.forget_transforms)
    assert nodes[-1].get_y() >= 20


@in_window("Troupe", "Pose every character", 40, "characters", calls=60)
def troupes(given):
    app, count = given
    troupe = Troupe(app.stage, [person(2)], count)
    cues, offsets = troupe.cues, np.arange(count)
    cues["figure"], cues["position"], cues["fade"] = 0, ahead(count), 0.2

    def pose(frame):
        cues["clip"], cues["phase"] = (frame + offsets) // 30 % 2, (frame + offsets) / 60 % 1
        troupe.advance(1 / 60)

    yield pose
    assert troupe.counts.sum() == count


@in_window("Effects", "Throw sparks and sprites, and move trails", 16, "of each", calls=60)
def effects(given):
    app, count = given
    stage, places = app.stage, ahead(count)
    sparks, trails = Particles(stage, 64 * count), Trails(stage, np.ones((count, 3)), 0.5, 1)
    sprites = Sprites(stage, np.full((1, 8, 8, 2), 255, "u1"), 25 * count)

    def throw(frame):
        stage.set_time(frame / 60)
        sparks.burst(places[0], count, (4, 3, 1))
        sprites.throw(Sprite(0, (4, 3, 1), 1), tuple(places[1]), count, speed=3)
        sprites.draw()
        trails.follow(places + frame % 60 / 9)

    yield throw
    assert drawn_by(app, stage.world)
    stage.world.show()


def wandered(number):
    return Pose(math.sin(number / 9), 20.0, math.cos(number / 13), tick=6 * number)


@in_window("Rewind", "Draw its spline, with a new pose", 80, "poses", calls=12)
def splines(given):
    app, count = given
    spline, poses = RewindSpline(app.stage), [wandered(number) for number in range(count)]

    def draw(frame):
        poses[:] = *poses[1:], wandered(count + frame)
        spline.draw(poses)

    yield draw
    assert drawn_by(app, app.stage.world)
    app.stage.world.show()


@case("Mixer", "A frame of moving loops, with a new sound in one of six", 5, "loops", calls=120)
def mixing(count):
    mixer, places = Mixer(), ahead(count).tolist()
    mixer.load([stock.WHOOSH, stock.THUD])
    loops = [mixer.loop(stock.WHOOSH) for _ in range(count)]

    def mix(frame):
        mixer.listen((frame % 120 / 9, 0, 0), (0, 1, 0), (0, 0, 1))
        for loop, place in zip(loops, places, strict=True):
            loop.set(place, (0, 9, 0), pitch=1 + frame % 60 / 99)
        if frame % 6 == 0:
            mixer.play(stock.THUD, places[0])
        mixer.update(1 / 60)

    yield mix
    assert mixer.voices > count
    mixer.close()
