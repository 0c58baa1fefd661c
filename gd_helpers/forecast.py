"""Count the steps of a least-squares walk without taking them.

The bowl is a sum of parabolas, one along each of its axes. On each, a step of plain descent
multiplies the distance from the bottom by 1 − αc, so any number of steps is one power.
"""

from bisect import bisect_left
from typing import Any

import numpy as np

from . import checks
from .checks import Array
from .least_squares import LeastSquares

LEFT_OVER = 1e-6  # arrived: the cost has made all but this share of its fall
MOST_STEPS = 10**12  # beyond this, 1 − αc is too near 1 to hold accurately


def fewest_steps(hill: LeastSquares, start: Any) -> tuple[int, float]:
    """The fewest steps in which the cost makes all but a millionth of its fall, and their α."""
    if not isinstance(hill, LeastSquares):
        raise TypeError("Steps can be counted in advance only on a gd.LeastSquares hill.")
    start = np.atleast_1d(checks.flat("start", start))
    hill.check_start(start)
    _, lengths, axes = np.linalg.svd(hill.X, full_matrices=False)
    curvatures = lengths**2 / len(hill.y)
    heights = curvatures * (axes @ (start - hill.minimum)) ** 2 / 2

    def height_after(steps: int, alpha: Array) -> Array:
        factors = np.clip(1 - np.multiply.outer(alpha, curvatures), -1, 1)
        return factors ** (2 * steps) @ heights

    def best_alpha(steps: int) -> float:
        """Height against α has one valley, so keep zooming in on the lowest of a few tries."""
        low, high = 0.0, hill.limit
        for _ in range(13):
            alphas = np.linspace(low, high, 33)
            best = 1 + height_after(steps, alphas[1:-1]).argmin()
            low, high = alphas[best - 1], alphas[best + 1]
        return float(alphas[best])

    def enough(steps: int) -> bool:
        return height_after(steps, best_alpha(steps)) <= LEFT_OVER * heights.sum()

    if not heights.any():
        return 0, hill.limit / 2
    if not enough(MOST_STEPS):
        raise ValueError(f"This walk needs over {MOST_STEPS:,} steps. Standardise the features.")
    steps = bisect_left(range(MOST_STEPS), True, key=enough)
    return steps, best_alpha(steps)
