"""Your hill, your data."""

import math
from typing import Any

from matplotlib.axes import Axes

from .. import plots
from ..checks import Array
from ..descent import descend
from ..hills import Hill
from ..landscapes import bowl
from ..live import Choice, Explorer, Panel, Player, Report, Slider, ladder
from ..plots import number
from .any_hill import explore
from .parts import STARTS, cost_panel, start_sliders
from .table_explorer import TableExplorer


def own_hill() -> Explorer:
    """An example of `gd.explore`: where to dig a well, for the least pipe to three houses."""

    def pipe(well: Array) -> float:
        return sum(math.dist(well, house) for house in [(0, 0), (4, 0), (1, 3)])

    return explore(Hill(pipe), start=[4, 3])


def own_table(table: Any = None, target: Any = None, features: Any = None) -> TableExplorer:
    """Choose a file and its columns, and watch descent fit them. It opens on the penguins.

    To open on something else, give a path, or a table from `gd.read_table`.
    """
    return TableExplorer(table, target, features)


def sick_runs() -> Explorer:
    """Four runs with something wrong. The report gives no verdict: finding one is the task."""
    view, steps = ((-6, 6), (-3.5, 3.5)), 40
    usual, ravine = bowl(1, 4), bowl(0.1, 20)
    backwards = Hill(usual.cost, lambda theta: -usual.gradient(theta))
    cases = {"A": (usual, 0.51), "B": (backwards, 0.006), "C": (usual, 0.004), "D": (ravine, 0.08)}

    def draw(
        ground: Axes, curve: Axes, times: float, case: str, slopes: str, step: int, **start: float
    ) -> Report:
        hill, alpha = cases[case]
        hill = Hill(hill.cost) if slopes == "measured" else hill
        run = descend(hill, [*start.values()], alpha * times, step)
        plots.walk(ground, run)
        plots.cost_curve(curve, run)
        first, last = run.costs[[0, -1]]
        return Report(
            f"Run {case}.",
            f"The cost has gone from {number(first, 3)} to {number(last, 3)}.",
            [f"α = {number(run.alpha)}", f"step {run.steps}", f"θ = {number(run.theta)}"],
        )

    def backdrop(ax: Axes, case: str) -> None:
        plots.hill_map(ax, ravine if case == "D" else usual, view)

    runs = Choice("run", cases)
    runs.on_change(lambda: explorer.set(times=1, slopes="as written"))  # each arrives untreated
    explorer = Explorer(
        [Panel(backdrop, 1.25, STARTS), cost_panel(steps, (-1.5, 30))],
        draw,
        times=Slider("multiply α by", ladder(0.01, 100), 1),
        case=runs,
        slopes=Choice("slopes", ["as written", "measured"]),
        **start_sliders(view, [-4, 1]),
        step=Player(steps),
    )
    return explorer
