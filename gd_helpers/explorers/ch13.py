"""A tiny neural network."""

from functools import lru_cache
from itertools import islice

import numpy as np
from matplotlib.axes import Axes

from .. import plots
from ..accelerated import adam, momentum
from ..checks import Array
from ..descent import descend
from ..least_squares import with_ones
from ..live import Choice, Explorer, Panel, Player, Slider, ladder
from ..live.report import Report, cost, verdict
from ..methods import Method, plain
from ..network import Network
from ..plots import BLUE, INK, ORANGE
from ..run import Run
from .parts import alpha_slider, cost_panel

STEPS, COSTS = 400, (2e-4, 2)
STOPS = [*range(40), *range(40, STEPS + 1, 4)]
VIEW = ((-2.2, 2.2), (-1.6, 2.6))
METHODS: dict[str, Method] = {"Plain": plain, "Momentum": momentum, "Adam": adam}


def wave(width: int) -> Network:
    x = np.linspace(-2, 2, 24)
    return Network(with_ones(x), np.sin(2.5 * x) + 0.3 * x + 0.5, width)


def wave_panel(title: str, width: float) -> Panel:
    def backdrop(ax: Axes) -> None:
        samples = wave(1)
        plots.frame(ax, *VIEW, "feature x", "target y", title)
        plots.dots(ax, samples.X[:, 1], samples.y, INK, 5)

    return Panel(backdrop, width)


def start_of(hill: Network, kind: str, seed: int) -> Array:
    if kind == "Random":
        return hill.random_start(seed)
    return np.full(hill.shape, 0.0 if kind == "All 0" else 0.5)


def learn_curve() -> Explorer:
    """The network's curve, the S-curves that add up to it, and its cost."""
    x, seeds = np.linspace(*VIEW[0], 80), Slider("seed", range(20), 0)
    X = with_ones(x)

    @lru_cache(maxsize=8)
    def whole_run(alpha: float, width: int, seed: int, start: str, method: str) -> Run:
        hill = wave(width)
        return descend(hill, start_of(hill, start, seed), alpha, STEPS, METHODS[method])

    def draw(
        data: Axes,
        parts: Axes,
        curve: Axes,
        alpha: float,
        width: int,
        seed: int,
        start: str,
        method: str,
        step: int,
    ) -> Report:
        seeds.show(start == "Random")
        hill, run = wave(width), whole_run(alpha, width, seed, start, method).until(step)
        activations, predictions = hill.forward(run.theta, X)
        plots.line(data, x, np.clip(predictions, -1e3, 1e3), name="fit")
        shares = np.clip(activations * hill.unpack(run.theta)[1], -1e3, 1e3)
        gapped = np.vstack([shares, np.full(width, np.nan)])  # one line draws faster than many
        plots.line(parts, np.tile([*x, np.nan], width), gapped.T.ravel(), BLUE, 1.3, name="units")
        plots.cost_curve(curve, run)
        met = width <= 3 and run.costs[-1] < 0.001
        report = verdict(run, f"step {run.steps}", f"{run.theta.size} parameters", cost(run, 2))
        return report.challenge("with a width of 3, bring the cost below 0.001.", met)

    names = "feature x", "v × activation", "Each unit's share"
    return Explorer(
        [
            wave_panel("The network's curve", 1.3),
            Panel(lambda ax: plots.frame(ax, VIEW[0], (-4, 4), *names)),
            cost_panel(STEPS, COSTS, log=True),
        ],
        draw,
        alpha=alpha_slider(ladder(0.002, 1), 0.2),
        width=Slider("width", range(1, 13), 6),
        seed=seeds,
        start=Choice("start", ["Random", "All 0", "All 0.5"]),
        method=Choice("method", METHODS, "Momentum"),
        step=Player(STOPS),
    )


def several_starts() -> Explorer:
    """Four networks that differ only in their random starts."""
    x, count = np.linspace(*VIEW[0], 80), 4
    X, colours = with_ones(x), [ORANGE, BLUE, plots.GREEN, plots.PINK]
    dashes = ["-", "--", "-.", ":"]

    @lru_cache(maxsize=8)
    def whole_runs(alpha: float, width: int, first: int) -> list[Run]:
        hill = wave(width)
        starts = np.column_stack([hill.random_start(first + i) for i in range(count)])
        # All four at once take hardly longer than one.
        paths = np.array([starts, *islice(momentum(hill, starts, alpha), STEPS)])
        return [Run.of(hill, list(path.T), alpha, momentum, {}, "budget") for path in paths.T]

    def costs(ax: Axes) -> None:
        plots.cost_axes(ax, STEPS, COSTS, log=True)
        plots.key(ax, {"ABCD"[i]: {"c": colours[i], "ls": dashes[i]} for i in range(count)}, count)

    def draw(
        data: Axes, curve: Axes, width: int, alpha: float, seed: int, step: int
    ) -> list[Report]:
        hill, reports = wave(width), []
        for i, whole in enumerate(whole_runs(alpha, width, seed)):
            run, name = whole.until(step), "ABCD"[i]
            predictions = np.clip(hill.forward(run.theta, X)[1], -1e3, 1e3)
            plots.line(data, x, predictions, colours[i], linestyle=dashes[i], name=name)
            plots.cost_curve(curve, run, colours[i], linestyle=dashes[i], name=name)
            seeded = f"{name}, seed {seed + i}"
            reports.append(verdict(run, cost(run, 2), name=seeded, colour=colours[i]))
        return reports

    return Explorer(
        [wave_panel("Four starts, four fits", 1.3), Panel(costs)],
        draw,
        width=Slider("width", range(1, 9), 2),
        alpha=alpha_slider(ladder(0.002, 0.3), 0.1),
        seed=Slider("first seed", range(0, 40, count), 4),
        step=Player(STOPS),
    )
