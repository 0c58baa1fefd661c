# mypy: allow-untyped-defs
"""The update rule."""

from . import usual
from .cases import in_words
from .coding import Code
from .questions import Choice, Number

DOUBLE = in_words("slope", "the function that gives 2θ", lambda theta: 2 * theta)
SHIFTED = in_words("slope", "the function that gives 2(θ − 3)", lambda theta: 2 * (theta - 3))
CUBE = in_words("slope", "the function that gives θ³", lambda theta: theta**3)

STEP_BY_HAND = Number(
    name="step_by_hand",
    title="One step by hand",
    question="On J(θ) = θ², the walker stands at θ = −3, and α is 0.1. Where does its step land?",
    answer=-2.4,
    reply="−3 − 0.1 × (−6) = −2.4.",
    mistakes={
        -3.6: "That is uphill. The slope is −6, and subtracting a negative number moves you right.",
        -2.9: "α is not the length of the step. The length is α × slope.",
        -3.1: "α is not the length of the step. Subtract α × slope, and mind the slope's sign.",
        -3.9: "You used the cost, θ² = 9. The rule needs the slope, 2θ.",
        -2.7: "The slope of θ² is 2θ, not θ.",
        0.6: "That is the step. Add it to the old position to find the landing.",
        3: "You subtracted the whole slope. Multiply it by α first.",
    },
    hints=["First find the slope, 2θ, with its sign.", "Then work out θ − α × slope."],
    explanation="The slope is 2 × (−3) = −6, so θ becomes −3 − 0.1 × (−6) = −3 + 0.6 = −2.4.",
)

SHRINKING_STEPS = Choice(
    name="shrinking_steps",
    title="Why the steps shrink",
    question="In the loop above, each step is shorter than the one before. Why?",
    options={
        "The slope gets smaller as the walker nears the bottom.": (
            "The step is α × slope, and only the slope changes."
        ),
        "α gets smaller at each step.": "Look at the loop: `alpha` is set once, and never changes.",
        "The walker knows how far away the minimum is.": (
            "The rule never mentions the minimum. It uses only θ, α and the slope underfoot."
        ),
        "The cost gets smaller, and the step is α × cost.": (
            "The cost is not in the rule. Raise the whole hill by 100 and the steps are the same."
        ),
    },
    answer="a",
    hints=["A step is α × slope. Which of the two changes from one printed line to the next?"],
    explanation="A smooth valley levels out at the bottom, so a fixed α gives ever shorter steps.",
)


def step(theta, slope, alpha):
    """The position after one step downhill from theta."""
    return theta - alpha * slope(theta)


STEP = Code(
    name="step",
    title="Write one step",
    question="""
        Write `step(theta, slope, alpha)`, which returns the new position. `slope` is a function:
        `slope(theta)` is the slope at `theta`. Your step must work on any hill.
    """,
    answer=step,
    cases=[(3.0, DOUBLE, 0.1), (1.0, SHIFTED, 0.2), (-2.0, CUBE, 0.05)],
    returns=("position",),
    step_from="theta",
    hints=["The slope underfoot is `slope(theta)`.", "Multiply it by α, and subtract that from θ."],
    explanation="The minus sign turns the slope, which points uphill, into a step downhill.",
)


def one_hill_only(right, given):
    """This is right only for θ². Call `slope(theta)` instead of writing 2θ."""
    return right(slope=DOUBLE)


usual.add(STEP, usual.climbs, usual.no_alpha, usual.alpha_twice, one_hill_only)


@STEP.mistake
def only_the_move(theta, slope, alpha):
    """That is the size of the move. Return where the walker lands: θ minus α × slope."""
    return alpha * slope(theta)


STEP.variant(lambda theta, slope, alpha: -alpha * slope(theta))


@STEP.mistake
def fixed_length(theta, slope, alpha):
    """Your step always has length α. Its length should be α × slope."""
    return theta - alpha


STEP.variant(lambda theta, slope, alpha: theta - alpha * slope(theta) / abs(slope(theta)))


@STEP.mistake
def brackets(theta, slope, alpha):
    """Check your brackets: α multiplies the slope alone, and that product is taken from θ."""
    return (theta - alpha) * slope(theta)


STEP.variant(lambda theta, slope, alpha: alpha * (theta - slope(theta)))


def walk(slope, start, alpha, steps):
    """The list of positions, with the start first."""
    path = [start]
    for _ in range(steps):
        theta = path[-1]
        path.append(theta - alpha * slope(theta))
    return path


WALK = Code(
    name="walk",
    title="Write gradient descent",
    question="""
        Write `walk(slope, start, alpha, steps)`. It takes `steps` steps, and returns the list of
        every position, with `start` first. So 3 steps give a list of 4 positions.
    """,
    answer=walk,
    cases=[
        (DOUBLE, 4.0, 0.1, 1),
        (DOUBLE, 4.0, 0.2, 3),
        (SHIFTED, -1.0, 0.3, 4),
        (CUBE, 2.0, 0.1, 5),
    ],
    returns=("list of positions",),
    hints=[
        "Begin with `theta = start` and `path = [start]`.",
        "In a `for _ in range(steps):` loop, update `theta`, then `path.append(theta)`.",
        "`return path` goes after the loop, not inside it.",
    ],
    explanation="`path[-1]` is the latest position. The slope is felt afresh there at every step.",
)


usual.add(WALK, usual.climbs, usual.no_alpha, usual.alpha_twice, usual.stale_slope, one_hill_only)
usual.add(WALK, usual.one_step, usual.one_too_many, usual.no_start, usual.end_only)


@WALK.mistake
def never_moves_on(slope, start, alpha, steps):
    """Every step sets off from the start. Keep the new position, and step from there."""
    return [start] + [step(start, slope, alpha)] * steps


@WALK.mistake
def one_too_few(slope, start, alpha, steps):
    """The last position is missing. Loop over `range(steps)`, and append after each step."""
    return walk(slope, start, alpha, steps - 1)


@WALK.mistake
def start_twice(slope, start, alpha, steps):
    """The start is in your list twice. Append each position after its step, not before."""
    return [start, *walk(slope, start, alpha, steps - 1)]
