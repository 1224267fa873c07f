"""A runner hops away through a gate, which shuts. She rewinds back through it, along the spline that is drawn."""

import numpy as np

from funfair.art.shapes import box, sphere
from funfair.systems.character import Character, Ground, Solid, World
from funfair.systems.rewind import Pose, Recall, Rewinder, Trail
from funfair.view import App
from funfair.view.look import NIGHT
from funfair.view.widgets.rewind import RewindSpline

GATE = Solid(at=(0, 12, -5), size=(0.4, 8, 3), id="gate", move=(0, 0, 3))
character = Character(World(Ground(np.full((65, 65), -2)), [GATE]))
rewinder, trail = Rewinder(Recall(seconds=4, speed=2), room=character), Trail()
body, ticks, seconds = character.start((-7, 12, -2), {}), 0, 2.5

with App() as app:
    app.stage.set_look(NIGHT)
    app.stage.add(box(64, 64, 0.1).painted("#35506b")).set_z(-2.05)
    gate, runner = (
        app.stage.add(box(*GATE.size).painted("#c98f4a")),
        app.stage.add(sphere(0.4).painted("#ff8a3d", glow=1)),
    )
    spline = RewindSpline(app.stage)

    def update(dt: float) -> None:
        global body, ticks, seconds
        seconds += dt
        while ticks < seconds * 60:
            beat, ticks = ticks % 400, ticks + 1
            travels = {"gate": float(np.interp(beat, [140, 170, 340, 370], [0, 1, 1, 0]))}
            pose = rewinder.rewind(trail, 200 < beat < 330, Pose(*body.at, body.heading), travels)
            if pose is None:
                character.step(body, travels, 0.6 * (beat < 190), 0, jump=beat % 60 < 20 and beat < 190)
                rewinder.record(trail, Pose(*body.at, body.heading))
            elif trail.rewinding:
                body.x, body.y, body.z, body.heading = *pose.at, pose.heading
            else:
                body = character.start(pose.at, travels, pose.heading)
            x, y, z, _ = GATE.pose(travels["gate"])
            gate.set_pos(x, y, z + GATE.size[2] / 2)
        runner.set_pos(body.x, body.y, body.z + 0.4)
        spline.draw(trail.poses)

    app.run(update)
