"""Ways down. A method yields one position after another, for as long as it is asked."""

from collections.abc import Callable, Iterator

from .checks import Array
from .hills import Hill

Method = Callable[..., Iterator[Array]]


def plain(hill: Hill, theta: Array, alpha: float) -> Iterator[Array]:
    while True:
        theta = theta - alpha * hill.gradient(theta)
        yield theta
