# mypy: allow-untyped-defs
"""Scaling the features."""

from functools import partial

import numpy as np

from .cases import floats
from .coding import Code
from .questions import Choice, Number

TABLES = [
    floats([[1, 10], [1, 30]]),
    floats([[1, 2, 100], [1, 4, 700], [1, 9, 400]]),  # square, so a wrong axis gives numbers
    floats([[1, 0.5, -20], [1, 3, 60], [1, -1, 10], [1, 7, 150], [1, 2, 35]]),
]


def _with_either_std(exercise):
    """Copy every mistake listed so far, with the standard deviation that divides by m − 1."""
    exercise.mistakes += [
        mistake._replace(function=partial(mistake.function, ddof=1))
        for mistake in exercise.mistakes
    ]


def _ones_and(features):
    return np.column_stack([np.ones(len(features)), features])


def _scaled(X, by, ddof=0, axis=0):
    """X with its features standardised by the statistics of the table `by`."""
    over = {"axis": axis, "keepdims": True}
    return _ones_and((X[:, 1:] - by[:, 1:].mean(**over)) / by[:, 1:].std(ddof=ddof, **over))


CHANGE_OF_UNITS = Choice(
    name="change_of_units",
    title="Change the units",
    question=r"""
        A model predicts from one feature, a length in metres, and descent converges nicely.
        You change the lengths to centimetres, and change nothing else. What happens?
    """,
    options={
        r"Nothing: the data are the same, so the walk is the same.": (
            "The best line is the same, but the hill is not. A nudge to θ₁ now moves every "
            "prediction 100 times as far."
        ),
        r"The best $\theta_1$ is 100 times larger, and the walk is slower.": (
            "The feature is 100 times larger, so θ₁ must be smaller to make the same predictions."
        ),
        r"The best $\theta_1$ is 100 times smaller, and the walk probably diverges.": (
            "The curvature along θ₁ is 100² = 10,000 times larger, so the old α is far too bold."
        ),
        r"The best $\theta_1$ is 100 times smaller, so the walk arrives sooner.": (
            "θ₁ is smaller, but think of the curvature along it, and so of the stability limit."
        ),
    },
    answer="c",
    hints=[r"$\theta_1 x_1$ must stay the same. And what did stretching do to the limit on α?"],
    explanation=r"""
        Multiplying a feature by 100 divides its parameter by 100, and multiplies the curvature
        along that parameter by 10,000. An $\alpha$ that suited the old hill is far past the limit.
    """,
)


def standardise(X):
    """A new table: the ones as they were, and every feature with mean 0 and std 1."""
    mean, std = X.mean(axis=0), X.std(axis=0)
    mean[0], std[0] = 0, 1  # (1 - 0) / 1 leaves the ones alone
    return (X - mean) / std


STANDARDISE = Code(
    name="standardise",
    title="Standardise a table",
    question="""
        Write `standardise(X)`. Column 0 of `X` is the ones, and each other column is a feature.
        Return a new table of the same shape, with every feature standardised.
    """,
    answer=standardise,
    also_right=[lambda X: _scaled(X, X, ddof=1)],
    cases=[(X,) for X in TABLES],
    returns=("table",),
    hints=[
        "`X.mean(axis=0)` and `X.std(axis=0)` each give one number for every column.",
        "`(X - mean) / std` then works on all the columns. But what does it do to the ones?",
        "Before you use them, set `mean[0] = 0` and `std[0] = 1`.",
    ],
    explanation="""
        `axis=0` runs down the rows, so each feature gets its own statistics. Subtracting 0 and
        dividing by 1 lets the ones pass through the same formula unchanged.
    """,
)


@STANDARDISE.mistake
def ones_standardised(X, ddof=0):
    """You standardise the column of ones too. Its mean is 1 and its standard deviation is 0, so it
    turns into 0 or nan ("not a number"), and the intercept is lost. Leave column 0 alone."""
    return (X - X.mean(axis=0)) / X.std(axis=0, ddof=ddof)


STANDARDISE.variant(lambda X, ddof=0: np.nan_to_num(ones_standardised(X, ddof)))


@STANDARDISE.mistake
def along_rows(X, ddof=0):
    """Your statistics run along each row, mixing one sample's different features. Each feature
    needs its own, taken down its column: `axis=0`."""
    return _scaled(X, X, ddof, axis=1)


def _other_forms(**over):
    """Statistics taken this way, with the ones scaled too, put back afterwards, or set aside."""

    def scale(X, ddof=0):
        return (X - X.mean(**over)) / X.std(ddof=ddof, **over)

    STANDARDISE.variant(scale)
    STANDARDISE.variant(lambda X, ddof=0: _ones_and(scale(X, ddof)[:, 1:]))
    STANDARDISE.variant(lambda X, ddof=0: _ones_and(scale(X[:, 1:], ddof)))


_other_forms(axis=1)
_other_forms(axis=1, keepdims=True)


@STANDARDISE.mistake
def whole_table(X, ddof=0):
    """You use one mean and one standard deviation for the whole table, so the features keep their
    unequal scales. Give each column its own, with `axis=0`."""
    return _scaled(X, X, ddof, axis=None)


_other_forms()


@STANDARDISE.mistake
def ones_dropped(X, ddof=0):
    """The features are right, but the column of ones is gone. Keep it, as column 0."""
    return _scaled(X, X, ddof)[:, 1:]


@STANDARDISE.mistake
def not_centred(X, ddof=0):
    """You divide by the standard deviation, but the mean is still there. Subtract it first."""
    return _ones_and(X[:, 1:] / X[:, 1:].std(axis=0, ddof=ddof))


@STANDARDISE.mistake
def no_brackets(X, ddof=0):
    """Python divides before it subtracts, so `X - mean / std` needs brackets: `(X - mean)`."""
    features = X[:, 1:]
    return _ones_and(features - features.mean(axis=0) / features.std(axis=0, ddof=ddof))


@STANDARDISE.mistake
def variance(X, ddof=0):
    """You divide by the mean squared distance. The standard deviation is its square root."""
    return only_centred(X) / np.append(1, X[:, 1:].var(axis=0, ddof=ddof))


_with_either_std(STANDARDISE)


@STANDARDISE.mistake
def only_centred(X):
    """You subtract the mean, but the spreads still differ. Divide by the standard deviation."""
    return _ones_and(X[:, 1:] - X[:, 1:].mean(axis=0))


THETA_BACK = Number(
    name="theta_back",
    title="Map θ back",
    question=r"""
        A feature has mean 50 and standard deviation 10. On the standardised feature $z$, descent
        finds the line $h = 200 + 30z$.

        What are the intercept $\theta_0$ and the slope $\theta_1$ in the original units?
    """,
    answer=(50, 3),
    reply="200 + 30(x − 50)/10 = 50 + 3x.",
    mistakes={
        (200, 30): "Those are for z. The same line needs other numbers when it is written for x.",
        (200, 3): "The slope is right. But 200 is the height at the mean, x = 50, not at x = 0.",
        (350, 3): (
            "The slope is right. Going from x = 50 back to x = 0 takes 3 × 50 off the height."
        ),
        (-1300, 3): "The slope is right. Use that new slope, not 30, to correct the intercept.",
        (200, 300): "One unit of z is 10 units of x, so the slope for x is smaller: divide by 10.",
        (-14800, 300): "One unit of z is 10 units of x, so divide the slope by 10.",
        (3, 50): "The right numbers, swapped. Give the intercept first.",
    },
    hints=[r"Put $z = (x - 50)/10$ into the line, and multiply out."],
    explanation=r"""
        The slope is $30/10 = 3$, and the intercept is $200 - 3 \times 50 = 50$. Check it at the
        mean: $x = 50$ is $z = 0$, and both lines give 200.
    """,
)


def predict_new(theta, X_train, X_new):
    """Predictions for X_new, from a theta that was fitted on X_train after standardising."""
    mean, std = X_train.mean(axis=0), X_train.std(axis=0)
    mean[0], std[0] = 0, 1
    return ((X_new - mean) / std) @ theta


PREDICT_NEW = Code(
    name="predict_new",
    title="Predict for new samples",
    question="""
        Someone standardised `X_train` and fitted `theta` to the result. Write
        `predict_new(theta, X_train, X_new)`, which returns one prediction for each row of `X_new`.

        Both tables reach you in their original units, with the column of ones.
    """,
    answer=predict_new,
    also_right=[lambda theta, X_train, X_new: _scaled(X_new, X_train, ddof=1) @ theta],
    cases=[
        (floats([5, 2]), TABLES[0], floats([[1, 40], [1, 50]])),
        (floats([1, -2, 3]), TABLES[1], floats([[1, 3, 200], [1, 8, 900], [1, 5, 0]])),
        (floats([4, 0.5, -1.5]), TABLES[2], floats([[1, 6, 80], [1, -2, 25]])),
    ],
    returns=("list of predictions",),
    hints=[
        "`theta` understands only standardised rows. Which table's mean and std was it taught on?",
        "Take `mean` and `std` from `X_train`, and set `mean[0] = 0` and `std[0] = 1`.",
        "Standardise `X_new` with those, then multiply by `theta` with `@`.",
    ],
    explanation="""
        The training mean and standard deviation are part of the model, just as `theta` is. With
        them, a sample gets the same prediction whichever other samples arrive beside it.
    """,
)


@PREDICT_NEW.mistake
def recomputed(theta, X_train, X_new, ddof=0):
    """Your statistics come from the new rows, so a prediction depends on which other rows came
    with it. Use the mean and standard deviation of `X_train` alone."""
    return _scaled(X_new, X_new, ddof) @ theta


PREDICT_NEW.variant(lambda t, old, new, ddof=0: _scaled(new, np.vstack([old, new]), ddof) @ t)


@PREDICT_NEW.mistake
def intercept_lost(theta, X_train, X_new, ddof=0):
    """The intercept θ₀ is lost. Standardising the column of ones turns it into 0 or nan ("not a
    number"). Keep that column as it is, and use it."""
    return _scaled(X_new, X_train, ddof)[:, 1:] @ theta[1:]


PREDICT_NEW.variant(lambda t, old, new, ddof=0: ((new - old.mean(0)) / old.std(0, ddof=ddof)) @ t)


@PREDICT_NEW.mistake
def one_scale(theta, X_train, X_new, ddof=0):
    """You use one mean and one standard deviation for the whole table. Each column of `X_train`
    has its own: `axis=0`."""
    return _scaled(X_new, X_train, ddof, axis=None) @ theta


PREDICT_NEW.variant(lambda t, old, new, ddof=0: ((new - old.mean()) / old.std(ddof=ddof)) @ t)


@PREDICT_NEW.mistake
def training_rows(theta, X_train, X_new, ddof=0):
    """Those are predictions for the training rows. Take only the statistics from `X_train`, and
    apply them to `X_new`."""
    return _scaled(X_train, X_train, ddof) @ theta


@PREDICT_NEW.mistake
def row_statistics(theta, X_train, X_new, ddof=0):
    """Your statistics run along each row of `X_train`, mixing different features. Take them down
    each column: `axis=0`."""
    mean, std = X_train.mean(axis=1), X_train.std(axis=1, ddof=ddof)
    return _ones_and(((X_new - mean) / std)[:, 1:]) @ theta


@PREDICT_NEW.mistake
def converted_twice(theta, X_train, X_new, ddof=0):
    """You standardise the rows and also map θ back, so their units disagree again. Do one or the
    other."""
    mean, std = X_train[:, 1:].mean(axis=0), X_train[:, 1:].std(axis=0, ddof=ddof)
    weights = theta[1:] / std
    return _scaled(X_new, X_train, ddof) @ np.append(theta[0] - weights @ mean, weights)


_with_either_std(PREDICT_NEW)


@PREDICT_NEW.mistake
def unscaled_input(theta, X_train, X_new):
    """You predict from unscaled rows, but θ was fitted to standardised ones. Standardise `X_new`
    first, with the mean and standard deviation of `X_train`."""
    return X_new @ theta
