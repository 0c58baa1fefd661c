"""The hill of a neural network with one hidden layer: half its mean squared error."""

from typing import Any

import numpy as np

from . import checks
from .checks import Array
from .hills import DataHill


class Network(DataHill):
    """h = tanh(XW)v + d, where X holds the column of ones and W has a column for each unit.

    θ lists the rows of W, then v, then d. With one feature, W's rows are the biases and weights.
    """

    def __init__(self, X: Any, y: Any, width: int):
        super().__init__(X, y)
        self.width = checks.whole("width", width, least=1, most=1000)
        self.shape = ((self.X.shape[1] + 1) * self.width + 1,)

    def random_start(self, seed: int = 0) -> Array:
        """Units that all differ, each with a small say. It suits standardised features."""
        theta = np.random.default_rng(seed).normal(size=self.shape)
        theta[: -self.width - 1] *= 1.5
        theta[-self.width - 1 :] *= 0.3 / np.sqrt(self.width)
        return theta

    def unpack(self, theta: Array) -> tuple[Array, Array, Array]:
        """W, v as a row, and d. The dots and .T let theta be many walkers at once."""
        rows = theta[:-1].T.reshape(*theta.shape[1:], -1, self.width)
        return rows[..., :-1, :], rows[..., -1:, :], theta[-1:].T

    def forward(self, theta: Array, X: Array) -> tuple[Array, Array]:
        """Each unit's activation on each row of X, and each row's prediction."""
        W, v, d = self.unpack(theta)
        activations = np.tanh(X @ W)
        return activations, (activations @ v.mT)[..., 0] + d

    def cost(self, theta: Array) -> Array:
        errors = self.forward(np.asarray(theta), self.X)[1] - self.y
        return (errors**2).mean(axis=-1) / 2

    def gradient_on(self, theta: Array, X: Array, y: Array) -> Array:
        theta = np.asarray(theta)
        activations, predictions = self.forward(theta, X)
        errors = (predictions - y)[..., None, :] / len(y)
        slopes = np.empty(theta.shape, order="F")  # so that unpack gives views to fill in
        slope_W, slope_v, slope_d = self.unpack(slopes)
        slope_W[:] = (X.T * errors) @ (1 - activations**2) * self.unpack(theta)[1]
        slope_v[:] = errors @ activations
        slope_d[:] = errors.sum(axis=-1)
        return slopes
