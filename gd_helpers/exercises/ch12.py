# mypy: allow-untyped-defs
"""Climbing: a classifier."""

import math
from functools import partial

import numpy as np

from ..logistic import sigmoid
from . import usual
from .cases import floats
from .coding import Code
from .questions import Choice, Number

LIKELIHOOD_BY_HAND = Number(
    name="likelihood_by_hand",
    title="A likelihood by hand",
    question="""
        A model gives three penguins the chances h = 0.9, 0.5 and 0.2 of being a Chinstrap. The
        first two are Chinstraps, and the third is an Adelie. What is the likelihood?
    """,
    answer=0.36,
    tolerance=0.01,
    reply="0.9 × 0.5 × (1 − 0.2) = 0.36.",
    mistakes={
        0.09: "The third penguin is an Adelie, so the chance of its true species is 1 − 0.2.",
        2.2: "You added the chances. The chance that all three happen is their product.",
        0.733: "That is the mean of the chances. The likelihood is their product.",
        0.01: "You used the chances of the wrong species. For a Chinstrap, p is h itself.",
        -1.022: "That is the log-likelihood. The question asks for the likelihood itself.",
        0.3406: "That is the log loss. The likelihood is the product of the chances, with no log.",
    },
    hints=["For each penguin, find the chance given to its true species.", "Multiply the three."],
    explanation="""
        A perfect model would score 1. One confident mistake brings the product near to 0, however
        good the other guesses are.
    """,
)


def ascent_step(theta, X, y, alpha):
    """θ after one step up the mean log-likelihood."""
    h = 1 / (1 + np.exp(-(X @ theta)))
    return theta + alpha * X.T @ (y - h) / len(y)


ASCENT_STEP = Code(
    name="ascent_step",
    title="Climb one step",
    question="Write one step of gradient ascent on the mean log-likelihood, for any `X`.",
    answer=ascent_step,
    cases=[
        (floats([0, 1]), floats([[1, -1], [1, 2], [1, 1]]), floats([0, 1, 0]), 0.5),
        (
            floats([0.5, -1, 2]),
            floats([[1, 2, 0.5], [1, -1, 0], [1, 0.5, -2], [1, 3, 1], [1, 0, 1]]),
            floats([1, 0, 0, 1, 1]),
            0.1,
        ),
    ],
    returns=("theta",),
    step_from="theta",
    hints=[
        "The chances are `h = gd.sigmoid(X @ theta)`.",
        "The gradient of the log-likelihood is `X.T @ (y - h) / len(y)`. To climb, add α times it.",
    ],
    explanation="""
        Each penguin pulls its own score towards its true species, as hard as the model is wrong
        about it. Subtracting `X.T @ (h - y)` instead is the same step.
    """,
)


usual.add(ASCENT_STEP, usual.no_mean)


def _climb(theta, X, y, alpha, h):
    return theta + alpha * X.T @ (y - h) / len(y)


@ASCENT_STEP.mistake
def wrong_way(theta, X, y, alpha):
    """This step lowers the likelihood. Either add the gradient made from y − h, or subtract the
    one made from h − y."""
    return ascent_step(theta, X, y, -alpha)


@ASCENT_STEP.mistake
def no_sigmoid(theta, X, y, alpha):
    """You use the scores `X @ theta` as chances. Pass them through the sigmoid first."""
    return _climb(theta, X, y, alpha, X @ theta)


@ASCENT_STEP.mistake
def mirrored_sigmoid(theta, X, y, alpha):
    """Your sigmoid falls instead of rising. It needs a minus sign: 1 / (1 + exp(−z))."""
    return _climb(theta, X, y, alpha, sigmoid(-X @ theta))


@ASCENT_STEP.mistake
def guesses(theta, X, y, alpha):
    """You round each chance to a guess of 0 or 1. The gradient needs the chance itself."""
    return _climb(theta, X, y, alpha, X @ theta > 0)


def log_loss(z, y):
    """The mean log loss of the scores z, where each y is 0 or 1."""
    return np.mean(np.where(y == 1, np.logaddexp(0, -z), np.logaddexp(0, z)))


LOG_LOSS = Code(
    name="log_loss",
    title="A safe log loss",
    question="""
        Write the mean log loss for an array of scores `z` and their targets `y`. It must stay
        right for scores as large as 800.
    """,
    answer=log_loss,
    cases=[
        (floats([0, 2]), floats([1, 0])),
        (floats([-1, 0.5, 3]), floats([0, 1, 1])),
        (floats([50]), floats([0])),
        (floats([50, -1]), floats([1, 1])),
        (floats([800, 1]), floats([0, 1])),
    ],
    returns=("loss",),
    tolerance=1e-4,
    hints=[
        "Where y is 0 the loss is `np.logaddexp(0, z)`. Where y is 1, use `-z` instead.",
        "Pick between the two with `np.where(y == 1, ..., ...)`, and take the mean.",
    ],
    explanation="""
        The chance h is never formed, so it cannot be rounded to 0 or 1. A confident mistake costs
        about as much as its score.
    """,
)


usual.add(LOG_LOSS, usual.no_mean)


@LOG_LOSS.mistake
def log_of_zero(z, y):
    """Your formula is right, but for a large score h is rounded to exactly 1, and you take log(0).
    Work from the score, with `np.logaddexp`."""
    return -np.mean(y * np.log(sigmoid(z)) + (1 - y) * np.log(1 - sigmoid(z)))


@LOG_LOSS.variant
def _log_of_chosen_chance(z, y):
    return -np.mean(np.log(np.where(y == 1, sigmoid(z), 1 - sigmoid(z))))


@LOG_LOSS.variant
def _log_that_raises(z, y):
    log = np.vectorize(math.log)
    return -np.mean(y * log(sigmoid(z)) + (1 - y) * log(1 - sigmoid(z)))


@LOG_LOSS.mistake
def clipped(z, y, least=1e-15):
    """Keeping h away from 0 and 1 avoids log(0), but it caps the loss, so the worst mistakes all
    cost the same. Work from the score, with `np.logaddexp`."""
    return -np.mean(np.log(np.maximum(sigmoid(np.where(y == 1, z, -z)), least)))


for _least in [np.finfo(float).eps, 1e-12, 1e-10, 1e-9, 1e-8, 1e-7, 1e-6]:
    LOG_LOSS.variant(partial(clipped, least=_least))


@LOG_LOSS.mistake
def overflows(z, y):
    """You avoid log(0), but `np.exp(800)` is too large to hold. `np.logaddexp(0, z)` finds
    log(1 + eᶻ) without it."""
    return np.mean(np.log(1 + np.exp(np.where(y == 1, -z, z))))


@LOG_LOSS.mistake
def classes_swapped(z, y):
    """The two classes are swapped. Where y is 1, a large z should cost little: log(1 + e⁻ᶻ)."""
    return log_loss(z, 1 - y)


@LOG_LOSS.mistake
def targets_unused(z, y):
    """That is the loss where y is 0. Where y is 1, it is log(1 + e⁻ᶻ)."""
    return log_loss(z, np.zeros_like(y))


SEPARABLE = Choice(
    name="separable",
    title="Double θ",
    question="""
        A classifier gets every sample right. You double all of its parameters.
        What happens to the decision boundary, and to the log loss?
    """,
    options={
        "The boundary moves, and the loss rises.": (
            "The boundary is where the score is 0, and twice 0 is still 0."
        ),
        "Neither changes.": (
            "The guesses do not change, but the loss depends on the chances, and every score has "
            "doubled."
        ),
        "The boundary stays, and the loss falls.": (
            "Every score keeps its sign and grows, so every right guess becomes surer."
        ),
        "The boundary stays, and the loss becomes exactly 0.": (
            "The sigmoid never quite reaches 0 or 1, so there is always a little loss left."
        ),
    },
    answer="c",
    hints=["What does doubling θ do to each score? And to the sign of each score?"],
    explanation="""
        Any θ that gets every sample right is beaten by 2θ, so none is best. If even one sample were
        on the wrong side, its loss would grow without limit, and the doubling would stop paying.
    """,
)
