"""Two directions."""

import numpy as np
from matplotlib.axes import Axes

from .. import plots
from ..descent import descend, end_points
from ..landscapes import bowl, four_valleys, saddle
from ..live import Choice, Explorer, Panel, Player, Slider, evenly
from ..live.report import Report, stability, summary
from ..plots import BLUE, GREY, INK, ORANGE, Surface, number
from ..run import Run
from .parts import (
    STARTS,
    VALLEY_COLOURS,
    alpha_slider,
    cost_panel,
    position_slider,
    start_sliders,
    valley_of,
    walk_explorer,
)

VIEW = ((-4, 4), (-3, 3))
HILLS = {"Bowl": bowl(), "Saddle": saddle()}


def true_map(ax: Axes, hill: str = "Bowl") -> None:
    plots.hill_map(ax, HILLS[hill], VIEW)
    ax.set_aspect("equal")  # or right angles would not look right


def compass() -> Explorer:
    """Stand on the bowl, turn round, and feel the slope in every direction."""
    hill, bearings = HILLS["Bowl"], np.arange(0, 361, 5)
    directions = np.array([np.cos(np.radians(bearings)), np.sin(np.radians(bearings))]).round(15)

    def dial(ax: Axes) -> None:
        plots.frame(ax, (0, 360), (-17, 17), "direction faced", "slope ahead", "Turning round")
        ax.set_xticks(range(0, 361, 90), ["0° →", "90° ↑", "180° ←", "270° ↓", "360°"])
        plots.line(ax, [0, 360], [0, 0], GREY, 1)

    def draw(ground: Axes, chart: Axes, facing: int, theta0: float, theta1: float) -> Report:
        here = np.array([theta0, theta1])
        gradient, ahead = hill.gradient(here), directions[:, facing // 5]
        slope, steepest = gradient @ ahead, np.linalg.norm(gradient)
        plots.line(ground, [theta0, 0], [theta1, 0], GREY, 1, linestyle="--")
        plots.arrow(ground, here, here + gradient / 4, BLUE, name="gradient")
        plots.arrow(ground, here, here - gradient / 4, ORANGE)
        plots.arrow(ground, here, here + ahead, INK, 1.2)
        plots.walker(ground, theta0, theta1, INK, clip_on=False)
        plots.line(chart, bearings, gradient @ directions, GREY, name="slopes")
        plots.walker(chart, facing, slope, INK, clip_on=False)
        numbers = [f"∂J/∂θ₀ = {number(gradient[0])}", f"∂J/∂θ₁ = {number(gradient[1])}"]
        if steepest == 0:
            return Report("Level in every direction.", "The gradient is (0, 0).", numbers)
        uphill = np.degrees(np.arctan2(gradient[1], gradient[0]))
        for turn, sign, name, colour in [(0, 1, "∇J", BLUE), (180, -1, "−∇J", ORANGE)]:
            peak = (uphill + turn) % 360, sign * steepest
            plots.dots(chart, *peak, colour, 7, clip_on=False)
            plots.label(chart, *peak, name, colour, (0, 6 * sign), bbox=None)
        miss = np.degrees(np.arccos(min(gradient @ here / steepest / np.linalg.norm(here), 1)))
        aim = f"misses the minimum by {miss:.0f}°" if miss > 0.5 else "points at the minimum"
        words = f"The steepest way down (orange) {aim}."
        numbers.append(f"steepest slope {number(steepest, 3)}")
        report = Report(f"Slope ahead: {number(slope, 3)}.", words, numbers, INK)
        return report.challenge("face a way that is level.", abs(slope) < 0.05 * steepest)

    return Explorer(
        [Panel(lambda ax: true_map(ax), drag=("theta0", "theta1")), Panel(dial, drag=("facing",))],
        draw,
        facing=Slider("direction faced (°)", range(0, 361, 5), 0),
        theta0=position_slider("θ₀", VIEW[0], -3),
        theta1=position_slider("θ₁", VIEW[1], 1),
    )


def surface_walk() -> Explorer:
    """One walk three ways: on the surface, on the map, and as a cost curve."""
    steps, tops = 40, {"Bowl": 26, "Saddle": 11.2}
    slider = alpha_slider(evenly(0.01, 0.7, 0.01), 0.2)

    def surface(ax: Axes, hill: str, turn: int) -> None:
        box = Surface(*VIEW, (0, tops[hill]), turn)
        box.floor(ax, "The hill")
        box.sheet(ax, HILLS[hill].cost)

    def draw(
        solid: Axes,
        ground: Axes,
        curve: Axes,
        alpha: float,
        hill: str,
        turn: int,
        step: int,
        **start: float,
    ) -> Report:
        slider.mark(HILLS[hill].limit)
        run = descend(HILLS[hill], [*start.values()], alpha, step)
        east, north = run.path.T
        plots.trail(solid, *Surface(*VIEW, (0, tops[hill]), turn).project(east, north, run.costs))
        plots.walk(ground, run)
        plots.cost_curve(curve, run)
        return summary(run, stability(run))

    return Explorer(
        [
            Panel(surface, 1.1),
            Panel(true_map, 1.3, STARTS),
            Panel(lambda ax, hill: plots.cost_axes(ax, steps, (-1, tops[hill] + 1)), 0.85),
        ],
        draw,
        alpha=slider,
        **start_sliders(VIEW, [-3.5, 2.5]),
        hill=Choice("hill", HILLS),
        turn=Slider("turn the view (°)", range(-90, 91, 5), 25),
        step=Player(steps),
    )


def basins() -> Explorer:
    """A hill with four valleys, coloured by the valley that each start leads to."""
    hill, steps, side = four_valleys(), 60, 110
    floors = end_points(hill, [[-3, 3, -4, 4], [3, 2, -3, -2]], 0.1, 200)
    ticks = [np.linspace(low, high, side) for low, high in hill.view]
    grid = np.reshape(np.meshgrid(*ticks), (2, -1))
    colours = np.array([*(plots.tint(colour, 0.5) for colour in VALLEY_COLOURS), (1, 1, 1)])

    def coloured_map(ax: Axes, alpha: float) -> None:
        reached = valley_of(end_points(hill, grid, alpha, steps), floors).reshape(side, side)
        image, extent = colours[reached], tuple(np.ravel(hill.view))
        ax.imshow(image, interpolation="bilinear", extent=extent, origin="lower", aspect="auto")
        plots.hill_map(ax, hill, hill.view, "Where each start ends", filled=False)
        plots.star(ax, *floors)
        for name, (x, y) in zip("ABCD", floors.T, strict=True):
            outwards = 6 * np.sign(x), 6 * np.sign(y)
            plots.label(ax, x, y, name, shift=outwards, weight="bold", bbox=None)

    def describe(run: Run) -> Report:
        valley = valley_of(run.theta[:, None], floors)[0]
        return summary(run, f"in valley {'ABCD'[valley]}" if valley >= 0 else "")

    return walk_explorer(
        hill,
        [Panel(coloured_map, 1.2, STARTS), cost_panel(steps, (-1, 25))],
        alpha_slider(evenly(0.06, 0.4, 0.02), 0.1),
        start_sliders(hill.view, [-0.5, -1.5]),
        Player(steps),
        describe,
    )
