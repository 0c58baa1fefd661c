"""The course's small data sets. `data/README.md` gives their origins."""

import numpy as np

from .checks import Array
from .least_squares import with_ones
from .locations import MATERIALS


def population_profit() -> tuple[Array, Array]:
    """97 synthetic towns: population in 10,000s of people, and profit in $10,000s."""
    file = MATERIALS / "data" / "population_profit.csv"
    population, profit = np.loadtxt(file, delimiter=",", skiprows=1, unpack=True)
    return population, profit


def five_points() -> tuple[Array, Array]:
    """X, with its column of ones and two features, and y."""
    X = with_ones([[0, 3], [1, 3], [2, 3], [3, 2], [4, 4]])
    return X, np.array([95.364, 97.217205, 75.195834, 60.105519, 49.342380])


def penguins() -> Array:
    """The 342 measured Palmer penguins. Pick a column by name: penguins()["body_mass_g"]."""
    file = MATERIALS / "data" / "penguins.csv"
    return np.genfromtxt(file, delimiter=",", names=True, dtype=None, encoding="utf-8")
