"""Small helpers for a chapter's cells."""

import inspect
import textwrap
from typing import Any

import numpy as np
from IPython.display import Markdown
from matplotlib.axes import Axes

from . import plots
from .live import Panel, Still
from .plots.backdrops import around
from .run import Run

MARKERS = [("o", "●"), ("s", "■"), ("^", "▲"), ("D", "◆"), ("v", "▼")]  # never colour alone


class _Source(Markdown):
    def __repr__(self) -> str:
        return self.data  # so that the tests notice when the code changes


def source(*definitions: Any) -> Markdown:
    """Show the real code of functions or classes."""
    code = "\n\n".join(textwrap.dedent(inspect.getsource(each)) for each in definitions)
    return _Source(f"```python\n{code}```")


def plot_costs(runs: Run | dict[str, Run], log: bool = False) -> Still:
    """The cost curve of a run, or of several: {"name": run, ...}."""
    named = runs if isinstance(runs, dict) else {"": runs}
    costs = np.concatenate([run.costs for run in named.values()])
    costs = np.minimum(costs, max(3 * abs(run.costs[0]) or np.inf for run in named.values()))
    if log and not (costs > 0).any():
        raise ValueError("A log scale needs costs above 0. Use log=False.")
    span = (costs[costs > 0].min() / 2, costs.max() * 2) if log else around(costs)
    steps = max(1, *(run.steps for run in named.values()))

    def draw(ax: Axes) -> None:
        for i, (name, run) in enumerate(named.items()):
            colour = plots.PALETTE[i % len(plots.PALETTE)]
            marker, sign = MARKERS[i % len(MARKERS)]
            marks = {"marker": marker, "markersize": 6, "markevery": max(1, steps // 20)}
            plots.cost_curve(ax, run, colour, beads=0, **marks)
            key = f"{sign} {name}" if name else ""
            plots.label(ax, 0.5, 1, key, colour, (1, -1 - 14 * i), xycoords="axes fraction")

    return Still([Panel(lambda ax: plots.cost_axes(ax, steps, span, log))], draw)
