"""Where you start."""

from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes

from .. import plots
from ..descent import descend, end_points
from ..hills import Hill
from ..landscapes import Landscape, bumpy
from ..live import Button, Choice, Explorer, Panel, Player, Slider, evenly
from ..live.report import Report, summary, verdict
from ..plots import GREY, ORANGE, number
from .parts import VALLEY_COLOURS, alpha_slider, cost_panel, hill_panel, start_sliders, valley_of

HILL, STEPS, COSTS = bumpy(), 40, (-0.6, 6.6)
FLOORS = end_points(HILL, [-4.5, -1.5, 1.5, 4.5], 0.1, 100)
NAMES, LOWEST = "ABCD", HILL.cost(FLOORS).min()
LEFT, RIGHT = HILL.view


def valleys(ax: Axes, filled: bool = True) -> None:
    plots.hill_profile(ax, HILL, HILL.view, COSTS, filled=filled)
    for name, floor in zip(NAMES, FLOORS, strict=True):
        plots.label(ax, floor, HILL.cost(floor), name, shift=(0, -8), weight="bold", bbox=None)


def bumpy_start() -> Explorer:
    """One walker, on ground coloured by the valley in which a walk from there would end."""
    starts = np.linspace(LEFT, RIGHT, 400)
    heights = HILL.cost(starts)

    def draw(ground: Axes, curve: Axes, start: float, alpha: float, step: int) -> Report:
        ends = end_points(HILL, starts, alpha, 100)
        settled = np.abs(alpha * HILL.gradient(ends)) < 0.005  # not just bouncing past a bottom
        reached = np.where(settled, valley_of(ends, FLOORS), -1)
        for valley, colour in enumerate(VALLEY_COLOURS):
            top = np.where(reached == valley, heights, COSTS[0])
            plots.fill(ground, starts, COSTS[0], top, colour, alpha=0.4)
        run = descend(HILL, start, alpha, step)
        plots.walk(ground, run)
        plots.cost_curve(curve, run)
        valley = valley_of(run.path[-1:], FLOORS)[0]
        where = f"in valley {NAMES[valley]}" if valley >= 0 else ""
        stuck = run.outcome == "stalled"
        return summary(run, where).challenge("find a start where the walker stalls.", stuck)

    return Explorer(
        [
            Panel(lambda ax: valleys(ax, filled=False), 1.6, ("start",)),
            cost_panel(STEPS, COSTS, lowest=LOWEST),
        ],
        draw,
        **start_sliders(HILL.view, 5.8),
        alpha=alpha_slider(evenly(0.01, 0.6, 0.01), 0.1),
        step=Player(STEPS),
    )


def many_walkers() -> Explorer:
    """Random starts, of which the lowest end is kept."""
    crowd = Hill(lambda thetas: HILL.cost(thetas).sum(), HILL.gradient)  # one walker per θ

    def draw(ground: Axes, curve: Axes, walkers: int, alpha: float, seed: int, step: int) -> Report:
        starts = np.random.default_rng(seed + 1).uniform(LEFT, RIGHT, walkers)
        paths = descend(crowd, starts, alpha, step).path
        costs = HILL.cost(paths)
        plots.dots(ground, starts, costs[0], GREY, 7, markerfacecolor="white", markeredgewidth=1)
        plots.dots(ground, paths[-1], costs[-1], GREY, 8, name="walkers")
        steps = np.arange(len(paths))[:, None]
        plots.segments(curve, steps[:-1], costs[:-1], steps[1:], costs[1:], GREY, 0.7)
        best = descend(HILL, starts[costs[-1].argmin()], alpha, step)
        plots.walk(ground, best)
        plots.cost_curve(curve, best)
        counts = (valley_of(paths[-1], FLOORS) == np.arange(4)[:, None]).sum(axis=1)
        tally = ", ".join(f"{name} {count}" for name, count in zip(NAMES, counts, strict=True))
        return summary(best, f"walkers near each bottom: {tally}", name="Lowest walker")

    return Explorer(
        [Panel(lambda ax: valleys(ax), 1.6), cost_panel(STEPS, COSTS, lowest=LOWEST)],
        draw,
        walkers=Slider("walkers", range(1, 31), 8),
        alpha=alpha_slider(evenly(0.01, 0.6, 0.01), 0.05),
        seed=Button("New starts"),
        step=Player(STEPS),
    )


def ascent() -> Explorer:
    """Climbing J is descending −J."""
    view = (-7.5, 7.5)
    flipped = Landscape(lambda t: -HILL.cost(t), lambda t: -HILL.gradient(t), view)

    def mirror(ax: Axes) -> None:
        plots.hill_profile(ax, flipped, view, title="Upside down")
        ax.set_ylabel("−J(θ)")

    def draw(
        ground: Axes, below: Axes, curve: Axes, start: float, alpha: float, way: str, step: int
    ) -> Report:
        run = descend(HILL if way == "Descend J" else flipped, start, alpha, step)
        heights = HILL.cost(run.path)
        on_j = replace(run, costs=heights)
        plots.walk(ground, on_j, ORANGE)
        plots.walk(below, replace(run, costs=-heights), ORANGE)
        plots.cost_curve(curve, on_j)
        numbers = [f"step {step}", f"θ = {number(run.theta)}", f"J = {number(heights[-1])}"]
        if run.hill is HILL:
            return verdict(run, *numbers, name="On J")
        report = verdict(run, *numbers, "down −J is up J", name="On −J")
        return replace(report, sentence=report.sentence.replace("cost", "cost −J"))  # J is rising

    return Explorer(
        [hill_panel(HILL, view), Panel(mirror, 1.25, ("start",)), cost_panel(STEPS, (-0.4, 7.5))],
        draw,
        **start_sliders(HILL.view, -2.4),
        alpha=alpha_slider(evenly(0.01, 0.6, 0.01), 0.1),
        way=Choice("", ["Descend J", "Climb J"], "Climb J"),
        step=Player(STEPS),
    )
