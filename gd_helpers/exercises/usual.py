# mypy: allow-untyped-defs
"""Mistakes that several exercises share, each written as a change to the right answer.

`given` holds a case's arguments by name. `right()` is the right answer to that case, and
`right(alpha=1)` is the right answer with one argument changed.
"""

from functools import partial
from types import SimpleNamespace


def add(exercise, *mistakes):
    """List these mistakes for the exercise, in the words that its question uses."""
    slope = "slope" if "slope" in exercise.parameters else "gradient"
    result = "step" if "alpha" in exercise.parameters else exercise.returns[0]

    def commit(mistake, *inputs):
        given = dict(zip(exercise.parameters, inputs, strict=True))
        return mistake(partial(exercise.answer, **given), SimpleNamespace(**given))

    for mistake in mistakes:
        function = partial(commit, mistake)
        function.__name__ = mistake.__name__
        function.__doc__ = mistake.__doc__.format(slope=slope, result=result)
        exercise.mistake(function)


# The step


def climbs(right, given):
    """You step uphill. Subtract α × {slope} instead of adding it."""
    return right(alpha=-given.alpha)


def fit_climbs(right, given):
    """You step uphill. The error is prediction minus y, and the step subtracts α × gradient."""
    return right(alpha=-given.alpha)


def no_alpha(right, given):
    """You step by the whole {slope}. Multiply it by α."""
    return right(alpha=1)


def alpha_twice(right, given):
    """α is applied twice. Multiply the {slope} by it just once."""
    return right(alpha=given.alpha**2)


def step_in_turn(theta, gradient, alpha):
    """The wrong step, with each slope measured after the parameters before it have moved."""
    moved = theta.copy()
    for j in range(len(theta)):
        moved[j] -= alpha * gradient(moved)[j]
    return moved


# The loop


def stale_slope(right, given):
    """Every step uses the slope at the start. Feel it again inside the loop."""
    return right(slope=lambda theta: given.slope(given.start))


def one_step(right, given):
    """You take one step, however many are asked for. Is `return` inside your loop? Move it out
    to the left, so that it runs after the loop has finished."""
    return right(steps=1)


def one_too_few(right, given):
    """You take one step too few. `range(steps)` repeats exactly `steps` times."""
    return right(steps=given.steps - 1)


def one_too_many(right, given):
    """You take one step too many. `range(steps)` repeats exactly `steps` times."""
    return right(steps=given.steps + 1)


def no_start(right, given):
    """The steps are right, but the start is missing. Put it in the list before the loop."""
    return right()[1:]


def end_only(right, given):
    """That is the final position alone. Make a list before the loop, and append to it."""
    return right()[-1]


# The mean over the samples


def _times(right, given, factor):
    """A wrong factor in a mean scales the step, if there is one, and otherwise the result."""
    return right(alpha=factor * given.alpha) if hasattr(given, "alpha") else factor * right()


def no_mean(right, given):
    """Your {result} is m times too large, where m is the number of samples. The sum over the
    samples must be divided by m, which is `len(y)`."""
    return _times(right, given, len(given.y))


def mean_twice(right, given):
    """You divide by m twice. `np.mean` has already done it once."""
    return _times(right, given, 1 / len(given.y))


def counts_columns(right, given):
    """You divide by the number of columns. m is the number of rows: `len(y)`."""
    return _times(right, given, len(given.y) / len(given.theta))


def counts_features(right, given):
    """You divide by the number of features. m is the number of samples: `len(y)`."""
    return _times(right, given, len(given.y) / (len(given.theta) - 1))


def half_kept(right, given):
    """Your {result} is exactly half what it should be. The 2 from the square cancels the ½ in
    the cost, so the gradient divides by m, not by 2m."""
    return _times(right, given, 1 / 2)


def two_kept(right, given):
    """Your {result} is exactly twice too large. The 2 from the square cancels the ½ in the cost,
    so the gradient has no 2 in it."""
    return _times(right, given, 2)


WRONG_DIVISOR = no_mean, counts_columns, counts_features
