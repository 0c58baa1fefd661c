"""Faster ways down."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from .. import plots
from ..accelerated import momentum, stability_limit
from ..checks import Array
from ..descent import descend, end_points
from ..hills import Hill
from ..landscapes import parabola
from ..live import Choice, Explorer, Panel, Player, Slider, evenly, ladder
from ..live.report import Report, cost, stability, summary, verdict
from ..methods import Method
from ..plots import BLUE, GOLD, GREEN, GREY, INK, ORANGE, PINK, SKY, number
from ..run import Run
from ..verdict import CLOSE
from .parts import STARTS, alpha_slider, cost_panel, hill_panel, start_sliders
from .racing import BUDGET, FINISH, METHODS, TRACKS, Lap, best_rate, guest, lap

LOOKS = {
    "Plain": (GREY, "o"),
    "Momentum": (ORANGE, "s"),
    "Nesterov": (GOLD, "D"),
    "RMSProp": (PINK, "^"),
    "Adam": (GREEN, "v"),
    "Backtracking": (BLUE, "P"),
    "Mine": (INK, "X"),
}
FLOOR = 1e-6  # lower costs are drawn on the bottom edge
REGIONS = {"converges": GREEN, "slow": SKY, "bounces": GOLD, "diverges": ORANGE}


def regions(hill: Hill, alphas: Array, betas: Array, steps: int) -> Array:
    """Each setting's place in REGIONS, found by sending a walker from θ = 3."""

    def ends(steps: int) -> Array:
        return end_points(hill, np.full_like(alphas, 3), alphas, steps, momentum, beta=betas)

    end, in_the_long_run = ends(steps), np.abs(ends(600))
    arrived = np.maximum(np.abs(end), np.abs(end - ends(steps - 1))) <= CLOSE
    return np.select([arrived, in_the_long_run < 1, in_the_long_run < 1000], [0, 1, 2], 3)


def momentum_map() -> Explorer:
    """Every pair of α and β on θ², coloured by what comes of it."""
    hill, steps = parabola(2), 60
    alphas, betas = evenly(0.02, 2.1, 0.02), evenly(0, 0.98, 0.02)
    slider = alpha_slider(alphas, 0.1)

    def plane(ax: Axes) -> None:
        across, up = (0.01, 2.11), (-0.01, 0.99)
        colours = np.array([plots.tint(colour, 0.35) for colour in REGIONS.values()])
        found = regions(hill, *np.meshgrid(alphas, betas), steps)
        ax.imshow(colours[found], extent=(*across, *up), origin="lower", aspect="auto")
        plots.frame(ax, across, up, "learning rate α", "momentum β", "Every α and β")
        plots.line(ax, [1, 2], [0, 1], INK, 1.2)
        for x, y, text in [
            (0.65, 0.35, f"converges within\n{steps} steps"),
            (1.15, 0.88, "slow: still swinging"),
            (1.75, 0.12, "diverges"),
        ]:
            plots.label(ax, x, y, text, bbox=None)
        plots.label(ax, 1.45, 0.45, "limit:\n2(1 + β)/c", shift=(4, -2), size=9, bbox=None)
        plots.label(ax, 0.04, 0.06, "← slow: creeping", shift=(5, 0), size=9, bbox=None)

    def draw(
        chart: Axes, ground: Axes, curve: Axes, beta: float, alpha: float, start: float, step: int
    ) -> Report:
        run = descend(hill, start, alpha, step, momentum, beta=beta)
        slider.mark(run.limit)
        plots.walker(chart, alpha, beta, INK, clip_on=False)
        plots.walk(ground, run)
        plots.trail(curve, range(run.steps + 1), np.maximum(run.costs, 1e-8), beads=0)
        met = alpha == 0.02 and start != 0 and run.outcome == "converged"
        return summary(run, stability(run)).challenge("with α = 0.02, converge.", met)

    return Explorer(
        [
            Panel(plane, 1.4, ("alpha", "beta")),
            hill_panel(hill, (-5, 5), 1),
            cost_panel(steps, (1e-8, 1e3), log=True),
        ],
        draw,
        beta=Slider("momentum β", betas, 0.9),
        alpha=slider,
        **start_sliders((-5, 5), 3),
        step=Player(steps),
    )


def race(mine: Method | None = None) -> Explorer:
    """Six methods, each with its own α. A generator `mine(hill, theta, alpha)` joins them."""
    methods = METHODS if mine is None else {**METHODS, "Mine": guest(mine)}
    rates = {name: dict(zip(METHODS, track.rates, strict=True)) for name, track in TRACKS.items()}
    if mine is not None:
        for name, track in TRACKS.items():
            rates[name]["Mine"] = best_rate(track, methods["Mine"])
    boost_slider = Slider("multiply its α by", ladder(0.1, 10), 1)

    @lru_cache(maxsize=64)
    def lap_of(name: str, hill: str, start: tuple[float, float], alpha: float) -> Lap | str:
        return lap(TRACKS[hill].hill, start, alpha, methods[name])

    def ground_map(ax: Axes, hill: str) -> None:
        plots.hill_map(ax, TRACKS[hill].hill, TRACKS[hill].hill.view)

    def scoreboard(ax: Axes) -> None:
        plots.cost_axes(ax, BUDGET, (FLOOR / 2, 1e3), log=True, xlabel="evaluations spent")
        plots.lowest_line(ax, FINISH, "")
        plots.label(ax, 0, FINISH, "finish", GREY, (-9, 0), size=9, bbox=None)

    def key(ax: Axes) -> None:
        ax.set_axis_off()
        for i, name in enumerate(methods):
            (colour, marker), y, page = LOOKS[name], 0.85 - i * 0.075, ax.figure.transFigure
            plots.dots(ax, 0.06, y, colour, 7, marker=marker, transform=page, clip_on=False)
            plots.label(ax, 0.06, y, name, INK, (7, 0), xycoords="figure fraction", size=9)

    def draw(
        ground: Axes,
        curve: Axes,
        _: Axes,
        hill: str,
        follow: str,
        boost: float,
        start0: float,
        start1: float,
        step: int,
    ) -> list[Report]:
        limit = stability_limit(TRACKS[hill].hill, methods[follow])
        boost_slider.mark(limit and limit / rates[hill][follow])
        reports = []
        for name, rate in rates[hill].items():
            alpha = rate * boost if name == follow else rate
            whole = lap_of(name, hill, (start0, start1), alpha)
            if isinstance(whole, str):
                reports.append(Report(f"{name}: did not run.", whole, colour=LOOKS[name][0]))
                continue
            so_far = whole.after(step)
            draw_lap(ground, curve, name, so_far, bold=name == follow)
            reports.append(standing(name, so_far.run, whole.finish, step, name == follow))
        return reports

    def to_the_start() -> None:
        track = TRACKS[hills.value]
        with explorer.one_frame():
            for name, (low, high), at in zip(STARTS, track.hill.view, track.start, strict=True):
                stops = evenly(low, high, 0.05 if high - low <= 8 else 0.1)
                explorer.controls[name].offer(stops, at)
            boost_slider.value = 1

    hills, ravine = Choice("hill", TRACKS), TRACKS["Ravine"]
    hills.on_change(to_the_start)  # before the explorer listens, so that it draws only once
    explorer = Explorer(
        [Panel(ground_map, 1, STARTS), Panel(scoreboard, 1.05), Panel(key, 0.29)],
        draw,
        hill=hills,
        **start_sliders(ravine.hill.view, ravine.start),
        follow=Choice("follow", methods, "Momentum" if mine is None else "Mine"),
        boost=boost_slider,
        step=Player(BUDGET, label="evaluations"),
    )
    return explorer


def draw_lap(ground: Axes, curve: Axes, name: str, so_far: Lap, bold: bool) -> None:
    (run, spent), (colour, marker) = so_far, LOOKS[name]
    costs = np.clip(run.costs, FLOOR, 1e9)
    if bold:
        plots.walk(ground, run, colour, beads=0, width=2.2, name=name, zorder=1.9)
        plots.trail(curve, spent, costs, colour, beads=0, width=1.8, name=name, zorder=1.9)
        return
    east, north = run.path.T
    plots.trail(ground, east, north, colour, 0, 0.9, end=marker, name=name)
    style: dict[str, Any] = {"marker": marker, "markersize": 7, "markeredgewidth": 0, "name": name}
    due = np.arange(14 * (1 + [*LOOKS].index(name)), spent[-1], 100)  # staggered, so none is hidden
    plots.line(curve, spent, costs, colour, 0.9, markevery=np.searchsorted(spent, due), **style)


def standing(name: str, run: Run, finish: float, evaluations: int, in_full: bool) -> Report:
    result = f"finished in {finish}" if finish <= evaluations else cost(run, 2)
    report = verdict(run, f"α = {number(run.alpha)}", result, name=name, colour=LOOKS[name][0])
    return report if in_full else replace(report, sentence="")
