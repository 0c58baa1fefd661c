# mypy: allow-untyped-defs
"""Where you start."""

from . import usual
from .cases import formula
from .ch02 import walk
from .coding import Code
from .questions import Choice

ZERO_SLOPE = Choice(
    name="zero_slope",
    title="What zero slope proves",
    question="On an unknown hill, the slope under the walker is exactly zero. What do you know?",
    options={
        "It is at the global minimum.": "Every valley has a level bottom, not only the deepest.",
        "It is at a minimum, though perhaps only a local one.": (
            "A hilltop is level too, and so is the shelf of θ³."
        ),
        "The cost is zero.": "The slope is how the ground tilts, not how high it is.",
        "Only that the update rule will not move it.": (
            "It could be a minimum, a hilltop or a flat spot. Nudge the walker to find out."
        ),
    },
    answer="d",
    hints=["All three walkers in the cell above had zero slope. Where was each of them?"],
    explanation="The slope is zero at every smooth minimum, but not only there.",
)


def best_of_starts(J, walk_down, starts):
    """Walk down from every start, and return the end point of lowest cost."""
    ends = [walk_down(start) for start in starts]
    return min(ends, key=J)


BEST_OF_STARTS = Code(
    name="best_of_starts",
    title="Keep the lowest",
    question="""
        Write `best_of_starts(J, walk_down, starts)`. `walk_down(start)` does a whole descent for
        you, and returns the position where it ends. Walk down from each of the `starts`, and return
        the **end position** that has the lowest cost `J`.
    """,
    answer=best_of_starts,
    cases=[
        (
            formula("lambda theta: (theta**2 - 4) ** 2 - theta"),
            formula("lambda start: 2.03 if start > 0 else -1.97"),
            [-2.2, 0.5, -3.0],
        ),
        (
            formula("lambda theta: 20 + (theta + 4) ** 2 / 9 - np.cos(np.pi * theta)"),
            formula("lambda start: 2 * round(start / 2)"),
            [0.4, -6.2, 3.9, -1.9, -3.1, 2.1],
        ),
    ],
    returns=("position",),
    hints=[
        "Call `walk_down` on each start, and keep the ends in a list.",
        "Compare the ends by `J(end)`, as you compared rates in chapter 03.",
    ],
    explanation="`min(ends, key=J)` compares the ends by their costs, and returns the end itself.",
)


@BEST_OF_STARTS.mistake
def returns_cost(J, walk_down, starts):
    """That is the lowest cost. Return the position where it is found."""
    return J(best_of_starts(J, walk_down, starts))


@BEST_OF_STARTS.mistake
def returns_start(J, walk_down, starts):
    """That is the best start. Return the position where its walk ends."""
    return min(starts, key=lambda start: J(walk_down(start)))


@BEST_OF_STARTS.mistake
def compares_starts(J, walk_down, starts):
    """You compare the costs at the starts. A low start can lie in a shallow valley, so walk down
    from each one first, and compare the ends."""
    return walk_down(min(starts, key=J))


BEST_OF_STARTS.variant(lambda J, walk_down, starts: min(starts, key=J))


@BEST_OF_STARTS.mistake
def leftmost(J, walk_down, starts):
    """You return the end that is furthest left. Compare the costs of the ends, not the ends."""
    return min(map(walk_down, starts))


@BEST_OF_STARTS.mistake
def highest(J, walk_down, starts):
    """You keep the end with the highest cost. Turn your comparison round."""
    return max(map(walk_down, starts), key=J)


@BEST_OF_STARTS.mistake
def lowest_begins_at_zero(J, walk_down, starts):
    """Does your lowest cost so far begin at 0? No end here is below that. Use `float("inf")`."""
    best = best_of_starts(J, walk_down, starts)
    return best if J(best) < 0 else None


@BEST_OF_STARTS.mistake
def first_only(J, walk_down, starts):
    """You return the first walk's end. Is `return` inside your loop?"""
    return walk_down(starts[0])


@BEST_OF_STARTS.mistake
def last_only(J, walk_down, starts):
    """You return the last walk's end. Remember the lowest cost so far, and the end that gave it."""
    return walk_down(starts[-1])


def climb(slope, start, alpha, steps):
    """The position after this many steps of gradient ascent."""
    theta = start
    for _ in range(steps):
        theta = theta + alpha * slope(theta)
    return theta


CLIMB = Code(
    name="climb",
    title="Write gradient ascent",
    question="""
        Write `climb(slope, start, alpha, steps)`, which takes `steps` steps **up** the hill and
        returns the final position. `slope(theta)` is the slope of the hill that you are climbing.
    """,
    answer=climb,
    cases=[
        (formula("lambda theta: -2 * theta"), 4.0, 0.1, 1),
        (formula("lambda theta: 6 - 2 * theta"), 1.0, 0.2, 3),
        (formula("lambda theta: np.cos(theta)"), -0.5, 0.3, 5),
    ],
    returns=("position",),
    step_from="start",
    hints=["It is chapter 02's loop, with one sign changed."],
    explanation="A positive slope means that uphill is to the right, so add α × slope.",
)


usual.add(CLIMB, usual.no_alpha, usual.stale_slope, usual.one_too_few, usual.one_too_many)


@CLIMB.mistake
def one_step(slope, start, alpha, steps):
    """You take only one step. Is `return` inside your loop, or does each begin from `start`?"""
    return climb(slope, start, alpha, 1)


@CLIMB.mistake
def descends(slope, start, alpha, steps):
    """You are going down. To climb, add α × slope. Change just one sign."""
    return climb(slope, start, -alpha, steps)


@CLIMB.mistake
def whole_path(slope, start, alpha, steps):
    """That is the whole path, and it is right. Return only its last position."""
    return walk(slope, start, -alpha, steps)
