"""The parts of a picture that stay still: axes, hills and data."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis, YAxis
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullLocator

from ..hills import Hill
from .marks import dots, fill, label, line, star
from .style import BLUE, GREY, GROUND, INK, TYPE_SIZE, number, tint

Span = tuple[float, float]


def frame(
    ax: Axes, x: Span, y: Span, xlabel: str = "", ylabel: str = "", title: str = "", log: str = ""
) -> None:
    """Fix the limits and name the axes. `log` is "", "x", "y" or "xy"."""
    ax.set(xscale="log" if "x" in log else "linear", yscale="log" if "y" in log else "linear")
    ax.set(xlim=x, ylim=y)
    lettering: dict[str, Any] = {"color": INK, "size": TYPE_SIZE + 0.5, "parse_math": False}
    for name, axis, text, span in [("x", ax.xaxis, xlabel, x), ("y", ax.yaxis, ylabel, y)]:
        if name not in log:
            axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        else:
            few_decades = span[1] / span[0] < 150
            axis.set_major_locator(LogLocator(subs=(1, 2, 5) if few_decades else (1,), numticks=7))
        axis.set_major_formatter(FuncFormatter(lambda value, _: _tick(value)))
        axis.set_minor_locator(NullLocator())
        axis.set_label_text(text, **lettering)
        axis.labelpad = 2
    ax.set_title(title, loc="left", y=1, pad=7, weight="bold", **lettering)
    ax.tick_params(color=GREY, labelcolor=INK, labelsize=TYPE_SIZE - 0.5, length=3, pad=2)
    _make_room(ax.xaxis, x)
    _make_room(ax.yaxis, y)
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(GREY)


def _make_room(axis: Axis, span: Span) -> None:
    """Long numbers would overlap, or push the axis's name out: have fewer, and turn them."""
    shown = [_tick(at) for at in axis.get_ticklocs() if span[0] <= at <= span[1]]
    longest = max((len(text) - 0.5 * text.count(".") for text in shown), default=0)
    if axis.get_scale() == "linear" and longest > 6:
        axis.set_major_locator(MaxNLocator(3, steps=[1, 2, 5, 10]))
    if axis.get_scale() == "log" and longest > 4.5:
        axis.set_major_locator(LogLocator(numticks=4))
    if isinstance(axis, YAxis) and longest > (4 if axis.get_scale() == "linear" else 4.5):
        for tick in axis.get_ticklabels():
            tick.set(rotation=90, va="center")


def _tick(value: float) -> str:
    if value and not 1e-3 <= abs(value) < 1e4:  # long labels would push the axis name out
        return number(value / 1000, 9) + "k" if 1 < abs(value) < 1e6 else _power(value)
    return number(value, 9)


def _power(value: float) -> str:
    digits, exponent = f"{value:.8e}".split("e")
    return f"{float(digits):.9g}e{int(exponent)}".replace("-", "−")


def hill_profile(
    ax: Axes,
    hill: Hill,
    view: Span,
    heights: Span | None = None,
    title: str = "The hill",
    filled: bool = True,
) -> None:
    """A hill of one parameter, from the side."""
    thetas = np.linspace(*view, 300)
    costs = hill.costs(thetas)
    costs[~np.isfinite(costs)] = np.nan
    low, high = np.nanmin(costs), np.nanmax(costs)
    margin = 0.08 * (high - low) or 1
    heights = heights or (low - margin, high + margin)
    frame(ax, view, heights, "position θ", "cost J(θ)", title)
    if filled:
        fill(ax, thetas, heights[0], np.nan_to_num(costs, nan=heights[0]), tint(BLUE, 0.14))
    line(ax, thetas, costs, BLUE)


def hill_map(
    ax: Axes,
    hill: Hill,
    view: tuple[Span, Span],
    title: str = "The hill from above",
    names: tuple[str, str] = ("θ₀", "θ₁"),
    filled: bool = True,
) -> None:
    """A hill of two parameters as contours, pale where it is low. A star marks a known minimum."""
    frame(ax, *view, *names, title)
    side = 180 if hill.limit else 90  # a bowl is quick to survey, and may be a thin ravine
    across, up = np.meshgrid(np.linspace(*view[0], side), np.linspace(*view[1], side))
    costs = hill.costs(np.column_stack([across.ravel(), up.ravel()])).reshape(across.shape)
    costs = np.ma.masked_invalid(costs)
    # Levels by share of the area, so that the floor of a deep valley gets contours too.
    levels = np.unique(np.quantile(costs.compressed(), np.linspace(0, 1, 12) ** 1.8))
    if len(levels) > 2:
        if filled:
            ax.contourf(across, up, costs, levels, colors=GROUND(np.linspace(0, 1, len(levels))))
        ax.contour(
            across, up, costs, levels[1:-1], colors="#7d9db8", linewidths=0.6, linestyles="-"
        )
    if (minimum := getattr(hill, "minimum", None)) is not None:
        star(ax, *minimum)


def cost_axes(ax: Axes, steps: int, costs: Span, log: bool = False, xlabel: str = "step") -> None:
    ylabel = "cost J (log scale)" if log else "cost J"
    frame(
        ax,
        (-0.03 * steps, 1.02 * steps),
        costs,
        xlabel,
        ylabel,
        "The cost curve",
        "y" if log else "",
    )
    ax.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 2.5, 5, 10], integer=True))


def lowest_line(ax: Axes, cost: float, text: str = "lowest possible") -> None:
    line(ax, ax.get_xlim(), [cost, cost], GREY, 1, linestyle="--")
    label(ax, ax.get_xlim()[0], cost, text, GREY, (4, -4.5), size=9, bbox=None)


def scatter(ax: Axes, x: Any, y: Any, xlabel: str, ylabel: str, title: str = "The data") -> None:
    frame(ax, around(x), around(y), xlabel, ylabel, title)
    dots(ax, x, y, BLUE, 4.5, alpha=0.65)


def around(values: Any) -> Span:
    margin = 0.08 * np.ptp(values) or 1
    return np.min(values) - margin, np.max(values) + margin


def shade(ax: Axes, left: float, right: float, colour: str, text: str = "") -> None:
    """Colour a stretch of the horizontal axis, and name it along the top."""
    ax.axvspan(left, right, color=tint(colour, 0.16), linewidth=0, zorder=0)
    middle = np.sqrt(left * right) if ax.get_xscale() == "log" else (left + right) / 2
    place = ("data", "axes fraction")
    label(ax, middle, 1, text, INK, (0, -4), xycoords=place, size=9, bbox=None)


def key(
    ax: Axes, looks: Mapping[str, dict[str, Any]], columns: int = 1, corner: str = "upper right"
) -> None:
    """Name the curves. Each look holds the styles of a Line2D."""
    samples = [Line2D([], [], **look) for look in looks.values()]
    tight: dict[str, Any] = {"borderaxespad": 0, "handletextpad": 0.5, "columnspacing": 1}
    place: dict[str, Any] = {"loc": corner, "ncols": columns, "frameon": False}
    legend = ax.legend(samples, list(looks), fontsize=9, labelcolor=INK, **place, **tight)
    for text in legend.get_texts():
        text.set_parse_math(False)
