"""The hill of a classifier: its mean log loss."""

from typing import Any

import numpy as np

from .checks import Array
from .hills import DataHill


def sigmoid(z: Array) -> Array:
    """1 / (1 + e⁻ᶻ), written so that no z can overflow it."""
    return np.exp(np.minimum(z, 0)) / (1 + np.exp(-np.abs(z)))


class Logistic(DataHill):
    """J(θ) = −mean(y log h + (1 − y) log(1 − h)), where h = sigmoid(Xθ) and y is 0 or 1."""

    def __init__(self, X: Any, y: Any):
        super().__init__(X, y)
        others = self.y[(self.y != 0) & (self.y != 1)]
        if len(others):
            raise ValueError(f"Every y must be 0 or 1, the class of its row, not {others[0]:g}.")

    def cost(self, theta: Array) -> Array:
        z = self.X.dot(theta).T  # .T lets theta be many walkers at once
        # −log h is log(1 + e⁻ᶻ) and −log(1 − h) is log(1 + eᶻ), so we never take log(0).
        return np.logaddexp(0, np.where(self.y == 1, -z, z)).mean(axis=-1)

    def gradient_on(self, theta: Array, X: Array, y: Array) -> Array:
        errors = sigmoid(X.dot(theta).T) - y
        return errors.dot(X).T / len(y)
