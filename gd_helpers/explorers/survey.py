"""Size up a hill that nobody has seen: which stretch to draw, and which α to begin with."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.linalg import norm

from ..checks import Array
from ..hills import Hill
from ..landscapes import Landscape
from ..live import ladder
from ..plots.backdrops import Span
from ..run import Run

MARGIN = 0.25  # around what must be in view, as a share of its width


def scout(hill: Hill, start: Array) -> Array:
    """A trail downhill, found by trial. It uses no slope and no α, so any scale or kink will do."""
    trail, cost = [start], hill.cost(start)
    axes = np.eye(start.size).reshape(-1, *start.shape)
    strides = [axis * (1e-6 * abs(np.dot(axis, start)) or 1e-12) for axis in axes]
    for _ in range(400):
        for j, stride in enumerate(strides):
            rise = hill.cost(trail[-1] + stride) - cost
            if rise < 0:
                trail.append(trail[-1] + stride)
                cost = hill.cost(trail[-1])
            # Lower: be bolder. Level: feel further off. Higher or undefined: turn, and take care.
            strides[j] = stride * (1.5 if rise < 0 else -3 if rise == 0 else -0.5)
        onward = trail[-1] + (trail[-1] - trail[-8:][0]) / 2  # follows the floor of a ravine
        if (onward_cost := hill.cost(onward)) < cost:
            trail.append(onward)
            cost = onward_cost
        if max(map(norm, strides)) > 1e18 * (1 + norm(start)):
            break
    return np.array(trail)


def choose_view(hill: Hill, start: Array) -> Array:
    """The start, the way down, and the far side of the valley. One (low, high) per parameter."""
    if isinstance(hill, Landscape) and in_view(np.array(hill.view), start):
        return np.array(hill.view, dtype=float)
    size, minimum = norm(start) or 1.0, getattr(hill, "minimum", None)
    trail = scout(hill, start) if minimum is None else np.array([start, minimum])
    distances, costs = norm((trail - start).reshape(len(trail), -1), axis=1), hill.costs(trail)
    if distances[-1] <= 1e-7 * norm(start):  # level ground, with no way down
        return np.stack([start - size, start + size], axis=-1)
    if hill.cost(2 * trail[-1] - start) <= costs[-1] or costs[-1] < -1e100:
        # No bottom. Go as far as the ground takes to level out or, if it never does, a little way.
        nearly_down = costs < 0.05 * costs[0] + 0.95 * costs[-1]
        levels_out = distances[nearly_down.argmax()] < distances[-1] / 5
        far = nearly_down if levels_out else distances > 3 * size
        return _around(trail[: far.argmax() + 1 if far.any() else None])
    view = _around(np.r_[trail, _valley_sides(hill, trail[-1], costs[0], distances[-1])])
    return _with_neighbours(hill, view, costs[0], costs[-1]) if minimum is None else view


def _around(points: Array) -> Array:
    low, high = points.min(axis=0), points.max(axis=0)
    margin = np.where(high > low, MARGIN * (high - low), np.max(high - low) / 2)
    return np.stack([low - margin, high + margin], axis=-1)


def _valley_sides(hill: Hill, floor: Array, height: float, journey: float) -> Array:
    """Points on each side of the floor, as far off as the nearer wall takes to reach `height`."""
    sides, reaches = [], journey * np.geomspace(1e-12, 3, 130)
    for axis in np.eye(floor.size).reshape(-1, *floor.shape):
        moves = np.multiply.outer(reaches, axis)
        walls = np.fmax(hill.costs(floor + moves), hill.costs(floor - moves))
        move = moves[np.argmax(walls >= height)] if (walls >= height).any() else journey * axis
        sides += [floor + move, floor - move]
    return np.array([side if np.isfinite(hill.cost(side)) else floor for side in sides])


def _with_neighbours(hill: Hill, view: Array, height: float, floor: float) -> Array:
    """Widen the view to both sides of 0, if that shows other valleys and dwarfs nothing."""
    wide = np.multiply.outer(np.abs(view).max(axis=-1), [-1.2, 1.2])
    points = spread_over(wide, 400)
    levels = (hill.costs(points) - floor) / (height - floor)  # the floor is 0, and the start 1
    tame = levels.min() > -5 and np.quantile(levels, 0.8) < 10 and np.ptp(wide) < 15 * np.ptp(view)
    others = sum(not in_view(view, point) for point in points[levels < 0.5])
    return wide if tame and others > 10 else view


def spread_over(view: Array, count: int) -> Array:
    """Points scattered through the view, the same ones every time."""
    low, high = view.T
    return np.random.default_rng(0).uniform(low, high, (count, *np.shape(low)))


def choose_heights(hill: Hill, view: Array, start: Array) -> Span:
    """The range of costs to draw, leaving out cliffs and poles, which would flatten the rest."""
    costs, here = hill.costs(spread_over(view, 400)), hill.cost(start)
    costs = np.r_[costs[np.isfinite(costs)], here]
    trail = scout(hill, start)
    floor = hill.cost(trail[-1]) if in_view(view, trail[-1]) else here
    deep, middle = np.quantile(costs, [0.05, 0.5])
    low = min(max(min(costs.min(), floor), deep - 2 * (max(here, middle) - deep)), here)
    depth = max(here, middle) - low
    high = costs.max() if costs.max() < low + 2 * depth else low + 1.5 * depth
    margin = 0.08 * (high - low) or abs(here) or 1
    return low - margin, high + margin


def in_view(view: Array, theta: Array) -> bool:
    low, high = view.T
    return bool(np.all((low <= theta) & (theta <= high)))


def choose_alpha(hill: Hill, view: Array, start: Array, walk: Callable[..., Run]) -> float:
    """Chapter 03's recipe: the gentlest α that gets as low as any other, and stays in view."""
    width = np.ptp(view, axis=-1).max()
    if norm(hill.gradient(start)) * width <= 1e-9 * abs(hill.cost(start)):
        start = start + np.ptp(view, axis=-1) / 8  # on level ground every α does the same
    slope = norm(hill.gradient(start))
    if not 0 < slope < np.inf:
        return 0.1

    def leaves(hill: Hill, path: list[Array], step: Any) -> bool:
        return not in_view(view, path[-1] + step)

    chosen, lowest, top = None, hill.cost(start), max(10 * width / slope, width)
    for alpha in reversed(ladder(top / 1e40, top, leading=(1, 2, 3, 5))):
        run = walk(hill, start, alpha, stop=leaves)
        cost = run.costs[-3:].max()  # one lucky landing does not count
        if run.ending != "budget" or run.costs.max() > run.costs[0]:
            continue
        if cost <= lowest + 1e-9 * (run.costs[0] - lowest) and cost < run.costs[0]:
            if run.outcome != "bouncing":
                chosen, lowest = alpha, min(cost, lowest)
        elif chosen and run.costs[-1] == run.costs.min():
            break  # steady but slower, as every smaller α will be
    return chosen or 0.1
