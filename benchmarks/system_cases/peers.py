"""Bullet, set up as a Panda3D program would set it up."""

import numpy as np
from panda3d import bullet, core


def attach(world, body, at, heading=0):
    node = core.NodePath(body)
    node.set_pos_hpr(tuple(at), (heading, 0, 0))
    world.attach(body)
    return node


def new_world(gravity=0.0):
    world = bullet.BulletWorld()
    world.gravity, world.force_update_all_aabbs = (0, 0, -gravity), False
    return world


def forget_transforms():
    """ShowBase does this each frame. Without it, moving a node grows ever slower."""
    core.TransformState.garbage_collect()


def rigid(shape, mass=0.0):
    body = bullet.BulletRigidBodyNode("body")
    body.add_shape(shape)
    body.mass, body.deactivation_enabled = mass, not mass
    return body


def landscape(ground, solids):
    mesh, (points, triangles), corners = bullet.BulletTriangleMesh(), ground.triangles(), core.PTA_int()
    corners.set_data(triangles.astype("i4").tobytes())
    mesh.add_array(_packed(points), corners, False)
    world = new_world(28)
    world.attach(rigid(bullet.BulletTriangleMeshShape(mesh, dynamic=False)))
    for solid in solids:
        hull = bullet.BulletConvexHullShape()
        hull.add_array(_packed(solid.corners()))
        attach(world, rigid(hull), solid.at, solid.heading)
    return world


def _packed(points):
    packed = core.PTA_LVecBase3f()
    packed.set_data(np.asarray(points, "f4").tobytes())
    return packed
