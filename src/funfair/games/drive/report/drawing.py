"""What the plots share: colours, plain axes, and turning a figure into a picture inside the page."""

import base64
import io
from contextlib import AbstractContextManager

from matplotlib.axes import Axes
from matplotlib.figure import Figure

SOBER, IMPAIRED, INK, QUIET, FAINT = "#1565a8", "#d9480f", "#1b2033", "#5d6580", "#e3e6ef"


def plain_style() -> AbstractContextManager[None]:
    """Matplotlib's own defaults under ours, so that a user's settings for it cannot spoil the page."""
    import matplotlib.style

    ours = {
        "svg.fonttype": "none",
        "svg.hashsalt": "funfair",
        "font.sans-serif": ["Helvetica", "Arial", "Liberation Sans", "DejaVu Sans"],
        "font.size": 9.5,
        "text.color": INK,
        "axes.edgecolor": "#b9bfd0",
        "axes.labelcolor": QUIET,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.axisbelow": True,
        "xtick.color": QUIET,
        "ytick.color": QUIET,
        "ytick.major.size": 0,
        "grid.color": FAINT,
        "legend.frameon": False,
        "path.simplify_threshold": 0.3,
    }
    return matplotlib.style.context(["default", ours])


def entitle(axes: Axes, title: str, note: str = "") -> None:
    axes.set_title(title, loc="left", fontweight="bold", fontsize=10.5, pad=6)
    axes.set_title(note, loc="right", fontsize=9, color=QUIET, pad=6)


def as_address(figure: Figure) -> str:
    """For an `img`. No text of a user's goes into a plot."""
    picture = io.BytesIO()
    figure.savefig(
        picture, format="svg", transparent=True, metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
    )
    return "data:image/svg+xml;base64," + base64.b64encode(picture.getvalue()).decode()
