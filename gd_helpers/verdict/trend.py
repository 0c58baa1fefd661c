"""Where a walk that has not arrived is heading, going by its second half."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.linalg import norm

from ..checks import Array
from ..methods import plain
from ..sampling import stochastic
from . import sentences as say
from .ground import size_of, way_to_level
from .sentences import Verdict

if TYPE_CHECKING:
    from ..run import Run

FEW = 8  # steps: too few to tell a trend from chance


def moves_of(run: "Run") -> Array:
    return np.diff(run.path.reshape(len(run.path), -1), axis=0)


def turns_back(moves: Array) -> Array:
    return (moves[1:] * moves[:-1]).sum(axis=1) < 0


def unstable(run: "Run") -> Verdict | None:
    """Plain descent that swings without shrinking, even if the cost has yet to show it."""
    if run.method is not plain or run.steps == 0:
        return None
    next_move = -run.alpha * np.ravel(run.hill.gradient(run.theta))
    recent = np.vstack([moves_of(run)[run.steps // 2 :], next_move])
    if not turns_back(recent[-2:]).all() or norm(next_move) < 1e-9 * size_of(run.hill, run.theta):
        return None
    halfway = run.hill.cost(run.theta + next_move.reshape(np.shape(run.theta)) / 2)
    if abs(halfway - run.costs[-1]) < 1e-13 * abs(halfway):  # only the jitter of measured slopes
        return None
    if run.limit:
        return past_limit(run.alpha, run.limit)
    swings = norm(np.diff(recent, axis=0), axis=1)
    growth = swings[1:] / swings[:-1]
    if len(growth) == 0 or not turns_back(recent).all():
        return None
    if abs(growth[-1] - 1) < 1e-7:
        return say.REPEATING
    # Growth that is slowing down is settling into a bounce.
    return say.GROWING if growth.min() > 1 and growth[-1] - 1 > 0.9 * (growth[0] - 1) else None


def past_limit(alpha: float, limit: float) -> Verdict | None:
    excess = alpha / limit - 1
    return None if excess < -1e-12 else say.REPEATING if excess < 1e-12 else say.GROWING


def trend(run: "Run") -> Verdict:
    tail = run.costs[run.steps // 2 :]
    rounding = 1e-13 * np.abs(tail).max()
    if np.any(np.diff(tail) > rounding):
        verdict = noisy_trend(run) if run.method is stochastic else uneven_trend(run)
    elif run.method is not stochastic and turns_back(moves_of(run)[-2:]).any():
        verdict = say.ZIGZAG if tail[-1] < tail[0] - rounding else say.REPEATING
    else:
        verdict = say.FALLING
    if run.limit and run.method is not plain and verdict.outcome != "still descending":
        return past_limit(run.alpha, run.limit) or say.SETTLING  # swings can grow, then shrink
    return verdict


def uneven_trend(run: "Run") -> Verdict:
    """The cost rises at times. Compare the last two quarters of the run."""
    if run.steps < FEW:
        climbing = run.method is plain and np.all(np.diff(run.costs) > 0)
        return say.CLIMBING if climbing else say.TOO_SOON
    heights = run.costs - run.costs.min()
    start, tail = heights[0], heights[run.steps // 2 :]
    before, after = np.array_split(tail, 2)
    soaring = after.max() > 2 * start and after.mean() > 2 * before.mean()
    if soaring or (np.all(np.diff(tail) > 0) and tail[-1] > start):
        return say.CLIMBING
    lower = before.mean() - after.mean() > 2 * after.std()
    calmer = after.max() < 0.8 * before.max() and after.mean() < 0.8 * before.mean()
    return say.UNEVEN if lower or calmer else say.SWINGING


def noisy_trend(run: "Run") -> Verdict:
    """Under noise a rising cost means little, unless it is far above the start."""
    before, after = np.array_split(run.costs[run.steps // 2 :], 2)
    far_up = 10 * run.costs[0]
    if np.median(after) > far_up:
        return say.UNEVEN if after.max() < before.min() else say.THROWN
    if run.steps < FEW:
        return say.TOO_SOON
    if after.max() > far_up:
        return say.WILD
    falling = far_up > before.mean() > after.mean() + 2 * after.std()
    return say.UNEVEN if falling or drifting_in(run) else say.NOISE


def drifting_in(run: "Run") -> bool:
    """Noise can hide progress in the cost: look at the centre of the cloud of positions."""
    before, after = np.array_split(run.path[run.steps // 2 :], 2)
    was, now = (norm(way_to_level(run.hill, cloud.mean(axis=0))) for cloud in (before, after))
    return bool(3 * norm(after.std(axis=0)) < now < was * (1 - 1e-4))
