"""A path that stays readable when it tangles, or flies out of the picture."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..checks import Array
from .marks import arrowhead, dots, label, line, walker
from .style import ORANGE


def trail(
    ax: Axes,
    x: Any,
    y: Any,
    colour: Any = ORANGE,
    beads: int = 60,
    width: float = 1.6,
    end: str = "",
    **style: Any,
) -> None:
    """A path with a dot on its first `beads` points. It ends in the walker, or the marker `end`.

    If the path ends outside the picture, an arrowhead on the edge shows where it left.
    """
    points = np.column_stack([x, y])
    to_square = ax.transScale + ax.transLimits  # the picture as a unit square
    with np.errstate(all="ignore"):
        square = np.clip(np.nan_to_num(to_square.transform(points)), -1e150, 1e150)
    reach = np.abs(square - 0.5).max(axis=1)
    inside = reach <= 0.5001
    if not inside.any():
        leaving(ax, square[-1].clip(0.05, 0.95), square[-1], colour)
        return
    last = inside.nonzero()[0][-1]
    if (far := reach > 100).any():  # the renderer cannot reach that far; keep the direction
        nearer = 0.5 + (square[far] - 0.5) * (100 / reach[far, None])
        points[far] = to_square.inverted().transform(nearer)
    x, y = points[: last + 2].T

    turns = _sharp_turns(square[: last + 2])
    width *= np.interp(turns, [10, 40], [1, 0.6 if width > 1 else 1])
    if beads and turns > 80:  # the strokes would merge: fade them, and show every landing
        line(ax, x[: beads + 1], y[: beads + 1], colour, width)
        dots(ax, x, y, colour, 2.5)
        style["alpha"] = 0.25
    line(ax, x, y, colour, width, **style)
    if beads:
        dots(ax, x[:beads], y[:beads], colour, 4.5)

    if not inside[-1]:
        leaving(ax, square[last], square[last + 1], colour)
    elif end:
        dots(ax, x[-1], y[-1], colour, 7, marker=end)
    else:
        walker(ax, x[-1], y[-1], colour, clip_on=False)


def _sharp_turns(square: Array) -> int:
    """How often the path doubles back by enough to see."""
    moves = np.diff(square, axis=0)
    return int(((moves[1:] * moves[:-1]).sum(axis=1) < -(0.02**2)).sum())


def leaving(ax: Axes, inner: Array, outer: Array, colour: Any) -> None:
    """Mark where the way from `inner` to `outer`, as shares of the picture, crosses its edge."""
    heading = (outer - inner) / np.abs(outer - inner).max()
    with np.errstate(all="ignore"):
        edge = inner + heading * np.nanmin(np.abs(((heading > 0) - inner) / heading))
    x, y = edge = np.clip(edge, 0.03, 0.97)
    place = {"transform": ax.transAxes, "clip_on": False, "name": "exit"}
    arrowhead(ax, edge, heading * ax.bbox.size, colour, 12, **place)
    inwards = (9 if x < 0.5 else -9, 7 if y < 0.5 else -7)
    if not any(text.get_text() == "out of view" for text in ax.texts):  # once is enough
        label(ax, x, y, "out of view", colour, inwards, xycoords="axes fraction", size=9)
