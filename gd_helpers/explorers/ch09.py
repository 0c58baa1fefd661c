"""When to stop."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.linalg import norm

from .. import plots
from ..checks import Array
from ..descent import descend
from ..landscapes import Landscape, bowl
from ..live import Choice, Explorer, Panel, Player, Report, Slider, ladder, summary
from ..plots import BLUE, INK, ORANGE, number
from ..run import Run
from ..stopping import small_change, small_gradient, small_step
from .parts import alpha_slider, cost_panel, hill_panel, start_sliders

RULES = {"Small step": small_step, "Small change": small_change, "Small gradient": small_gradient}
EPSILONS = ladder(1e-7, 1, leading=(1, 2, 5))
BUDGET = 300


def shelf() -> Landscape:
    """One valley, at 0. On the way to it the slope drops to 0.009 near θ = 3, but never to 0."""
    return Landscape(
        lambda t: 0.2 * t**2 * (t**2 / 4 - 2 * t + 9.015 / 2),
        lambda t: 0.2 * t * ((t - 3) ** 2 + 0.015),
        view=(-1.5, 5),
        minimum=0.0,
    )


def watched(run: Run, rule: str) -> Array:
    """The number that the rule compares with ε, at each point of the path."""
    if rule == "Small change":
        return np.abs(np.diff(run.costs, prepend=np.nan))
    slopes = np.atleast_2d(run.hill.gradient(run.path.T))
    return run.alpha * np.abs(slopes).max(axis=0) if rule == "Small step" else norm(slopes, axis=0)


def gauge(ax: Axes) -> None:
    names = "step", "size (log scale)", "The rule and the truth"
    plots.frame(ax, (-9, BUDGET + 6), (2e-8, 900), *names, log="y")
    plots.key(ax, {"the rule’s number": {"c": ORANGE}, "true distance": {"c": BLUE, "ls": "--"}})


def rule_explorer(
    hill: Landscape,
    costs: Panel,
    start: Any,
    alpha: Slider,
    rule: str,
    task: str,
    met: Callable[[Run, str], bool],
) -> Explorer:
    """A walk that a rule may stop, with the rule's number beside the true distance from 0."""
    player = Player(BUDGET)

    @lru_cache(maxsize=8)
    def whole_run(epsilon: float, rule: str, alpha: float, *start: float) -> Run:
        return descend(hill, np.squeeze(start), alpha, BUDGET, stop=RULES[rule](epsilon))

    def draw(
        ground: Axes,
        curve: Axes,
        chart: Axes,
        epsilon: float,
        rule: str,
        alpha: float,
        step: int,
        **start: float,
    ) -> Report:
        whole = whole_run(epsilon, rule, alpha, *start.values())
        player.end_at(whole.steps)
        run = whole.until(step)
        steps, sizes = np.arange(len(run.path)), watched(run, rule)
        distances = norm(run.path.reshape(len(steps), -1), axis=1)
        plots.walk(ground, run, beads=12)
        plots.cost_curve(curve, run)
        plots.line(chart, chart.get_xlim(), [epsilon, epsilon], INK, 1, name="epsilon")
        plots.label(chart, chart.get_xlim()[1], epsilon, "ε", shift=(3, 0), bbox=None)
        plots.line(chart, steps, distances, BLUE, 1.6, linestyle="--", name="distance")
        plots.line(chart, steps, sizes, ORANGE, 1.6, name="watched")
        plots.walker(chart, [run.steps], sizes[-1:])
        plots.walker(chart, [run.steps], distances[-1:], BLUE)
        fired = run.ending == "rule"
        why = "stopped by the rule" if fired else "the budget ran out" * (run.steps == BUDGET)
        report = summary(run, f"true distance {number(distances[-1], 2)}", why)
        return report.challenge(task, fired and met(run, rule))

    return Explorer(
        [hill_panel(hill, hill.view, 1.1), costs, Panel(gauge, 1.1)],
        draw,
        epsilon=Slider("tolerance ε", EPSILONS, 0.01),
        rule=Choice("rule", RULES, rule),
        alpha=alpha,
        **start_sliders(hill.view, start),
        step=player,
    )


def stopping_rules() -> Explorer:
    """Where each rule stops in a gentle valley, and how far that is from the minimum."""
    hill = bowl(0.2, 2)
    return rule_explorer(
        hill,
        cost_panel(BUDGET, (-0.4, 11)),
        start=[-3.5, 2],
        alpha=alpha_slider(ladder(0.001, 1.2), 0.1, hill.limit),
        rule="Small step",
        task="from (−3.5, 2), be stopped within 0.01 of the minimum, in 50 steps or fewer.",
        met=lambda run, rule: (
            tuple(run.path[0]) == (-3.5, 2) and np.hypot(*run.theta) < 0.01 and run.steps <= 50
        ),
    )


def plateau_trap() -> Explorer:
    """A nearly level shelf, which every rule can mistake for the bottom."""
    return rule_explorer(
        shelf(),
        cost_panel(BUDGET, (-0.2, 4)),
        start=4.5,
        alpha=alpha_slider(ladder(0.01, 1.2), 0.2),
        rule="Small gradient",
        task="with Small change and α = 0.2, cross the plateau and be stopped in the valley.",
        met=lambda run, rule: (
            (rule, run.alpha) == ("Small change", 0.2) and run.path[0] > 3 and abs(run.theta) < 0.1
        ),
    )
