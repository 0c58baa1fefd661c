"""Say in plain words how a run ended, claiming no more than the run shows."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.linalg import norm

from .accelerated import stability_limit
from .checks import Array
from .ground import distance_to_level, level_spot, on_plateau
from .methods import plain
from .sampling import stochastic

if TYPE_CHECKING:
    from .run import Run

CLOSE = 1e-3  # arrived: what is left is this share of the journey, and of 1 + |θ|


class Verdict(NamedTuple):
    outcome: str
    sentence: str


OVERFLOW = Verdict("diverging", "The numbers grew too large to hold. Try a smaller α.")
NO_BOTTOM = Verdict("diverging", "The cost fell until it overflowed: this way has no bottom.")
OFF_THE_HILL = Verdict("diverging", "The next step lands where the hill is not defined.")
GROWING = Verdict("diverging", "Each overshoot is larger than the last. Try a smaller α.")
CLIMBING = Verdict("diverging", "The cost is above where it began, and growing.")
THROWN = Verdict("diverging", "The batches throw the cost far above its start. Try a smaller α.")
REPEATING = Verdict("bouncing", "The walker jumps from side to side, and the jumps do not shrink.")
SWINGING = Verdict("bouncing", "The cost goes up and down, with no clear progress.")
NOISE_FLOOR = Verdict(
    "bouncing", "This is the noise floor: each batch pulls its own way. A smaller α lowers it."
)
PLATEAU = Verdict("stalled", "The ground is almost level here, but it is lower further on.")
FROZEN = Verdict("stalled", "The steps are too small to move the walker, though the ground slopes.")
NOT_STARTED = Verdict("still descending", "The walker has not taken a step yet.")
FALLING = Verdict(
    "still descending", "The cost is falling, and the walker is not yet at a minimum."
)
ZIGZAG = Verdict("still descending", "The walker overshoots from side to side, but the cost falls.")
SETTLING = Verdict(
    "still descending", "The walker swings to and fro, but the swings will die away."
)
UNEVEN = Verdict("still descending", "The cost rises at times, but the walker is gaining ground.")
TOO_SOON = Verdict(
    "still descending", "The cost has not fallen steadily; it is too soon to say more."
)
PASSING = Verdict("still descending", "The walker is on level ground, but has not come to rest.")


@np.errstate(all="ignore")
def judge(run: "Run") -> Verdict:
    if run.ending == "overflow":
        return NO_BOTTOM if run.costs[-1] < min(run.costs[0], -1e30) else OVERFLOW
    if run.ending == "undefined":
        return OFF_THE_HILL
    path = run.path.reshape(len(run.path), -1)
    moves = path[1:] - path[:-1]
    size = run.hill.unit + norm(path[-1])
    near = CLOSE * min(norm(path[-1] - path[0]), size) + 1e-9 * size
    distance = distance_to_level(run.hill, run.theta)
    unstable = run.method is plain and _unstable(run, moves)
    blown_up = run.costs[-1] > 1e9 * (1 + abs(run.costs[0]))  # out there, everything is "near"
    level = distance <= near and not unstable and not blown_up
    # Plain descent stays wherever the ground is level. Other methods may be flying through.
    if level and (run.method is plain or run.steps == 0 or norm(moves[-1]) <= near):
        return _at_rest(run, moves, level_spot(run.hill, run.theta, 10 * CLOSE * size))
    if run.ending == "rule":
        gap = f", which is {distance:.2g} away" if run.hill.limit else ""
        return Verdict("stalled", f"The stopping rule fired short of a minimum{gap}.")
    if run.steps == 0:
        return NOT_STARTED
    if unstable:
        return unstable
    if norm(path[-1] - path[run.steps // 2]) < CLOSE * size and on_plateau(run.hill, run.theta):
        return PLATEAU
    if not moves[run.steps // 2 :].any():
        return FROZEN
    trend = _trend(run, moves)
    limit = stability_limit(run.hill, run.method, run.settings.get("beta", 0.9))
    if limit and run.method is not plain and trend.outcome != "still descending":
        trend = _past_limit(run.alpha, limit) or SETTLING  # swings can grow before they shrink
    return PASSING if level and trend.outcome == "still descending" else trend


def _at_rest(run: "Run", moves: Array, spot: str) -> Verdict:
    if spot != "minimum":
        return Verdict("stalled", f"The slope has all but vanished, but this is a {spot}.")
    lengths = norm(moves, axis=1)
    if not lengths.any():
        return Verdict("converged", "The walker began at a minimum.")
    if run.method is stochastic:
        return Verdict("converged", "The walker reached a minimum.")
    visible = lengths[1:] > 1e-6 * lengths.max()  # rounding noise is no overshoot
    climbed = np.diff(run.costs).max() > 1e-9 * np.ptp(run.costs)  # a swing with no sharp turn
    overshot = climbed or (_turns_back(moves) & visible).any()
    manner = "overshooting on the way" if overshot else "with no overshoot"
    return Verdict("converged", f"The walker reached a minimum, {manner}.")


def _turns_back(moves: Array) -> Array:
    return (moves[1:] * moves[:-1]).sum(axis=1) < 0


def _unstable(run: "Run", moves: Array) -> Verdict | None:
    """Plain descent that swings without shrinking, even if the cost has yet to show it."""
    next_move = -run.alpha * np.ravel(run.hill.gradient(run.theta))
    recent = np.vstack([moves[run.steps // 2 :], next_move])
    if run.steps == 0 or not _turns_back(recent[-2:]).all():
        return None
    if norm(next_move) < 1e-9 * (run.hill.unit + norm(run.theta)):
        return None
    if run.hill.limit is not None:
        return _past_limit(run.alpha, run.hill.limit)
    swings = norm(recent[1:] - recent[:-1], axis=1)
    growth = swings[1:] / swings[:-1]
    if len(growth) == 0 or not _turns_back(recent).all():
        return None
    if abs(growth[-1] - 1) < 1e-7:
        return REPEATING
    # Growth that is slowing down is settling into a bounce.
    return GROWING if growth.min() > 1 and growth[-1] - 1 > 0.9 * (growth[0] - 1) else None


def _past_limit(alpha: float, limit: float) -> Verdict | None:
    excess = alpha / limit - 1
    return None if excess < -1e-12 else REPEATING if excess < 1e-12 else GROWING


def _trend(run: "Run", moves: Array) -> Verdict:
    """Read the second half of the cost curve."""
    tail = run.costs[run.steps // 2 :]
    rounding = 1e-13 * np.abs(tail).max()
    if np.all(tail[1:] <= tail[:-1] + rounding):
        if not _turns_back(moves[-2:]).any():
            return FALLING
        return ZIGZAG if tail[-1] < tail[0] - rounding else REPEATING
    if run.method is stochastic:
        return _noisy_trend(run)
    if run.steps < 8:
        return CLIMBING if np.all(np.diff(run.costs) > 0) and run.method is plain else TOO_SOON
    before, after = np.array_split(tail - run.costs.min(), 2)
    far_above_start = after.max() > 2 * (run.costs[0] - run.costs.min())
    if far_above_start and after.mean() > 2 * before.mean():
        return CLIMBING
    if np.all(np.diff(tail) > 0) and tail[-1] > run.costs[0]:
        return CLIMBING
    if before.mean() - after.mean() > 2 * after.std():
        return UNEVEN
    calmer = after.max() < 0.8 * before.max() and after.mean() < 0.8 * before.mean()
    return UNEVEN if calmer else SWINGING


def _noisy_trend(run: "Run") -> Verdict:
    """Under noise a rising cost means little. Compare the last two quarters of the run."""
    before, after = np.array_split(run.costs[run.steps // 2 :], 2)
    far_up = 10 * run.costs[0]
    if np.median(after) > far_up:
        return UNEVEN if after.max() < before.min() else THROWN
    if run.steps < 8:
        return TOO_SOON
    falling = far_up > before.mean() > after.mean() + 2 * after.std()
    return UNEVEN if falling or _drifting_in(run) else NOISE_FLOOR


def _drifting_in(run: "Run") -> bool:
    """Noise can hide progress in the cost: look at the centre of the cloud of positions."""
    before, after = np.array_split(run.path[run.steps // 2 :], 2)
    was, now = (distance_to_level(run.hill, cloud.mean(axis=0)) for cloud in (before, after))
    return bool(3 * norm(after.std(axis=0)) < now < was * (1 - 1e-4))
