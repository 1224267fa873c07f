"""One value at a time along a smooth curve that never overshoots its knots."""

from collections.abc import Sequence


def monotone_cubic(times: Sequence[float], values: Sequence[float], time: float) -> float:
    """The value between the middle two of four knots. At an end of the curve, repeat the knot.

    It is SciPy's `PchipInterpolator` without the cost of making one, for knots that change on every tick.
    """
    span = times[2] - times[1]
    if span <= 0:
        return values[1]
    slope = (values[2] - values[1]) / span
    first = _tangent(values[1] - values[0], times[1] - times[0], slope, span)
    second = _tangent(values[3] - values[2], times[3] - times[2], slope, span)
    share = (time - times[1]) / span
    bend = (first - slope) * (1 - share) - (second - slope) * share
    return values[1] + span * share * (slope + (1 - share) * bend)


def _tangent(outer_rise: float, outer_span: float, slope: float, span: float) -> float:
    if outer_span <= 0:
        return slope
    outer = outer_rise / outer_span
    if outer * slope <= 0:
        return 0.0
    return 3 * (span + outer_span) / ((2 * span + outer_span) / outer + (span + 2 * outer_span) / slope)
