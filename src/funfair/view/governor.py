"""The `auto` quality: a thinner picture for as long as the GPU makes frames late."""

from dataclasses import replace

from funfair.view.quality import PRESETS

_BEST, _LESSER = PRESETS["high"], PRESETS["medium"]
# Shadows and scenery never change, since that would stop the game to compile shaders or build meshes.
STEPS = (
    _BEST,
    *(
        replace(_BEST, samples=_LESSER.samples, bloom_steps=_LESSER.bloom_steps, share_of_pixels=share)
        for share in (1.0, 0.7, 0.5, 0.35, 0.25)
    ),
)
_COSTS = [step.share_of_pixels * (1.0 if step is _BEST else 0.7) for step in STEPS]  # roughly
_AIM = 0.7  # of a frame, for drawing
_LATE = 1.2  # frames
_SPELL, _LATE_SHARE = 0.5, 0.25  # seconds that are judged together, and how much of them may be late
_LONGEST_COUNTED = 0.1  # seconds, so that one long load is not a slow spell
_TIMED_FRAMES = 3
_GPU_BOUND = 0.2  # of drawing's time, spent waiting after the last call
_REST, _FIRST_RETRY, _LONGEST_RETRY = 3.0, 5.0, 120.0  # seconds


class Governor:
    """Tell it of every frame with `count`. While it `wants_timing`, time the frame's drawing and pass that to `take`.

    Timing makes the CPU wait for the GPU, so it is asked for only when frames are late or the picture is thin.
    """

    def __init__(self) -> None:
        self.step = 0
        self.wants_timing = False
        self._timings: list[tuple[float, float]] = []
        self._spell = self._late = self._since_timed = 0.0
        self._rest, self._retry = 0.0, _FIRST_RETRY
        self._was_late = self._has_risen = False

    def count(self, seconds: float, period: float) -> None:
        """`seconds` have passed since the frame before, and `period` should have."""
        if self.wants_timing:
            return
        counted = min(seconds, _LONGEST_COUNTED)
        self._spell += counted
        self._since_timed += counted
        self._late += counted * (seconds > _LATE * period)
        if self._spell >= _SPELL:
            self._was_late = self._late > _LATE_SHARE * self._spell
            self._spell = self._late = 0.0
            is_due = self._since_timed >= (self._rest if self._was_late else self._retry)
            self.wants_timing = is_due and (self._was_late or self.step > 0)

    def take(self, drawing: float, waiting: float, period: float) -> None:
        """The first two are from `Window.time_drawing`."""
        self._timings.append((drawing, waiting))
        if len(self._timings) < _TIMED_FRAMES:
            return
        drawing, waiting = min(self._timings)  # a slower one may have met a shader's first use
        self._timings, self.wants_timing, self._since_timed, self._rest = [], False, 0.0, _REST
        room = _AIM * period / max(drawing, 1e-6) * _COSTS[self.step]
        fitting = next((step for step, cost in enumerate(_COSTS) if cost <= room), len(STEPS) - 1)
        if fitting < self.step:
            self.step, self._has_risen = fitting, True
        elif fitting > self.step and self._was_late and waiting > _GPU_BOUND * drawing:
            self.step, self._rest = fitting, 0.0
            if self._has_risen:  # so that a scene which comes and goes does not make the picture pump
                self._retry, self._has_risen = min(2 * self._retry, _LONGEST_RETRY), False
