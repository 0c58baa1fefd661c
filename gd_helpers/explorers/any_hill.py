"""`explore`: an explorer for any hill of one or two parameters."""

from copy import copy
from functools import lru_cache, partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.linalg import norm

from .. import checks, plots
from ..arguments import check_hill
from ..checks import Array
from ..descent import descend
from ..hills import Hill
from ..live import Choice, Explorer, Panel, Player, ladder
from ..live.report import Report, stability, summary
from ..methods import Method, plain
from ..plots import GREY, ORANGE, number
from ..plots.backdrops import Span
from ..run import Run
from . import survey
from .gradient_check import gradient_fault
from .parts import STARTS, alpha_slider, cost_panel, start_sliders
from .racing import METHODS


@np.errstate(all="ignore")
def explore(
    hill: Hill,
    start: Any,
    alpha: float | None = None,
    steps: int = 60,
    method: Method = plain,
    *,
    view: Any = None,
    alphas: Any = None,
    **settings: Any,
) -> Explorer:
    """Walk on a hill of one or two parameters, with controls for α, the start and the method.

    The arguments are those of `descend`. Left out, `alpha` and these two are chosen by trial:

    view    the stretch to draw: (left, right), or ((left, right), (bottom, top))
    alphas  the ends of the α slider: (lowest, highest)
    """
    hill, start = _checked(hill, start)
    checks.whole("steps", steps, least=1, most=100_000)
    descend(hill, start, 1e-9 if alpha is None else alpha, 1, method, **settings)  # checks the rest
    view = survey.choose_view(hill, start) if view is None else _checked_view(view, start)
    width = float(np.ptp(view, axis=-1).min())
    hill.unit = 1 if 0.1 < width < 100 else width / 4
    supplied = getattr(hill, "_gradient", None)
    fault = gradient_fault(hill, view, start) if supplied else ""

    walk = partial(descend, steps=steps, method=method, **settings)
    if alpha is None:
        alpha = survey.choose_alpha(Hill(hill.cost) if fault else hill, view, start, walk)
        alpha = alpha if alphas is None else float(np.clip(alpha, *_span("alphas", alphas)))
    strides = ladder(width / 300, width / 3)  # RMSProp and Adam move about α at each step
    slider = alpha_slider(_rates(alphas, alpha, hill.limit, strides), alpha, hill.limit)
    names = {known: name for name, known in METHODS.items()}
    opening = names.get(method) or f"Your {getattr(method, '__name__', 'method').strip('<>')}"
    methods = METHODS | {opening: method}

    @lru_cache(maxsize=8)
    def whole_run(name: str, alpha: float, *start: float) -> Run:
        given = settings if name == opening else {}
        return descend(hill, np.squeeze(start), alpha, steps, methods[name], **given)

    def draw(
        ground: Axes, curve: Axes, alpha: float, method: str, step: int, **at: float
    ) -> Report:
        theta = np.squeeze([*at.values()])
        if not np.isfinite([hill.cost(theta), *np.ravel(hill.gradient(theta))]).all():
            sentence = f"The hill has no height or no slope at {number(theta)}. Move the start."
            return Report("Off the hill.", sentence)
        run = whole_run(method, alpha, *at.values()).until(step)
        slider.mark(run.limit)
        plots.walk(ground, run)
        plots.cost_curve(curve, run)
        if fault:  # a verdict trusts the gradient, so it would mean nothing
            return Report("Your gradient is wrong.", fault, summary(run).numbers, ORANGE)
        notes = ["✔ your gradient matches finite differences" if supplied else "", stability(run)]
        if method in ("RMSProp", "Adam") and not strides[0] <= alpha <= strides[-1]:
            notes.append(f"{method} suits α near {number(strides[len(strides) // 2])} here")
        return summary(run, *notes)

    heights = survey.choose_heights(hill, view, start)
    return Explorer(
        [_ground_panel(hill, view, heights), cost_panel(steps, heights)],
        draw,
        alpha=slider,
        **start_sliders(view, start),
        method=Choice("method", methods, opening),
        step=Player(steps if steps <= 1000 else np.linspace(0, steps, 501).astype(int).tolist()),
    )


def _checked(hill: Hill, start: Any) -> tuple[Hill, Array]:
    """Our own copy of the hill, on which one parameter is a number and two are a pair."""
    check_hill(hill)
    hill, start = copy(hill), checks.flat("start", start)
    count = max(start.size, int(np.prod(getattr(hill, "shape", ()))))
    if count > 2:
        raise ValueError(
            f"gd.explore can draw a hill of one or two parameters, but this one has {count}. "
            "For more, use run = gd.descend(hill, start, alpha), then gd.plot_costs(run)."
        )
    hill.unit = min(float(norm(start)), 1) or 1  # until the view is known
    hill.check_start(start)
    if start.shape != (1,):
        return hill, start
    single = Hill(lambda theta: hill.cost(np.array([theta])))
    if type(hill) is not Hill or hill._gradient:
        single._gradient = lambda theta: hill.gradient(np.array([theta]))
    single.limit, single.unit = hill.limit, hill.unit
    return single, start[0]


def _span(name: str, given: Any) -> Span:
    ends = checks.finite(name, given)
    if ends.shape != (2,) or not ends[0] < ends[1]:
        raise ValueError(f"{name} must be two numbers, the lower first, not {given}.")
    return float(ends[0]), float(ends[1])


def _checked_view(given: Any, start: Array) -> Array:
    view = checks.finite("view", given)
    if view.shape != (*start.shape, 2) or not np.all(view[..., 0] < view[..., 1]):
        form = "((left, right), (bottom, top))" if start.shape else "(left, right)"
        raise ValueError(f"On this hill, view must be {form}, lower ends first, not {given}.")
    if not survey.in_view(view, start):
        raise ValueError(f"start = {start} is outside view = {given}. Change one of them.")
    return view


def _rates(alphas: Any, alpha: float, limit: float | None, strides: list[float]) -> list[float]:
    if alphas is not None:
        low, high = _span("alphas", alphas)
        checks.positive("alphas", low)
        return [low, *ladder(low, high), high]
    return ladder(alpha / 100, 2 * limit if limit else alpha * 100) + strides


def _ground_panel(hill: Hill, view: Array, heights: Span) -> Panel:
    """The hill from the side or from above, hatched where it is not defined."""

    def backdrop(ax: Axes) -> None:
        if view.ndim == 1:
            plots.hill_profile(ax, hill, tuple(view), heights)
        else:
            plots.hill_map(ax, hill, tuple(view))
        if np.isfinite(hill.costs(survey.spread_over(view, 400))).all():
            return
        ax.patch.set(hatch="//", edgecolor=plots.tint(GREY, 0.4), linewidth=0)
        ax.set_title("hatched: not defined", loc="right", y=1, pad=7, color=GREY, size=9)
        if view.ndim == 1:
            thetas = np.linspace(view[0], view[1], 300)
            sky = np.where(np.isfinite(hill.costs(thetas)), heights[1], heights[0])
            plots.fill(ax, thetas, heights[0], sky, "white", zorder=0)

    return Panel(backdrop, 1.25, drag=("start",) if view.ndim == 1 else STARTS)
