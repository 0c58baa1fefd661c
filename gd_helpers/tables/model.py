"""A finished fit: its numbers in the table's own units, its predictions and its report."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..checks import Array
from ..logistic import sigmoid
from ..run import Run
from .columns import as_table, find_column, numbers_in
from .prepared import Prepared
from .wording import called, counted, listed, quoted


class NoBestFit(ValueError):
    """Descent did not reach a minimum, or there is none to reach."""


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    data: Prepared
    run: Run  # the descent, on scaled features
    theta: Array  # in original units: the intercept, then one number for each of data.used
    distance: float  # from the exact answer, as a share of its length, on standardised features
    notes: list[str]

    @property
    def intercept(self) -> float:
        return float(self.theta[0])

    @property
    def coefficients(self) -> Array:
        """In the order of the features, with 0 for one that adds nothing."""
        slopes = dict(zip(self.data.used, self.theta[1:], strict=True))
        return np.array([slopes.pop(name, 0.0) for name in self.data.features])

    @property
    def fitted(self) -> Array:
        """The prediction for each row that was used."""
        return self._output(self.data.X @ self.theta)

    def predict(self, new_rows: Any) -> Array:
        """Predictions for a table, or for numbers in the order of the features.

        A classifier gives the probability of class 1. A row with a missing value gives NaN.
        """
        features = self.data.features
        if hasattr(new_rows, "keys"):
            one_row = all(np.isscalar(new_rows[key]) for key in list(new_rows.keys()))
            table = as_table([dict(new_rows)] if one_row else new_rows)
            rows = np.column_stack([numbers_in(table[find_column(table, f)]) for f in features])
        else:
            rows = np.asarray(new_rows, dtype=float)
            if len(features) == 1 and rows.ndim < 2:
                rows = rows[..., np.newaxis]
        if rows.shape[-1:] != (len(features),):
            raise ValueError(f"Each row needs one number for {listed(map(quoted, features))}.")
        return self._output(self.intercept + rows @ self.coefficients)

    def _output(self, z: Array) -> Array:
        return sigmoid(z) if self.data.classify else z

    def __repr__(self) -> str:
        data, run = self.data, self.run
        if data.classify:
            title = (
                f"Predicting the log-odds that {called(data.target)} is 1, by logistic regression:"
            )
            score = f"It classifies {np.mean((self.fitted > 0.5) == data.y):.1%} of them correctly."
        else:
            title = f"Predicting {called(data.target)}, by least squares:"
            squared_error = np.mean((self.fitted - data.y) ** 2)
            score = (
                f"R² = {1 - squared_error / data.y.var():.4f}; "
                f"root mean squared error {np.sqrt(squared_error):.6g}."
            )
        terms = zip(self.coefficients, data.features, strict=True)
        return "\n".join(
            [
                title,
                f"{self.intercept:>16.8g}",
                *(f"{slope:>+16.8g} × {called(name)}" for slope, name in terms),
                f"Used {len(data.y):,} of {len(data.y) + len(data.left_out):,} rows. {score}",
                f"Converged in {counted(run.steps, 'step')} of {run.method.__name__} descent, "
                f"with α = {run.alpha:.3g} on standardised features.",
                f"Relative distance from the exact answer: {self.distance:.1e}.",
                *self.notes,
            ]
        )
