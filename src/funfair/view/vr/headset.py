"""What a real headset and the simulator both are to the rest of the kit."""

from abc import ABC, abstractmethod

from funfair.view.devices import Change


class Headset(ABC):
    """It writes poses into `controls.tracking`, and buttons into `controls` under names that begin `vr:`.

    A frame is `poll`, then `deliver` for each eye if `wants_pictures`, then `end_frame`.
    """

    eye_size: tuple[int, int] | None = None  # in pixels; with None, the eyes are drawn in the window
    eye_count = 2
    period: float | None = None  # seconds between its screen's frames, if it has one of its own
    wants_pictures = True
    is_open = True  # until its runtime asks the program to quit

    @abstractmethod
    def poll(self, dt: float) -> list[Change]:
        """Waits until it is time for a frame, and reads the poses as they will be when it is shown."""

    @abstractmethod
    def recentre(self) -> None:
        """Makes the head's present place and heading the seat's."""

    @abstractmethod
    def rumble(self, strength: float, seconds: float) -> None:
        """Shakes the hand in use. Strength 0 stops it."""

    @abstractmethod
    def label(self, control: str) -> str:
        """A `vr:` control's name for a prompt."""

    def deliver(self, eye: int) -> None:  # noqa: B027 only a real headset has anywhere to send it
        """Called with the eye's finished picture, in screen values, as OpenGL's bound framebuffer."""

    def end_frame(self) -> None: ...  # noqa: B027

    def close(self) -> None: ...  # noqa: B027
