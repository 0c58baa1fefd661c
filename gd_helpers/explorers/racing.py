"""The rules of chapter 11's race: the hills, the budget, the finish, and each method's own α."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from .. import landscapes
from ..accelerated import adam, backtracking, momentum, nesterov, rmsprop
from ..checks import Array
from ..effort import descend_on_budget
from ..hills import Hill
from ..landscapes import Landscape
from ..live import ladder
from ..methods import Method, plain
from ..run import Run

BUDGET = 300  # evaluations of the cost or of the gradient
FINISH = 0.001  # the lowest cost on each of these hills is 0
METHODS: dict[str, Method] = {
    "Plain": plain,
    "Momentum": momentum,
    "Nesterov": nesterov,
    "RMSProp": rmsprop,
    "Adam": adam,
    "Backtracking": backtracking,
}


class Track(NamedTuple):
    hill: Landscape
    start: tuple[float, float]
    rates: tuple[float, ...]  # what best_rate finds for METHODS, kept since the search is slow


TRACKS = {
    "Ravine": Track(landscapes.bowl(0.15, 15), (-3.5, 2), (0.12, 0.05, 0.08, 0.02, 0.12, 1.0)),
    "Rosenbrock": Track(
        landscapes.rosenbrock(), (-1.2, 1), (0.0015, 0.001, 0.0015, 0.02, 0.2, 0.6)
    ),
    "Saddle": Track(landscapes.saddle(), (-3.5, 0.05), (0.4, 0.06, 0.3, 0.08, 0.4, 0.8)),
    "Valleys": Track(landscapes.four_valleys(), (-0.5, -1.5), (0.25, 0.1, 0.15, 0.02, 1.5, 1.0)),
}


class Lap(NamedTuple):
    """A run, and the evaluations spent by each point of it."""

    run: Run
    spent: Array

    def after(self, evaluations: int) -> "Lap":
        steps = int(np.searchsorted(self.spent, evaluations, side="right")) - 1
        return Lap(self.run.until(steps), self.spent[: steps + 1])

    @property
    def finish(self) -> float:
        """Evaluations until the cost is below FINISH for good. Flying through does not count."""
        if self.run.costs[-1] >= FINISH or self.run.ending != "budget":
            return np.inf
        above = np.flatnonzero(self.run.costs >= FINISH)
        return self.spent[above[-1] + 1] if len(above) else 0


def lap(hill: Hill, start: Any, alpha: float, method: Method) -> Lap | str:
    """The lap, or why there is none: a learner's broken method must not stop the others."""
    try:
        return Lap(*descend_on_budget(hill, start, alpha, BUDGET, method))
    except NotImplementedError:
        return "It has no steps yet. Hand over each new θ with `yield theta`."
    except Exception as error:
        return f"{type(error).__name__}: {error}"[:200]


def best_rate(track: Track, method: Method) -> float:
    """Of the rates that never climb above the start, the first to finish, or else the lowest."""

    def rank(alpha: float) -> tuple[float, ...]:
        result = lap(track.hill, track.start, alpha, method)
        if isinstance(result, str):
            return (np.inf,)
        costs = result.run.costs
        climbs = costs.max() > costs[0] or result.run.ending != "budget"
        return climbs, result.finish, costs[-1 - len(costs) // 10 :].max()

    return min(ladder(0.0005, 10), key=rank)


def guest(mine: Any) -> Method:
    """A learner's method, with clear words for the usual slips."""

    def method(hill: Hill, theta: Array, alpha: float) -> Iterator[Array]:
        if not (callable(mine) or mine is ...):
            raise TypeError("give the function itself, with no brackets after its name.")
        positions = mine(hill, theta, alpha) if callable(mine) else None
        for position in positions if isinstance(positions, Iterator) else [...]:
            if position is ... or position is None:
                raise NotImplementedError
            if np.shape(position) != theta.shape:
                raise ValueError(f"each position must be two numbers, not {position}.")
            yield position

    return method
