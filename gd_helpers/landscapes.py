"""The course's own hills, each a formula and its gradient."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from .checks import Array
from .hills import ArrayHill


@dataclass(eq=False)
class Landscape(ArrayHill):
    """A formula in numpy, and the stretch of it that is worth drawing."""

    height: Callable[[Array], Array]
    slope: Callable[[Array], Any]
    view: Any  # (left, right), or ((left, right), (bottom, top))
    minimum: Any = None  # the lowest point, where it is known
    limit: float | None = None

    def __post_init__(self) -> None:
        self.shape = np.shape(self.view)[:-1]

    def cost(self, theta: Array) -> Array:
        return self.height(theta)

    def gradient(self, theta: Array) -> Array:
        return np.asarray(self.slope(theta), dtype=float)[()]


def parabola(curvature: float = 2.0) -> Landscape:
    """J(θ) = cθ²/2, which is θ² by default."""
    c = curvature
    return Landscape(lambda t: c * t**2 / 2, lambda t: c * t, (-5, 5), 0.0, 2 / c)


def bumpy() -> Landscape:
    """Four valleys of different depths, and a hilltop exactly at 0."""
    return Landscape(
        lambda t: t**2 / 10 + np.cos(2 * t) + np.sin(t) ** 3 / 2 + 1.5,
        lambda t: t / 5 - 2 * np.sin(2 * t) + 1.5 * np.sin(t) ** 2 * np.cos(t),
        view=(-6, 6),
    )


def bowl(c0: float = 1.0, c1: float = 4.0) -> Landscape:
    """J(θ) = (c₀θ₀² + c₁θ₁²)/2. Very unequal curvatures make it a ravine."""
    return Landscape(
        lambda t: (c0 * t[0] ** 2 + c1 * t[1] ** 2) / 2,
        lambda t: [c0 * t[0], c1 * t[1]],
        view=((-4, 4), (-3, 3)),
        minimum=(0.0, 0.0),
        limit=2 / max(c0, c1),
    )


def saddle() -> Landscape:
    """A mountain pass at (0, 0), between valleys at (0, −2) and (0, 2)."""
    return Landscape(
        lambda t: t[0] ** 2 / 2 + (t[1] ** 2 - 4) ** 2 / 8,
        lambda t: [t[0], t[1] * (t[1] ** 2 - 4) / 2],
        view=((-4, 4), (-3, 3)),
    )


def four_valleys() -> Landscape:
    """Himmelblau's function, divided by 20: four minima, all of cost 0."""

    def height(t: Array) -> Array:
        return ((t[0] ** 2 + t[1] - 11) ** 2 + (t[0] + t[1] ** 2 - 7) ** 2) / 20

    def slope(t: Array) -> Array:
        a, b = t[0] ** 2 + t[1] - 11, t[0] + t[1] ** 2 - 7
        return [(2 * t[0] * a + b) / 10, (a + 2 * t[1] * b) / 10]

    return Landscape(height, slope, view=((-5, 5), (-5, 5)))


def rosenbrock() -> Landscape:
    """Rosenbrock's valley: narrow, curved, and lowest at (1, 1)."""
    return Landscape(
        lambda t: (1 - t[0]) ** 2 + 100 * (t[1] - t[0] ** 2) ** 2,
        lambda t: [2 * (t[0] - 1) - 400 * t[0] * (t[1] - t[0] ** 2), 200 * (t[1] - t[0] ** 2)],
        view=((-2, 2), (-1, 3)),
        minimum=(1.0, 1.0),
    )
