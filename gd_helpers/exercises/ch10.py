# mypy: allow-untyped-defs
"""One sample at a time."""

from . import usual
from .cases import FITS, floats
from .coding import Code
from .questions import Choice, Number

STEPS_IN_EPOCHS = Number(
    name="steps_in_epochs",
    title="Count the steps",
    question="""
        A table has 1,000 samples. You descend for 3 epochs with a batch size of 64, and use every
        sample in each epoch. How many steps is that?
    """,
    answer=48,
    reply="Each epoch has 15 full batches and a last one of 40 samples.",
    mistakes={
        3: "That is batch descent, with one step in an epoch. Here every 64 samples make a step.",
        16: "That is one epoch. There are three.",
        45: "15 batches hold only 960 samples. The 40 left over make one more step in each epoch.",
        46.875: "There is no such thing as part of a step. A short batch makes a whole one.",
        47: "Each epoch is dealt out separately, so each ends with its own short batch.",
        3000: "That is the number of samples seen. A step uses up to 64 of them.",
    },
    hints=["How many full batches fit into 1,000 samples, and what is left over?"],
    explanation="1,000 = 15 × 64 + 40, so an epoch takes 16 steps, and three take 48.",
)

RISING_COST = Choice(
    name="rising_cost",
    title="A cost that will not settle",
    question="""
        Under SGD, your cost falls quickly for two epochs. For the next twenty it wanders between
        5 and 6, rising on about half of the steps. The lowest possible is 4.5.
        What will get you closer?
    """,
    options={
        "Finding the bug that makes the cost rise.": (
            "Correct SGD does this. A step that helps one sample can raise the overall cost."
        ),
        "Shrinking α from here on.": "This is the noise floor, and weaker pulls lower it.",
        "Running for another twenty epochs.": (
            "Twenty epochs have shown no trend. With the same α, the noise stays the same too."
        ),
        "Raising α, to break free.": "The walker is not stuck. A larger α only shakes it harder.",
    },
    answer="b",
    hints=["At the minimum, is each single sample's gradient zero?"],
    explanation="""
        The walker has reached the noise floor. Its height depends on α and on the batch size, not
        on how long you wait. Shrink α, or use larger batches.
    """,
)


def one_epoch(theta, X, y, alpha, size):
    """theta after one pass through the rows, in order, in batches of this size."""
    for first in range(0, len(y), size):
        X_batch, y_batch = X[first : first + size], y[first : first + size]
        errors = X_batch @ theta - y_batch
        theta = theta - alpha * X_batch.T @ errors / len(y_batch)
    return theta


ONE_EPOCH = Code(
    name="one_epoch",
    title="Write one epoch",
    question="""
        Write `one_epoch(theta, X, y, alpha, size)`. Take the rows in order, with no shuffling,
        `size` at a time. Take one step for each batch, using the mean gradient of its rows, and
        return the final θ. The last batch may be short. Leave the caller's `theta` as it was.
    """,
    answer=one_epoch,
    cases=[
        (floats([0, 0]), floats([[1, 1], [1, 2]]), floats([2, 3]), 0.1, 1),
        (*FITS[1], 0.1, 2),
        (*FITS[3], 0.05, 3),
        (*FITS[3], 0.02, 5),
    ],
    returns=("theta",),
    step_from="theta",
    hints=[
        "`range(0, len(y), size)` gives the first row of each batch.",
        "`X[first : first + size]` is a batch. A slice that runs past the end is just shorter.",
        "Divide by the number of rows that the batch really has.",
    ],
    explanation="""
        With `size = 1` this is stochastic descent, and with `size = len(y)` it is one step of batch
        descent. Each batch is judged at the θ that the batch before it left behind.
    """,
)


usual.add(ONE_EPOCH, usual.fit_climbs)


def _epoch(theta, X, y, alpha, size, divide_by):
    """An epoch in which each batch's sum is divided by one fixed number."""
    for first in range(0, len(y), size):
        rows = slice(first, first + size)
        theta = theta - alpha * X[rows].T @ (X[rows] @ theta - y[rows]) / divide_by
    return theta


@ONE_EPOCH.mistake
def drops_the_short_batch(theta, X, y, alpha, size):
    """The rows after the last full batch are never used. They make a short batch of their own."""
    kept = len(y) // size * size
    return one_epoch(theta, X[:kept], y[:kept], alpha, size)


@ONE_EPOCH.mistake
def divides_by_size(theta, X, y, alpha, size):
    """You divide by `size` even when the last batch is shorter. Count the rows that it has."""
    return _epoch(theta, X, y, alpha, size, divide_by=size)


@ONE_EPOCH.mistake
def divides_by_m(theta, X, y, alpha, size):
    """You divide by the number of rows in the whole table. Take the mean over the batch alone."""
    return _epoch(theta, X, y, alpha, size, divide_by=len(y))


@ONE_EPOCH.mistake
def sums_the_batch(theta, X, y, alpha, size):
    """You add up the batch's gradients. Take their mean: divide by the rows in the batch."""
    return _epoch(theta, X, y, alpha, size, divide_by=1)


@ONE_EPOCH.mistake
def ninety_seven_rows(theta, X, y, alpha, size):
    """Your θ is nan ("not a number"), which is what the mean of an empty batch gives. Does your
    loop run past the last row? 97 was the number of towns; this table has `len(y)` rows."""
    return theta * float("nan")


@ONE_EPOCH.mistake
def first_batch_only(theta, X, y, alpha, size):
    """Only the first batch is used. Is your `return` inside the loop?"""
    return one_epoch(theta, X[:size], y[:size], alpha, size)


@ONE_EPOCH.mistake
def whole_table(theta, X, y, alpha, size):
    """Your steps use the whole table. Each should see only its own rows of X and y."""
    for _ in range(0, len(y), size):
        theta = one_epoch(theta, X, y, alpha, len(y))
    return theta


ONE_EPOCH.variant(lambda theta, X, y, alpha, size: one_epoch(theta, X, y, alpha, len(y)))


@ONE_EPOCH.mistake
def stale_errors(theta, X, y, alpha, size):
    """Every batch is judged at the θ that the epoch began with. Work the errors out inside the
    loop, from the latest θ."""
    batches = [slice(first, first + size) for first in range(0, len(y), size)]
    return theta + sum(one_epoch(theta, X[b], y[b], alpha, size) - theta for b in batches)


FIND_THE_BUG = Choice(
    name="find_the_bug",
    title="Find the bug",
    question="What stops `plausible` from being per-sample gradient descent?",
    options={
        "It never divides by m.": "Each step uses one sample, and the mean of one thing is itself.",
        "The error has the wrong sign.": (
            "It is prediction minus truth, as always. With the wrong sign, the cost would climb."
        ),
        "It does not shuffle the rows.": (
            "Nor did the library's run, which had `shuffle=False`. That cannot be the difference."
        ),
        "The error is worked out again after part of θ has changed.": (
            "θ₁ and θ₂ are moved by slopes measured somewhere other than where the step began."
        ),
    },
    answer="d",
    hints=["Follow one sample through the loop over `j`. Is `error` the same each time round?"],
    explanation="""
        The line for `error` is inside the loop over `j`, so it sees a θ that is half old and half
        new. It belongs above that loop.
    """,
)


def sample_step(theta, x, target, alpha):
    """A new theta: one step on the sample with features x and this target."""
    error = x @ theta - target
    return theta - alpha * error * x


REPAIR_THE_STEP = Code(
    name="repair_the_step",
    title="Repair the step",
    question="""
        Write `sample_step(theta, x, target, alpha)`, the step that `plausible` should have taken.
        `x` is one row of `X`, with its leading 1. Return the new θ, and leave the old one as it is.
    """,
    answer=sample_step,
    cases=[
        (floats([0, 0]), floats([1, 2]), 3.0, 0.1),
        (floats([1, -2]), floats([1, 3]), 4.0, 0.05),
        (floats([0.5, 2, -1]), floats([1, -4, 1.5]), -2.0, 0.02),
    ],
    returns=("theta",),
    step_from="theta",
    hints=[
        "Work out the error once, before anything changes.",
        "`error * x` is the whole gradient for this sample. No loop is needed.",
    ],
    explanation="""
        Written with arrays, the bug has nowhere to hide: the right-hand side is worked out in full
        before any of θ changes.
    """,
)


@REPAIR_THE_STEP.mistake
def in_turn(theta, x, target, alpha):
    """The bug is still there: each parameter sees an error that the ones before it have changed.
    Work out the error once, before any of θ moves."""
    return usual.step_in_turn(theta, lambda moved: (x @ moved - target) * x, alpha)


@REPAIR_THE_STEP.mistake
def no_feature(theta, x, target, alpha):
    """Every parameter moves by the same amount. Each slope is error × its own feature."""
    return theta - alpha * (x @ theta - target)


@REPAIR_THE_STEP.mistake
def elementwise(theta, x, target, alpha):
    """`x * theta` multiplies entry by entry and adds nothing up. The prediction is `x @ theta`."""
    return theta - alpha * (x * theta - target) * x


@REPAIR_THE_STEP.mistake
def divides_by_features(theta, x, target, alpha):
    """You divide by the number of features. There is one sample, so there is nothing to average."""
    return sample_step(theta, x, target, alpha / len(x))
