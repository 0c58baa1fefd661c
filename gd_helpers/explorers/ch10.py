"""One sample at a time."""

from functools import lru_cache
from itertools import islice
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from .. import datasets, plots
from ..checks import Array
from ..descent import descend
from ..least_squares import LeastSquares, with_ones
from ..live import Button, Choice, Explorer, Panel, Player, Slider, ladder
from ..live.report import Report, cost, stability, summary
from ..plots import BLUE, GREY, INK, ORANGE, number
from ..run import Run
from ..sampling import Schedule, batches, constant, inverse_decay, step_decay, stochastic
from ..scaling import Scaler
from .parts import STARTS, alpha_slider, hill_panel, remembering_descend, start_sliders

SCHEDULES = {"Constant": constant, "Inverse decay": inverse_decay, "Step decay": step_decay}


def excess(run: Run) -> Array:
    """The cost above the lowest possible. On a log scale, this shows the noise floor."""
    assert isinstance(run.hill, LeastSquares)
    return run.costs - run.hill.cost(run.hill.minimum)


def excess_axes(ax: Axes, last: int, least: float, xlabel: str) -> None:
    names = xlabel, "J − lowest J (log scale)", "The cost curve"
    plots.frame(ax, (-0.03 * last, 1.02 * last), (least, 900), *names, log="y")


def excess_curve(ax: Axes, x: Array, run: Run, colour: str, **style: Any) -> None:
    """Costs too low for the axes are drawn along their bottom edge."""
    plots.trail(ax, x, np.maximum(excess(run), ax.get_ylim()[0]), colour, **{"beads": 0, **style})


def batch_sizes() -> Explorer:
    """A walker with small batches against one with all the towns, reading at the same pace."""
    population, profit = datasets.population_profit()
    hill = LeastSquares(with_ones(population / 10), profit)
    view, m, epochs = ((-10, 8), (-2, 18)), len(profit), 4

    @lru_cache(maxsize=8)
    def whole_run(size: int, alpha: float, start: tuple[float, float], seed: int) -> Run:
        if size == m:
            return descend(hill, start, alpha, epochs)
        steps = epochs * len(range(0, m, size))
        return descend(hill, start, alpha, steps, stochastic, batch_size=size, seed=seed)

    @lru_cache(maxsize=2)
    def reading_order(seed: int) -> Array:
        return np.concatenate([rows for _, rows in islice(batches(m, m, True, seed), epochs)])

    def costs(ax: Axes) -> None:
        excess_axes(ax, epochs * m, 2e-3, "samples seen")
        ax.set_xticks(range(0, epochs * m + 1, m))
        plots.key(
            ax,
            {"your batch": {"c": ORANGE}, f"all {m}": {"c": BLUE, "ls": "--"}},
            corner="lower left",
        )

    def draw(
        data: Axes,
        ground: Axes,
        curve: Axes,
        size: int,
        alpha: float,
        start0: float,
        start1: float,
        seed: int,
        seen: int,
    ) -> Report:
        runs = [whole_run(each, alpha, (start0, start1), seed) for each in (size, m)]
        small, full = (run.until(np.sum(run.samples_seen <= seen) - 1) for run in runs)
        batch_began = small.samples_seen[small.samples_seen < seen].max(initial=0)
        in_hand = reading_order(seed)[batch_began:seen]
        plots.dots(data, hill.X[in_hand, 1], hill.y[in_hand], INK, 7, marker="D", name="batch")
        plots.fitted_line(data, small.theta)
        plots.walk(ground, small, beads=12, width=1)
        plots.walk(ground, full, BLUE, linestyle="--", name="full path")
        excess_curve(curve, small.samples_seen, small, ORANGE, width=1, name="costs")
        excess_curve(
            curve, full.samples_seen, full, BLUE, beads=5, linestyle="--", name="full costs"
        )
        last_epoch = small.costs[small.samples_seen >= seen - m]
        met = start0 == start1 == 0 and last_epoch.max() < 6
        report = summary(small, f"(all {m}: step {full.steps}, {cost(full)}, {stability(full)})")
        return report.challenge("from (0, 0), keep J below 6 for a whole epoch.", met)

    names = "population (100,000s)", "profit ($10,000s)", "◆ The batch in hand"
    return Explorer(
        [
            Panel(lambda ax: plots.scatter(ax, hill.X[:, 1], hill.y, *names), 0.9),
            hill_panel(hill, view, 1),
            Panel(costs, 1.1),
        ],
        draw,
        size=Slider("batch size", [1, 2, 5, 10, 20, 50, m], 1),
        seed=Button("Reshuffle"),
        alpha=alpha_slider(ladder(0.003, 1.2), 0.1, hill.limit),
        **start_sliders(view, [0, 0]),
        seen=Player(epochs * m, label="samples seen"),
    )


def stairs(schedule: Schedule, epochs: int) -> tuple[Array, Array]:
    """The share of α, level within each epoch."""
    edges = np.repeat(np.arange(epochs + 1), 2)[1:-1]
    return edges, np.repeat([schedule(epoch) for epoch in range(epochs)], 2)


def schedules() -> Explorer:
    """Batches of ten on the standardised towns, with an α that may shrink from epoch to epoch."""
    population, profit = datasets.population_profit()
    X = with_ones(population)
    hill = LeastSquares(Scaler(X).standardise(X), profit)
    view, epochs, size, steps_each = ((3, 8), (2, 7)), 30, 10, 10
    whole_run = remembering_descend()

    def shares(ax: Axes) -> None:
        plots.frame(ax, (0, epochs), (0, 1.12), "epoch", "share of α", "The schedule")
        for schedule in SCHEDULES.values():
            plots.line(ax, *stairs(schedule, epochs), plots.tint(GREY, 0.5), 1)

    def draw(
        ground: Axes,
        curve: Axes,
        chart: Axes,
        schedule: str,
        alpha: float,
        start0: float,
        start1: float,
        seed: int,
        epoch: int,
    ) -> Report:
        settings = {"batch_size": size, "seed": seed, "schedule": SCHEDULES[schedule]}
        run = whole_run(hill, (start0, start1), alpha, epochs * steps_each, stochastic, **settings)
        run = run.until(epoch * steps_each)
        if run.outcome != "diverging":
            recent = run.path[-5 * steps_each - 1 :]
            plots.line(ground, recent[:, 0], recent[:, 1], ORANGE, 1.3)
        plots.walk(ground, run, beads=0, width=1, alpha=0.3)
        plots.star(ground, *hill.minimum)  # again, or the cloud would bury it
        excess_curve(curve, run.samples_seen / len(profit), run, ORANGE, width=1, name="costs")
        plots.line(chart, *stairs(SCHEDULES[schedule], epoch), name="shares")
        now = alpha * SCHEDULES[schedule](max(epoch - 1, 0))
        return summary(
            run, f"α is now {number(now, 3)}", f"J − lowest = {number(excess(run)[-1], 2)}"
        )

    return Explorer(
        [
            Panel(
                lambda ax: plots.hill_map(ax, hill, view, "Dark: the last five epochs"), 1.1, STARTS
            ),
            Panel(lambda ax: excess_axes(ax, epochs, 1e-5, "epoch"), 1.1),
            Panel(shares, 0.8),
        ],
        draw,
        schedule=Choice("schedule", SCHEDULES),
        alpha=alpha_slider(ladder(0.003, 2.5), 0.5, hill.limit),
        **start_sliders(view, [3.5, 2.5]),
        seed=Button("Reshuffle"),
        epoch=Player(epochs, label="epochs done"),
    )
