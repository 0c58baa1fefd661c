"""Compare methods by the work that they do, since one step may look at the hill many times."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from . import checks
from .arguments import check_method
from .checks import Array
from .descent import descend
from .hills import Hill
from .methods import Method, plain
from .run import Run


class _OutOfBudget(BaseException):
    """Not an Exception, so that a method's own `except` cannot swallow it."""


class _Meter(Hill):
    """The same hill, but each cost and each gradient asked of it is one evaluation."""

    def __init__(self, hill: Hill, budget: int):
        self.hill, self.budget, self.spent = hill, budget, 0

    def cost(self, theta: Array) -> Array:
        return self._pay().cost(theta)

    def gradient(self, theta: Array) -> Array:
        return self._pay().gradient(theta)

    def _pay(self) -> Hill:
        if self.spent == self.budget:
            raise _OutOfBudget
        self.spent += 1
        return self.hill


def descend_on_budget(
    hill: Hill, start: Any, alpha: float, budget: int, method: Method = plain, **settings: Any
) -> tuple[Run, Array]:
    """Walk until `budget` evaluations are spent: the run, and the total at each of its points.

    For methods that use only hill.cost and hill.gradient.
    """
    check_method(hill, method, settings)
    meter, totals = _Meter(hill, checks.whole("budget", budget)), [0]

    def metered(_: Hill, theta: Array, alpha: float, **settings: Any) -> Iterator[Array]:
        with suppress(_OutOfBudget):
            for position in method(meter, theta, alpha, **settings):
                totals.append(meter.spent)
                yield position

    run = descend(hill, start, alpha, budget, metered, **settings)
    return replace(run, method=method), np.array(totals[: len(run.path)])
