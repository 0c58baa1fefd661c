# mypy: allow-untyped-defs
"""Two directions."""

import numpy as np

from . import usual
from .cases import floats, formula
from .coding import Code
from .questions import Choice, Number

GRADIENT_BY_HAND = Number(
    name="gradient_by_hand",
    title="A gradient by hand",
    question="For J(θ) = 3θ₀² + θ₁², what is the gradient at θ = (2, −5)?",
    answer=(12, -10),
    reply="The partial derivatives are 6θ₀ and 2θ₁.",
    mistakes={
        (-12, 10): "That is the way down. The gradient itself points uphill.",
        (6, -5): "The slope of θ² is 2θ, so each term gains a factor of 2.",
        (6, 2): "The slopes are 6θ₀ and 2θ₁. Now put in θ₀ = 2 and θ₁ = −5.",
        (12, 25): "Those are the two terms of the cost. We want their slopes.",
        (4, -10): "Multiplying a hill by 3 multiplies its slope by 3.",
        (12, 10): "θ₁ is negative, and so is its slope, 2θ₁.",
        (-10, 12): "The slopes are in the wrong order. The one for θ₀ comes first.",
        (37, 2): (
            "The term that does not change only raises the hill. It adds nothing to the slope."
        ),
        (2, -20): "That is the gradient of the chapter's bowl. This hill has other numbers.",
    },
    hints=[
        "For the first slope, treat θ₁² as a fixed number. What is the slope of 3θ₀²?",
        "The gradient is (6θ₀, 2θ₁). Now put in the numbers.",
    ],
    explanation="∂J/∂θ₀ = 6θ₀ = 12, and ∂J/∂θ₁ = 2θ₁ = −10.",
)

GRADIENT_POINTS = Choice(
    name="gradient_points",
    title="Where the gradient points",
    question="You stand somewhere on the side of an oval bowl. Which way does ∇J always point?",
    options={
        "At the minimum.": "The gradient points uphill. Even its opposite usually misses.",
        "Uphill, at right angles to the contour.": "That is the steepest way up from here.",
        "Straight away from the minimum.": (
            "Only on the bowl's two axes. Elsewhere, the blue arrow is not in line with the dashes."
        ),
        "Downhill, at right angles to the contour.": (
            "That is −∇J, which is why the update rule has a minus sign."
        ),
    },
    answer="b",
    hints=["The gradient is the blue arrow in the compass. Drag the walker, and watch it."],
    explanation="""
        The gradient is made of the slopes underfoot, so it can know only the local steepest way up.
        It knows nothing of where the minimum is.
    """,
)


def step_both(theta, gradient, alpha):
    """A new array: the position after one step. theta is left as it was."""
    return theta - alpha * gradient(theta)


TILTED = formula("lambda t: np.array([2 * t[0] + t[1], t[0] + 4 * t[1]])")

STEP_BOTH = Code(
    name="step_both",
    title="Step in every direction at once",
    question="""
        Write `step_both(theta, gradient, alpha)`, which returns the position after a step. `theta`
        is an array of two numbers, and `gradient(theta)` returns an array of two slopes. Return a
        new array or list, and leave the caller's `theta` as it was.
    """,
    answer=step_both,
    cases=[
        (floats([1, 2]), TILTED, 0.1),
        (floats([-3, 0.5]), formula("lambda t: t[0] * t[1] * np.array([t[1], t[0]])"), 0.2),
    ],
    returns=("position",),
    step_from="theta",
    integers=True,
    hints=["Call `gradient(theta)` once. Arithmetic on arrays then moves both parameters."],
    explanation="""
        It is the same line as in chapter 02. Both slopes are measured before anything moves, and
        the subtraction makes a new array, where `theta -= ...` would overwrite the caller's.
    """,
)


usual.add(STEP_BOTH, usual.climbs, usual.no_alpha)


@STEP_BOTH.mistake
def in_turn(theta, gradient, alpha):
    """You update the parameters in turn: the second slope is measured after the first parameter
    has moved. Measure both slopes first, then move."""
    return usual.step_in_turn(theta, gradient, alpha)


STEP_BOTH.variant(
    lambda theta, g, alpha: in_turn(theta[::-1], lambda t: g(t[::-1])[::-1], alpha)[::-1]
)


@STEP_BOTH.mistake
def first_only(theta, gradient, alpha):
    """Only θ₀ moves. If you use a loop, is `return` inside it?"""
    return theta - alpha * gradient(theta) * [1, 0]


@STEP_BOTH.mistake
def one_slope_for_both(theta, gradient, alpha):
    """Both parameters move by the same amount. Each has its own slope."""
    return theta - alpha * gradient(theta)[0]


STEP_BOTH.variant(lambda theta, gradient, alpha: theta - alpha * gradient(theta).sum())


def measured_gradient(J, theta):
    """The slope along each parameter, measured by nudging it."""
    h, slopes = 1e-5, []
    for j in range(len(theta)):
        nudge = np.zeros(len(theta))
        nudge[j] = h
        slopes.append((J(theta + nudge) - J(theta - nudge)) / (2 * h))
    return np.array(slopes)


MEASURED_GRADIENT = Code(
    name="measured_gradient",
    title="Measure a gradient",
    question="""
        Write `measured_gradient(J, theta)`, which returns the gradient by finite differences, as an
        array or a list. Use a nudge of 0.001 or less. `theta` is an array of any length, and may
        hold integers; leave it as it was. `np.zeros(n)` makes an array of n zeros.
    """,
    answer=measured_gradient,
    cases=[
        (formula("lambda t: t[0] ** 2 + 3 * t[1]"), floats([2, 1])),
        (formula("lambda t: t[0] * t[1] ** 2"), floats([3, -2])),
        (formula("lambda t: t[0] * t[1] - t[2] ** 2"), floats([1.5, -4, 2.5])),
    ],
    returns=("gradient",),
    tolerance=2e-3,
    integers=True,
    hints=[
        "Loop over `j in range(len(theta))`, and collect one slope for each.",
        "Inside the loop, make `nudge = np.zeros(len(theta))` and set `nudge[j] = h`.",
        "Slope j is `(J(theta + nudge) - J(theta - nudge)) / (2 * h)`.",
    ],
    explanation="""
        The nudge is made afresh for each parameter, so that only one moves at a time. Adding it to
        `theta` makes a new array of decimals, even if `theta` holds integers.
    """,
)


@MEASURED_GRADIENT.mistake
def reversed_rise(J, theta):
    """Every slope has the wrong sign. The rise is the cost ahead minus the cost behind."""
    return -measured_gradient(J, theta)


@MEASURED_GRADIENT.mistake
def over_h(J, theta):
    """Your slopes are twice too large. From θ − h to θ + h is 2h, so divide by that."""
    return 2 * measured_gradient(J, theta)


@MEASURED_GRADIENT.mistake
def over_two_h(J, theta):
    """Your slopes are half what they should be. If you nudge only one way, divide by h, not 2h."""
    return measured_gradient(J, theta) / 2


@MEASURED_GRADIENT.mistake
def all_at_once(J, theta):
    """You nudge every parameter at once, which adds their slopes up. Nudge one at a time."""
    return measured_gradient(J, theta).sum()


MEASURED_GRADIENT.variant(lambda J, theta: np.full(len(theta), all_at_once(J, theta)))


@MEASURED_GRADIENT.mistake
def nudge_never_reset(J, theta):
    """Each nudge still holds the ones before it. Begin from zeros for every parameter."""
    return np.cumsum(measured_gradient(J, theta))


@MEASURED_GRADIENT.mistake
def first_slope_only(J, theta):
    """You measure only the first slope. Is `return` inside your loop?"""
    return measured_gradient(J, theta)[:1]


MEASURED_GRADIENT.variant(lambda J, t: measured_gradient(J, t) * (np.arange(len(t)) == 0))


@MEASURED_GRADIENT.mistake
def two_slopes_only(J, theta):
    """This is right for two parameters, but ignores any others. Loop over `range(len(theta))`."""
    return measured_gradient(J, theta)[:2]


@MEASURED_GRADIENT.mistake
def no_rise(J, theta):
    """Every slope is 0 or nearly so. Divide the rise by `(2 * h)`, in brackets, and check that your
    two points are different arrays: `ahead = theta` gives the same array a second name."""
    return np.zeros(len(theta))
