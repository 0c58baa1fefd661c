"""Scaling the features."""

from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes

from .. import datasets, plots
from ..descent import descend
from ..least_squares import LeastSquares, with_ones
from ..live import Explorer, Panel, Player, Slider, evenly, ladder
from ..live.report import Report, stability, summary
from ..plots import BLUE, ORANGE, number
from ..scaling import Scaler
from .parts import STARTS, alpha_slider, cost_panel, start_sliders


def rings(ax: Axes, hill: LeastSquares) -> None:
    """A bowl's contours are ellipses, which are quick enough to draw afresh in every frame."""
    curvatures, axes = np.linalg.eigh(hill.curvature(hill.minimum))
    angles = np.linspace(0, 2 * np.pi, 73)
    ring = (axes / np.sqrt(curvatures)) @ [np.cos(angles), np.sin(angles)]
    ring = np.column_stack([ring, [np.nan, np.nan]])  # lifts the pen between rings
    x, y = hill.minimum[:, None] + np.hstack([size * ring for size in range(2, 15, 2)])
    plots.line(ax, x, y, "#7d9db8", 0.8, name="contours")
    plots.star(ax, *hill.minimum)


def stretch_feature() -> Explorer:
    """Change the units of the towns' one feature, and watch the bowl deform."""
    population, profit = datasets.population_profit()
    mean, std = float(population.mean()), float(population.std())
    standard = (population - mean) / std
    steps, view = 30, ((-7, 15), (-9, 13))
    slider = alpha_slider([*ladder(0.005, 2), 0.024, 0.22, 0.9], 0.2)
    lowest = (towns := LeastSquares(with_ones(standard), profit)).cost(towns.minimum)

    def square_map(ax: Axes) -> None:
        plots.frame(ax, *view, "intercept θ₀", "slope θ₁", "The cost map")
        ax.set_aspect("equal")  # or a round bowl would not look round

    def draw(
        data: Axes,
        ground: Axes,
        curve: Axes,
        stretch: float,
        shift: float,
        alpha: float,
        step: int,
        **start: float,
    ) -> Report:
        feature = stretch * (standard + shift)
        hill = LeastSquares(with_ones(feature), profit)
        slider.mark(hill.limit)
        run = descend(hill, [*start.values()], alpha, step)
        plots.dots(data, feature, profit, BLUE, 4, alpha=0.65, name="towns")
        plots.fitted_line(data, run.theta)
        rings(ground, hill)
        plots.walk(ground, run)
        plots.cost_curve(curve, run)
        shape = f"condition number {number(hill.condition_number, 3)}"
        report = summary(run, shape, stability(run, 3))
        landed = step > 0 and run.costs[1] - lowest < 1e-9
        return report.challenge("land on the star with the very first step.", landed)

    names = "feature x₁", "profit ($10,000s)", "Synthetic towns"
    return Explorer(
        [
            Panel(lambda ax: plots.frame(ax, (-5, 28), (-8, 30), *names)),
            Panel(square_map, 1.15, STARTS),
            cost_panel(steps, (2.8, 1000), log=True, lowest=lowest),
        ],
        draw,
        {"Chapter 06's valley": {"stretch": std, "shift": mean / std, "alpha": 0.02}},
        stretch=Slider("stretch", [*evenly(0.4, 4, 0.1), std], 3),
        shift=Slider("shift", [*evenly(0, 2.5, 0.1), mean / std], 0),
        alpha=slider,
        **start_sliders(view, [14, -2]),
        step=Player(steps),
    )


def raw_against_scaled() -> Explorer:
    """Two walkers fit the penguins from the same line. Both are drawn in the original units."""
    birds = datasets.penguins()
    raw = LeastSquares(with_ones(birds["flipper_length_mm"]), birds["body_mass_g"])
    scaler = Scaler(raw.X)
    scaled = LeastSquares(scaler.standardise(raw.X), raw.y)
    steps, view = 30, ((-8000, 2000), (-8, 65))
    looks = {"standardised": (ORANGE, "-"), "raw": (BLUE, "--")}

    def penguins(ax: Axes) -> None:
        plots.frame(ax, (168, 235), (-400, 7900), "flipper length (mm)", "mass (g)", "Penguins")
        plots.dots(ax, raw.X[:, 1], raw.y, plots.GREY, 3, alpha=0.45)
        plots.key(
            ax, {name: {"c": c, "ls": ls} for name, (c, ls) in looks.items()}, corner="upper left"
        )

    def cost_map(ax: Axes) -> None:
        plots.hill_map(ax, raw, view, "In original units", ("intercept θ₀", "slope θ₁"))
        ax.set_xticks([-6000, -3000, 0])

    def draw(
        data: Axes,
        ground: Axes,
        curve: Axes,
        alpha: float,
        raw_alpha: float,
        start0: float,
        start1: float,
        step: int,
    ) -> list[Report]:
        same_line = [start0 + start1 * scaler.mean[1], start1 * scaler.std[1]]
        quick = descend(scaled, same_line, alpha, step)
        slow = descend(raw, [start0, start1], raw_alpha, step)
        mapped_back = replace(quick, path=scaler.original_theta(quick.path))
        reports = []
        for name, run, shown in zip(looks, (quick, slow), (mapped_back, slow), strict=True):
            colour, dashes = looks[name]
            style = {"name": name, "linestyle": dashes}
            plots.fitted_line(data, shown.theta, colour, **style)
            plots.walk(ground, shown, colour, **style)
            plots.cost_curve(curve, run, colour, beads=0, **style)
            mapped = "" if shown is run else f"in original units {number(shown.theta)}"
            reports.append(summary(run, mapped, name=name.capitalize()))
        return reports

    return Explorer(
        [
            Panel(penguins),
            Panel(cost_map, 1.1, STARTS),
            cost_panel(steps, (4e4, 5e7), log=True, lowest=raw.cost(raw.minimum)),
        ],
        draw,
        alpha=Slider("α, standardised", evenly(0.05, 2.2, 0.05), 0.3, round(scaled.limit, 9)),
        raw_alpha=Slider("α, raw", [*ladder(1e-6, 6e-5), 4.8e-5], 2e-5, raw.limit),
        **start_sliders(view, [0, 0]),
        step=Player(steps),
    )
