"""SDL's devices with no window."""

from funfair.input import Controls
from funfair.view.devices.pads import Pads
from funfair.view.devices.wheel.calibration import Calibration
from funfair.view.devices.wheel.feedback import ForceFeedback
from funfair.view.devices.wheel.wheels import Wheels


class Bench:
    def __init__(self, profiles=None):
        self.controls = Controls()
        self.wheels = Wheels(self.controls)
        self.wheels.use(profiles or {})
        self.pads = Pads(self.controls, self.wheels)
        self.forces = ForceFeedback(self.wheels, self.pads.rumble)
        self.calibration = Calibration()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.pads.close()

    def levels(self, focused=True):
        self.pads.poll(focused)
        return {control: level for levels in self.controls.levels.values() for control, level in levels.items()}

    def feel(self, feel, frames=1, dt=0.02, **options):
        for _ in range(frames):
            self.pads.poll(True)
            self.forces.begin_frame(dt, focused=True)
            self.forces.feel(feel, **options)

    def watch(self):
        """One frame of calibration."""
        self.wheels.claim()
        self.pads.poll(True)
        devices = self.wheels.devices.items()
        self.calibration.move({(key, n): each.position(n) for key, each in devices for n in range(each.axis_count)})
        for press in self.wheels.presses:
            self.calibration.press(*press)
