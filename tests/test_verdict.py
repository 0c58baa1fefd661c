"""The verdict, on cases whose truth is known."""

import math

import numpy as np
import pytest

import gd_helpers as gd
from gd_helpers.landscapes import bowl, bumpy, parabola, rosenbrock, saddle

x, y = gd.datasets.population_profit()
TOWNS = gd.LeastSquares(gd.with_ones(x), y)
SQUARE = gd.Hill(lambda t: t**2)
UNNAMED_TOWNS = gd.Hill(TOWNS.cost, TOWNS.gradient)  # the same hill, its limit unknown


@pytest.mark.parametrize("hill", [SQUARE, parabola()])
@pytest.mark.parametrize(
    "alpha, outcome, words",
    [
        (0.001, "still descending", "falling"),
        (0.25, "converged", "no overshoot"),
        (0.5, "converged", "no overshoot"),
        (0.75, "converged", "overshooting"),
        (0.9999, "still descending", "overshoots"),
        (1, "bouncing", "side to side"),
        (1.0001, "diverging", "larger"),
        (1e6, "diverging", "too large"),
    ],
)
def test_on_a_parabola(hill, alpha, outcome, words):
    run = gd.descend(hill, 3, alpha, 100)
    assert run.outcome == outcome and words in run.explanation
    assert np.isfinite(run.path).all() and np.isfinite(run.costs).all()


@pytest.mark.parametrize("hill", [TOWNS, UNNAMED_TOWNS])
@pytest.mark.parametrize(
    "alpha, steps, outcome",
    [
        (0.01, 500, "still descending"),
        (0.01, 1500, "still descending"),
        (0.01, 10_000, "converged"),
        (0.0243, 500, "still descending"),
        (TOWNS.limit, 500, "bouncing"),
        (0.02433, 500, "diverging"),
        (0.02433, 20, "diverging"),  # the cost is still falling
        (1, 500, "diverging"),
    ],
)
def test_on_the_towns(hill, alpha, steps, outcome):
    assert gd.descend(hill, [0, 0], alpha, steps).outcome == outcome


@pytest.mark.parametrize(
    "hill, start, alpha, outcome, words",
    [
        (bumpy(), 0, 0.1, "stalled", "hilltop"),
        (saddle(), [3, 0], 0.3, "stalled", "saddle"),
        (saddle(), [3, 0.05], 0.3, "converged", "minimum"),
        (gd.Hill(lambda t: t**3), 0, 0.1, "stalled", ""),
        (gd.Hill(lambda t: 7), 1, 0.1, "stalled", "plateau"),
        (gd.Hill(lambda t: -math.exp(-(t**2))), 4, 0.1, "stalled", "almost level"),
        (gd.Hill(lambda t: t**4), 0, 0.1, "converged", "began"),
        (gd.Hill(lambda t: t**4), 1, 0.1, "still descending", "falling"),
        (gd.Hill(lambda t: (t[0] + t[1]) ** 2), [1, 2], 0.1, "converged", "minimum"),
        (gd.Hill(abs), 1.05, 0.1, "bouncing", "side to side"),
        (gd.Hill(lambda t: t), 0, 0.1, "still descending", "falling"),
        (gd.Hill(lambda t: -(t**4)), 1, 0.5, "diverging", "no bottom"),
        (gd.Hill(math.sqrt), 1, 0.3, "diverging", "not defined"),
        (gd.Hill(lambda t: 1e-12 * t**2), 3, 0.1, "still descending", "falling"),
        (gd.Hill(lambda t: 1e6 + (t - 2) ** 2), 5, 0.2, "converged", "no overshoot"),
        (SQUARE, 1e9, 0.04, "still descending", "falling"),
        (SQUARE, 3, 1e-30, "stalled", "too small"),
        (
            bowl(),
            [3, 0],
            0.9,
            "converged",
            "minimum",
        ),  # past the limit, but never on the steep side
        (bumpy(), -1, 0.45, "bouncing", ""),
        (rosenbrock(), [-1, 1], 0.001, "still descending", "falling"),
    ],
)
def test_on_awkward_ground(hill, start, alpha, outcome, words):
    run = gd.descend(hill, start, alpha, 100)
    assert run.outcome == outcome and words in run.explanation


def test_a_stopping_rule_that_fires_early_has_stalled():
    def outcome(epsilon):
        return gd.descend(TOWNS, [0, 0], 0.01, 20_000, stop=gd.small_change(epsilon)).outcome

    assert (outcome(1e-3), outcome(1e-12)) == ("stalled", "converged")


@pytest.mark.parametrize("seed", range(60))
def test_on_random_bowls_the_verdict_follows_the_curvature(seed):
    random = np.random.default_rng(seed)
    X, y = random.normal(size=(20, 3)) * 10 ** random.uniform(-1, 1, 3), random.normal(size=20)
    share = random.choice([0.05, 0.5, 0.95, 1, 1.05, 3])
    alpha = share * 2 / np.linalg.eigvalsh(X.T @ X / 20)[-1]
    run = gd.descend(gd.LeastSquares(X, y), random.normal(size=3), alpha, 200)
    gap = np.linalg.norm(run.theta - np.linalg.lstsq(X, y)[0])
    if share >= 1:
        assert run.outcome == ("bouncing" if share == 1 else "diverging")
    elif run.outcome == "converged":
        assert gap < 0.01
    else:
        assert run.outcome == "still descending" and gap > 1e-5


@pytest.mark.parametrize("seed", range(80))
def test_parameters_of_very_different_sizes_never_pass_for_converged(seed):
    random = np.random.default_rng(seed)
    sizes = 10 ** random.uniform(-5, 5, 2)
    A, bottom = (
        (np.eye(2) + 0.3 * random.normal(size=(2, 2))) / sizes,
        sizes * random.normal(size=2),
    )
    slope = (lambda t: A.T @ A @ (t - bottom)) if seed % 2 else None
    hill = gd.Hill(lambda t: ((A @ (t - bottom)) ** 2).sum() / 2, slope)
    run = gd.descend(hill, bottom + 3 * sizes, 1 / np.linalg.norm(A, 2) ** 2, 30)
    share_left = run.costs[-1] / run.costs[0]
    assert run.outcome != "converged" or share_left < 1e-3
    assert run.outcome == "converged" or share_left > 1e-14


def test_a_huge_intercept_does_not_hide_a_poor_fit():
    hill = gd.LeastSquares(gd.with_ones((x - x.mean()) / x.std()), y + 1e9)
    early, late = (gd.descend(hill, [0, 0], 0.5, steps) for steps in (20, 60))
    assert early.costs[-1] > 1000 * late.costs[-1]
    assert (early.outcome, late.outcome) == ("still descending", "converged")


def test_the_jitter_of_measured_slopes_is_no_bounce():
    hill = gd.Hill(lambda t: 1000 + (t - 0.3) ** 2 / 50)
    assert {gd.descend(hill, 9, 42, steps).outcome for steps in range(150, 170)} == {"converged"}
