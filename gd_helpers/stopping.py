"""Stopping rules. Each is asked before every step, and sees the path so far and that step."""

from collections.abc import Callable

import numpy as np

from . import checks
from .checks import Array
from .hills import Hill

Rule = Callable[[Hill, list[Array], Array], bool]


def small_step(epsilon: float) -> Rule:
    """Stop when every component of the next step is below ε."""
    epsilon = checks.positive("epsilon", epsilon)
    return lambda hill, path, step: bool(np.abs(step).max() < epsilon)


def small_change(epsilon: float, every: int = 1) -> Rule:
    """Stop when the cost has changed by less than ε, looking once in `every` steps."""
    epsilon = checks.positive("epsilon", epsilon)
    checks.whole("every", every, least=1)

    def rule(hill: Hill, path: list[Array], step: Array) -> bool:
        taken = len(path) - 1
        if taken == 0 or taken % every:
            return False
        return abs(hill.cost(path[-1]) - hill.cost(path[-1 - every])) < epsilon

    return rule


def small_gradient(epsilon: float) -> Rule:
    """Stop when the length of the gradient is below ε."""
    epsilon = checks.positive("epsilon", epsilon)
    return lambda hill, path, step: bool(np.linalg.norm(hill.gradient(path[-1])) < epsilon)
