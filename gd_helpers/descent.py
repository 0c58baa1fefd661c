"""The one descent loop."""

from collections import deque
from itertools import chain, islice
from typing import Any

import numpy as np

from . import checks
from .accelerated import backtracking
from .arguments import check_method, check_rule, one_alpha
from .checks import Array
from .hills import Hill
from .methods import Method, plain
from .run import Run
from .stopping import Rule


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
    check_method(hill, method, settings)
    check_rule(stop)
    start, alpha, steps = (
        checks.flat("start", start),
        one_alpha(alpha),
        checks.whole("steps", steps),
    )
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
    check_method(hill, method, settings)
    if method is backtracking:
        raise ValueError("Backtracking guides one walker at a time. Use gd.descend.")
    starts = checks.finite("starts", starts)
    walk = method(hill, starts, checks.positive("alpha", alpha), **settings)
    return deque(chain([starts], islice(walk, checks.whole("steps", steps))), maxlen=1).pop()
