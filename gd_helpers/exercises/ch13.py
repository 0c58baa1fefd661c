# mypy: allow-untyped-defs
"""A tiny neural network."""

import numpy as np

from .cases import floats
from .coding import Code
from .questions import Choice, Number

COUNT_PARAMETERS = Number(
    name="count_parameters",
    title="Count the parameters",
    question="""
        A network like ours has 10 hidden units, but **two** features, so each unit works out
        tanh(b + w₁x₁ + w₂x₂). How many parameters does it have in all?
    """,
    answer=41,
    reply="Each unit has b, w₁, w₂ and v, which makes 40. Then there is d.",
    mistakes={
        40: "Those are the units' parameters. One more lifts the whole curve.",
        31: "That is three for each unit. Count again: a bias, two weights and an output weight.",
        30: "Each unit also has an output weight v, and the network has one d.",
        50: "There is only one d, shared by the whole network.",
    },
    hints=["List the numbers that belong to one unit, including its output weight."],
    explanation="The gradient has one slope for each, so this hill has 41 directions.",
)

CHAIN_BY_HAND = Number(
    name="chain_by_hand",
    title="Follow the chain",
    question="""
        One sample has x = 2 and y = 4. The network predicts h = 1. One of its units has the
        activation a = 0.5 and the output weight v = 4. What is the slope of this sample's cost
        along that unit's weight w?
    """,
    answer=-18,
    reply="e × v × (1 − a²) × x = −3 × 4 × 0.75 × 2 = −18.",
    mistakes={
        18: "The error is prediction minus truth: 1 − 4.",
        -9: "That is the blame, which is the slope along b. The chain for w has one more link: x.",
        -24: "The link through tanh is missing. Its slope is 1 − a².",
        -12: "The slope of tanh is 1 − a², which is 0.75 here, not 0.5.",
        -4.5: "The link from the activation to the prediction is missing: multiply by v.",
        -1.5: "That is e × a, the slope along v. The chain for w goes on through the unit.",
    },
    hints=["The four links are e, v, 1 − a² and x.", "The error is e = h − y = −3."],
    explanation="The slope is negative, so descent raises w, and with it the too-low prediction.",
)


def bias_slopes(a, v, e):
    """The slope of the cost along each unit's bias."""
    blame = np.outer(e, v) * (1 - a**2)
    return blame.mean(axis=0)


BIAS_SLOPES = Code(
    name="bias_slopes",
    title="Pass the blame back",
    question="""
        The table `a` holds the activations, with a row for each sample and a column for each
        unit. `v` holds the output weights, and `e` the errors. Return the slope of the cost along
        each unit's bias. Try it with loops first, if you like.
    """,
    answer=bias_slopes,
    cases=[
        (floats([[0.5, 0], [-0.5, 0.8], [0.2, -0.4]]), floats([2, -1]), floats([1, -3, 0.5])),
        (floats([[0.1, 0.9, -0.3], [0.6, -0.2, 0.7]]), floats([0.5, 3, -2]), floats([2, -1])),
        (floats([[0.3, -0.6], [0.8, 0.1]]), floats([1, -2]), floats([3, 0.5])),
    ],
    returns=("list of slopes",),
    hints=[
        "Sample i gives unit k the blame `e[i] * v[k] * (1 - a[i, k] ** 2)`.",
        "`np.outer(e, v)` has the shape of `a`. Take the mean down each column, with `axis=0`.",
    ],
    explanation="""
        A unit whose activation is near 1 or −1 gets almost no blame: it is on the flat part of its
        S-curve, where a nudge changes nothing.
    """,
)


@BIAS_SLOPES.mistake
def no_tanh_link(a, v, e):
    """The link through tanh is missing. Multiply by its slope, 1 − a²."""
    return v * e.mean()


@BIAS_SLOPES.mistake
def tanh_twice(a, v, e):
    """`a` has already been through tanh. Its slope is 1 − a², with no second tanh."""
    return bias_slopes(np.tanh(a), v, e)


@BIAS_SLOPES.mistake
def sigmoid_slope(a, v, e):
    """a(1 − a) is the slope of the sigmoid. These units use tanh, whose slope is 1 − a²."""
    return (np.outer(e, v) * a * (1 - a)).mean(axis=0)


@BIAS_SLOPES.mistake
def no_output_weight(a, v, e):
    """A unit affects the prediction through its output weight, so multiply its blame by v."""
    return bias_slopes(a, np.ones_like(v), e)


@BIAS_SLOPES.mistake
def blame_summed(a, v, e):
    """You add up the samples' blames. The cost is a mean, so take their mean."""
    return bias_slopes(a, v, e) * len(e)


@BIAS_SLOPES.mistake
def across_units(a, v, e):
    """You have one number for each sample. Take the mean over the samples instead, with `axis=0`,
    to leave one for each unit."""
    return (np.outer(e, v) * (1 - a**2)).mean(axis=1)


@BIAS_SLOPES.mistake
def no_outer(a, v, e):
    """`e * v` pairs samples with units one to one, but every sample blames every unit.
    `np.outer(e, v)` makes that table."""
    return (e * v * (1 - a**2)).mean(axis=0)


TWIN_UNITS = Choice(
    name="twin_units",
    title="Twin units",
    question="""
        Two units start with the same b, w and v. The other units start at random.
        What can make the twins differ?
    """,
    options={
        "Taking many more steps.": "They get the same slopes at every step, for ever.",
        "Using mini-batches.": "Each batch is random, but both twins see the same batch.",
        "Using Adam.": "Adam's rate for a parameter comes from its slopes, and theirs are equal.",
        "Nudging one twin's start.": "Once they differ, so do their slopes, and they can part.",
    },
    answer="d",
    hints=["Look at the formula for the blame. Is anything in it different for the two twins?"],
    explanation="""
        Every method in this course treats equal parameters with equal slopes alike.
        The difference has to be there from the start.
    """,
)
