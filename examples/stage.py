"""A crowd, shadows, sparks, a trail and a label, with no game round them. Space throws sparks."""

import numpy as np

from funfair.art.colour import linear
from funfair.art.shapes import box, sphere
from funfair.geometry.poses import turns_from_hpr
from funfair.input import Actions, Bindings, button
from funfair.view import App, Crowd, Particles, Trails
from funfair.view.look import NIGHT
from funfair.view.ui import Label

x, y = np.mgrid[-20:21, -20:21].reshape(2, -1)
reach = np.hypot(x, y)

with App() as app:
    stage = app.stage
    stage.set_look(NIGHT)
    stage.place_body((0, -34, 14), turns_from_hpr((0, -20, 0)))
    pillars = Crowd(stage, box(0.9, 0.9, 3, bevel=0.1), casts_shadow=True)
    comet = stage.add(sphere(0.5).painted("#4fe3ff", glow=6))
    trail, sparks = Trails(stage, [linear("#4fe3ff", 3)], width=0.8, seconds=1), Particles(stage)
    actions = Actions(app.controls, Bindings([button("sparks", "Sparks", "key:space", "pad:a")]))
    Label(app.canvas.anchor(app.canvas.root, 0, -1), "Press Space", y=80, size=48, align="centre")

    def update(dt: float) -> None:
        stage.set_time(stage.seconds + dt)
        height = np.sin(0.5 * reach - 2 * stage.seconds)
        pillars.place(np.column_stack([x, y, height]), tints=np.outer(1.2 + height, (0.9, 0.35, 0.4)))
        at = 12 * np.cos(2 * stage.seconds), 12 * np.sin(2 * stage.seconds), 6.0
        comet.set_pos(*at)
        trail.follow([at])
        actions.latch()
        if actions["sparks"].pressed:
            sparks.burst(at, 200, linear("#ffc23d", 6))

    app.run(update)
