"""The inputs that a learner's function is tried on, made so that a verdict can print them."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..checks import Array


def floats(values: Any) -> Array:
    return np.array(values, dtype=float)


def in_words(name: str, words: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """A function that verdicts print as these words, and Python's own errors call by this name."""
    function.__qualname__, function.__doc__ = name, words
    return function


def formula(source: str) -> Callable[..., Any]:
    """One of our own lambdas, printed as its text. Learners meet `lambda` in chapter 03."""
    function = eval(compile(source, __file__, "eval"), {"np": np})
    function.__doc__ = source
    return function


# Each is theta, X and y. The square ones let a wrong axis give numbers, which name it.
FITS = [
    (floats([1, 2]), floats([[1, 1], [1, 3]]), floats([2, 3])),
    (floats([2, -1]), floats([[1, 1], [1, 2], [1, 4]]), floats([3, 1, 5])),
    (floats([1, -2, 3]), floats([[1, 2, 0], [1, -1, 3], [1, 4, 1]]), floats([2, 5, -7])),
    (
        floats([0.5, -1.5, 2, 0.25]),
        floats([[1, 0, 3, 2], [1, 1.5, 3, -1], [1, 2, -2, 0], [1, 3, 2, 5], [1, -4, 0.5, 1]]),
        floats([4.5, -2, 1, 7, 3.25]),
    ),
]
