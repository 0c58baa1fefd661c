"""Read, compare and print whatever a learner's code hands back."""

from numbers import Number
from typing import Any

import numpy as np

from ..checks import Array
from .cases import floats

LONGEST = 12  # items of a list worth printing
DEEPEST = 5  # lists within lists; a list can even hold itself


def has_dots(value: Any, depth: int = DEEPEST) -> bool:
    if isinstance(value, list | tuple) and depth:
        return any(has_dots(item, depth - 1) for item in value[:LONGEST])
    return value is ...


def as_numbers(value: Any) -> Array | None:
    """Floats, with lists, rows and columns all alike. None if the value is anything else."""
    try:
        return _squeezed(value, DEEPEST)
    except (TypeError, ValueError, OverflowError):
        return None


def _squeezed(value: Any, depth: int) -> Array:
    if isinstance(value, list | tuple) and depth:
        return floats([_squeezed(item, depth - 1) for item in value]).squeeze()
    if isinstance(value, Number) and not isinstance(value, complex | np.complexfloating):
        return floats(value)
    return np.asarray(value).astype(float, casting="same_kind").squeeze()


def close(given: Array, wanted: Array, tolerance: float) -> bool:
    if given.shape != wanted.shape:
        return False
    return np.allclose(given, wanted, rtol=tolerance, atol=tolerance / 100, equal_nan=True)


def common_factor(given: list[Array], wanted: list[Array], tolerance: float) -> float | None:
    """The one number that turns every wanted array into the given one, if there is one."""
    if any(a.shape != b.shape for a, b in zip(given, wanted, strict=True)):
        return None
    ours, theirs = (np.concatenate([a.ravel() for a in arrays]) for arrays in (wanted, given))
    factor = theirs @ ours / (ours @ ours)
    varied = len(np.unique(np.abs(ours[ours != 0]))) > 1  # any one number is a multiple of another
    fits = varied and np.isfinite(factor) and factor and close(theirs / factor, ours, tolerance)
    return float(factor) if fits else None


def show(value: Any, depth: int = DEEPEST) -> str:
    """Short, rounded text that is the same on every run."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        items = [show(item, depth - 1) for item in value[: LONGEST if depth else 0]]
        inside = ", ".join(items + ["…"] * (len(value) > len(items)))
        return f"[{inside}]" if isinstance(value, list) else f"({inside})"
    if isinstance(value, float):
        return f"{value + 0.0:.7g}"
    if isinstance(value, int) and abs(value) > 1e100:
        return "a huge whole number"
    if value is None or isinstance(value, int | str | complex):
        return repr(value)[:200]
    return f"a {type(value).__name__}"


def show_input(value: Any) -> str:
    """An argument as it would be typed, so that the learner can try it too, or in words."""
    if isinstance(value, np.ndarray):
        return f"np.array({value.tolist()})"
    if callable(value):
        return str(value.__doc__)
    return repr(value) if isinstance(value, float) else show(value)
