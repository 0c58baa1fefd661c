"""Turn what a caller typed into clean numbers, or say what to change."""

from numbers import Integral
from typing import Any

import numpy as np

Array = Any  # a number or a numpy array: the same formulas serve both


def finite(name: str, given: Any, copy: bool = True) -> Array:
    """A float copy of `given`, so that nothing we do can change the caller's own."""
    try:
        numbers = np.array(given, dtype=float, copy=copy or None)  # None: only if need be
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must hold only numbers, in rows of equal length.") from error
    if not np.isfinite(numbers).all():
        raise ValueError(f"{name} holds NaN or infinity. Use ordinary numbers only.")
    return numbers[()]


def positive(name: str, given: Any) -> Array:
    numbers = finite(name, given)
    if np.any(numbers <= 0):
        raise ValueError(f"{name} must be above 0, but it is {given}. Try 0.01.")
    return numbers


def share(name: str, given: Any) -> None:
    numbers = finite(name, given)
    if np.any((numbers < 0) | (numbers >= 1)):
        raise ValueError(f"{name} must be at least 0 and below 1, but it is {given}.")


def whole(name: str, given: Any, least: int = 0, most: int = 10_000_000) -> int:
    if not isinstance(given, Integral) or not least <= int(given) <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most:,}, not {given!r}.")
    return int(given)


def flat(name: str, given: Any) -> Array:
    """A number or a vector. A single column counts as a vector."""
    numbers = finite(name, given)
    if numbers.ndim == 2 and numbers.shape[1] == 1:
        numbers = numbers[:, 0]
    if numbers.ndim > 1 or numbers.size == 0:
        raise ValueError(f"{name} must be a flat list of numbers, not of shape {numbers.shape}.")
    return numbers


def samples(X: Any, y: Any) -> tuple[Array, Array]:
    X, y = finite("X", X), np.atleast_1d(flat("y", y))
    if X.ndim != 2 or X.size == 0:
        raise ValueError(
            f"X must be a table with one row per sample, but its shape is {X.shape}. "
            "For a single feature x, use gd.with_ones(x)."
        )
    if len(X) != len(y):
        raise ValueError(f"X has {len(X)} rows but y has {len(y)} values. Give one y per row.")
    return X, y
