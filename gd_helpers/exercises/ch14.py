# mypy: allow-untyped-defs
"""Your hill, your data."""

from .coding import Code
from .questions import Choice, Number


def paddock(width, fence):
    """A cost that is lowest for the paddock of greatest area."""
    length = fence - 2 * width
    return -width * length


PADDOCK = Code(
    name="paddock",
    title="Turn a problem into a hill",
    question="""
        You have `fence` metres of fencing for a rectangular paddock beside a straight river. The
        river needs no fence, so you build two sides of `width` metres, and one opposite the river
        with all that is left. You want as much grass as possible.

        Write `paddock(width, fence)`: a cost that descent can bring down. Give it in square metres,
        with 0 for a paddock that has no grass. When it passes,
        try `gd.explore(gd.Hill(lambda width: paddock(width, 100)), start=5)`.
    """,
    answer=paddock,
    cases=[(10.0, 100.0), (25.0, 100.0), (3.0, 20.0), (7.5, 42.0)],
    returns=("cost",),
    hints=[
        "Two widths use `2 * width` metres. How much is left for the third side?",
        "The area is width × length. You want it high, but descent goes low: see chapter 04.",
    ],
    explanation="""
        To make something as large as possible, descend its negative. With 100 m of fence the
        walker settles at a width of 25 m, which leaves 50 m for the length and encloses 1,250 m².
    """,
)


@PADDOCK.mistake
def area_itself(width, fence):
    """That is the area, so descent would make the paddock smaller. Return minus the area."""
    return -paddock(width, fence)


@PADDOCK.mistake
def four_sides(width, fence):
    """You have fenced all four sides. The river needs none, so only one length is built."""
    return paddock(width, fence) / 2


PADDOCK.variant(lambda width, fence: -four_sides(width, fence))


@PADDOCK.mistake
def one_width(width, fence):
    """There are two sides of this width, so they use 2 × width of the fence."""
    return -width * (fence - width)


PADDOCK.variant(lambda width, fence: -one_width(width, fence))


@PADDOCK.mistake
def one_over_area(width, fence):
    """That is lowest at the right width, but it is not in square metres, and its valley is so
    gentle that the walker would crawl. There is a simpler way to turn a hill upside down."""
    return -1 / paddock(width, fence)


@PADDOCK.mistake
def fixed_fence(width, fence):
    """That is right for 100 m of fence only. Use `fence` in place of 100."""
    return paddock(width, 100)


FIT_A_TABLE = Number(
    name="fit_a_table",
    title="Ask the table a new question",
    question="""
        Use `gd.fit` on `table` to predict `flipper_length_mm` from
        `bill_length_mm` and `bill_depth_mm`. What flipper length, in millimetres, do you expect
        for a bill that is 45 mm long and 15 mm deep?
    """,
    answer=209.406,
    tolerance=0.003,
    reply="About 209 mm. The model takes and gives your own units: it does the scaling itself.",
    mistakes={
        69.823: "The two measurements are swapped. Give them in the order of your features.",
        15.094: "You have left out the intercept. `model.predict` adds it for you.",
        202.737: "That is the fit to bill length alone. List both features.",
        452.212: "`model.run.theta` is for standardised features. Use `model.predict`.",
    },
    hints=[
        "Copy the cell above, and change `target` and `features`.",
        "`model.predict([45, 15])` takes one number for each feature, in the order you gave them.",
    ],
    explanation="""
        ```python
        model = gd.fit(table, "flipper_length_mm", ["bill_length_mm", "bill_depth_mm"])
        model.predict([45, 15])
        ```

        By hand, it is 194.31 + 1.415 × 45 − 3.238 × 15.
    """,
)


DIAGNOSE = Choice(
    name="diagnose",
    title="Diagnose run D",
    question="""
        Here is run D, whose minimum is at (0, 0). Read its path and its costs, and try any
        experiment that you like in the explorer. What is wrong, and what is the cure?

        | Step | 0 | 1 | 2 | 3 | 4 | 20 | 40 |
        |---|---|---|---|---|---|---|---|
        | θ₀ | −4.00 | −3.97 | −3.94 | −3.90 | −3.87 | −3.41 | −2.90 |
        | θ₁ | 1.00 | −0.60 | 0.36 | −0.22 | 0.13 | 0.00 | 0.00 |
        | J | 10.80 | 4.39 | 2.07 | 1.23 | 0.92 | 0.58 | 0.42 |
    """,
    options={
        "α is too small. Multiply it by 10.": (
            "θ₀ does creep, but θ₁ already overshoots at every step. Try multiplying α by just 1.5."
        ),
        "α is too large. Divide it by 10.": (
            "That ends the zigzag in θ₁, which was dying away anyway. What does it do to θ₀?"
        ),
        "The hill is a ravine. Put the parameters on one scale.": (
            "θ₁ overshoots while θ₀ creeps, so the same α is both nearly too large and too small."
        ),
        "The gradient is wrong. Check it against finite differences.": (
            "Always worth a check. Switch the slopes to measured: does anything change?"
        ),
        "Nothing. The cost curve is flat, so it has arrived.": (
            "Look at the path: θ₀ is still 2.9 from the minimum, and still moving."
        ),
    },
    answer="c",
    hints=[
        "Read each parameter's row alone. Which of chapter 03's kinds of walk is it?",
        "Multiply α by 3, then by 0.3. Does either bring the walker nearer the star?",
    ],
    explanation="""
        Each step multiplies θ₁ by −0.6 and θ₀ by 0.992. With α = 0.08, the factor 1 − αc gives
        curvatures of 20 and 0.1, so the condition number is 200. No α suits both directions. When
        the hill comes from data, standardising the features is the first cure to try.
    """,
)
