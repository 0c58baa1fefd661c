"""Panels and controls that many explorers share, and the plainest explorer made from them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from .. import plots
from ..checks import Array
from ..descent import descend
from ..hills import Hill
from ..live import Explorer, Panel, Player, Report, Slider, summary
from ..plots import number
from ..plots.backdrops import Span
from ..run import Run

STARTS = ("start0", "start1")
VALLEY_COLOURS = [plots.GOLD, plots.GREEN, plots.PINK, plots.SKY]


def position_slider(label: str, span: Span, value: float) -> Slider:
    """About a hundred round values across `span`."""
    ticks = MaxNLocator(170, steps=[1, 2, 5, 10]).tick_values(*span)
    stops = [float(f"{tick:.12g}") for tick in ticks]
    return Slider(label, [stop for stop in stops if span[0] <= stop <= span[1]], float(value))


def start_sliders(view: Any, start: Any) -> dict[str, Any]:
    """The control `start` on a hill of one parameter; `start0` and `start1` on a hill of two."""
    if np.ndim(view) == 1:
        return {"start": position_slider("start", view, start)}
    labels = ("start θ₀", "start θ₁")
    return {name: position_slider(labels[j], view[j], start[j]) for j, name in enumerate(STARTS)}


def alpha_slider(alphas: list[float], alpha: float, limit: float | None = None) -> Slider:
    return Slider("learning rate α", alphas, alpha, limit)


def hill_panel(hill: Hill, view: Any, width: float = 1.25) -> Panel:
    """The hill from the side or from above. The pointer sets the start."""
    if np.ndim(view) == 1:
        return Panel(lambda ax: plots.hill_profile(ax, hill, view), width, drag=("start",))
    return Panel(lambda ax: plots.hill_map(ax, hill, view), width, drag=STARTS)


def cost_panel(steps: int, costs: Span, log: bool = False, lowest: float | None = None) -> Panel:
    def backdrop(ax: Axes) -> None:
        plots.cost_axes(ax, steps, costs, log)
        if lowest is not None:
            plots.lowest_line(ax, lowest)

    return Panel(backdrop)


def remembering_descend() -> Callable[..., Run]:
    """`descend`, keeping its last few runs for Play to reuse. Give it starts as tuples."""
    return lru_cache(maxsize=8)(descend)


def walk_explorer(
    hill: Hill,
    panels: list[Panel],
    alpha: Slider,
    starts: dict[str, Any],
    step: Player,
    describe: Callable[[Run], Report] = summary,
) -> Explorer:
    """Plain descent on two panels: the path, and the cost curve."""

    def draw(ground: Axes, curve: Axes, alpha: float, step: int, **start: float) -> Report:
        run = descend(hill, np.squeeze([*start.values()]), alpha, step)
        plots.walk(ground, run)
        plots.cost_curve(curve, run)
        return describe(run)

    return Explorer(panels, draw, alpha=alpha, **starts, step=step)


def hypothesis(theta: Array, features: list[str]) -> str:
    terms = (f" + {number(weight)}·{x}" for weight, x in zip(theta[1:], features, strict=True))
    return f"h(x) = {number(theta[0])}{''.join(terms)}".replace("+ −", "− ")


def valley_of(ends: Array, floors: Array) -> Array:
    """Which of `floors` each end point has reached, or −1 for none. Coordinates come first."""
    gaps = np.atleast_2d(ends)[:, :, None] - np.atleast_2d(floors)[:, None, :]
    arrived = (gaps**2).sum(axis=0) < 0.2**2
    return np.where(arrived.any(axis=1), arrived.argmax(axis=1), -1)
