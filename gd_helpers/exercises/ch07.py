# mypy: allow-untyped-defs
"""Many features."""

import numpy as np

from . import ch06, usual
from .cases import FITS
from .coding import Code
from .questions import Choice, Number

MATRIX_SHAPES = Number(
    name="matrix_shapes",
    title="Follow the shapes",
    question=r"""
        You have 200 houses, each with 4 features, and $X$ includes the column of ones.

        How many numbers are there in $X\theta - y$, and how many in $X^\top(X\theta - y)$?
    """,
    answer=(200, 5),
    reply="One error for each of the 200 houses, and one slope for each of the 5 parameters.",
    mistakes={
        (200, 4): "The column of ones has a parameter too, so there is one more slope.",
        (5, 200): "The other way round: errors belong to samples, and slopes to parameters.",
        (4, 200): "Errors belong to samples and slopes to parameters, the intercept included.",
        (200, 200): "Xᵀ has one row for each column of X, and each row gives one number.",
        (200, 1): "The cost is one number, but the gradient has a slope for every parameter.",
        (5, 5): "Xθ makes one number from each row of X, and there is a row for each house.",
        (1000, 5): "X holds 1,000 numbers, but Xθ adds up each row to make one prediction.",
    },
    hints=[
        "A matrix times a vector gives one number for each row of the matrix.",
        r"$X$ is 200 × 5. What is the shape of $X^\top$?",
    ],
    explanation=r"""
        $X$ is 200 × 5, so $X\theta$ and the errors have 200 numbers. $X^\top$ is 5 × 200, so it
        turns 200 errors into 5 numbers. A gradient always has the shape of $\theta$.
    """,
)


def matrix_step(theta, X, y, alpha):
    """One step of batch descent from theta."""
    errors = X @ theta - y
    return theta - alpha * X.T @ errors / len(y)


MATRIX_STEP = Code(
    name="matrix_step",
    title="Step in matrix form",
    question=r"""
        Write `matrix_step(theta, X, y, alpha)`, which returns the position after one step of
        batch descent. `X` already holds the column of ones. You need no loop, and no `X[:, j]`.
        Leave the caller's `theta` as it was.
    """,
    answer=matrix_step,
    cases=[(*fit, alpha) for fit, alpha in zip(FITS, [0.1, 0.2, 0.05, 0.02], strict=True)],
    returns=("theta",),
    step_from="theta",
    hints=[
        "Begin with `errors = X @ theta - y`.",
        r"The gradient is $X^\top e / m$. In numpy, $X^\top$ is `X.T` and $m$ is `len(y)`.",
        "Return `theta` minus `alpha` times that gradient.",
    ],
    explanation="""
        `X` takes you from parameters to samples, and `X.T` takes you back. The whole gradient is
        made before anything moves, so all the parameters move at once.
    """,
)


usual.add(MATRIX_STEP, usual.fit_climbs, usual.no_alpha, *usual.WRONG_DIVISOR)


@MATRIX_STEP.mistake
def five_rows(theta, X, y, alpha):
    """You always divide by 5. The notebook's `m` belongs to the five points, so count this
    table's rows inside your function: `len(y)`."""
    return matrix_step(theta, X, y, alpha * len(y) / 5)


@MATRIX_STEP.mistake
def no_transpose(theta, X, y, alpha):
    """The transpose is missing. Each slope pairs the errors with a column of X, so use `X.T`.
    With plain `X`, the shapes fit only when the table happens to be square."""
    return theta - alpha * X @ (X @ theta - y) / len(y)


@MATRIX_STEP.mistake
def elementwise(theta, X, y, alpha):
    """`*` multiplies entry by entry and adds nothing up. The matrix product is `@`."""
    return theta - alpha * X.T * (X @ theta - y) / len(y)


MATRIX_STEP.variant(lambda theta, X, y, alpha: theta - alpha * X.T @ (X * theta - y) / len(y))


@MATRIX_STEP.mistake
def no_brackets(theta, X, y, alpha):
    """Xᵀ must multiply all of Xθ − y, so put the errors in brackets: `X.T @ (X @ theta - y)`."""
    return theta - alpha * (X.T @ X @ theta - y) / len(y)


@MATRIX_STEP.mistake
def move_only(theta, X, y, alpha):
    """That is the move, or the gradient behind it. Return the new position: θ − α × gradient."""
    return matrix_step(theta, X, y, alpha) - theta


MATRIX_STEP.variant(lambda theta, X, y, alpha: alpha * ch06.gradient(theta, X, y))
MATRIX_STEP.variant(lambda theta, X, y, alpha: ch06.gradient(theta, X, y))


@MATRIX_STEP.mistake
def in_turn(theta, X, y, alpha):
    """You move the parameters in turn, so later slopes are measured after θ₀ has moved. Make the
    whole gradient first, with `X.T @ errors`."""
    return ch06.in_turn(theta, X, y, 1, alpha)[0]


BORROWED_ALPHA = Number(
    name="borrowed_alpha",
    title="Borrow a learning rate",
    question=r"""
        On 50 samples, our cost works well with $\alpha = 0.1$. A friend's program uses the plain
        **sum** of squared errors, with no $\tfrac12$ and no $\tfrac1m$.

        Which $\alpha$ makes their walker take exactly the same steps as ours?
    """,
    answer=0.001,
    reply="Their slopes are 2m = 100 times ours, so their α must be a hundredth of ours.",
    mistakes={
        0.1: "Their minimum is the same, but their slopes are steeper, so their steps are longer.",
        0.002: "That allows for the 1/m. Their cost has no ½ either.",
        0.05: "That allows for the ½. Their cost has no 1/m either.",
        0.004: "The missing ½ makes their hill steeper still: divide by 2m, not by m/2.",
        10: "The factor is 100, but a steeper hill needs a smaller α, not a larger one.",
    },
    hints=[
        "How many times larger than ours is their cost? Their gradient is larger by as much.",
        r"A step is $\alpha$ × gradient. Keep that product the same.",
    ],
    explanation=r"""
        Their cost is $2m = 100$ times ours, and so is their gradient. With $\alpha = 0.1/100$,
        every step is the same. Before you borrow a learning rate, ask which cost it was for.
    """,
)


def normal_equation(X, y):
    """The theta at which the gradient is zero."""
    return np.linalg.solve(X.T @ X, X.T @ y)


NORMAL_EQUATION = Code(
    name="normal_equation",
    title="Solve the normal equation",
    question=r"""
        Write `normal_equation(X, y)`, which returns the $\theta$ that satisfies
        $X^\top X\,\theta = X^\top y$.

        `np.linalg.solve(A, b)` returns the vector that a square matrix `A` turns into `b`.
    """,
    answer=normal_equation,
    cases=[(X, y) for _, X, y in FITS],
    returns=("theta",),
    hints=[
        r"Match the equation to $A\theta = b$. What is $A$, and what is $b$?",
        "`A` is `X.T @ X`, and `b` is `X.T @ y`.",
    ],
    explanation=r"""
        $X^\top X$ is square however many samples there are: one equation for each parameter, each
        saying that one slope is zero. Books write the answer with an inverse,
        $(X^\top X)^{-1}X^\top y$, but solving is less work, and usually more accurate.
    """,
)


@NORMAL_EQUATION.mistake
def through_every_point(X, y):
    """You solve Xθ = y, which asks for no error at all, and works only on a square X. Ask for zero
    gradient instead: multiply both sides by Xᵀ."""
    return np.linalg.solve(X, y)


@NORMAL_EQUATION.mistake
def wrong_order(X, y):
    """`X @ X.T` has a row for each sample. You need `X.T @ X`, with a row for each parameter."""
    return np.linalg.solve(X @ X.T, X.T @ y)


@NORMAL_EQUATION.mistake
def bare_y(X, y):
    """Both sides are multiplied by Xᵀ, so the right-hand side is `X.T @ y`."""
    return np.linalg.solve(X.T @ X, y)


NORMAL_EQUATION.variant(lambda X, y: np.linalg.solve(X.T @ X, X @ y))


@NORMAL_EQUATION.mistake
def star_for_at(X, y):
    """`*` multiplies entry by entry and adds nothing up. XᵀX is `X.T @ X`."""
    return np.linalg.solve(X.T * X, X.T @ y)


@NORMAL_EQUATION.mistake
def divides(X, y):
    """`/` divides entry by entry, which does not undo a matrix product. Use `np.linalg.solve`."""
    return X.T @ y / (X.T @ X)


NORMAL_EQUATION.variant(lambda X, y: (X.T @ X) ** -1 @ X.T @ y)


@NORMAL_EQUATION.mistake
def no_intercept(X, y):
    """The intercept θ₀ is left out. Use every column of X, the ones included."""
    return normal_equation(X[:, 1:], y)


WALK_OR_SOLVE = Choice(
    name="walk_or_solve",
    title="Walk or solve?",
    question="For which of these jobs is the normal equation no use at all?",
    options={
        "Fitting a plane to 100,000 samples with 2 features.": (
            "It suits this well: XᵀX is only 3 × 3, however many samples there are."
        ),
        "Fitting a plane to points that do not all lie on one plane.": (
            "That is the usual case. The equation asks for zero gradient, not for zero error."
        ),
        "Fitting a line by the mean of error⁴, in place of error².": (
            "This gradient holds the errors cubed, so setting it to zero gives another equation. "
            "Descent needs only the gradient, and still works."
        ),
        "Fitting a line for which descent diverges at α = 0.01.": (
            "The normal equation has no α, so it cannot diverge."
        ),
    },
    answer="c",
    hints=["The equation came from setting one particular gradient to zero. Which cost was that?"],
    explanation=r"""
        The normal equation belongs to squared errors, with predictions $X\theta$. Change the cost
        and it answers the wrong question. Gradient descent asks only for a slope.
    """,
)
