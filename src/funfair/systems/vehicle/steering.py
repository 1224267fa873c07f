"""From a driver's hands and feet to the road wheels and pedals."""

from funfair.base.arrays import Record
from funfair.base.jit import inlined

_HARDEST = 6.0  # m/s² of cornering that a key or a stick can ask for
_UNDERSTEER = 0.0028  # radians of extra steering for each of those
_TRIM = 0.25  # the share of full steering that comes quickly, so that a tap answers at once and a hold builds up
_TRIMMING, _TURNING, _CENTRING = 3.0, 0.9, 2.5  # shares a second
_PRESSING, _LIFTING = 3.5, 8.0


@inlined
def work_controls(
    car: Record, model: Record, steer: float, throttle: float, brake: float, direct: bool, dt: float
) -> None:
    """With `direct`, as from a wheel and pedals, full steering is full lock at once.

    Otherwise all three ease in, and full steering is as much as the tyres can use at this speed.
    """
    if direct:
        car["turn"], car["throttle"], car["brake"] = steer, throttle, brake
        car["steer"] = steer * model["lock"]
        return
    turning = _TRIMMING if abs(car["turn"]) < _TRIM else _TURNING
    car["turn"] = _towards(car["turn"], steer, turning * dt, _CENTRING * dt)
    car["throttle"] = _towards(car["throttle"], throttle, _PRESSING * dt, _LIFTING * dt)
    car["brake"] = _towards(car["brake"], brake, _PRESSING * dt, _LIFTING * dt)
    usable = _HARDEST * ((model["front"] + model["rear"]) / max(car["speed"] ** 2, 1.0) + _UNDERSTEER)
    car["steer"] = car["turn"] * min(usable, model["lock"])


@inlined
def _towards(value: float, target: float, outwards: float, inwards: float) -> float:
    step = outwards if (target - value) * value >= 0 else inwards
    return value + min(max(target - value, -step), step)
