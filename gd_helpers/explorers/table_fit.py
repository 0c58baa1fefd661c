"""Descent on a prepared table: the fit, the cost curve and the residuals.

A frame works on the table's condensed form and a sample of its rows, so its size does not matter.
"""

from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from .. import plots
from ..checks import Array
from ..descent import descend
from ..live import Choice, Explorer, Panel, Player, ladder
from ..live.report import Report, cost, stability, verdict
from ..plots import BLUE, GREY, number
from ..plots.backdrops import Span, around
from ..run import Run
from ..tables import Prepared
from ..tables.wording import called
from .lettering import can_draw, name_axis
from .parts import alpha_slider

STEPS = 200
MOST_DOTS, WORST = 400, 10  # a larger table is drawn as a sample, with its worst-fitted rows


def fit_explorer(data: Prepared, columns: list[Any], notes: list[str]) -> Explorer:
    """`columns` are all those of the table. Anything to tell the learner is added to `notes`."""
    if not data.used:
        raise ValueError(f"{' '.join(data.notes)} Choose a feature that varies.")
    hills: dict[str, Any] = {"standardised": data.hill(), "raw": data.hill(scaled=False)}
    bowl, scaler, names, spread = hills["standardised"], data.scaler, data.used, data.y.std()
    best, lowest = scaler.original_theta(bowl.minimum), bowl.cost(bowl.minimum)
    rows = _rows_to_draw(data.X @ best - data.y, notes)
    X, y = data.X[rows], data.y[rows]
    across = X[:, 1] if len(names) == 1 else X @ best
    random = bowl.minimum + spread * np.random.default_rng(0).normal(size=len(best))
    starts = {"zeros": np.zeros(len(best)), "random": random}
    highest, near = max(map(bowl.cost, starts.values())), 1e-3 * lowest + 1e-8 * spread**2
    answer = f"{called(data.target)} = {_formula(best, names)}"
    exact = Report("Least squares:", f"{answer}, where J = {number(lowest, 5)}.")

    @lru_cache(maxsize=8)
    def whole_run(alpha: float, scaling: str, start: str) -> Run:
        theta = scaler.original_theta(starts[start]) if scaling == "raw" else starts[start]
        return descend(hills[scaling], theta, alpha, STEPS)

    def draw(
        fit: Axes, curve: Axes, misses: Axes, alpha: float, scaling: str, start: str, step: int
    ) -> list[Report]:
        run = whole_run(alpha, scaling, start).until(step)
        theta = run.theta if scaling == "raw" else scaler.original_theta(run.theta)
        slider.mark(run.limit)
        if len(names) == 1:
            plots.fitted_line(fit, theta)
        else:
            _dots_or_edge(fit, y, X @ theta, "predictions")
        plots.cost_curve(curve, run)
        _dots_or_edge(misses, across, X @ theta - y, "residuals")
        numbers = f"step {run.steps}", cost(run), stability(run), f"h = {_formula(theta, names)}"
        return [verdict(run, *numbers), exact]

    # Just quick enough for the gentlest direction to arrive, unless the steepest forbids it.
    enough = min(np.log(highest / near) * bowl.condition_number * 0.8 / STEPS, 0.9) * bowl.limit
    rates = [rate for hill in hills.values() for rate in ladder(hill.limit / 1000, hill.limit * 2)]
    slider = alpha_slider(rates, ladder(enough / 2, enough)[-1])
    labels = [_label(name, columns, notes) for name in [data.target, *names[: len(names) == 1]]]
    reach = max(1.3 * np.abs(X @ best - y).max(), spread / 100)
    return Explorer(
        _panels(across, y, reach, (lowest, 3 * highest), *labels),
        draw,
        alpha=slider,
        scaling=Choice("scaling", hills),
        start=Choice("start", starts),
        step=Player(STEPS),
    )


def _panels(
    across: Array, y: Array, reach: float, costs: Span, target: str, feature: str = ""
) -> list[Panel]:
    """With one feature, the data are drawn against it. With more, against the predictions."""

    def fit(ax: Axes) -> None:
        if feature:
            plots.scatter(ax, across, y, "", "", "The fit")
        else:
            span = around(np.r_[y, across])
            plots.frame(ax, span, span, title="The fit")
            plots.line(ax, span, span, GREY, 1, linestyle="--")
            plots.label(ax, span[1], span[1], "perfect", GREY, (-16, -2), size=9, bbox=None)
        name_axis(ax.xaxis, feature or target)
        name_axis(ax.yaxis, target if feature else "prediction")

    def curve(ax: Axes) -> None:
        lowest, highest = costs
        floor = max(lowest, 1e-20 * highest)  # a perfect fit is off the end of any log scale
        plots.cost_axes(ax, STEPS, (floor * (floor / highest) ** 0.12, highest), log=True)
        plots.lowest_line(ax, lowest)

    def residuals(ax: Axes) -> None:
        plots.frame(ax, around(across), (-reach, reach), "", "prediction − truth", "The residuals")
        plots.line(ax, around(across), [0, 0], GREY, 1, linestyle="--")
        name_axis(ax.xaxis, feature or "least-squares prediction")

    return [Panel(fit), Panel(curve), Panel(residuals)]


def _rows_to_draw(errors: Array, notes: list[str]) -> Array:
    if len(errors) <= MOST_DOTS:
        return np.arange(len(errors))
    notes.append(
        f"The fit uses all {len(errors):,} complete rows. The dots are the {WORST} that it misses "
        f"most, and {MOST_DOTS - WORST} others at random."
    )
    order = np.argpartition(np.abs(errors), -WORST)
    others = np.random.default_rng(0).choice(order[:-WORST], MOST_DOTS - WORST, replace=False)
    return np.r_[others, order[-WORST:]]


def _dots_or_edge(ax: Axes, x: Array, y: Array, name: str) -> None:
    """A dot for each row, or an arrowhead on the edge for one that is out of view."""
    low, high = ax.get_ylim()
    plots.dots(ax, x, np.where((low <= y) & (y <= high), y, np.nan), BLUE, 4, alpha=0.6, name=name)
    for beyond, edge, marker in [(y < low, low, "v"), (y > high, high, "^")]:
        if beyond.any():
            plots.dots(ax, x[beyond], np.full(beyond.sum(), edge), marker=marker, clip_on=False)


def _label(column: Any, columns: list[Any], notes: list[str]) -> str:
    if can_draw(called(column)):
        return called(column)
    stand_in = f"column {columns.index(column) + 1}"
    notes.append(f"No font here can draw “{column}”, so the picture calls it {stand_in}.")
    return stand_in


def _formula(theta: Array, names: list[Any], most: int = 4) -> str:
    terms = [
        f"{'−' if slope < 0 else '+'} {number(abs(slope))} × {called(name)}"
        for slope, name in zip(theta[1 : most + 1], names, strict=False)
    ]
    more = [f"+ … ({len(names) - most} more)"] if len(names) > most else []
    return " ".join([number(theta[0]), *terms, *more])
