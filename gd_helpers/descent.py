"""The one descent loop."""

from collections import deque
from itertools import chain, islice
from typing import Any

import numpy as np

from . import checks
from .checks import Array
from .hills import DataHill, Hill, check_hill
from .methods import Method, plain
from .run import Run
from .sampling import stochastic
from .stopping import Rule, small_change, small_gradient, small_step


@np.errstate(all="ignore")  # overflow is a lesson here, and the run reports it
def descend(
    hill: Hill,
    start: Any,
    alpha: float,
    steps: int = 100,
    method: Method = plain,
    stop: Rule | None = None,
    **settings: Any,
) -> Run:
    """Walk down `hill`, taking all the steps unless `stop` fires or the numbers overflow.

    Further settings, such as beta=0.9 or batch_size=10, go to the method.
    """
    start, alpha = checks.flat("start", start), _checked(hill, alpha, steps, method, stop)
    hill.check_start(start)
    path, ending = [start], "budget"
    for theta in islice(method(hill, start.copy(), alpha, **settings), steps):
        theta = np.array(theta, dtype=float)  # a copy, in case the method changes theta in place
        if stop and stop(hill, path, theta - path[-1]):
            ending = "rule"
            break
        path.append(theta)
        if len(path) % 32 == 0 and not np.isfinite(theta).all():  # looking costs as much as a step
            break
    return Run.of(hill, path, alpha, method, settings, ending)


@np.errstate(all="ignore")
def end_points(
    hill: Hill, starts: Any, alpha: Any, steps: int, method: Method = plain, **settings: Any
) -> Array:
    """Where many walkers end. Coordinates go on the first axis; alpha may be one per walker.

    For the built-in hills, whose formulas take arrays. A walker that diverges ends at inf or NaN.
    """
    starts = checks.finite("starts", starts)
    walk = method(hill, starts, checks.positive("alpha", alpha), **settings)
    return deque(chain([starts], islice(walk, checks.whole("steps", steps))), maxlen=1).pop()


def _checked(hill: Hill, alpha: Any, steps: int, method: Method, stop: Any) -> float:
    check_hill(hill)
    if not callable(method):
        raise TypeError(f"method must be a function, such as gd.plain, not {method!r}.")
    if stop is not None and (
        not callable(stop) or stop in (small_step, small_change, small_gradient)
    ):
        raise TypeError("stop must be a rule with its tolerance, such as stop=gd.small_step(1e-5).")
    if method is stochastic and not isinstance(hill, DataHill):
        raise TypeError("Stochastic descent needs a hill made from data, like gd.LeastSquares.")
    if np.ndim(alpha) > 0:
        raise ValueError(f"alpha must be a single number, but it is {alpha}.")
    checks.whole("steps", steps)
    return float(checks.positive("alpha", alpha))
