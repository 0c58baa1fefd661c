# mypy: allow-untyped-defs
"""When to stop."""

import numpy as np

from .cases import floats
from .coding import Code
from .questions import Choice, Number

DISTANCE_LEFT = Number(
    name="distance_left",
    title="How far is left?",
    question=r"""
        A walker descends $J(\theta) = \theta^2$ with α = 0.002. The small-step rule stops it, with
        ε = 0.001. About how far is it from the minimum?
    """,
    answer=0.25,
    tolerance=0.02,
    reply="That is 250 times ε. With so small an α, even a steep slope makes a small step.",
    mistakes={
        0.001: "That is ε, the size of the step. The step is only αc times the distance.",
        0.5: "That is ε/α, the slope where the walker stops. The slope of θ² is 2θ, so c = 2.",
        0.0005: "That is ε/c, where the small-gradient rule would stop. A step is α × slope.",
        4e-6: "You multiplied ε by αc. The step is αc × distance, so divide.",
        1: "You multiplied by c. It belongs under the line with α, in brackets: ε/(αc).",
    },
    hints=["The slope of θ² is 2θ, so its curvature is 2.", "Solve 0.002 × 2θ = 0.001 for θ."],
    explanation="""
        The step is 0.002 × 2θ = 0.004θ. It drops below 0.001 as soon as θ drops below
        0.001 / 0.004 = 0.25.
    """,
)


def step_is_small(step, epsilon):
    """True if every component of the step is below epsilon in size."""
    return np.all(np.abs(step) < epsilon)


STEP_IS_SMALL = Code(
    name="step_is_small",
    title="Write the small-step rule",
    question="""
        Write `step_is_small(step, epsilon)`. `step` is a numpy array, with one component for each
        parameter. Return `True` if the small-step rule says to stop, and `False` if not.
    """,
    answer=step_is_small,
    cases=[
        (floats([0.001, -0.002]), 0.01),
        (floats([0.001, -0.5]), 0.01),
        (floats([0.5, 0.001]), 0.01),
        (floats([0.5, -0.5]), 0.01),
        (floats([-0.5, -0.3]), 0.01),
        (floats([0.5, 0.3]), 0.01),
        (floats([0.008, -0.008, 0.008]), 0.01),
        (floats([0.5, -0.3, 0.2]), 0.6),
        (floats([0, 0, 0.001, 0.015]), 0.01),
    ],
    returns=("answer",),
    hints=[
        "`np.abs(step)` drops the signs, and `< epsilon` then compares each component.",
        "`np.all(...)` turns an array of `True` and `False` into one answer.",
    ],
    explanation="""
        If the largest size is below ε then they all are, so `np.abs(step).max() < epsilon` is the
        same test.
    """,
)


@STEP_IS_SMALL.mistake
def no_absolute_value(step, epsilon):
    """You compare signed numbers, so a long step in the negative direction counts as small:
    −0.5 is below 0.01. Take the absolute value of each component first."""
    return np.all(step < epsilon)


@STEP_IS_SMALL.mistake
def any_for_all(step, epsilon):
    """You stop when any one component is small, though another may still be moving fast. All of
    them must be small: use `all` rather than `any`, or `max` rather than `min`."""
    return np.any(np.abs(step) < epsilon)


@STEP_IS_SMALL.mistake
def any_and_signed(step, epsilon):
    """There are two things to change. Take the absolute value, since −0.5 is not a small step.
    Then ask whether all the components are small, not whether any is."""
    return np.any(step < epsilon)


@STEP_IS_SMALL.mistake
def absolute_value_too_late(step, epsilon):
    """You pick the largest component and then drop its sign, so −0.5 loses to 0.001. Drop the
    signs first, and then pick the largest."""
    return abs(step.max()) < epsilon


@STEP_IS_SMALL.mistake
def whole_length(step, epsilon):
    """You test the size of the whole step. That is a fair rule too, but this one compares each
    component with ε separately."""
    return np.linalg.norm(step) < epsilon


@STEP_IS_SMALL.mistake
def components_cancel(step, epsilon):
    """You add the components up with their signs, so 0.5 and −0.5 cancel. Compare the size of
    each one with ε."""
    return abs(step.sum()) < epsilon


@STEP_IS_SMALL.mistake
def average_size(step, epsilon):
    """You test the average size, so small components can hide a large one. Test every one."""
    return np.abs(step).mean() < epsilon


@STEP_IS_SMALL.mistake
def first_only(step, epsilon):
    """Only the first component is tested. Is `return True` inside your loop? It must wait until
    every component has passed."""
    return abs(step[0]) < epsilon


@STEP_IS_SMALL.mistake
def keeps_going(step, epsilon):
    """Your answer is the wrong way round. Return True when the walker should stop."""
    return not step_is_small(step, epsilon)


@STEP_IS_SMALL.mistake
def one_for_each(step, epsilon):
    """You return an answer for each component. Combine them into one with `np.all`."""
    return np.abs(step) < epsilon


def cost_has_settled(costs, epsilon):
    """True if the last step changed the cost by less than epsilon."""
    return len(costs) > 1 and abs(costs[-1] - costs[-2]) < epsilon


COST_HAS_SETTLED = Code(
    name="cost_has_settled",
    title="Write the small-change rule",
    question="""
        Write `cost_has_settled(costs, epsilon)`. `costs` lists the costs so far, oldest first.
        Return `True` if the small-change rule says to stop, and `False` if not. With only the
        starting cost in the list, no step has been taken, so do not stop.
    """,
    answer=cost_has_settled,
    cases=[
        ([5.0, 4.999], 0.01),
        ([5.0, 3.0], 0.01),
        ([3.0, 5.0], 0.01),
        ([9.0, 4.0, 4.001], 0.01),
        ([4.0, 4.001, 2.0], 0.01),
        ([8.0, 6.0, 5.0, 4.7], 0.5),
        ([5.0], 0.01),
    ],
    returns=("answer",),
    hints=[
        "`costs[-1]` is the latest cost, and `costs[-2]` is the one before.",
        "The cost may have gone up or down, so use `abs`. Check `len(costs)` first.",
    ],
    explanation="""
        Without `abs`, one direction of change is negative, and so always below ε. The rule would
        then stop a healthy walk at once, or announce that a diverging one had arrived.
    """,
)


@COST_HAS_SETTLED.mistake
def any_fall_stops(costs, epsilon):
    """Without the absolute value, new minus old is negative whenever the cost falls. That is
    below ε, so you stop after the first good step. Use `abs`."""
    return costs[-1] - costs[-2] < epsilon


@COST_HAS_SETTLED.mistake
def any_rise_stops(costs, epsilon):
    """Without the absolute value, old minus new is negative whenever the cost rises. That is
    below ε, so a diverging walk counts as settled. Use `abs`."""
    return costs[-2] - costs[-1] < epsilon


@COST_HAS_SETTLED.mistake
def cost_itself(costs, epsilon):
    """You say False even when the cost has settled. Compare the change in cost with ε, not the
    cost itself: the lowest cost is rarely 0."""
    return costs[-1] < epsilon


@COST_HAS_SETTLED.mistake
def oldest_two(costs, epsilon):
    """You compare the first two costs. The latest two are `costs[-1]` and `costs[-2]`."""
    return abs(costs[1] - costs[0]) < epsilon


@COST_HAS_SETTLED.mistake
def no_guard(costs, epsilon):
    """With only the starting cost in the list, there is no cost before it. Check `len(costs)`
    first, and return `False`."""
    return abs(costs[-1] - costs[-2]) < epsilon


@COST_HAS_SETTLED.mistake
def since_the_start(costs, epsilon):
    """You measure the change since the start. The rule looks only at the last step."""
    return len(costs) > 1 and abs(costs[-1] - costs[0]) < epsilon


SUSPICIOUS_STOP = Choice(
    name="suspicious_stop",
    title="A suspiciously quick stop",
    question="""
        The small-step rule ends your walk after 2 steps. The cost has hardly fallen, and the
        gradient there has length 40. What is the best next move?
    """,
    options={
        "Accept the answer, since the rule fired.": (
            "A minimum has a gradient of zero. With a slope of 40, there is lower ground nearby."
        ),
        "Raise the budget.": "The budget did not end the walk. The rule would fire just as soon.",
        "Raise α.": "The slope is steep and yet the step is small, so α must be tiny.",
        "Start elsewhere, since this is a plateau.": (
            "A plateau has a small gradient, and this one is 40. What else makes a step small?"
        ),
    },
    answer="c",
    hints=["A step is α × gradient. Which of the two is the small one here?"],
    explanation="""
        When a rule fires early, look at the gradient. If it is large, α is too small for your ε.
        If it is small, you are at a minimum or on level ground, and a smaller ε or another start
        will help to tell which.
    """,
)
