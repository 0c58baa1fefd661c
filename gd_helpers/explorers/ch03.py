"""The learning rate."""

import numpy as np
from matplotlib.axes import Axes

from .. import plots
from ..checks import Array
from ..descent import descend
from ..landscapes import parabola
from ..live import Explorer, Panel, Player, Report, Slider, evenly, summary
from ..plots import BLUE, GOLD, GREEN, ORANGE, number
from .parts import alpha_slider, cost_panel, hill_panel, start_sliders

VIEW = (-5, 5)
NEAR_ENOUGH = 0.01


def learning_rate() -> Explorer:
    """The five things that α can do on θ², whose curvature c is 2."""
    hill, steps = parabola(2), 20

    def regimes(ax: Axes) -> None:
        plots.frame(
            ax, (0, 1.4), (-2, 1.7), "learning rate α", "factor 1 − αc", "Each step's factor"
        )
        plots.shade(ax, 0, 0.5, GREEN, "creeps\nin")
        plots.shade(ax, 0.5, 1, GOLD, "over-\nshoots")
        plots.shade(ax, 1, 1.4, ORANGE, "diverges")
        plots.line(ax, [0, 1.4], [1, -1.8], plots.INK, 1.2)
        plots.dots(ax, [0.5, 1], [0, -1], plots.INK, 6)
        plots.label(ax, 0.5, 0, "1/c: lands", shift=(5, 4), size=9, bbox=None)
        plots.label(ax, 1, -1, "2/c: bounces", shift=(-5, -4), size=9, bbox=None)

    def draw(
        ground: Axes, curve: Axes, chart: Axes, alpha: float, start: float, step: int
    ) -> Report:
        run, factor = descend(hill, start, alpha, step), 1 - 2 * alpha
        plots.walk(ground, run)
        plots.cost_curve(curve, run)
        plots.walker(chart, alpha, factor, clip_on=False)
        return summary(run, f"each step multiplies θ by {number(factor)}")

    rates = {"α = 0.25": 0.25, "α = 1/c = 0.5": 0.5, "α = 0.75": 0.75, "α = 2/c = 1": 1}
    return Explorer(
        [hill_panel(hill, VIEW, 1.1), cost_panel(steps, (-2, 27)), Panel(regimes, drag=("alpha",))],
        draw,
        {label: {"alpha": alpha} for label, alpha in rates.items()},
        alpha=alpha_slider(evenly(0.01, 1.4, 0.01), 0.1, hill.limit),
        **start_sliders(VIEW, 3),
        step=Player(steps),
    )


def steps_to_arrive(alpha: Array, curvature: float, start: float) -> Array:
    """Steps until |θ| < NEAR_ENOUGH, when each step multiplies θ by 1 − αc. Never is inf."""
    shrink = np.abs(1 - alpha * curvature)
    if abs(start) < NEAR_ENOUGH:
        return np.zeros_like(shrink)
    needed = np.floor(np.log(NEAR_ENOUGH / abs(start)) / np.log(shrink)) + 1
    return np.where(shrink < 1, needed, np.inf)


def steps_needed() -> Explorer:
    """How many steps each α needs, on parabolas of any curvature."""
    steps, rates = 40, evenly(0.01, 2.1, 0.01)
    thetas, slider = np.linspace(*VIEW, 100), alpha_slider(rates, 0.1)

    def draw(
        ground: Axes, curve: Axes, chart: Axes, alpha: float, c: float, start: float, step: int
    ) -> Report:
        hill = parabola(c)
        slider.mark(hill.limit)
        run, needed = descend(hill, start, alpha, step), steps_to_arrive(alpha, c, start)
        plots.fill(ground, thetas, -2, hill.cost(thetas), plots.tint(BLUE, 0.14))
        plots.line(ground, thetas, hill.cost(thetas), BLUE)
        plots.walk(ground, run)
        plots.cost_curve(curve, run)
        plots.fill(chart, [2 / c, rates[-1]], 0, 60, plots.tint(ORANGE, 0.16))
        plots.line(chart, rates, steps_to_arrive(np.array(rates), c, start), BLUE)
        plots.trail(
            chart, [alpha, alpha], np.minimum([0, needed], 99), beads=0, width=1, name="need"
        )
        count = f"{needed:.0f} to come within {NEAR_ENOUGH}" if needed < np.inf else "never arrives"
        report = summary(run, f"steps needed: {count}", f"2/c = {number(2 / c)}")
        return report.challenge("with c = 5, arrive in one step.", c == 5 and needed == 1)

    names = "learning rate α", "steps needed", "Steps against α"
    return Explorer(
        [
            Panel(
                lambda ax: plots.frame(ax, VIEW, (-2, 42), "position θ", "cost J(θ)", "The hill"),
                drag=("start",),
            ),
            cost_panel(steps, (-2, 42)),
            Panel(lambda ax: plots.frame(ax, (0, rates[-1]), (0, 60), *names), 1.2, ("alpha",)),
        ],
        draw,
        alpha=slider,
        c=Slider("curvature c", evenly(1, 8, 0.5), 2),
        **start_sliders(VIEW, 3),
        step=Player(steps),
    )
