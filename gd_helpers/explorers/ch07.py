"""Many features."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from .. import datasets, plots
from ..checks import Array
from ..least_squares import LeastSquares
from ..live import Explorer, Panel, Player, Slider, evenly, ladder
from ..live.report import Report, stability, summary
from ..plots import BLUE, GOLD, GREEN, GREY, INK, ORANGE, PINK, Surface, number
from .parts import alpha_slider, cost_panel, hypothesis, remembering_descend

BOX = ((-0.3, 4.3), (1.7, 4.3), (0, 120))  # x₁, x₂ and y
TURN = 20
NAMES = ("θ₀", "θ₁", "θ₂")


def room(ax: Axes, hill: LeastSquares, turn: int) -> None:
    """The five points on stalks, over a floor of features, beside a ruler for y."""
    box, (_, x1, x2) = Surface(*BOX, turn), hill.X.T
    box.floor(ax, "The plane", ("x₁", "x₂"))
    feet, heads = box.project(x1, x2, 0), box.project(x1, x2, hill.y)
    plots.segments(ax, *feet, *heads, GREY, 0.8, linestyle=":")
    plots.dots(ax, *feet, GREY, 3)
    _, a, b = min((box.project(a, b, 0)[0], a, b) for a in BOX[0] for b in BOX[1])  # leftmost
    across, up = box.project([a] * 4, [b] * 4, [0, 50, 100, 120])
    plots.line(ax, across, up, GREY, 1, marker="_", markevery=slice(3))
    for height, text in zip(up, ["0", "50", "100", "y"], strict=True):
        plots.label(ax, across[0], height, text, shift=(-5, 0), size=9, bbox=None)


def plane(ax: Axes, hill: LeastSquares, theta: Array, turn: int) -> None:
    """The predictions as a ruled sheet, with a stick for each error."""
    box, (_, x1, x2) = Surface(*BOX, turn), hill.X.T

    def on_plane(x1: Any, x2: Any) -> tuple[Array, Array]:
        return box.project(x1, x2, theta[0] + theta[1] * x1 + theta[2] * x2)

    points, (side1, side2) = box.project(x1, x2, hill.y), np.array(BOX[:2])
    across, up = on_plane(side1[[0, 1, 1, 0, 0]], side2[[0, 0, 1, 1, 0]])
    bottom, top = ax.get_ylim()
    if up.max() > bottom and up.min() < top and np.ptp(up) < 10:
        plots.fill(ax, across, up[0], up, ORANGE, alpha=0.13)
        plots.line(ax, across, up, ORANGE, 1.4)
        rules1, rules2 = np.arange(5), np.arange(2, 5)
        plots.segments(ax, *on_plane(rules1, side2[0]), *on_plane(rules1, side2[1]), ORANGE, 0.4)
        plots.segments(ax, *on_plane(side1[0], rules2), *on_plane(side1[1], rules2), ORANGE, 0.4)
        plots.segments(ax, *points, *on_plane(x1, x2), GOLD, 2)
        plots.dots(ax, *on_plane(x1, x2), ORANGE, 4.5, marker="s", name="predictions")
    else:
        plots.label(ax, 0, 0.62, "the plane is out of view", ORANGE, size=9)
    plots.dots(ax, *points, BLUE, 7)


def track(ax: Axes, values: Array, colour: str, name: str) -> None:
    """Even and odd steps are joined separately, so a zigzag shows as a fork and not as a blot."""
    points = np.column_stack([np.arange(len(values)), values.clip(-1e4, 1e4)])
    branches = np.vstack([points[::2], [np.nan, np.nan], points[1::2]])
    plots.line(ax, branches[:, 0], branches[:, 1], colour, name=name)
    plots.dots(ax, points[-1, 0], points[-1, 1], colour, 6)


def parameter_sliders(prefix: str, label: str, values: list[float]) -> dict[str, Any]:
    stops = evenly(0, 120, 1), evenly(-25, 25, 0.5), evenly(-25, 25, 0.5)
    return {f"{prefix}{j}": Slider(label + NAMES[j], stops[j], values[j]) for j in range(3)}


def plane_by_hand() -> Explorer:
    """Lift and tilt a plane through the five points."""
    hill = LeastSquares(*datasets.five_points())

    def error_axes(ax: Axes) -> None:
        names = "sample (x₁, x₂)", "← too low     h(x) − y     too high →", "The errors"
        plots.frame(ax, (-0.6, 4.6), (-62, 62), *names)
        ax.set_xticks(range(5), [number(row[1:]) for row in hill.X])
        plots.line(ax, ax.get_xlim(), [0, 0], GREY, 1)

    def draw(
        solid: Axes, chart: Axes, theta0: float, theta1: float, theta2: float, turn: int
    ) -> Report:
        theta = np.array([theta0, theta1, theta2])
        errors, cost = hill.X @ theta - hill.y, hill.cost(theta)
        plane(solid, hill, theta, turn)
        bars = np.arange(5), 0, np.arange(5), errors
        plots.segments(chart, *bars, GOLD, 16, solid_capstyle="butt", name="errors")
        return Report(
            f"Cost J = {number(cost, 5)}.",
            f"The plane is too high for {(errors > 0).sum()} of the 5 points.",
            [hypothesis(theta, ["x₁", "x₂"]), f"errors {number(errors.round(1))}"],
        ).challenge("bring the cost below 13.", cost < 13)

    return Explorer(
        [Panel(lambda ax, turn: room(ax, hill, turn), 1.15), Panel(error_axes)],
        draw,
        **parameter_sliders("theta", "", [60, 0, 0]),
        turn=Slider("turn the view (°)", range(-70, 71, 5), TURN),
    )


def parameter_tracks() -> Explorer:
    """Three parameters have no map, so follow each one on its way to the exact answer."""
    hill, steps = LeastSquares(*datasets.five_points()), 1000
    colours, whole_run = (INK, GREEN, PINK), remembering_descend()

    def targets(ax: Axes) -> None:
        plots.frame(ax, (-30, 1.16 * steps), (-32, 125), "step", "parameter", "The tracks")
        ax.set_xticks([0, steps // 2, steps])
        for name, exact, colour in zip(NAMES, hill.minimum, colours, strict=True):
            plots.line(ax, [0, steps], [exact, exact], colour, 1, linestyle="--")
            plots.label(ax, steps, exact, name, colour, (7, 0), weight="bold", bbox=None)
        plots.label(ax, 0, hill.minimum[0], "dashed: exact", GREY, (4, 3), size=9, bbox=None)

    def draw(
        solid: Axes, tracks: Axes, curve: Axes, alpha: float, step: int, **start: float
    ) -> Report:
        run = whole_run(hill, tuple(start.values()), alpha, steps).until(step)
        plane(solid, hill, run.theta, TURN)
        for name, values, colour in zip(NAMES, run.path.T, colours, strict=True):
            track(tracks, values, colour, name)
        plots.cost_curve(curve, run)
        met = not any(start.values()) and np.abs(run.theta - hill.minimum).max() < 1
        report = summary(run, stability(run))
        return report.challenge("from (0, 0, 0), get all three within 1 of the exact answer.", met)

    return Explorer(
        [
            Panel(lambda ax: room(ax, hill, TURN), 1.05),
            Panel(targets, 1.1),
            cost_panel(steps, (6, 20_000), log=True, lowest=hill.cost(hill.minimum)),
        ],
        draw,
        alpha=alpha_slider([*ladder(0.001, 0.15), 0.11, 0.13, 0.134], 0.05, hill.limit),
        **parameter_sliders("start", "start ", [0, 0, 0]),
        step=Player([*range(20), *range(20, 100, 5), *range(100, steps + 1, 10)]),
    )
