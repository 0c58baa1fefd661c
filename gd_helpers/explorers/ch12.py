"""Climbing: a classifier."""

from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes

from .. import datasets, plots
from ..checks import Array
from ..descent import descend
from ..landscapes import Landscape
from ..least_squares import with_ones
from ..live import Choice, Explorer, Panel, Player, Slider, evenly, ladder
from ..live.report import Report, cost, summary, verdict
from ..logistic import Logistic, sigmoid
from ..plots import BLUE, GOLD, GREEN, GREY, INK, ORANGE, PINK, number
from ..plots.backdrops import around
from ..scaling import Scaler
from .parts import (
    STARTS,
    alpha_slider,
    cost_panel,
    position_slider,
    remembering_descend,
    start_sliders,
)

LENGTH, FLIPPER, DEPTH = "bill_length_mm", "flipper_length_mm", "bill_depth_mm"
PAIRS = {"Chinstrap": (LENGTH, FLIPPER), "Gentoo": (LENGTH, DEPTH)}
NAMES = {LENGTH: "bill length", FLIPPER: "flipper length", DEPTH: "bill depth"}


def adelie_against(species: str, *features: str) -> Logistic:
    """Standardised measurements. y is 0 for an Adelie, and 1 for the other species."""
    birds = datasets.penguins()
    birds = birds[np.isin(birds["species"], ["Adelie", species])]
    X = with_ones(np.column_stack([birds[feature] for feature in features]))
    return Logistic(Scaler(X).standardise(X), birds["species"] == species)


def mislabelled(hill: Logistic, theta: Array) -> Array:
    return (hill.X @ theta > 0) != hill.y


def tally(hill: Logistic, theta: Array) -> str:
    return f"{mislabelled(hill, theta).sum()} of {len(hill.y)} wrong"


def flocks(ax: Axes, x: Array, height: Array, y: Array) -> None:
    plots.dots(ax, x[y == 0], height[y == 0], BLUE, 4.5, alpha=0.6)
    plots.dots(ax, x[y == 1], height[y == 1], GREEN, 5.5, alpha=0.7, marker="^")


def sigmoid_by_hand() -> Explorer:
    """Shape the S-curve, and see the chance that it gives to each penguin's true species."""
    hill = adelie_against("Chinstrap", LENGTH)
    x, across = hill.X[:, 1], np.linspace(-2.2, 3.3, 150)

    def bills(ax: Axes) -> None:
        names = "bill length (standardised)", "h: chance of Chinstrap", "The S-curve"
        plots.frame(ax, (-2.2, 3.3), (-0.14, 1.14), *names)
        flocks(ax, x, hill.y, hill.y)
        plots.label(ax, -1.2, 0, "Adelie, y = 0", BLUE, (0, -6), bbox=None)
        plots.label(ax, 2, 1, "Chinstrap, y = 1", GREEN, (0, 6), bbox=None)

    def losses(ax: Axes) -> None:
        names = "p: chance given to the true species", "loss −log p", "Each penguin's loss"
        plots.frame(ax, (-0.02, 1.02), (-0.2, 6.2), *names)
        ax.set_yticks([0, 2, 4, 6], ["0", "2", "4", "6+"])
        chances = np.geomspace(0.002, 1, 100)
        plots.line(ax, chances, -np.log(chances), GREY, 1)

    def draw(data: Axes, chart: Axes, theta1: float, theta0: float) -> Report:
        theta = np.array([theta0, theta1])
        z, loss = hill.X @ theta, hill.cost(theta)
        plots.segments(data, x, hill.y, x, sigmoid(z), GOLD, 0.5)
        plots.line(data, across, sigmoid(theta0 + theta1 * across), name="curve")
        p = sigmoid(np.where(hill.y == 1, z, -z))
        flocks(chart, p, np.minimum(-np.log(p), 6), hill.y)
        words = f"The worst guess gives the true species a chance of {number(p.min(), 2)}."
        report = Report(f"Log loss J = {number(loss)}.", words, [tally(hill, theta)])
        return report.challenge("bring the log loss below 0.12.", loss < 0.12)

    return Explorer(
        [Panel(bills, 1.4), Panel(losses)],
        draw,
        theta1=Slider("steepness θ₁", evenly(-5, 20, 0.25), 1),
        theta0=position_slider("intercept θ₀", (-8, 8), 0),
    )


def decision_boundary() -> Explorer:
    """The line between two species, the path of its weights, and the log loss."""
    hills = {species: adelie_against(species, *features) for species, features in PAIRS.items()}
    steps, view = 400, ((-4, 14), (-12, 6))
    best = descend(hills["Chinstrap"], np.zeros(3), alpha=40, steps=150)
    whole_run = remembering_descend()

    def birds(ax: Axes, species: str) -> None:
        x1, x2 = hills[species].X[:, 1:].T
        names = (f"{NAMES[feature]} (standardised)" for feature in PAIRS[species])
        plots.frame(ax, around(x1), around(x2), *names)
        flocks(ax, x1, x2, hills[species].y)
        plots.label(ax, 0, 1, "● Adelie", BLUE, (2, 5), xycoords="axes fraction")
        plots.label(ax, 1, 1, f"▲ {species}", GREEN, (-2, 5), xycoords="axes fraction")

    def draw(
        data: Axes, ground: Axes, curve: Axes, alpha: float, species: str, step: int, **at: float
    ) -> Report:
        hill = hills[species]
        run = whole_run(hill, (0, *at.values()), alpha, steps).until(step)
        for chance, width, dashes in [(0.5, 2, "-"), (0.1, 1, "--"), (0.9, 1, "--")]:
            x1, x2 = line_of_chance(run.theta, chance)
            plots.line(data, x1, x2, width=width, linestyle=dashes, name=f"h = {chance}")
        wrong = hill.X[mislabelled(hill, run.theta), 1:]
        plots.dots(
            data, wrong[:, 0], wrong[:, 1], INK, 8, markerfacecolor="none", markeredgewidth=0.9
        )
        if species == "Chinstrap":
            plots.star(ground, *best.theta[1:])
        plots.walk(ground, replace(run, path=run.path[:, 1:]), beads=12)
        plots.cost_curve(curve, run)
        return summary(run, tally(hill, run.theta))

    return Explorer(
        [
            Panel(birds, 1.35),
            Panel(lambda ax: plots.frame(ax, *view, "θ₁", "θ₂", "The two weights"), 1, STARTS),
            cost_panel(steps, (1e-4, 20), log=True),
        ],
        draw,
        alpha=alpha_slider(ladder(0.1, 200), 8),
        start0=position_slider("start θ₁", view[0], -1),
        start1=position_slider("start θ₂", view[1], 2),
        species=Choice("Adelie against", PAIRS),
        step=Player([*range(30), *range(30, steps + 1, 5)]),
    )


def line_of_chance(theta: Array, chance: float) -> Array:
    """Two far ends of the line where h equals `chance`. There is none if both weights are 0."""
    weights, score = theta[1:], np.log(chance / (1 - chance))
    nearest = weights * (score - theta[0]) / (weights @ weights)
    along = 10 * np.array([-weights[1], weights[0]]) / np.linalg.norm(weights)
    return np.column_stack([nearest - along, nearest + along])


def squared_error(classifier: Logistic) -> Landscape:
    """The same S-curve, judged by chapter 06's cost."""
    X, y = classifier.X, classifier.y

    def height(theta: Array) -> Array:
        return ((sigmoid(X.dot(theta).T) - y) ** 2).mean(axis=-1) / 2

    def slope(theta: Array) -> Array:
        h = sigmoid(X.dot(theta).T)
        return ((h - y) * h * (1 - h)).dot(X).T / len(y)

    return Landscape(height, slope, view=((-12, 12), (-10, 12)))


def two_losses() -> Explorer:
    """One start and one α, on the hill of log loss and on the hill of squared error."""
    classifier, steps = adelie_against("Chinstrap", LENGTH), 150
    squared = squared_error(classifier)
    hills = {"Log loss": classifier, "Squared error": squared}
    colours = {"Log loss": ORANGE, "Squared error": PINK}
    whole_run = remembering_descend()

    def map_of(name: str) -> Panel:
        return Panel(lambda ax: plots.hill_map(ax, hills[name], squared.view, name), drag=STARTS)

    def curves(ax: Axes) -> None:
        plots.cost_axes(ax, steps, (0.01, 50), log=True)
        plots.key(ax, {"log loss": {"c": ORANGE}, "squared error": {"c": PINK, "ls": "--"}})

    def draw(
        left: Axes, right: Axes, curve: Axes, alpha: float, start0: float, start1: float, step: int
    ) -> list[Report]:
        reports = []
        for name, ground, dashes in zip(hills, (left, right), ("-", "--"), strict=True):
            run = whole_run(hills[name], (start0, start1), alpha, steps).until(step)
            plots.walk(ground, run, colours[name], beads=12)
            plots.cost_curve(curve, run, colours[name], linestyle=dashes, name=name)
            wrong = tally(classifier, run.theta)
            reports.append(verdict(run, cost(run, 3), wrong, name=name, colour=colours[name]))
        return reports

    return Explorer(
        [*map(map_of, hills), Panel(curves)],
        draw,
        alpha=alpha_slider(ladder(0.1, 100), 3),
        **start_sliders(squared.view, [8, -5]),
        step=Player(steps),
    )
