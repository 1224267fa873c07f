"""Frame times, draw calls, network traffic and hit boxes, over whatever scene is on."""

import time
from typing import TYPE_CHECKING

from funfair.view.app import App
from funfair.view.debug.meters import FrameTimes, TrafficMeter
from funfair.view.debug.panel import GRAPHED_FRAMES, FiguresPanel
from funfair.view.debug.sketch import Sketch
from funfair.view.debug.wires import Wires
from funfair.view.game_view import GameView

if TYPE_CHECKING:
    from funfair.view.shell.director import Scene

_GRAPH_SECONDS, _FIGURES_SECONDS = 0.05, 0.5  # between updates
_NO_OUTLINES = "This game's view has neither outlines nor round_things, so it shows no hit boxes."


class Overlay:
    """Its figures leave out its own updates and its own draw calls."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.times, self._traffic = FrameTimes(), TrafficMeter()
        self.panel, self.wires = FiguresPanel(app.canvas), Wires(app.stage)
        self._own_seconds, self._own_calls = 0.0, 0  # in the last frame
        self._since_graph = self._since_figures = _FIGURES_SECONDS

    def update(self, scene: "Scene", dt: float, *, outlined: bool, covered: bool) -> None:
        """Call it last in each frame."""
        app, began = self._app, time.perf_counter()
        before, drawing = app.frame_seconds
        self.times.add(max(before - self._own_seconds, 0), drawing)
        self._since_graph, self._since_figures = self._since_graph + dt, self._since_figures + dt
        if self._since_figures >= _FIGURES_SECONDS:
            self._since_figures, client = 0.0, scene.connection
            network = (client.clock.round_trip, self._traffic.read(began, client.traffic)) if client else None
            self.panel.write(self.times.summary(), max(app.window.draw_calls() - self._own_calls, 0), network)
        if self._since_graph >= _GRAPH_SECONDS:
            self._since_graph = 0.0
            self.panel.graph(self.times.latest(GRAPHED_FRAMES))
        has_scoreboard = scene.shown is not None and not scene.shown[0].hud.find("scoreboard").is_empty()
        self.panel.stand(right=covered or has_scoreboard)
        self._outline(scene, outlined=outlined)
        self._own_calls = len(app.rig.eyes) * (self.panel.draw_calls + self.wires.draw_calls)
        self._own_seconds = time.perf_counter() - began

    def close(self) -> None:
        self.panel.node.remove_node()
        self.wires.close()

    def _outline(self, scene: "Scene", *, outlined: bool) -> None:
        sketch, note = Sketch(), ""
        if outlined and scene.shown:
            view, frame, seat = scene.shown
            note = _NO_OUTLINES * (type(view).outlines is GameView.outlines and not view.round_things)
            try:
                view.outlines(frame, seat, sketch)
            except Exception as error:  # a server or a replay can put anything in Seen, and no match should end for it
                note = f"The outlines failed. {type(error).__name__}: {error}"[:300]
        self.wires.draw(sketch)
        self.panel.show_key(roles=outlined and not note, note=note)
