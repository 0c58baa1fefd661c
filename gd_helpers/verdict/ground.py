"""Survey the ground around one point: is it level, and if so, is it a minimum?"""

import numpy as np
from numpy.linalg import norm

from ..checks import Array
from ..hills import Hill
from ..least_squares import LeastSquares
from ..logistic import Logistic

CLOSE = 1e-3  # the share of a distance, or of a cost, that is too little to matter


def size_of(hill: Hill, theta: Array) -> float:
    return float(hill.unit + norm(theta))


def way_to_level(hill: Hill, theta: Array) -> Array:
    """The step to where the slope vanishes, going by slope and curvature here. Exact on a bowl."""
    if isinstance(hill, LeastSquares):
        return hill.way_down(theta)
    table, at = np.nan_to_num(hill.curvature(theta)), np.abs(np.ravel(theta))
    # Give every parameter the same curvature, or rounding on a steep one drowns a gentle one.
    stretch = np.sqrt(np.abs(table.diagonal()))
    stretch[stretch == 0] = 1
    curvatures, directions = np.linalg.eigh(table / np.outer(stretch, stretch))
    directions = directions / stretch[:, None]
    slopes = np.ravel(hill.gradient(theta)) @ directions
    rounding = 1e-14 * (abs(hill.cost(theta)) / (hill.unit + at) + np.abs(table) @ at)
    felt = ~(np.abs(slopes) <= rounding @ np.abs(directions))
    return -(directions[:, felt] @ (slopes[felt] / curvatures[felt])).reshape(np.shape(theta))


def lower_ground_known(hill: Hill, theta: Array) -> bool:
    """What a hill made from data can tell, though theta seems to have settled."""
    if isinstance(hill, LeastSquares):  # beside a huge intercept, a poor fit looks near
        zeros, average = np.zeros((2, len(theta)))
        average[0] = -hill.gradient(zeros)[0] / hill.curvature(zeros)[0, 0]  # the intercept alone
        here, lowest, spread, whole = hill.costs(np.array([theta, hill.minimum, average, zeros]))
        return bool(
            len(theta) > 1 and here - lowest > CLOSE * lowest + 1e-8 * spread + 1e-24 * whole
        )
    # With every row on its right side, a larger θ is always lower.
    return isinstance(hill, Logistic) and bool(np.all((hill.X @ theta > 0) == hill.y))


def level_spot(hill: Hill, theta: Array) -> str:
    """Name level ground by feeling a little way off on every side. Curvature alone misses θ³."""
    if hill.limit is not None:
        return "minimum"  # a bowl has no other level spot
    directions = np.linalg.eigh(np.nan_to_num(hill.curvature(theta)))[1].T
    reaches = 10 * CLOSE * size_of(hill, theta) * directions.reshape(-1, *np.shape(theta))
    here = hill.cost(theta)
    rises = hill.costs(theta + np.concatenate([reaches, -reaches])) - here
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
    strides = size_of(hill, theta) * np.array([0.1, 0.25, 0.5, 1])
    falls = hill.cost(theta) - hill.costs(theta - np.multiply.outer(strides, slope / norm(slope)))
    return bool(np.any(falls > 1000 * norm(slope) * strides))
