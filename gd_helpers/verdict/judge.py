"""The questions that decide a verdict, in the order in which they are asked."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.linalg import norm

from ..methods import plain
from ..sampling import stochastic
from . import sentences as say
from .ground import CLOSE, level_spot, lower_ground_known, on_plateau, size_of, way_to_level
from .sentences import Verdict
from .trend import moves_of, trend, turns_back, unstable

if TYPE_CHECKING:
    from ..checks import Array
    from ..run import Run


@np.errstate(all="ignore")
def judge(run: "Run") -> Verdict:
    if run.ending == "overflow":
        return say.NO_BOTTOM if run.costs[-1] < min(run.costs[0], -1e30) else say.OVERFLOW
    if run.ending == "undefined":
        return say.OFF_THE_HILL

    swinging, gap = unstable(run), way_to_level(run.hill, run.theta)
    blown_up = run.costs[-1] > 1e9 * (1 + abs(run.costs[0]))  # out there, any gap looks small
    level = negligible(gap, run) and not swinging and not blown_up
    # Plain descent stays wherever the ground is level. Other methods may be flying through.
    resting = run.method is plain or run.steps == 0 or negligible(run.theta - run.path[-2], run)
    if level and resting and not lower_ground_known(run.hill, run.theta):
        spot = level_spot(run.hill, run.theta + gap)
        return manner_of_arrival(run) if spot == "minimum" else say.stuck_on(spot)

    if run.ending == "rule":
        return say.stopped_short(float(norm(gap)) if run.hill.limit else None)
    if run.steps == 0:
        return say.NOT_STARTED
    verdict = swinging or stuck(run) or trend(run)
    return (
        say.PASSING if level and not resting and verdict.outcome == "still descending" else verdict
    )


def negligible(distance: "Array", run: "Run") -> bool:
    """Small beside the journey, and beside each parameter: a large one must not hide a small."""
    distance, sizes = np.abs(distance), run.hill.unit + np.abs(run.theta)
    journey = norm(run.theta - run.path[0])
    beyond_rounding = np.maximum(distance - 1e-9 * sizes, 0)
    return bool(norm(beyond_rounding) <= CLOSE * journey and np.all(distance <= CLOSE * sizes))


def manner_of_arrival(run: "Run") -> Verdict:
    moves = moves_of(run)
    lengths = norm(moves, axis=1)
    if not lengths.any():
        return say.BEGAN_THERE
    if run.method is stochastic:
        return say.ARRIVED
    visible = lengths[1:] > 1e-6 * lengths.max()  # rounding noise is no overshoot
    climbed = np.diff(run.costs).max() > 1e-9 * np.ptp(run.costs)  # a swing with no sharp turn
    return say.SWUNG_IN if climbed or (turns_back(moves) & visible).any() else say.CREPT_IN


def stuck(run: "Run") -> Verdict | None:
    """Has the walker all but stood still for the second half of the run?"""
    path, costs = run.path[run.steps // 2 :], run.costs[run.steps // 2 :]
    if norm(np.ptp(path, axis=0)) > CLOSE * size_of(run.hill, run.theta):
        return None
    if on_plateau(run.hill, run.theta):
        return say.PLATEAU
    return say.FROZEN if np.ptp(costs) <= 1e-15 * abs(costs[-1]) else None
