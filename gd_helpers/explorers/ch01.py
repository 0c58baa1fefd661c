"""Down the hill in fog."""

from functools import lru_cache

import numpy as np
from matplotlib.axes import Axes

from .. import plots
from ..checks import Array
from ..descent import descend
from ..hills import finite_difference
from ..landscapes import Landscape
from ..live import Button, Choice, Explorer, Panel, Player, Report, evenly, summary
from ..plots import BLUE, ORANGE
from ..run import Run
from .parts import (
    alpha_slider,
    cost_panel,
    hill_panel,
    position_slider,
    start_sliders,
    walk_explorer,
)

MOOR = ((-7, 7), (-4, 4))
TRAILHEAD = (-6.0, 3.0)
PROBES, STEPS = 6, 30


@lru_cache(maxsize=8)
def hidden_valley(seed: int) -> Landscape:
    """A long valley, placed and turned at random. The trailhead is 100 high and the bottom 0."""
    east, north, angle = np.random.default_rng(seed).uniform([1, -2.5, -0.1], [5, 0.5, 0.35])

    def shape(t: Array) -> Array:
        x, y = t[0] - east, t[1] - north
        along, across = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
        return np.sqrt(25 + along**2 + 5 * across**2) - 5

    def height(t: Array) -> Array:
        return 100 * shape(t) / shape(TRAILHEAD)

    return Landscape(height, lambda t: finite_difference(height, t), MOOR, (east, north))


def fog_game() -> Explorer:
    """Find the bottom of a hidden valley in a few probes, then watch gradient descent try."""
    probed: dict[int, list[tuple[float, float]]] = {}
    presses = 0

    def moor(ax: Axes, weather: str, valley: int) -> None:
        if weather == "Fog":
            plots.frame(ax, *MOOR, "east", "north", "Somewhere in the fog")
            ax.set_facecolor("#dfe3e7")
        else:
            plots.hill_map(ax, hidden_valley(valley), MOOR, "The fog lifts", ("east", "north"))
        ax.set_aspect("equal")

    def heights(ax: Axes, weather: str) -> None:
        turns = PROBES if weather == "Fog" else STEPS
        plots.frame(ax, (-0.04 * turns, 1.04 * turns), (-5, 165), "move", "height", "Heights")
        if weather != "Fog":
            plots.key(ax, {"you": {"c": BLUE, "marker": "o"}, "gradient descent": {"c": ORANGE}})

    def draw(
        ground: Axes,
        curve: Axes,
        east: float,
        north: float,
        probe: int,
        weather: str,
        valley: int,
        alpha: float,
        step: int,
    ) -> Report:
        nonlocal presses
        hill, spots = hidden_valley(valley), probed.setdefault(valley, [TRAILHEAD])
        if probe != presses and weather == "Fog" and len(spots) <= PROBES:
            spots.append((east, north))
        presses = probe
        found = hill.costs(np.array(spots))
        plots.trail(curve, range(len(spots)), found, BLUE, name="probes")
        easts, norths = np.transpose(spots)
        plots.dots(ground, easts, norths, "white", 30, alpha=0.8)
        for spot, height in zip(spots, found, strict=True):
            downhill = -hill.gradient(np.array(spot)) / 14
            plots.arrow(ground, spot, spot + downhill, BLUE)
            above = (0, -5 if downhill[1] > 0 else 5)
            plots.label(ground, *spot, f"{height:.0f}", BLUE, above, bbox=None)
        plots.dots(ground, easts, norths, BLUE)
        rate.show(weather != "Fog")
        player.show(weather != "Fog")
        best = f"your lowest: {found.min():.1f}"
        if weather == "Fog":
            plots.dots(
                ground, east, north, plots.INK, 14, marker="+", markeredgewidth=1.5, clip_on=False
            )
            left = PROBES + 1 - len(spots)
            advice = (
                "Click the fog, or aim the cross and press Probe." if left else "Now press Reveal."
            )
            report = Report(
                f"Probes left: {left}.", advice, [f"height {found[-1]:.1f}", best], BLUE
            )
            return report.challenge("find ground lower than 3.", found.min() < 3)
        run = descend(hill, TRAILHEAD, alpha, step)
        plots.walk(ground, run)
        plots.star(ground, *hill.minimum)  # again, or the walker ends up hiding it
        plots.cost_curve(curve, run)
        numbers = [f"step {step}", f"its height: {run.costs[-1]:.1f}", best]
        return Report(
            "Gradient descent.", "Each step sets off the steepest way down.", numbers, ORANGE
        )

    rate, player = alpha_slider(evenly(0.01, 0.25, 0.01), 0.08), Player(STEPS)
    return Explorer(
        [Panel(moor, 1.7, drag=("east", "north"), click="probe"), Panel(heights)],
        draw,
        weather=Choice("", ["Fog", "Reveal"]),
        east=position_slider("aim east", MOOR[0], -3),
        north=position_slider("aim north", MOOR[1], 0),
        probe=Button("Probe"),
        valley=Button("New valley"),
        alpha=rate,
        step=player,
    )


def first_descent() -> Explorer:
    """Gradient descent on J(θ) = (θ − 3)² + 1."""
    hill = Landscape(lambda t: (t - 3) ** 2 + 1, lambda t: 2 * (t - 3), (-2, 8), 3.0, limit=1.0)

    def describe(run: Run) -> Report:
        met = abs(run.path[0] - 3) >= 4 and run.until(5).outcome == "converged"
        return summary(run).challenge("start 4 or more from the bottom; converge in 5 steps.", met)

    return walk_explorer(
        hill,
        [hill_panel(hill, hill.view), cost_panel(20, (-3, 28), lowest=1)],
        alpha_slider(evenly(0.01, 1.1, 0.01), 0.2, hill.limit),
        start_sliders(hill.view, -1.5),
        Player(20),
        describe,
    )
