"""What drink does to the picture."""

from funfair.games.drive.state import TICK_RATE, Seen
from funfair.view import App
from funfair.view.daze import Daze

# Blur sickens in a headset. There, these start at the first share of their strength, and reach the second.
HEADSET_SHARES = 0.25, 0.5
_EASING_IN = 120.0  # seconds


def blur_by(daze: Daze, seen: Seen, app: App, seconds: float, share: float) -> None:
    """With a `share` of 0 the picture is clear, as it is for an ending seen from outside."""
    driver, car, blurs = seen.driver[0], seen.car[0], share
    if app.rig.immersive:
        first, last = HEADSET_SHARES
        blurs *= first + (last - first) * min(float(seen.story[0]["drive_ticks"]) / TICK_RATE / _EASING_IN, 1)
    daze.vignette, daze.glare = share * float(driver["vignette"]), share * float(driver["glare"])
    daze.blur, daze.motion_blur = blurs * float(driver["blur"]), blurs * float(driver["motion_blur"])
    daze.double_vision = blurs * float(driver["double_vision"])
    x, y, z = app.stage.body.get_relative_vector(app.stage.world, (car["east"], car["north"], car["climb"]))
    daze.velocity, daze.turning, daze.seconds = (x, y, z), float(car["yaw_rate"]), seconds
