"""Small helpers for a chapter's cells."""

import inspect
import textwrap
from itertools import cycle
from typing import Any

import numpy as np
from IPython.display import Markdown
from matplotlib.axes import Axes

from . import plots
from .live import Panel, Still
from .plots.backdrops import around
from .run import Run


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

    styles = zip(named, cycle(plots.PALETTE), cycle("os^DvP"))  # never colour alone
    looks = {name: {"c": colour, "marker": marker} for name, colour, marker in styles}

    def backdrop(ax: Axes) -> None:
        plots.cost_axes(ax, steps, span, log)
        if isinstance(runs, dict):
            plots.key(ax, looks, columns=len(looks) // 4 + 1)

    def draw(ax: Axes) -> None:
        for run, look in zip(named.values(), looks.values(), strict=True):
            marks = {"marker": look["marker"], "markevery": max(1, steps // 20)}
            plots.cost_curve(ax, run, look["c"], beads=0, **marks)

    return Still([Panel(backdrop)], draw)
