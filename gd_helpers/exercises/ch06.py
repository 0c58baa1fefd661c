# mypy: allow-untyped-defs
"""Fitting a line."""

import numpy as np

import gd_helpers as gd

from . import usual
from .cases import FITS
from .coding import Code
from .questions import Number


def cost(theta, X, y):
    """Half the mean squared error of the predictions."""
    errors = X @ theta - y
    return np.sum(errors**2) / (2 * len(y))


COST = Code(
    name="cost",
    title="Write the cost",
    question=r"""
        Write `cost(theta, X, y)`, which returns the single number

        $$J(\theta) = \frac{1}{2m}\sum_{i=1}^{m}\left(h(x^{(i)}) - y^{(i)}\right)^2.$$

        All three arguments are numpy arrays. `X` has a row for each of the $m$ samples, and
        already holds the column of ones. Make it work for any number of columns.
    """,
    answer=cost,
    cases=FITS,
    returns=("cost",),
    hints=[
        "`X @ theta` is all the predictions at once. Subtract `y` to get all the errors.",
        "`errors**2` squares each error, `np.sum` adds them up, and $m$ is `len(y)`.",
        "Divide by `(2 * m)`. Without the brackets, Python divides by 2 and multiplies by $m$.",
    ],
    explanation="""
        Squaring comes before adding, so that a miss above the line cannot cancel a miss below it.
        Dividing by $m$ makes the sum a mean, and the 2 is there to cancel in the gradient.
    """,
)


def over_97(right, given):
    """You are using the notebook's `m`, which is 97. Set `m = len(y)` inside your function."""
    return right() * len(given.y) / 97


def no_intercept(right, given):
    """Your predictions leave out the intercept θ₀. Use every column of X, the ones included."""
    return right(theta=given.theta[1:], X=given.X[:, 1:])


usual.add(COST, *usual.WRONG_DIVISOR, usual.mean_twice, over_97, no_intercept)


@COST.mistake
def no_half(theta, X, y):
    """Your cost is exactly twice too large: the formula divides by 2m, not by m."""
    return 2 * cost(theta, X, y)


@COST.mistake
def bare_sum(theta, X, y):
    """That is the sum of the squared errors. Now divide it by 2m, where m is the number of rows."""
    return 2 * len(y) * cost(theta, X, y)


@COST.mistake
def missing_brackets(theta, X, y):
    """You multiply by m/2 instead of dividing by 2m. Python reads `1 / 2 * m` as (1/2) × m,
    so write `(2 * m)` in brackets."""
    return len(y) ** 2 * cost(theta, X, y)


@COST.mistake
def broadcast(theta, X, y):
    """Every prediction is being compared with every y. A column of shape (m, 1) minus a flat
    array of shape (m,) makes an m × m table. Keep both flat."""
    return np.sum((X @ theta - y[:, None]) ** 2) / (2 * len(y))


COST.variant(lambda theta, X, y: broadcast(theta, X, y) / len(y))


@COST.mistake
def elementwise(theta, X, y):
    """`X * theta` multiplies entry by entry and adds nothing up. A prediction is the sum along
    a row, which is what `X @ theta` gives."""
    return np.sum((X * theta - y) ** 2) / (2 * len(y))


COST.variant(lambda theta, X, y: np.mean((X * theta - y) ** 2) / 2)
COST.variant(lambda theta, X, y: elementwise(theta, X, y[:, None]))
COST.variant(lambda theta, X, y: np.mean((X * theta - y[:, None]) ** 2) / 2)


@COST.mistake
def wrong_axis(theta, X, y):
    """You add the products down each column. A prediction adds them along a row: `axis=1`,
    or simply `X @ theta`."""
    return np.sum((np.sum(X * theta, axis=0) - y) ** 2) / (2 * len(y))


@COST.mistake
def sum_before_square(theta, X, y):
    """You add the errors and then square the total, so misses above and below the line cancel.
    Square each error first."""
    return np.sum(X @ theta - y) ** 2 / (2 * len(y))


COST.variant(lambda theta, X, y: np.mean(X @ theta - y) ** 2 / 2)


@COST.mistake
def no_square(theta, X, y):
    """The errors are not squared. In Python, a square is `errors**2`."""
    return np.mean(X @ theta - y) / 2


COST.variant(lambda theta, X, y: np.mean(y - X @ theta) / 2)
COST.variant(lambda theta, X, y: np.mean(abs(X @ theta - y)) / 2)


@COST.mistake
def no_sum(theta, X, y):
    """You return one number for each row. The cost is a single number, so add them up."""
    return (X @ theta - y) ** 2 / (2 * len(y))


@COST.mistake
def one_feature(theta, X, y):
    """This is right for one feature, but ignores any others. `X @ theta` uses every column."""
    return cost(theta[:2], X[:, :2], y)


@COST.mistake
def first_row_only(theta, X, y):
    """Only the first row counts. Is `return` inside your loop? Move it out to the left, so that
    it runs after the loop has finished."""
    return cost(theta, X[:1], y[:1]) / len(y)


@COST.mistake
def last_row_only(theta, X, y):
    """Only the last row counts. Each pass of your loop should add to the total, with `+=`,
    and the total should be set to 0 just once, before the loop."""
    return cost(theta, X[-1:], y[-1:]) / len(y)


@COST.mistake
def row_missed(theta, X, y):
    """One row is left out. `range(m)` visits all of them, from 0 to m − 1."""
    return cost(theta, X, y) - first_row_only(theta, X, y)


COST.variant(lambda theta, X, y: cost(theta, X, y) - last_row_only(theta, X, y))


@COST.mistake
def never_reset(theta, X, y):
    """Each prediction still holds the ones before it. Set it back to 0 for every row."""
    return np.mean((np.cumsum(X @ theta) - y) ** 2) / 2


def gradient(theta, X, y):
    """The slope of the cost along each parameter."""
    errors = X @ theta - y
    return np.array([np.mean(errors * X[:, j]) for j in range(len(theta))])


GRADIENT = Code(
    name="gradient",
    title="Write the gradient",
    question=r"""
        Write `gradient(theta, X, y)`, which returns one slope for each parameter $\theta_j$:

        $$\frac{\partial J}{\partial \theta_j}
        = \frac{1}{m}\sum_{i=1}^{m}\left(h(x^{(i)}) - y^{(i)}\right)x_j^{(i)}.$$

        Return a list or an array, and make it work for any number of columns.
    """,
    answer=gradient,
    cases=FITS,
    returns=("gradient",),
    hints=[
        "Begin as the cost does, with `errors = X @ theta - y`. This time, do not square them.",
        "`X[:, j]` is column $j$, and `errors * X[:, j]` multiplies each error by its own $x_j$.",
        "Slope $j$ is the mean of those products. Collect one for each `j in range(len(theta))`.",
    ],
    explanation=r"""
        Every slope is the mean of the same errors, each weighted by the feature that the
        parameter multiplies. The column of ones lets $\theta_0$ follow the same rule as the rest.
    """,
)


usual.add(GRADIENT, *usual.WRONG_DIVISOR, usual.half_kept, usual.two_kept)
usual.add(GRADIENT, usual.mean_twice, over_97, no_intercept)
GRADIENT.variant(lambda theta, X, y: gradient(np.append(0, theta[1:]), X, y))


@GRADIENT.mistake
def reversed_errors(theta, X, y):
    """Every slope has the wrong sign, so descent would climb. The error is prediction minus y,
    and the minus sign that turns the walker downhill belongs in the update, not here."""
    return -gradient(theta, X, y)


@GRADIENT.mistake
def error_table(theta, X, y):
    """Your errors have become an m × m table. That happens when a column of shape (m, 1) meets
    a flat array of shape (m,). Keep the predictions and y both flat."""
    return X.T @ (X @ theta - y[:, None]) / len(y)


GRADIENT.variant(lambda theta, X, y: X.T @ ((X @ theta)[:, None] - y) / len(y))
GRADIENT.variant(lambda theta, X, y: error_table(theta, X, y).sum(axis=1))
GRADIENT.variant(lambda theta, X, y: error_table(theta, X, y).mean(axis=1))


@GRADIENT.mistake
def products_not_added(theta, X, y):
    """You return a table of products: `*` multiplies entry by entry and adds nothing up.
    Each slope is the sum of its products over all the rows, divided by m."""
    return X.T * (X @ theta - y) / len(y)


GRADIENT.variant(lambda theta, X, y: products_not_added(theta, X, y).T)
GRADIENT.variant(lambda theta, X, y: X * (X @ theta - y) / len(y))


@GRADIENT.mistake
def elementwise_predictions(theta, X, y):
    """`X * theta` multiplies entry by entry and adds nothing up. Predict with `X @ theta`."""
    return X.T @ (X * theta - y) / len(y)


@GRADIENT.mistake
def along_rows(theta, X, y):
    """You work along the rows of X. Slope j adds down column j, which is `X[:, j]`."""
    return products_not_added(theta, X, y).sum(axis=0)


GRADIENT.variant(lambda theta, X, y: along_rows(theta, X, y) * len(y) / len(theta))
GRADIENT.variant(lambda theta, X, y: X @ (X @ theta - y) / len(y))


@GRADIENT.mistake
def all_added(theta, X, y):
    """You add all the slopes into one number. Keep a separate sum for each column of X."""
    return gradient(theta, X, y).sum()


GRADIENT.variant(lambda theta, X, y: gradient(theta, X, y).mean())


@GRADIENT.mistake
def no_feature(theta, X, y):
    """That is the mean error, which is the slope for θ₀ alone. For slope j, multiply each error
    by that row's entry in column j before you add."""
    return np.full(len(theta), np.mean(X @ theta - y))


GRADIENT.variant(lambda theta, X, y: np.mean(X @ theta - y))


@GRADIENT.mistake
def means_multiplied(theta, X, y):
    """You take the mean too soon. Multiply each error by its own feature, then take the mean."""
    return np.mean(X @ theta - y) * X.mean(axis=0)


@GRADIENT.mistake
def no_intercept_slope(theta, X, y):
    """The slope for the intercept θ₀ is missing. Count the columns from 0."""
    return gradient(theta, X, y)[1:]


GRADIENT.variant(lambda theta, X, y: np.append(0, gradient(theta, X, y)[1:]))


@GRADIENT.mistake
def two_slopes(theta, X, y):
    """This is right for one feature, but ignores any others. Return a slope for every column."""
    return gradient(theta, X, y)[:2]


GRADIENT.variant(lambda theta, X, y: gradient(theta[:2], X[:, :2], y))


@GRADIENT.mistake
def total_never_reset(theta, X, y):
    """Each slope still holds the sums before it. Set the total back to 0 for every parameter."""
    return np.cumsum(gradient(theta, X, y))


@GRADIENT.mistake
def one_pass(theta, X, y):
    """Only the first pass of a loop counts. Is `return` inside it? Move it out to the left, so
    that it runs after the loop has finished."""
    return gradient(theta, X[:1], y[:1]) / len(y)


GRADIENT.variant(lambda theta, X, y: gradient(theta, X, y) * (np.arange(len(theta)) == 0))


def batch_descent(theta, X, y, steps, alpha):
    """Return the final theta, and the list of costs with the starting cost first."""
    hill = gd.LeastSquares(X, y)
    costs = [hill.cost(theta)]
    for _ in range(steps):
        theta = theta - alpha * hill.gradient(theta)
        costs.append(hill.cost(theta))
    return theta, costs


BATCH_DESCENT = Code(
    name="batch_descent",
    title="Write batch descent",
    question=r"""
        Write `batch_descent(theta, X, y, steps, alpha)`. It takes `steps` steps of
        $\theta \leftarrow \theta - \alpha\,\nabla J(\theta)$ and returns `(theta, costs)`: the
        final parameters, and a list of `steps + 1` costs with the starting cost first.

        Leave the caller's `theta` as it was. The first line gives you `hill.cost(theta)` and
        `hill.gradient(theta)`; use your own two functions instead if you have written them.
    """,
    answer=batch_descent,
    starter="""
        hill = gd.LeastSquares(X, y)
        costs = [hill.cost(theta)]
        # take the steps here
        return ..., costs
    """,
    cases=[
        (*FITS[0], 1, 0.1),
        (*FITS[1], 1, 0.1),
        (*FITS[1], 3, 0.05),
        (*FITS[3], 6, 0.02),
    ],
    returns=("theta", "list of costs"),
    integers=True,
    hints=[
        "Repeat with `for _ in range(steps):`. Each pass takes one step and records one cost.",
        "Work out the gradient inside the loop, because it changes whenever `theta` does.",
        "Step with `theta = theta - alpha * hill.gradient(theta)`, then append the new cost.",
    ],
    explanation="""
        The whole gradient is worked out before any parameter moves, so they all move at once.
        `theta = theta - ...` makes a new array, where `theta -= ...` would overwrite the caller's.
    """,
)


usual.add(BATCH_DESCENT, usual.fit_climbs, usual.no_alpha, usual.alpha_twice)
usual.add(BATCH_DESCENT, *usual.WRONG_DIVISOR, usual.half_kept, usual.two_kept)
usual.add(BATCH_DESCENT, usual.one_step, usual.one_too_few, usual.one_too_many)


@BATCH_DESCENT.variant
def _step_after_last_cost(theta, X, y, steps, alpha):
    theta, costs = batch_descent(theta, X, y, steps + 1, alpha)
    return theta, costs[:-1]


def _descent(theta, X, y, steps, step):
    """A descent that moves by `step`, which is given the path so far and returns the next θ."""
    path = [theta]
    for _ in range(steps):
        path.append(step(path))
    return path[-1], [cost(point, X, y) for point in path]


@BATCH_DESCENT.mistake
def steps_averaged_twice(theta, X, y, steps, alpha):
    """Each step is divided by m twice. The gradient already holds the 1/m."""
    return batch_descent(theta, X, y, steps, alpha / len(y))


@BATCH_DESCENT.mistake
def intercept_fixed(theta, X, y, steps, alpha):
    """The intercept θ₀ never moves. Update every parameter, counting from 0."""
    return batch_descent(theta, X, y, steps, alpha * (np.arange(len(theta)) > 0))


@BATCH_DESCENT.mistake
def in_turn(theta, X, y, steps, alpha):
    """You update the parameters in turn, so θ₁'s slope is measured after θ₀ has moved. That may
    still go downhill, but it is another algorithm. Find every slope first, then move."""
    slopes = gd.LeastSquares(X, y).gradient
    return _descent(theta, X, y, steps, lambda path: usual.step_in_turn(path[-1], slopes, alpha))


@BATCH_DESCENT.mistake
def stale_gradient(theta, X, y, steps, alpha):
    """Every step uses the gradient from the start. Work it out again inside the loop."""
    return _descent(theta, X, y, steps, lambda path: path[-1] - alpha * gradient(theta, X, y))


@BATCH_DESCENT.mistake
def gradients_pile_up(theta, X, y, steps, alpha):
    """Each gradient is added to the ones before it. Start it from 0 at every step."""

    def step(path):
        return path[-1] - alpha * sum(gradient(point, X, y) for point in path)

    return _descent(theta, X, y, steps, step)


def _recording(record):
    """The right walk, with `record` applied to its list of costs."""

    def descent(theta, X, y, steps, alpha):
        theta, costs = batch_descent(theta, X, y, steps, alpha)
        return theta, record(costs)

    return descent


@BATCH_DESCENT.mistake
def no_starting_cost(*arguments):
    """Your θ is right, but the starting cost is missing. Record it before the loop."""
    return _recording(lambda costs: costs[1:])(*arguments)


@BATCH_DESCENT.mistake
def no_final_cost(*arguments):
    """Your θ is right, but the final cost is missing. Record one cost before the loop, and one
    after each step."""
    return _recording(lambda costs: costs[:-1])(*arguments)


@BATCH_DESCENT.mistake
def nothing_recorded(*arguments):
    """Your θ is right, but only the starting cost is there. Append a cost after each step."""
    return _recording(lambda costs: costs[:1])(*arguments)


@BATCH_DESCENT.mistake
def costs_lag(*arguments):
    """Your θ is right, but the starting cost is there twice. Record each cost after its step."""
    return _recording(lambda costs: costs[:1] + costs[:-1])(*arguments)


BATCH_DESCENT.variant(_recording(lambda costs: costs[:1] + costs))


@BATCH_DESCENT.mistake
def final_cost_twice(*arguments):
    """Your θ is right, but the final cost is there twice. The loop has already recorded it."""
    return _recording(lambda costs: costs + costs[-1:])(*arguments)


@BATCH_DESCENT.mistake
def same_array(*arguments):
    """Every cost is the final one. If you keep a list of θs and change θ in place, the list holds
    the same array many times over. `theta = theta - ...` makes a new array at each step."""
    return _recording(lambda costs: costs[-1:] * len(costs))(*arguments)


BATCH_DESCENT.variant(_recording(lambda costs: costs[:1] + costs[-1:] * (len(costs) - 1)))


@BATCH_DESCENT.mistake
def swapped(*arguments):
    """The two results are the wrong way round. Return `theta, costs`."""
    return batch_descent(*arguments)[::-1]


PREDICT_PROFIT = Number(
    name="predict_profit",
    title="Predict a profit",
    question=r"""
        The best line has $\theta_0 = -3.90$ and $\theta_1 = 1.19$. Population is counted in tens of
        thousands of people, and profit in tens of thousands of dollars.

        What profit, **in dollars**, does it predict for a town of 70,000 people?
    """,
    answer=44_300,
    tolerance=0.007,
    reply="−3.90 + 1.19 × 7 = 4.43, which is $44,300.",
    mistakes={
        4.43: "That is the right prediction, in tens of thousands. Now turn it into dollars.",
        83_300: "That is θ₁x alone, in dollars. Add the intercept θ₀, which is −$39,000.",
        83_296.1: "You used x = 70,000. The line counts people in tens of thousands, so x = 7.",
        832_961_000: "The line counts people in tens of thousands, so this town has x = 7.",
        8.33: "That is θ₁x alone. Add the intercept θ₀, then turn the result into dollars.",
        122_300: "The intercept is negative: −3.90, not 3.90.",
        -261_100: "The parameters are swapped. θ₁ multiplies the population; θ₀ stands alone.",
    },
    hints=[
        "First put the population into the units that the line was fitted in.",
        r"With $x = 7$, work out $\theta_0 + \theta_1 x$. That is in tens of thousands of dollars.",
    ],
    explanation=r"""
        70,000 people is $x = 7$, so $h(x) = -3.90 + 1.19 \times 7 = 4.43$ tens of thousands of
        dollars. A model knows only the units that it was trained in: convert on the way in, and
        again on the way out.
    """,
)
