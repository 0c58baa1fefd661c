"""Put features on one scale, and take the answer back to the original units."""

from typing import Any

import numpy as np

from . import checks
from .checks import Array


class Scaler:
    """Remembers each column's mean and standard deviation. Column 0 of X is the ones."""

    def __init__(self, X: Any):
        X = checks.finite("X", X, copy=False)
        if X.ndim != 2 or X.size == 0 or np.any(X[:, 0] != 1):
            raise ValueError("X must begin with the column of ones: use gd.with_ones(features).")
        varies = np.ptp(X, axis=0) > 0
        spreads = [column.std() for column in X.T]  # one at a time, to spare memory
        self.mean = np.where(varies, X.mean(axis=0), X[0])
        self.std = np.where(varies, spreads, 1)  # a constant has no spread to divide by
        self.mean[0] = 0  # leave the ones alone

    def standardise(self, X: Any) -> Array:
        """Scale any rows, old or new, with the remembered statistics."""
        X = checks.finite("X", X)
        if X.shape[-1:] != self.mean.shape:
            raise ValueError(f"Each row needs {len(self.mean)} numbers, the leading 1 included.")
        X -= self.mean
        X /= self.std
        return X

    def original_theta(self, scaled_theta: Any) -> Array:
        """The θ that makes the same predictions from unscaled rows. Takes a whole path too."""
        theta = np.asarray(scaled_theta) / self.std
        theta[..., 0] -= theta @ self.mean
        return theta
