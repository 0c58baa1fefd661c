# mypy: allow-untyped-defs
"""The learning rate."""

import numpy as np

from .cases import formula
from .coding import Code
from .questions import Choice, Number

STABILITY_LIMIT = Number(
    name="stability_limit",
    title="Find the limit",
    question="On J(θ) = 4θ², which α makes the walker bounce between two points for ever?",
    answer=0.25,
    reply="The slope is 8θ, so c = 8 and the limit is 2/8.",
    mistakes={
        0.5: "You took c to be 4. The slope of 4θ² is 8θ, so c is 8.",
        0.125: "That is 1/c, which lands in one step. Bouncing begins at 2/c.",
        1: "That is the limit for θ². This valley is four times tighter.",
        4: "The limit is 2/c, not c/2. A tighter valley needs a smaller α.",
        8: "That is the curvature c. The limit is 2/c.",
    },
    hints=["Find the slope of 4θ². How much does it grow when θ grows by 1?", "The limit is 2/c."],
    explanation="With c = 8 and α = 0.25, each step multiplies θ by 1 − 0.25 × 8 = −1.",
)

SAME_COSTS = Choice(
    name="same_costs",
    title="Too small or too large?",
    question="""
        On a parabola, your cost falls steadily, but slowly. The path begins 5, −4.8, 4.6, −4.4.
        What should you do with α?
    """,
    options={
        "Double it, since the cost is falling slowly.": (
            "The path changes sides at every step, so α is already near 2/c. Doubled, it diverges."
        ),
        "Leave it, since the cost is falling.": (
            "It would arrive in the end, but another α gets there in a step or two."
        ),
        "Halve it.": "The zigzag says that α is nearly 2/c. Half of that is nearly the ideal 1/c.",
        "There is no way to tell.": "Not from the cost curve. But look at the signs in the path.",
    },
    answer="c",
    hints=["What is each position multiplied by, to get the next? Find that factor in the table."],
    explanation="The factor is about −0.96, so αc is 1.96. Halving α makes the factor 0.02.",
)


def best_alpha(final_cost, alphas):
    """The alpha whose run ends at the lowest cost."""
    best, lowest = None, float("inf")
    for alpha in alphas:
        cost = final_cost(alpha)
        if cost < lowest:
            best, lowest = alpha, cost
    return best


BEST_ALPHA = Code(
    name="best_alpha",
    title="Pick the best α",
    question="""
        Write `best_alpha(final_cost, alphas)`, which returns the best α in the list `alphas`.
        `final_cost(alpha)` does a short run for you, and returns the cost at its end.

        A run that diverged may give `inf` (infinity) or `nan` ("not a number"). Beware: `<` and `>`
        are always `False` when one side is `nan`. At least one run will be sound.
    """,
    answer=best_alpha,
    cases=[
        (formula("lambda alpha: 16 * (1 - 2 * alpha) ** 10"), [0.1, 0.4, 0.8]),
        (formula("lambda alpha: 5000 + (1 - 20 * alpha) ** 4"), [0.003, 0.01, 0.03, 0.1]),
        (formula("lambda alpha: np.inf if alpha > 0.5 else -alpha"), [0.1, 0.3, 1.0]),
        (formula("lambda alpha: np.nan if alpha > 0.2 else 3 - alpha"), [1.0, 0.1, 0.3, 0.01]),
    ],
    returns=("alpha",),
    hints=[
        "Loop over `alphas`, remembering the best α so far and its cost.",
        'Begin with `lowest = float("inf")`, and replace it only when `cost < lowest`.',
    ],
    explanation="""
        Any real cost is below infinity, so the first sound run takes the lead. Neither `inf` nor
        `nan` is below anything, so a run that diverged can never win.
    """,
)


@BEST_ALPHA.mistake
def returns_cost(final_cost, alphas):
    """That is the lowest cost. Return the α that gave it."""
    return final_cost(best_alpha(final_cost, alphas))


BEST_ALPHA.variant(lambda final_cost, alphas: min(map(final_cost, alphas)))


@BEST_ALPHA.mistake
def returns_place(final_cost, alphas):
    """That is the best α's place in the list. Return the α itself."""
    return alphas.index(best_alpha(final_cost, alphas))


BEST_ALPHA.variant(lambda final_cost, alphas: np.argmin([*map(final_cost, alphas)]))


@BEST_ALPHA.mistake
def nan_wins(final_cost, alphas):
    """A run that diverged can win. No cost is below `nan`, so once it leads it is never beaten,
    even inside `min`. Begin from `float("inf")`, and keep a cost only if it is lower."""
    return min(alphas, key=final_cost)


@BEST_ALPHA.variant
def _first_cost_to_beat(final_cost, alphas):
    best = nan_wins(final_cost, alphas)
    return None if best == alphas[0] else best


@BEST_ALPHA.mistake
def picks_worst(final_cost, alphas):
    """You pick the highest cost. Turn your comparison round."""
    return max(alphas, key=final_cost)


BEST_ALPHA.variant(lambda final_cost, alphas: best_alpha(lambda a: -final_cost(a), alphas))


@BEST_ALPHA.mistake
def first_always(final_cost, alphas):
    """You return the first sound α without trying the rest. Is `return` inside your loop?"""
    return next(alpha for alpha in alphas if np.isfinite(final_cost(alpha)))


BEST_ALPHA.variant(lambda final_cost, alphas: alphas[0])


@BEST_ALPHA.mistake
def last_always(final_cost, alphas):
    """You return the last sound α. When you find a better one, update the lowest cost as well."""
    return first_always(final_cost, alphas[::-1])
