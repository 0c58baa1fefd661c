"""The loop and the hills, against closed forms, numpy and scipy."""

import math
import runpy

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import optimize

import gd_helpers as gd
from gd_helpers.locations import MATERIALS


def check_the_published_table(x, y):
    hill = gd.LeastSquares(gd.with_ones(x), y)
    run = gd.descend(hill, start=[0, 0], alpha=0.01, steps=1500)
    assert_allclose(run.costs[[0, 1500]], [32.072734, 4.483388], atol=5e-7, rtol=0)
    assert_allclose(run.path[500], [-2.28286727, 1.03099898], atol=5e-9, rtol=0)
    assert run.costs[500] == pytest.approx(4.7138095, abs=5e-8)
    assert_allclose(run.theta, [-3.63029, 1.16636], atol=5e-6, rtol=0)
    assert_allclose(hill.minimum, [-3.89578088, 1.19303364], atol=5e-9, rtol=0)
    assert (round(hill.limit, 6), round(hill.condition_number)) == (0.024324, 456)


def test_the_stand_in_data_gives_the_published_numbers():
    check_the_published_table(*gd.datasets.population_profit())


def test_the_real_data_gives_the_published_numbers(reference_data):
    check_the_published_table(*np.loadtxt(reference_data / "ex1data1.txt", delimiter=",").T)


def test_the_stand_in_data_is_what_its_generator_writes():
    written = runpy.run_path(MATERIALS / "data/make_population_profit.py")["csv_text"]()
    columns = np.loadtxt(written.splitlines()[1:], delimiter=",").T
    assert_allclose(columns, gd.datasets.population_profit(), atol=2e-9)


@pytest.mark.parametrize("seed", range(20))
def test_least_squares_walk_matches_the_closed_form(seed):
    random = np.random.default_rng(seed)
    m, n = random.choice([1, 2, 7, 5000]), random.integers(1, 5)
    X, y, start = random.normal(size=(m, n)), random.normal(size=m), random.normal(size=n)
    alpha = random.uniform(0.1, 1.9) / np.linalg.eigvalsh(X.T @ X / m)[-1]
    best = np.linalg.lstsq(X, y)[0]
    shrink = np.linalg.matrix_power(np.eye(n) - alpha * X.T @ X / m, 40)
    run = gd.descend(gd.LeastSquares(X, y), start, alpha, 40)
    assert_allclose(run.theta, best + shrink @ (start - best), atol=1e-9)
    assert_allclose(run.costs, ((run.path @ X.T - y) ** 2).mean(axis=1) / 2, atol=1e-9)
    assert run.path.shape == (41, n) and run.outcome in ("converged", "still descending")


@pytest.mark.parametrize(
    "name", ["parabola", "bumpy", "bowl", "saddle", "four_valleys", "rosenbrock"]
)
def test_landscape_gradients_match_scipy(name):
    hill = getattr(gd.landscapes, name)()
    for theta in np.random.default_rng(0).uniform(-2, 2, (10, *hill.shape)):
        measured = optimize.approx_fprime(theta, lambda t: hill.cost(t.reshape(hill.shape)))
        assert_allclose(hill.gradient(theta), measured, rtol=1e-4, atol=1e-4)
        assert_allclose(gd.finite_difference(hill.cost, theta), hill.gradient(theta), atol=1e-5)


def test_lists_integers_and_columns_give_one_answer_and_are_not_changed():
    X, y, start = np.array([[1, 0], [1, 1], [1, 3]]), np.array([1, 2, 7]), np.array([0, 0])
    expected = gd.descend(gd.LeastSquares(1.0 * X, 1.0 * y), 1.0 * start, 0.1, 30).path
    for given in [(X, y, start), (X.tolist(), list(y), [0, 0]), (X, y[:, None], start[:, None])]:
        before = [np.array(part) for part in given]
        assert_array_equal(
            gd.descend(gd.LeastSquares(*given[:2]), given[2], 0.1, 30).path, expected
        )
        for part, copy in zip(given, before, strict=True):
            assert_array_equal(part, copy)


def test_functions_that_change_their_argument_do_not_spoil_the_path():
    def cost(theta):
        theta *= 2
        return theta @ theta / 4

    def in_place(hill, theta, alpha):
        while True:
            theta -= alpha * hill.gradient(theta)
            yield theta

    run = gd.descend(gd.Hill(cost), [4, 8], 0.25, 2, method=in_place)
    assert_allclose(run.path, [[4, 8], [2, 4], [1, 2]])


def test_many_walkers_end_where_each_would_alone_even_if_one_diverges():
    hill, starts = gd.landscapes.four_valleys(), np.array([[1, -2, 90], [1, 3, 90]])
    ends = gd.end_points(hill, starts, 0.1, 50)
    for i in 0, 1:
        assert_allclose(ends[:, i], gd.descend(hill, starts[:, i], 0.1, 50).theta)
    assert not np.isfinite(ends[:, 2]).any()


SQUARE, LINE = gd.Hill(lambda t: t**2), gd.LeastSquares([[1, 0], [1, 1]], [0, 1])


@pytest.mark.parametrize(
    "mistake, advice",
    [
        (lambda: gd.descend(SQUARE, 1, 0), "alpha must be above 0"),
        (lambda: gd.descend(SQUARE, 1, -0.1), "alpha must be above 0"),
        (lambda: gd.descend(SQUARE, 1, math.nan), "alpha holds NaN"),
        (lambda: gd.descend(SQUARE, 1, [0.1, 0.2]), "single number"),
        (lambda: gd.descend(SQUARE, math.nan, 0.1), "start holds NaN"),
        (lambda: gd.descend(SQUARE, "left", 0.1), "start must hold only numbers"),
        (lambda: gd.descend(SQUARE, 1, 0.1, steps=-1), "steps must be a whole number"),
        (lambda: gd.descend(SQUARE, 1, 0.1, steps=10**9), "steps must be a whole number"),
        (lambda: gd.descend(SQUARE, [1, 2], 0.1), "must return one number"),
        (lambda: gd.descend(lambda t: t, 1, 0.1), r"gd.Hill\(f\)"),
        (lambda: gd.descend(gd.Hill(lambda t: t[1]), 1, 0.1), "one number for each parameter"),
        (lambda: gd.descend(gd.Hill(math.log), -1, 0.1), "where it is defined"),
        (lambda: gd.descend(gd.Hill(sum, lambda t: 1), [1, 2], 0.1), "one slope for each"),
        (lambda: gd.descend(SQUARE, 1, 0.1, method=gd.stochastic), "made from data"),
        (lambda: gd.descend(LINE, [0, 0, 0], 0.1), "list of 2 numbers"),
        (lambda: gd.descend(LINE, [1e200, 0], 0.1), "too large"),
        (lambda: gd.LeastSquares([[1, 0], [1, 1]], [0, 1, 2]), "2 rows but y has 3"),
        (lambda: gd.LeastSquares([1, 2], [0, 1]), "with_ones"),
        (lambda: gd.LeastSquares([[1, math.nan]], [0]), "X holds NaN"),
    ],
)
def test_bad_input_says_what_to_change(mistake, advice):
    with pytest.raises((ValueError, TypeError), match=advice):
        mistake()
