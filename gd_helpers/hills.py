"""A hill is a cost to bring down, and the slope of that cost underfoot."""

from collections.abc import Callable
from typing import Any

import numpy as np

from . import checks
from .checks import Array


def finite_difference(
    cost: Callable[[Array], Array], theta: Array, nudge: float = 1e-6, unit: float = 1
) -> Array:
    """Measure the slope along each parameter: nudge it both ways, and divide rise by run."""
    theta = np.array(theta, dtype=float)
    slopes = []
    for j in np.ndindex(theta.shape):
        h = np.zeros_like(theta)
        h[j] = nudge * max(unit, abs(theta[j]))  # a big number needs a bigger nudge to notice it
        slopes.append((cost(theta + h) - cost(theta - h)) / (2 * h[j]))
    return np.array(slopes).reshape(theta.shape + np.shape(slopes[0]))[()]


class Hill:
    """Any function of a number or of a vector. Without a gradient, the slope is measured."""

    limit: float | None = None  # plain descent is stable below this α; known only for bowls
    unit: float = 1  # a typical distance on this hill, for nudging and for judging "near"

    def __init__(self, cost: Callable[..., Any], gradient: Callable[..., Any] | None = None):
        if not callable(cost) or not (gradient is None or callable(gradient)):
            raise TypeError("A hill is made from functions, such as gd.Hill(lambda t: t**2).")
        self._cost, self._gradient = cost, gradient

    def cost(self, theta: Array) -> Array:
        return _or_nan(self._cost, theta, shape=())

    def gradient(self, theta: Array) -> Array:
        if self._gradient is None:
            return finite_difference(self.cost, theta, unit=self.unit)
        return _or_nan(self._gradient, theta, np.shape(theta))

    def costs(self, points: Array) -> Array:
        """The cost at each of a list of points."""
        return np.array([self.cost(point) for point in points])

    def curvature(self, theta: Array) -> Array:
        """How fast each slope changes along each parameter: a square table."""
        return finite_difference(self.gradient, theta, 1e-4, self.unit).reshape(np.size(theta), -1)

    def check_start(self, start: Array) -> None:
        try:
            height = self._cost(start.copy())
        except (ArithmeticError, IndexError, TypeError, ValueError) as error:
            raise ValueError(
                f"The cost function fails at start = {start}: {error}. Give a start where it "
                "is defined, with one number for each parameter."
            ) from error
        if height is None or np.size(height) != 1:
            raise ValueError(
                f"The cost function must return one number, but at start = {start} it returns "
                f"{height}. Check its return line, and that start has one number per parameter."
            )
        if self._gradient and np.size(slope := self._gradient(start.copy())) != start.size:
            raise ValueError(
                f"start has {start.size} number(s) but the gradient returns {np.size(slope)}. "
                "Return one slope for each parameter."
            )
        if not (np.isfinite(self.cost(start)) and np.isfinite(self.gradient(start)).all()):
            raise ValueError(f"The hill has no height or no slope at {start}. Start elsewhere.")


def _or_nan(function: Callable[..., Any], theta: Array, shape: tuple[int, ...]) -> Array:
    """Call someone's function. Where it is undefined (log 0, √−1), the answer is NaN."""
    try:
        answer = np.asarray(function(np.array(theta, dtype=float)[()]))
    except (ArithmeticError, ValueError):
        return np.full(shape, np.nan)[()]
    if answer.dtype.kind == "c":
        answer = np.where(answer.imag == 0, answer.real, np.nan)
    return answer.astype(float).reshape(shape)[()]


class ArrayHill(Hill):
    """A hill whose formulas take many points at once, with coordinates on the first axis."""

    shape: tuple[int, ...]  # of one θ: () for a number

    def costs(self, points: Array) -> Array:
        return self.cost(points.T)

    def check_start(self, start: Array) -> None:
        if start.shape != self.shape:
            wanted = f"a list of {self.shape[0]} numbers" if self.shape else "a single number"
            raise ValueError(f"On this hill, start must be {wanted}, but it is {start}.")


class DataHill(ArrayHill):
    """A hill whose height is a model's average error over the rows of X and y."""

    def __init__(self, X: Any, y: Any):
        self.X, self.y = checks.samples(X, y)
        self.shape = (self.X.shape[1],)

    def costs(self, points: Array) -> Array:
        # In blocks, or a long path would hold every row's error at every step at once.
        size = max(1, 300_000 // (len(self.y) * self.shape[0]))
        blocks = (points[first : first + size] for first in range(0, len(points), size))
        return np.concatenate([self.cost(block.T) for block in blocks])

    def gradient(self, theta: Array) -> Array:
        return self.gradient_on(theta, self.X, self.y)

    def gradient_on(self, theta: Array, X: Array, y: Array) -> Array:
        """The gradient as these rows alone see it."""
        raise NotImplementedError
