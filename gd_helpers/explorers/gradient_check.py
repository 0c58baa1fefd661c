"""Compare a gradient that someone wrote with slopes measured from their cost."""

import numpy as np

from ..checks import Array
from ..hills import Hill
from ..plots import number
from .survey import spread_over


def gradient_fault(hill: Hill, view: Array, start: Array) -> str:
    """A sentence about the first point at which the two differ, or "" if there is none."""
    widths = np.ptp(view, axis=-1)
    for theta in [start, *spread_over(view, 12)]:  # a wrong formula can be right at one point
        # A long nudge is blurred by curvature and a short one by rounding, so either may agree.
        long, short = (_slopes_either_side(hill, theta, widths * share) for share in (1e-3, 1e-6))
        given, measured = hill.gradient(theta), short.mean(axis=0)
        doubt = 1e-4 * np.abs(measured) + 0.01 * np.abs(long.mean(axis=0) - measured)
        wrong = ~_between(given, long, doubt) & ~_between(given, short, doubt)
        if np.isfinite([long, short]).all() and wrong.any():
            says = number(given) if np.isfinite(given).all() else "no number"
            return (
                f"At θ = {number(theta)} it gives {says}, but finite differences measure "
                f"{number(measured)}.{_clue(given, measured, wrong)}"
            )
    return ""


def _slopes_either_side(hill: Hill, theta: Array, nudges: Array) -> Array:
    """Each slope just behind theta and just ahead. At a kink, anything between them is right."""
    moves, here = np.diag(np.ravel(nudges)).reshape(-1, *np.shape(theta)), hill.cost(theta)
    rises = np.array([here - hill.costs(theta - moves), hill.costs(theta + moves) - here])
    return rises.reshape(2, *np.shape(theta)) / nudges


def _between(given: Array, slopes: Array, doubt: Array) -> Array:
    behind, ahead = slopes
    return np.abs(given - (behind + ahead) / 2) <= np.abs(ahead - behind) / 2 + doubt


def _clue(given: Array, measured: Array, wrong: Array) -> str:
    if np.allclose(given, -measured, rtol=1e-3, atol=0):
        return " The sign is reversed."
    return "" if wrong.all() else f" Look at the slope along θ{'₀₁'[wrong.argmax()]}."
