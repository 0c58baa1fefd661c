"""The update rule."""

import numpy as np
from matplotlib.axes import Axes

from .. import plots
from ..descent import descend
from ..landscapes import Landscape, bumpy, parabola
from ..live import Choice, Explorer, Panel, Player, Report, evenly, summary
from ..plots import GREEN, INK, ORANGE, number
from .parts import alpha_slider, cost_panel, hill_panel, position_slider, start_sliders

VIEW = (-5, 5)


def draw_tangent(ax: Axes, hill: Landscape, theta: float) -> None:
    reach = np.array([-1.3, 1.3])
    heights = hill.cost(theta) + hill.gradient(theta) * reach
    plots.line(ax, theta + reach, heights, GREEN, name="tangent")


def tangent() -> Explorer:
    """The slope at a point that you move."""
    hills = {"θ²": parabola(), "Bumpy": bumpy()}

    def slopes(ax: Axes, hill: str) -> None:
        thetas = np.linspace(*VIEW, 200)
        values = hills[hill].gradient(thetas)
        top = 1.15 * np.abs(values).max()
        plots.frame(ax, VIEW, (-top, top), "position θ", "slope J′(θ)", "The slope everywhere")
        plots.line(ax, VIEW, [0, 0], plots.GREY, 1)
        plots.line(ax, thetas, values, GREEN)

    def draw(ground: Axes, graph: Axes, theta: float, hill: str) -> Report:
        cost, slope = hills[hill].cost(theta), hills[hill].gradient(theta)
        draw_tangent(ground, hills[hill], theta)
        plots.line(ground, [theta, theta + 1, theta + 1], [cost, cost, cost + slope], INK, 1)
        if theta + 1 <= VIEW[1] and ground.get_ylim()[0] < cost + slope < ground.get_ylim()[1]:
            plots.label(ground, theta + 0.5, cost, "1", shift=(0, 3 if slope < 0 else -3))
            plots.label(ground, theta + 1, cost + slope / 2, number(slope, 3), shift=(3, 0))
        plots.walker(ground, theta, cost, clip_on=False)
        plots.walker(graph, theta, slope, name="slope", clip_on=False)
        if slope == 0:
            words = "The tangent is level, so it shows no way down."
        else:
            change, way = ("rises", "left") if slope > 0 else ("falls", "right")
            words = (
                f"Go 1 to the right and the tangent {change} by {number(abs(slope), 3)}, "
                f"so downhill is to the {way}."
            )
        numbers = [f"θ = {number(theta)}", f"J(θ) = {number(cost)}"]
        return Report(f"Slope {number(slope, 3)}.", words, numbers, GREEN)

    return Explorer(
        [
            Panel(lambda ax, hill: plots.hill_profile(ax, hills[hill], VIEW), 1.25, ("theta",)),
            Panel(slopes, drag=("theta",)),
        ],
        draw,
        theta=position_slider("position θ", VIEW, 2),
        hill=Choice("hill", hills),
    )


def step_by_step() -> Explorer:
    """The update rule on θ², with the next step worked out in numbers."""
    hill, steps = parabola(), 15

    def draw(ground: Axes, curve: Axes, alpha: float, start: float, step: int) -> Report:
        run = descend(hill, start, alpha, step)
        theta, cost, slope = run.theta, run.costs[-1], hill.gradient(run.theta)
        landing = descend(hill, theta, alpha, 1).theta
        draw_tangent(ground, hill, theta)
        plots.line(ground, [landing, landing], [cost, hill.cost(landing)], INK, 1, linestyle=":")
        plots.walk(ground, run, ORANGE)
        plots.arrow(ground, (theta, cost), (landing, cost), INK, 1.5, name="next step")
        plots.cost_curve(curve, run)
        factor = f"({number(slope)})" if slope < 0 else number(slope)
        sums = f"{number(theta)} − {number(alpha)} × {factor} = {number(landing)}"
        return summary(run, f"slope {number(slope)}", f"next: θ ← {sums}")

    return Explorer(
        [hill_panel(hill, VIEW), cost_panel(steps, (-2, 27))],
        draw,
        alpha=alpha_slider(evenly(0.01, 1.1, 0.01), 0.2, hill.limit),
        **start_sliders(VIEW, 4),
        step=Player(steps, at=0),
    )
