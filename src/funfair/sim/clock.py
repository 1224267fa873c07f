"""Turns frames of any length into ticks of one length."""

LONGEST_FRAME = 0.25  # past this the game slows, since catching up would make the next frame longer still


class FixedClock:
    def __init__(self, tick_rate: int) -> None:
        self.tick_rate = tick_rate
        self.blend = 0.0  # how much of the next tick has passed

    def ticks_due(self, dt: float) -> int:
        # The nudge keeps a frame of exactly one tick from rounding down to none.
        ticks, rest = divmod(self.blend + min(max(dt, 0.0), LONGEST_FRAME) * self.tick_rate + 1e-9, 1)
        self.blend = max(rest - 1e-9, 0.0)
        return int(ticks)
