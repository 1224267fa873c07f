"""Twelve generated people, who walk in a ring and wave."""

import numpy as np

from funfair.art.rigs.body import humanoid
from funfair.art.rigs.build import Build
from funfair.art.rigs.figure import Clip
from funfair.art.rigs.gait import Gait, cycle
from funfair.art.rigs.head import on_head, scalp
from funfair.art.rigs.keys import STANDING, tween
from funfair.art.rigs.kinematics import bone_places
from funfair.art.shapes import box
from funfair.art.skins.files import generated_skin
from funfair.art.skins.outfits import Outfit
from funfair.geometry.poses import turns_from_hpr
from funfair.view import App
from funfair.view.troupe import Troupe

RADIUS, SPEED = 4.0, 1.4
build, gait = Build(shoulders=1.1, belly=1.2), Gait()
hello = STANDING.but(right_hand=(0.5, 0.2, 0.6), right_open=1, head=(0, 10, 0))
wave = tween([(0, hello), (0.5, hello.but(right_hand=(0.1, 0.2, 0.8))), (1, hello)], np.linspace(0, 1, 20))
clips = {"walk": Clip(bone_places(build, cycle(STANDING, gait)), 1.0), "wave": Clip(bone_places(build, wave), 0.6)}
skins = [generated_skin(top, Outfit(top=top, shoes="#402820")).pixels for top in ("#d83828", "#2878e8", "#f0c030")]
person = humanoid(build, skins, clips, [on_head(build, scalp(0.1, 0.0, -0.1))])

with App() as app:
    app.stage.place_body((0, -9, 4), turns_from_hpr((0, -20, 0)))
    app.stage.add(box(40, 40, 0.2).moved(z=-0.1).painted("#78985c"))
    troupe = Troupe(app.stage, [person], capacity=12)
    cues, walked = troupe.cues, np.arange(12) * 2 * np.pi * RADIUS / 12
    cues["figure"], cues["skin"], cues["fade"] = 0, np.arange(12) % 3, 0.3

    def update(dt: float) -> None:
        app.stage.set_time(app.stage.seconds + dt)
        waving = app.stage.seconds % 5 > 3
        walked[:] += 0 if waving else SPEED * dt
        angles = walked / RADIUS
        cues["position"][:, :2] = RADIUS * np.column_stack([np.cos(angles), np.sin(angles)])
        cues["heading"], cues["clip"] = np.degrees(angles), troupe.clip(0, "wave" if waving else "walk")
        cues["phase"] = (app.stage.seconds / 0.6 if waving else walked / (gait.stride * build.leg)) % 1
        troupe.advance(dt)

    app.run(update)
