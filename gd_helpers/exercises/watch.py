"""Let a learner's own gradient or descent walk beside the true one, right or wrong."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from .. import plots
from ..checks import Array
from ..descent import descend
from ..explorers.ch06 import VIEW, town_panels, towns
from ..explorers.parts import alpha_slider, cost_panel, start_sliders
from ..least_squares import LeastSquares
from ..live import Explorer, Player, Report, ladder
from ..plots import BLUE, ORANGE, number
from .attempt import attempt
from .display import HEADINGS, Verdict
from .values import as_numbers

STOPS = [0, 1, 2, 3, 4, 5, 7, 10, 15, 25, 40, 65, 100]  # a descent is rerun for each of these
Walk = tuple[list[Array], list[float]]  # a position and a cost at each stop


def by_gradient(
    gradient: Callable[..., Any], hill: LeastSquares, theta: Array, alpha: float
) -> Walk:
    path = [theta]
    for _ in range(STOPS[-1]):
        slopes = as_numbers(gradient(theta.copy(), hill.X.copy(), hill.y.copy()))
        if slopes is None or slopes.shape not in [(), (2,)]:
            raise ValueError("it must return two slopes")
        path.append(theta := theta - alpha * slopes)
    return [path[stop] for stop in STOPS], [hill.cost(path[stop]) for stop in STOPS]


def by_descent(descent: Callable[..., Any], hill: LeastSquares, start: Array, alpha: float) -> Walk:
    path, costs = [start], [hill.cost(start)]
    for steps in STOPS[1:]:
        theta, history = descent(start.copy(), hill.X.copy(), hill.y.copy(), steps, alpha)
        path.append(np.array(theta, dtype=float).reshape(2))
        costs.append(np.array(history, dtype=float).ravel()[-1])
    return path, costs


WALKS = {"gradient": by_gradient, "batch_descent": by_descent}


def watch(name: str, function: Callable[..., Any], verdict: Verdict) -> Explorer:
    if name not in WALKS:
        raise ValueError(f"Only these exercises can be watched: {', '.join(WALKS)}.")
    hill = towns()
    runnable = verdict.status != "unattempted" and verdict.diagnosis != "stopped"

    @lru_cache(maxsize=8)
    def your_walk(alpha: float, *start: float) -> Any:
        return attempt(lambda: WALKS[name](function, hill, np.array(start), alpha), ())

    def draw(
        data: Axes, ground: Axes, curve: Axes, alpha: float, start0: float, start1: float, step: int
    ) -> list[Report]:
        true, broad = descend(hill, [start0, start1], alpha, step), {"width": 5, "alpha": 0.45}
        plots.fitted_line(data, true.theta, BLUE, **broad)
        plots.walk(ground, true, BLUE, beads=0, **broad)
        plots.cost_curve(curve, true, BLUE, **broad)
        truth = Report("True (broad line).", f"{true.outcome.capitalize()}.", _at(true.theta), BLUE)
        words, numbers = f"{HEADINGS[verdict.status]} {verdict.summary}".replace("`", ""), []
        if runnable and (result := your_walk(alpha, start0, start1)).error:
            words += f" It could not walk here: {result.error or 'it took too long'}."
        elif runnable:
            seen = STOPS.index(step) + 1
            path, costs = (np.array(part[:seen]) for part in result.value)
            sound = np.isfinite(path).all(axis=1)
            plots.fitted_line(data, path[sound][-1], name="your fit")
            plots.trail(ground, *path[sound].T, name="your path")
            plots.trail(curve, np.array(STOPS[:seen])[sound], costs[sound], name="your costs")
            numbers = _at(path[-1]) if sound[-1] else ["It overflowed."]
        return [truth, Report("Yours (thin line).", words, numbers, ORANGE)]

    return Explorer(
        [*town_panels(hill), cost_panel(STOPS[-1], (3.4, 50), log=True)],
        draw,
        alpha=alpha_slider(ladder(1e-4, 0.03), 0.006, hill.limit),
        **start_sliders(VIEW, [0, 0]),
        step=Player(STOPS),
    )


def _at(theta: Array) -> list[str]:
    return [f"θ = {number(theta)}"]
