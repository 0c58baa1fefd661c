"""Fitting a line."""

import numpy as np
from matplotlib.axes import Axes

from .. import datasets, plots
from ..descent import descend
from ..least_squares import LeastSquares, with_ones
from ..live import Explorer, Panel, Player, Slider, evenly, ladder
from ..live.report import Report, stability, summary
from ..plots import number
from .parts import STARTS, alpha_slider, cost_panel, hypothesis, position_slider, start_sliders

VIEW = ((-8, 4), (-0.5, 2.5))


def towns() -> LeastSquares:
    population, profit = datasets.population_profit()
    return LeastSquares(with_ones(population), profit)


def town_panels(hill: LeastSquares, drag: tuple[str, ...] = STARTS) -> list[Panel]:
    """The data, and the map of the cost."""
    names = "population (10,000s)", "profit ($10,000s)", "Synthetic towns"
    axes = "intercept θ₀", "slope θ₁"
    return [
        Panel(lambda ax: plots.scatter(ax, hill.X[:, 1], hill.y, *names)),
        Panel(lambda ax: plots.hill_map(ax, hill, VIEW, "The cost map", axes), 1.15, drag),
    ]


def fit_by_hand() -> Explorer:
    """Choose a line, and see its errors and its place on the cost map."""
    hill = towns()
    population = hill.X[:, 1]

    def draw(data: Axes, ground: Axes, theta1: float, theta0: float) -> Report:
        theta = np.array([theta0, theta1])
        predictions, cost = hill.X @ theta, hill.cost(theta)
        plots.segments(data, population, hill.y, population, predictions, plots.GOLD, 0.8)
        plots.fitted_line(data, theta)
        plots.walker(ground, theta0, theta1, name="walker", clip_on=False)
        too_high = int((predictions > hill.y).sum())
        return Report(
            f"Cost J = {number(cost, 5)}.",
            f"The line is too high for {too_high} towns and too low for {len(hill.y) - too_high}.",
            [hypothesis(theta, ["x"])],
        ).challenge("bring the cost below 4.5.", cost < 4.5)

    return Explorer(
        town_panels(hill, drag=("theta0", "theta1")),
        draw,
        theta1=Slider("slope θ₁", evenly(*VIEW[1], 0.02), 0.3),
        theta0=position_slider("intercept θ₀", VIEW[0], 2),
    )


def fit_by_descent(steps: int = 500) -> Explorer:
    """The fitted line, the path and the cost curve of batch gradient descent."""
    hill = towns()
    lowest = hill.cost(hill.minimum)

    def draw(
        data: Axes, ground: Axes, curve: Axes, alpha: float, start0: float, start1: float, step: int
    ) -> Report:
        run = descend(hill, [start0, start1], alpha, step)
        plots.fitted_line(data, run.theta)
        plots.walk(ground, run, beads=12)
        plots.cost_curve(curve, run)
        met = start0 == start1 == 0 and run.costs[-1] < 4.5
        report = summary(run, stability(run, 5))
        return report.challenge("from (0, 0), bring the cost below 4.5.", met)

    return Explorer(
        [*town_panels(hill), cost_panel(steps, (3.4, 50), log=True, lowest=lowest)],
        draw,
        alpha=alpha_slider([*ladder(1e-4, 0.03), 0.022, 0.024, 0.0244], 0.01, hill.limit),
        **start_sliders(VIEW, [0, 0]),
        step=Player(steps),
    )
