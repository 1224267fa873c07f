"""Four holograms in the headset simulator. Those that you point at get a reticle."""

import numpy as np

from funfair.art.colour import linear
from funfair.art.shapes import box, sphere
from funfair.systems.targeting import Window, sighted
from funfair.view import App, Reticles, Simulated
from funfair.view.holograms import Wave, radar, shield
from funfair.view.look import NIGHT

WAVE = Wave(linear("#ff4f7a", 2), density=0.5, speed=0.7)
PLACES = np.array([(x, 9.0, 0.0) for x in (-4.5, -1.5, 1.5, 4.5)])

with App(vr=Simulated(eyes=1)) as app:
    app.stage.set_look(NIGHT)
    materials = radar(width=0.04), radar(width=0.04, wave=WAVE), shield(width=0.08), shield(width=0.08, wave=WAVE)
    for place, material, mesh in zip(PLACES, materials, [sphere(1, 32), box(1.5, 1.5, 1.5)] * 2, strict=True):
        app.stage.add(mesh.painted("#4fe3ff", glow=0.5), material).set_pos(*place)
    reticles = Reticles(app)

    def update(dt: float) -> None:
        app.stage.set_time(app.stage.seconds + dt)
        head, pointer = app.controls.tracking.head, app.controls.tracking.pointer
        marked = sighted(head.position, pointer.position, pointer.forward, Window(distance=10, radius=1), PLACES, 1)
        reticles.show(PLACES[marked], 1, linear("#ffc23d", 2))

    app.run(update)
