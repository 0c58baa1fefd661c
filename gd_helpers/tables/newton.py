"""The exact minimum of the log loss, by Newton's method, or the news that there is none."""

import numpy as np

from ..checks import Array
from ..hills import DataHill
from ..logistic import sigmoid
from .model import NoBestFit


def log_loss_curvature(X: Array, theta: Array) -> Array:
    z = X @ theta
    return (X.T * (sigmoid(z) * sigmoid(-z))) @ X / len(X)


def exact_logistic(hill: DataHill) -> Array | None:
    """None if the classes are separable: some direction helps a row and harms none."""
    X, sides, theta = hill.X, 2 * hill.y - 1, np.zeros(hill.shape)
    for _ in range(200):
        margins = sides * (X @ theta)  # above 0 for a row on its own side of the boundary
        downhill = (sides * sigmoid(-margins)) @ X / len(X)
        step = np.linalg.lstsq(log_loss_curvature(X, theta), downhill)[0]
        gains = sides * (X @ step)
        if np.abs(gains).max() < 1e-9 * (1 + np.abs(margins).max()):
            return theta + step
        if margins.min() > 0 or gains.min() > -1e-9 * gains.max():
            return None
        ceiling = hill.cost(theta) * (1 + 1e-12)
        while hill.cost(theta + step) > ceiling:
            step /= 2
        theta = theta + step
    raise NoBestFit("The classes are so nearly separable that no best θ could be found.")
