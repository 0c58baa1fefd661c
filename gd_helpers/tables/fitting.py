"""`fit`: standardise, choose a safe α, and descend until only rounding error is left."""

from typing import Any

import numpy as np
from numpy.linalg import norm

from .. import checks
from ..accelerated import nesterov
from ..checks import Array
from ..descent import descend
from ..hills import DataHill, Hill
from ..least_squares import LeastSquares
from ..run import Run
from ..stopping import Rule
from .model import Model, NoBestFit
from .newton import exact_logistic, log_loss_curvature
from .prepared import prepare
from .wording import counted, quoted

# Condition numbers. Above the first, plain descent is slow; above the second, so is momentum.
ROUND_ENOUGH, TOO_NARROW = 30, 1e5


def fit(
    table: Any, target: Any, features: Any = None, *, classify: bool = False, steps: int = 200_000
) -> Model:
    """Predict the column `target` from `features`, which by default are all other numeric columns.

    Fits by least squares or, with classify=True, a 0/1 target by logistic regression. Raises
    NoBestFit if the classes are separable, or if descent has not converged within `steps`.
    """
    checks.whole("steps", steps)
    data = prepare(table, target, features, classify)
    hill, bowl, notes = data.hill(), LeastSquares(*data.condensed), list(data.notes)
    exact, axes = bowl.minimum, np.eye(len(bowl.minimum))
    if bowl.condition_number > TOO_NARROW:
        axes = _uncorrelated_axes(bowl.X)
        hill, bowl = type(hill)(hill.X @ axes, hill.y), LeastSquares(bowl.X @ axes, bowl.y)
        notes.append(
            "Some features nearly repeat others, so descent ran on uncorrelated mixtures of them. "
            "Trust the predictions more than any one coefficient."
        )
    steepest = 2 / bowl.limit
    gentlest, spread = steepest / bowl.condition_number, data.y.std()
    if classify:
        best = exact_logistic(hill)
        if best is None:
            raise NoBestFit(
                f"The classes in column {quoted(data.target)} are separable: some boundary leaves "
                "no row on its wrong side. A larger θ then always has a lower cost, so no best θ "
                "exists. Use fewer features or more rows."
            )
        exact, steepest = axes @ best, steepest / 4  # the sigmoid's slope is at most ¼
        gentlest = np.linalg.eigvalsh(log_loss_curvature(hill.X, best))[0]
    run = _walk(hill, steepest, gentlest, steps, _level(steepest, gentlest, spread))
    theta = axes @ run.theta
    distance = float(norm(theta - exact) / max(norm(exact), spread))
    if run.ending != "rule" or distance > 1e-7:
        raise NoBestFit(
            f"Descent has not converged after {counted(run.steps, 'step')}: its relative distance "
            f"from the exact answer is {distance:.1e}. Allow more steps=, or use fewer features."
        )
    return Model(data, run, data.scaler.original_theta(theta), distance, notes)


def _walk(hill: DataHill, steepest: float, gentlest: float, steps: int, stop: Rule) -> Run:
    """Descend with the α and β that suit a hill whose curvature lies between these two."""
    start, alpha = np.zeros(hill.shape), 1 / steepest
    if steepest <= ROUND_ENOUGH * gentlest:
        return descend(hill, start, alpha, steps, stop=stop)
    root = np.sqrt(max(gentlest / steepest, 1e-16))
    return descend(hill, start, alpha, steps, nesterov, stop, beta=(1 - root) / (1 + root))


def _level(steepest: float, gentlest: float, spread: float) -> Rule:
    """Stop when each slope is down to rounding error, and too slight to hide a long way to go."""
    slight = min(1e-14 * steepest, 1e-9 * gentlest)

    def rule(hill: Hill, path: list[Array], step: Array) -> bool:
        if len(path) % 10 != 1:  # looking costs as much as a step
            return False
        theta = path[-1]
        sizes = np.abs(theta) + norm(theta[1:]) + spread  # a large intercept blurs only itself
        return bool(np.all(np.abs(hill.gradient(theta)) <= slight * sizes))

    return rule


def _uncorrelated_axes(X: Array) -> Array:
    """Mixtures of the features along which the bowl is round. The ones stay as they are."""
    R = np.linalg.qr(X[:, 1:], mode="r")
    axes = np.eye(X.shape[1])
    axes[1:, 1:] = np.linalg.inv(R) * np.sqrt(len(X))
    return axes
