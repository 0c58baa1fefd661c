# mypy: allow-untyped-defs
"""Faster ways down."""

import numpy as np

from . import usual
from .cases import floats, formula
from .coding import Code
from .questions import Number

SQUARE = formula("lambda theta: 2 * theta")
BOWL = formula("lambda theta: theta * [1, 4]")

VELOCITY_BY_HAND = Number(
    name="velocity_by_hand",
    title="Two steps with momentum",
    question=r"""
        On $J(\theta) = \theta^2$, whose slope is $2\theta$, start at $\theta = 5$ with $v = 0$.
        Take two momentum steps with $\alpha = 0.1$ and $\beta = 0.5$. Where is the walker?
    """,
    answer=2.7,
    reply="v = 10 takes it to 4. Then v = 0.5 × 10 + 8 = 13 takes it to 2.7.",
    mistakes={
        3.2: "That is plain descent. The second step keeps half of the first step's velocity.",
        4: "That is the first step. Now update v with the slope at 4, and step again.",
        2.2: "You kept all of the old velocity. Multiply it by β first.",
        2.5: "The second slope is measured where the walker now stands: at 4, not at 5.",
        3.8: "You multiplied the slope by 1 − β. In this chapter's rule, v gets the whole slope.",
        13: "That is the second velocity. Now step by α times it.",
    },
    hints=[
        r"The first slope is 10, so $v = 0.5 \times 0 + 10$. Step by $-\alpha v$.",
        r"At $\theta = 4$ the slope is 8. Add it to half of the old velocity.",
    ],
    explanation="""
        The first step is that of plain descent. The second is longer than the first, although the
        slope has eased, because the walker is gathering speed.
    """,
)


def momentum_path(gradient, theta, alpha, beta, steps):
    """The list of positions, with the start first."""
    path, velocity = [theta], 0
    for _ in range(steps):
        velocity = beta * velocity + gradient(theta)
        theta = theta - alpha * velocity
        path.append(theta)
    return path


MOMENTUM_PATH = Code(
    name="momentum_path",
    title="Write momentum",
    question="""
        Without looking back at the code, write momentum as an ordinary loop. `gradient(theta)`
        gives the gradient. Return the list of positions: the start, then one for each step.
        `theta` may be a number or an array; leave it as it was.
    """,
    answer=momentum_path,
    cases=[
        (SQUARE, 5.0, 0.1, 0.5, 2),
        (SQUARE, -3.0, 0.2, 0.9, 4),
        (BOWL, floats([3, -1]), 0.05, 0.8, 5),
    ],
    returns=("path",),
    hints=[
        "Set `velocity = 0` once, before the loop.",
        "In the loop: update the velocity, step by `alpha * velocity`, and append the new `theta`.",
    ],
    explanation="The velocity is the walker's memory, so it must outlive each pass of the loop.",
)


usual.add(MOMENTUM_PATH, usual.no_start, usual.end_only)


def _rolling(renew):
    """A momentum walk whose velocity becomes renew(old velocity, gradient, beta)."""

    def walk(gradient, theta, alpha, beta, steps):
        path, velocity = [theta], 0
        for _ in range(steps):
            velocity = renew(velocity, gradient(path[-1]), beta)
            path.append(path[-1] - alpha * velocity)
        return path

    return walk


@MOMENTUM_PATH.mistake
def velocity_reset(*arguments):
    """This is plain descent: the velocity is forgotten at every step. Set it to 0 once, before
    the loop, and step with the velocity, not the gradient."""
    return _rolling(lambda v, g, beta: g)(*arguments)


@MOMENTUM_PATH.mistake
def no_friction(*arguments):
    """The whole of the old velocity is kept, so the ball never slows. Multiply it by β."""
    return _rolling(lambda v, g, beta: v + g)(*arguments)


@MOMENTUM_PATH.mistake
def averaged(*arguments):
    """You multiply the gradient by 1 − β. Some books do, but this chapter adds all of it."""
    return _rolling(lambda v, g, beta: beta * v + (1 - beta) * g)(*arguments)


@MOMENTUM_PATH.mistake
def beta_on_gradient(*arguments):
    """β multiplies the gradient here. It should multiply only the old velocity."""
    return _rolling(lambda v, g, beta: v + beta * g)(*arguments)


MOMENTUM_PATH.variant(_rolling(lambda v, g, beta: beta * (v + g)))


@MOMENTUM_PATH.mistake
def rolls_uphill(*arguments):
    """The ball rolls uphill. Add the gradient to the velocity, and subtract α × velocity from θ."""
    return _rolling(lambda v, g, beta: beta * v - g)(*arguments)


@MOMENTUM_PATH.mistake
def steps_first(gradient, theta, alpha, beta, steps):
    """The first step goes nowhere, since v is still 0. Update the velocity first, then step."""
    path, velocity = [theta], 0
    for _ in range(steps):
        path.append(path[-1] - alpha * velocity)
        velocity = beta * velocity + gradient(path[-1])
    return path


def adam_path(gradient, theta, alpha, steps):
    """The list of positions, with the start first."""
    path, u, s = [theta], 0, 0
    for t in range(1, steps + 1):
        g = gradient(theta)
        u = 0.9 * u + 0.1 * g
        s = 0.999 * s + 0.001 * g**2
        u_hat, s_hat = u / (1 - 0.9**t), s / (1 - 0.999**t)
        theta = theta - alpha * u_hat / (np.sqrt(s_hat) + 1e-8)
        path.append(theta)
    return path


ADAM_PATH = Code(
    name="adam_path",
    title="Write Adam",
    question=r"""
        Write Adam from its formula, with $\beta_1 = 0.9$, $\beta_2 = 0.999$ and
        $\varepsilon = 10^{-8}$. Return the list of positions, with the start first. As before,
        `theta` may be a number or an array.
    """,
    answer=adam_path,
    cases=[(SQUARE, 5.0, 0.5, 1), (SQUARE, 1.0, 0.4, 4), (BOWL, floats([3, -1]), 0.3, 6)],
    returns=("path",),
    hints=[
        "Set `u` and `s` to 0 before the loop, and count with `for t in range(1, steps + 1):`.",
        "Put the corrected averages in new variables. The next step needs the uncorrected ones.",
    ],
    explanation="""
        At the first step the corrected averages are exactly g and g², so each parameter moves by
        α, whatever its slope. That is a quick test of any Adam.
    """,
)


usual.add(ADAM_PATH, usual.no_start, usual.end_only)


def _adam(shares, carry=lambda old, corrected: old, root=np.sqrt):
    """Adam that divides its averages by shares(t), and keeps carry(...) of each for next time."""

    def walk(gradient, theta, alpha, steps):
        path, u, s = [theta], 0, 0
        for t in range(1, steps + 1):
            g = gradient(path[-1])
            u, s = 0.9 * u + 0.1 * g, 0.999 * s + 0.001 * g**2
            u_hat, s_hat = u / shares(t)[0], s / shares(t)[1]
            path.append(path[-1] - alpha * u_hat / (root(s_hat) + 1e-8))
            u, s = carry(u, u_hat), carry(s, s_hat)
        return path

    return walk


def _shares(t):
    return 1 - 0.9**t, 1 - 0.999**t


@ADAM_PATH.mistake
def no_bias_correction(*arguments):
    """There is no bias correction, so the first step is about 3α instead of α. Divide u by
    1 − 0.9**t, and s by 1 − 0.999**t."""
    return _adam(lambda t: (1, 1))(*arguments)


@ADAM_PATH.mistake
def half_corrected(*arguments):
    """Only one average gets its bias correction. Both u and s start at 0, so both need it."""
    return _adam(lambda t: (_shares(t)[0], 1))(*arguments)


ADAM_PATH.variant(_adam(lambda t: (1, _shares(t)[1])))


@ADAM_PATH.mistake
def no_power(*arguments):
    """The correction is the same at every step. Raise each β to the power t, so that it fades."""
    return _adam(lambda t: _shares(1))(*arguments)


@ADAM_PATH.mistake
def counts_from_zero(*arguments):
    """t starts at 0, so the correction divides by 1 − β⁰, which is 0. Count from 1."""
    return _adam(lambda t: _shares(t - 1))(*arguments)


@ADAM_PATH.mistake
def correction_kept(*arguments):
    """The corrected averages overwrite u and s, so the corrections pile up. Give them new names."""
    return _adam(_shares, carry=lambda old, corrected: corrected)(*arguments)


@ADAM_PATH.mistake
def averages_reset(*arguments):
    """u and s go back to 0 at every step. Set them once, before the loop."""
    return _adam(_shares, carry=lambda old, corrected: 0)(*arguments)


@ADAM_PATH.mistake
def no_root(*arguments):
    """You divide by the average square. Take its square root first, to get the slope's size."""
    return _adam(_shares, root=lambda s: s)(*arguments)


BACKTRACK_BY_HAND = Number(
    name="backtrack_by_hand",
    title="Backtrack by hand",
    question=r"""
        On $J(\theta) = \theta^2$, the walker stands at $\theta = 1$, where the cost is 1 and the
        slope is 2. Backtracking starts from $\alpha = 3$. Which rate $r$ does it accept?
    """,
    answer=0.375,
    reply="3, 1.5 and 0.75 all fail. At 0.375 the cost is 0.0625, below the 0.25 required.",
    mistakes={
        3: "That lands at −5, where the cost is 25. Halve the rate.",
        1.5: "That lands at −2, where the cost is 4. Halve it again.",
        0.75: "That lowers the cost by 0.75, but it promised 3. The test asks for half of that.",
        0.5: "That would be the perfect rate, but halving 3 never gives it.",
        0.25: "That is where the walker lands. The question asks for the rate.",
        0.1875: "That would pass, but the search stops at the first rate that does.",
    },
    hints=[
        r"A rate $r$ lands at $1 - 2r$. It passes if the cost there is at most $1 - 2r$.",
        "Try 3, then 1.5, then 0.75, and so on.",
    ],
    explanation="""
        It took four looks at the cost to choose one step. Plain descent could have taken four more
        steps for that work, if only it had been given a good α.
    """,
)
