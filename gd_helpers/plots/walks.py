"""A run, drawn on its hill, on the cost axes, or on its data."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..checks import Array
from ..run import Run
from .marks import dots, line
from .style import INK, ORANGE
from .trail import leaving, trail


def walk(ax: Axes, run: Run, colour: Any = ORANGE, **style: Any) -> None:
    """The path, on a profile or a map, with a ring round the start."""
    x, y = run.path.T if run.path[0].size == 2 else (run.path.ravel(), run.costs)
    (left, right), (bottom, top) = ax.get_xlim(), ax.get_ylim()
    if left <= x[0] <= right and bottom <= y[0] <= top:
        dots(ax, x[0], y[0], INK, 11, markerfacecolor="white", markeredgewidth=1.4, clip_on=False)
    trail(ax, x, y, colour, **{"name": "path", **style})


def cost_curve(ax: Axes, run: Run, colour: Any = ORANGE, **style: Any) -> None:
    style = {"name": "costs", "beads": 61 if ax.get_xlim()[1] < 62 else 0, **style}
    trail(ax, np.arange(len(run.costs)), run.costs, colour, **style)


def fitted_line(ax: Axes, theta: Array, colour: Any = ORANGE, **style: Any) -> None:
    """h(x) = θ₀ + θ₁x, right across the picture."""
    x = np.array(ax.get_xlim())
    y, (bottom, top) = theta[0] + theta[1] * x, ax.get_ylim()
    if y.max() < bottom or y.min() > top:
        leaving(ax, np.array([0.95, 0.5]), np.array([0.95, 2 if y[0] > top else -1]), colour)
    else:
        line(ax, x, y, colour, **{"name": "fit", **style})
