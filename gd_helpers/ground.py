"""Survey the ground around one point: is it level, and if so, is it a minimum?"""

import numpy as np
from numpy.linalg import norm

from .checks import Array
from .hills import Hill
from .least_squares import LeastSquares
from .logistic import Logistic


def distance_to_level(hill: Hill, theta: Array) -> float:
    """How far off the slope vanishes, going by slope and curvature here. Exact on a bowl."""
    if isinstance(hill, LeastSquares):
        return float(norm(hill.way_down(theta)))
    curvatures, directions = _principal_directions(hill, theta)
    slopes = directions @ np.ravel(hill.gradient(theta))
    rounding = 1e-14 * (abs(hill.cost(theta)) + np.abs(curvatures).max() * norm(theta))
    felt = ~(np.abs(slopes) <= rounding)
    return float(norm(slopes[felt] / curvatures[felt]))


def level_spot(hill: Hill, theta: Array, reach: float) -> str:
    """Name level ground by feeling `reach` away on every side. Curvature alone misses θ³."""
    if hill.limit is not None:
        return "minimum"  # a bowl has no other level spot
    if isinstance(hill, Logistic) and np.all((hill.X @ theta > 0) == hill.y):
        return "plateau"  # every row is on its right side, so a larger θ is always lower
    directions = _principal_directions(hill, theta)[1].reshape(-1, *np.shape(theta))
    here = hill.cost(theta)
    rises = hill.costs(theta + reach * np.concatenate([directions, -directions])) - here
    rounding = 1e-13 * (abs(here) + np.nanmax(np.abs(rises), initial=0))
    lower, higher = rises < -rounding, rises > rounding
    if lower.all():
        return "hilltop"
    if lower.any():
        return "saddle" if np.size(theta) > 1 and higher.any() else "flat spot"
    return "minimum" if higher.any() else "plateau"


def on_plateau(hill: Hill, theta: Array) -> bool:
    """Does the ground further on fall a thousand times more than the slope here promises?"""
    slope = hill.gradient(theta)
    strides = (hill.unit + norm(theta)) * np.array([0.1, 0.25, 0.5, 1])
    falls = hill.cost(theta) - hill.costs(theta - np.multiply.outer(strides, slope / norm(slope)))
    return bool(np.any(falls > 1000 * norm(slope) * strides))


def _principal_directions(hill: Hill, theta: Array) -> tuple[Array, Array]:
    curvatures, directions = np.linalg.eigh(np.nan_to_num(hill.curvature(theta)))
    return curvatures, directions.T
