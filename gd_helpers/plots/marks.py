"""Lines, dots, arrows and labels. They never rescale the axes, and are quicker than ax.plot."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon
from matplotlib.text import Annotation

from ..checks import Array
from .stroke import Stroke
from .style import INK, ORANGE, TYPE_SIZE

PAPER = {"facecolor": "white", "edgecolor": "none", "alpha": 0.8, "pad": 1}


def line(ax: Axes, x: Any, y: Any, colour: Any = ORANGE, width: float = 2, **style: Any) -> None:
    """`Stroke` lists the styles."""
    points = np.array([x, y], dtype=float).reshape(2, -1).T
    ax.add_artist(Stroke(points, colour, width, **style))


def dots(ax: Axes, x: Any, y: Any, colour: Any = ORANGE, size: float = 5, **style: Any) -> None:
    style = {"marker": "o", "markeredgewidth": 0, **style}
    line(ax, x, y, colour, linestyle="none", markersize=size, **style)


def walker(ax: Axes, x: Any, y: Any, colour: Any = ORANGE, **style: Any) -> None:
    dots(ax, x, y, colour, 10, markeredgecolor="white", markeredgewidth=1.2, **style)


def star(ax: Axes, x: Any, y: Any) -> None:
    """The mark of a minimum."""
    dots(ax, x, y, INK, 11, marker="*", zorder=3)


def segments(ax: Axes, x0: Any, y0: Any, x1: Any, y1: Any, *args: Any, **style: Any) -> None:
    """Many separate strokes, each from (x0, y0) to (x1, y1), drawn as one line with gaps."""
    x0, y0, x1, y1, gap = np.broadcast_arrays(x0, y0, x1, y1, np.nan)
    line(
        ax, np.stack([x0, x1, gap], -1).ravel(), np.stack([y0, y1, gap], -1).ravel(), *args, **style
    )


def fill(ax: Axes, x: Any, low: Any, high: Any, colour: Any, **style: Any) -> None:
    """Colour the area between two curves."""
    x, low, high = np.broadcast_arrays(x, low, high)
    outline = np.column_stack([np.r_[x, x[::-1]], np.r_[high, low[::-1]]])
    ax.add_artist(Polygon(outline, facecolor=colour, linewidth=0, **style))


def label(
    ax: Axes,
    x: float,
    y: float,
    text: str,
    colour: Any = INK,
    shift: tuple[float, float] = (0, 0),
    **style: Any,
) -> None:
    """Text beside a point: `shift` is in points, and its sign says which side."""
    sideways = ["right", "center", "left"][int(np.sign(shift[0])) + 1]
    upright = ["top", "center", "bottom"][int(np.sign(shift[1])) + 1]
    style = {"ha": sideways, "va": upright, "size": TYPE_SIZE, "bbox": PAPER, **style}
    place: dict[str, Any] = {"xytext": shift, "textcoords": "offset points"}
    note = Annotation(text, (x, y), color=colour, parse_math=False, **place, **style)
    ax.add_artist(note).set_clip_on(False)


def arrow(
    ax: Axes, tail: Any, tip: Any, colour: Any = ORANGE, width: float = 2, **style: Any
) -> None:
    line(ax, [tail[0], tip[0]], [tail[1], tip[1]], colour, width, solid_capstyle="butt", **style)
    start, end = ax.transData.transform([tail, tip])
    if np.hypot(*(end - start)) > 3:
        arrowhead(ax, tip, end - start, colour, 5 + 2 * width)


def arrowhead(ax: Axes, at: Any, heading: Array, colour: Any, size: float, **style: Any) -> None:
    turn = np.arctan2(heading[1], heading[0])
    dots(ax, at[0], at[1], colour, size, marker=">", turn=turn, **style)
