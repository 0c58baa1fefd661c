"""Descent that looks at a few rows of the data for each step."""

from collections.abc import Callable, Iterator
from itertools import count

import numpy as np

from .checks import Array
from .hills import DataHill

Schedule = Callable[[int], float]  # from the epoch, counted from 0, to the share of α used in it


def constant(epoch: int) -> float:
    return 1


def inverse_decay(epoch: int) -> float:
    return 1 / (1 + epoch)


def step_decay(epoch: int) -> float:
    return 0.5 ** (epoch // 5)


def batches(m: int, size: int, shuffle: bool, seed: int) -> Iterator[tuple[int, Array]]:
    """Deal out the row numbers, epoch after epoch. An epoch's last batch may be short."""
    random = np.random.default_rng(seed)
    for epoch in count():
        order = random.permutation(m) if shuffle else np.arange(m)
        for first in range(0, m, size):
            yield epoch, order[first : first + size]


def stochastic(
    hill: DataHill,
    theta: Array,
    alpha: float,
    batch_size: int = 1,
    shuffle: bool = True,
    seed: int = 0,
    schedule: Schedule = constant,
) -> Iterator[Array]:
    for epoch, rows in batches(len(hill.y), batch_size, shuffle, seed):
        gradient = hill.gradient_on(theta, hill.X[rows], hill.y[rows])
        theta = theta - alpha * schedule(epoch) * gradient
        yield theta


def samples_seen(m: int, batch_size: int, steps: Array) -> Array:
    """How many rows have been read after this many steps."""
    epochs, steps_into_epoch = np.divmod(steps, -(-m // batch_size))
    return epochs * m + steps_into_epoch * batch_size
