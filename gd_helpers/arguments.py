"""Check what `descend` and its kin are given, so that the loop and the methods need not."""

from typing import Any

import numpy as np

from . import checks
from .accelerated import adam, momentum, nesterov, rmsprop
from .hills import DataHill, Hill
from .methods import Method
from .sampling import stochastic
from .stopping import small_change, small_gradient, small_step


def check_hill(hill: Any) -> None:
    if not isinstance(hill, Hill):
        raise TypeError("The first argument must be a hill. Wrap a function f as gd.Hill(f).")


def check_method(hill: Hill, method: Method, settings: dict[str, Any]) -> None:
    check_hill(hill)
    if not callable(method):
        raise TypeError(f"method must be a function, such as gd.plain, not {method!r}.")
    if method in (momentum, nesterov, rmsprop, adam):
        for name in settings.keys() & {"beta", "beta1", "beta2", "epsilon"}:
            checks.share(name, settings[name])
    if method is stochastic:
        if not isinstance(hill, DataHill):
            raise TypeError("Stochastic descent needs a hill made from data, like gd.LeastSquares.")
        if "schedule" in settings and not callable(settings["schedule"]):
            raise TypeError("schedule must be a function, like gd.step_decay.")
        checks.whole("batch_size", settings.get("batch_size", 1), least=1)
        checks.whole("seed", settings.get("seed", 0), most=2**64)


def check_rule(stop: Any) -> None:
    unmade = stop in (small_step, small_change, small_gradient)
    if unmade or not (stop is None or callable(stop)):
        raise TypeError("stop must be a rule with its tolerance, such as stop=gd.small_step(1e-5).")


def one_alpha(alpha: Any) -> float:
    if np.ndim(alpha) > 0:
        raise ValueError(f"alpha must be a single number, but it is {alpha}.")
    return float(checks.positive("alpha", alpha))
