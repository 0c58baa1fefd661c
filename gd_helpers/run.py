"""The record of one walk."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from .accelerated import stability_limit
from .checks import Array
from .hills import DataHill, Hill
from .methods import Method
from .sampling import samples_seen, stochastic
from .verdict import Verdict, judge


@dataclass(frozen=True, eq=False, repr=False)
class Run:
    """Every position and its cost, the start included, and what came of them."""

    hill: Hill
    path: Array
    costs: Array
    alpha: float
    method: Method
    settings: dict[str, Any]
    ending: str  # "budget", "rule", "overflow" or "undefined"

    @classmethod
    def of(
        cls,
        hill: Hill,
        positions: list[Array],
        alpha: float,
        method: Method,
        settings: dict[str, Any],
        ending: str,
    ) -> "Run":
        """Keep the positions up to the first that has no finite cost."""
        path = np.array(positions)
        costs = hill.costs(path)
        sound = np.isfinite(costs) & np.isfinite(path).reshape(len(path), -1).all(axis=1)
        if not sound[0]:
            raise ValueError(f"The cost at start = {path[0]} is too large. Start nearer to 0.")
        if not sound.all():
            kept = sound.argmin()
            huge = np.abs(costs[:kept]).max() > 1e30 or np.isinf(costs[kept])
            path, costs, ending = path[:kept], costs[:kept], "overflow" if huge else "undefined"
        return cls(hill, path, costs, alpha, method, settings, ending)

    @property
    def theta(self) -> Array:
        return self.path[-1]

    @property
    def steps(self) -> int:
        return len(self.path) - 1

    @property
    def limit(self) -> float | None:
        """The α above which this method diverges on this hill, where that is known."""
        return stability_limit(self.hill, self.method, self.settings.get("beta", 0.9))

    @property
    def samples_seen(self) -> Array:
        """Rows of data read by each point of the path, for plain and stochastic descent."""
        if not isinstance(self.hill, DataHill):
            raise TypeError("Only a hill made from data has samples to count.")
        m = len(self.hill.y)
        size = self.settings.get("batch_size", 1) if self.method is stochastic else m
        return samples_seen(m, size, np.arange(len(self.path)))

    @cached_property
    def verdict(self) -> Verdict:
        return judge(self)

    @property
    def outcome(self) -> str:
        """One of "converged", "still descending", "bouncing", "diverging" and "stalled"."""
        return self.verdict.outcome

    @property
    def explanation(self) -> str:
        return self.verdict.sentence

    def until(self, step: int) -> "Run":
        """The same run as it stood after this many steps."""
        if step >= self.steps:
            return self
        kept = slice(step + 1)
        return replace(self, path=self.path[kept], costs=self.costs[kept], ending="budget")

    def __repr__(self) -> str:
        steps = f"{self.steps:,} step{'s' * (self.steps != 1)}"
        return f"{self.outcome.capitalize()} after {steps}. {self.explanation}"
