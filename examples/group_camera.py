"""One of two friends walks off, until the camera has backed away and a plane stops her. It needs no window."""

import math

import numpy as np

from funfair.systems.framing import CAMERA, SUBJECT, Checkpoint, Pose, chain, cut, eye_of, follow, span_at

street = chain([Checkpoint(start=Pose((0, 2)), end=Pose((30, 2), yaw=10), limits=((0, 1), (30, 3)))])
friends, cameras = np.array([(0, 2, 1, True), (1, 2, 1, True)], SUBJECT), np.zeros(1, CAMERA)
cut(cameras, 0, street, 0, 2)

for tick in range(361):
    left, right = span_at(cameras[0], friends[1]["y"])
    friends[1]["x"] = min(friends[1]["x"] + 3 / 60, right)
    follow(cameras, 0, street, friends, -math.inf, math.inf, 1 / 60)
    if tick % 60 == 0:
        x, y, z = eye_of(cameras[0])
        print(f"She is at {friends[1]['x']:4.1f} of {left:4.1f} to {right:4.1f}. The eye: {x:.1f}, {y:.1f}, {z:.1f}")
