"""The hill of a linear model: half its mean squared error."""

from typing import Any

import numpy as np

from . import checks
from .checks import Array
from .hills import DataHill


def with_ones(features: Any) -> Array:
    """Put the column x₀ = 1 in front of one feature, or of a table of them."""
    features = np.atleast_1d(checks.finite("features", features))
    return np.column_stack([np.ones(len(features)), features])


def exact_least_squares(X: Any, y: Any) -> Array:
    """The θ of lowest cost, by algebra instead of by walking."""
    X, y = checks.samples(X, y)
    lengths = np.linalg.norm(X, axis=0)
    lengths[lengths == 0] = 1
    return np.linalg.lstsq(X / lengths, y)[0] / lengths  # equal columns lose fewer digits


def condense(X: Array, y: Array) -> tuple[Array, Array]:
    """A few rows with the same cost and gradient as all m: the R of a QR factorisation."""
    R: Array = np.empty((0, X.shape[1] + 1))
    for top in range(0, len(y), 2048):  # in blocks, which stay in the processor's cache
        block = np.column_stack([X[top : top + 2048], y[top : top + 2048]])
        R = np.linalg.qr(np.vstack([R, block]), mode="r")
    R *= np.sqrt(len(R) / len(y))
    return R[:, :-1].copy(), R[:, -1].copy()


class LeastSquares(DataHill):
    """J(θ) = (Xθ − y)ᵀ(Xθ − y) / 2m, where X holds the column of ones."""

    limit: float

    def __init__(self, X: Any, y: Any):
        super().__init__(X, y)
        self._X, self._y = condense(self.X, self.y)
        self._X_over_m = self._X / len(self._y)  # dividing once saves a fifth of every step
        self.minimum = exact_least_squares(self._X, self._y)
        curvatures = np.linalg.svd(self._X, compute_uv=False) ** 2 / len(self._y)
        with np.errstate(divide="ignore", invalid="ignore"):
            self.limit = float(2 / curvatures[0])
            gentlest = curvatures[-1] if len(curvatures) == len(self.minimum) else 0
            self.condition_number = float(curvatures[0] / gentlest)

    def cost(self, theta: Array) -> Array:
        errors = self._X.dot(theta).T - self._y  # .T lets theta be many walkers at once
        return (errors**2).mean(axis=-1) / 2

    def costs(self, points: Array) -> Array:
        return self.cost(points.T)

    def gradient(self, theta: Array) -> Array:
        errors = self._X.dot(theta).T - self._y
        return errors.dot(self._X_over_m).T

    def gradient_on(self, theta: Array, X: Array, y: Array) -> Array:
        errors = X.dot(theta).T - y
        return errors.dot(X).T / len(y)

    def curvature(self, theta: Array) -> Array:
        return self._X.T @ self._X_over_m

    def way_down(self, theta: Array) -> Array:
        """The one step from theta to a minimum. Repeated features give more than one minimum."""
        return exact_least_squares(self._X, self._y - self._X @ theta)
