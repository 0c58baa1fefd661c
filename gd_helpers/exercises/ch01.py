# mypy: allow-untyped-defs
"""Down the hill in fog."""

from .cases import in_words
from .coding import Code
from .questions import Choice

OUR_HILL = in_words("J", "the hill whose cost is (θ − 3)² + 1", lambda theta: (theta - 3) ** 2 + 1)
FAR_LEFT = in_words("J", "the hill whose cost is (θ + 5)²", lambda theta: (theta + 5) ** 2)
RAMP = in_words("J", "the hill whose cost is 10 − 2θ", lambda theta: 10 - 2 * theta)

STEEPEST_PATH = Choice(
    name="steepest_path",
    title="Steepest and shortest",
    question="A walker always takes the steepest way down. What can you say about its route?",
    options={
        "It is the shortest route to the bottom.": (
            "The shortest route is a straight line, and the orange trail in the fog game bends."
        ),
        "It sets off straight at the bottom, and may bend later.": (
            "Reveal the fog game, and follow the first arrow with your eye: it misses the star."
        ),
        "Each step is the best one on the spot, but the route may be a detour.": (
            "That is what greedy means. The walker knows only the ground underfoot."
        ),
    },
    answer="c",
    hints=["Press **Reveal** in the fog game. Compare the trail with a straight line to the star."],
    explanation="""
        On the side of a long valley, the steepest way leads to the valley floor, not to its lowest
        end. The walker goes down the side first, and only then along.
    """,
)

WHICH_WAY = Choice(
    name="which_way",
    title="Which way?",
    question="""
        You are on an unknown hill, at θ = 5, where the cost is 8. A little to the right, at
        θ = 5.1, the cost is 8.3. What should you do?
    """,
    options={
        "Step right, to a larger θ.": "The cost rises to the right, and we want it lower.",
        "Step left, to a smaller θ.": "The ground rises to the right, so downhill is left.",
        "Jump to θ = 0, where the minimum must be.": (
            "A minimum can be anywhere: our hill's is at 3. You know only the ground nearby."
        ),
        "Nothing, until you have seen the whole hill.": (
            "You cannot tell where the bottom is, but two nearby heights do show which way is down."
        ),
    },
    answer="b",
    hints=["Does the cost go up or down as θ grows?"],
    explanation="The cost rises from 8 to 8.3 as θ grows, so a slightly smaller θ should lower it.",
)


def lower_side(J, theta, stride):
    """Whichever of theta - stride and theta + stride has the lower cost."""
    left, right = theta - stride, theta + stride
    if J(left) < J(right):
        return left
    return right


LOWER_SIDE = Code(
    name="lower_side",
    title="Feel both ways",
    question="""
        Write `lower_side(J, theta, stride)`. It feels the ground one `stride` to the left and one
        to the right of `theta`, and returns the **position** that has the lower cost. `J` is a
        function, so `J(2)` is the cost at 2. You need not worry about a tie.
    """,
    answer=lower_side,
    cases=[
        (OUR_HILL, 0.0, 1.0),
        (OUR_HILL, 7.0, 0.5),
        (FAR_LEFT, 2.0, 0.25),
        (RAMP, 6.0, 2.0),
        (OUR_HILL, 3.25, 1.0),  # both sides are higher
        (OUR_HILL, 2.75, 1.0),
    ],
    returns=("position",),
    hints=[
        "The two positions are `theta - stride` and `theta + stride`.",
        "Their costs are `J(theta - stride)` and `J(theta + stride)`. Compare them with `if`.",
    ],
    explanation="""
        Compare the costs, but return the position. Calling this again and again walks downhill,
        though with a fixed stride it ends by hopping to and fro over the bottom.
    """,
)


@LOWER_SIDE.mistake
def higher_side(J, theta, stride):
    """You pick the higher side, so the walker climbs. Turn your comparison round."""
    return max(theta - stride, theta + stride, key=J)


@LOWER_SIDE.mistake
def returns_cost(J, theta, stride):
    """That is the lower cost. Return the position where it is found."""
    return min(J(theta - stride), J(theta + stride))


@LOWER_SIDE.mistake
def always_left(J, theta, stride):
    """You always go left. Compare the costs of the two positions, not the positions themselves."""
    return theta - stride


@LOWER_SIDE.mistake
def always_right(J, theta, stride):
    """You always go right. Compare the costs of the two positions, and pick the lower."""
    return theta + stride


@LOWER_SIDE.mistake
def ignores_stride(J, theta, stride):
    """You always move by 1. Move by `stride`."""
    return lower_side(J, theta, 1)


@LOWER_SIDE.mistake
def compares_with_here(J, theta, stride):
    """Near the bottom, both sides are higher than `theta`. Compare them only with each other."""
    return theta - stride if J(theta - stride) < J(theta) else theta + stride


LOWER_SIDE.variant(lambda J, theta, stride: compares_with_here(J, theta, -stride))
LOWER_SIDE.variant(lambda J, theta, stride: min(theta - stride, theta, theta + stride, key=J))


@LOWER_SIDE.mistake
def one_hill_only(J, theta, stride):
    """This works only for a hill whose bottom is at 3. Ask `J` for the two costs."""
    return theta + stride if theta < 3 else theta - stride
