"""The faster methods against arithmetic done by hand and against scikit-learn; counted effort."""

import numpy as np
import pytest
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer, SGDOptimizer

import gd_helpers as gd

SQUARE, VALLEY = gd.landscapes.parabola(2), gd.landscapes.rosenbrock()
REMEMBERING = [gd.momentum, gd.nesterov, gd.rmsprop, gd.adam]


@pytest.mark.parametrize(
    ("method", "alpha", "expected"),
    [
        (gd.momentum, 0.1, [0.8, 0.46, 0.062]),  # v = 2, 3.4, 3.98
        (gd.nesterov, 0.1, [0.8, 0.496, 0.17792]),  # slopes measured at 1, 0.62, 0.2224
        (gd.rmsprop, 0.1, [1 - 0.2 / 0.4**0.5, 0.6837722 - 0.1367544 / 0.5470178**0.5]),
        (gd.adam, 0.1, [0.9, 0.9 - 0.1 * (0.36 / 0.19) / (0.007236 / 0.001999) ** 0.5]),
        (gd.backtracking, 3, [0.25, 0.0625]),  # 3, 1.5 and 0.75 fail; 0.375 passes
    ],
)
def test_first_steps_on_a_parabola(method, alpha, expected):
    run = gd.descend(SQUARE, 1, alpha, len(expected), method)
    np.testing.assert_allclose(run.path[1:], expected, rtol=1e-6)


def their_path(optimiser, **settings):
    parameters = [np.array([-1.2, 1])]
    optimiser = optimiser(parameters, 0.0005, **settings)
    for _ in range(30):
        optimiser.update_params(parameters, [VALLEY.gradient(parameters[0])])
        yield parameters[0].copy()


def test_agrees_with_scikit_learn():
    rolled, braked, _, adam = (gd.descend(VALLEY, [-1.2, 1], 0.0005, 30, m) for m in REMEMBERING)
    np.testing.assert_allclose(rolled.path[1:], [*their_path(SGDOptimizer, nesterov=False)])
    np.testing.assert_allclose(adam.path[1:], [*their_path(AdamOptimizer)])
    ahead = braked.path[1:] + 0.9 * np.diff(braked.path, axis=0)  # the point that they record
    np.testing.assert_allclose(ahead, [*their_path(SGDOptimizer, nesterov=True)])


@pytest.mark.parametrize("method", REMEMBERING)
def test_many_walkers_end_where_each_would_alone(method):
    starts, alphas = np.random.default_rng(0).normal(size=(2, 3)), [1e-4, 2e-4, 3e-4]
    alone = [gd.descend(VALLEY, starts[:, i], alphas[i], 20, method).theta for i in range(3)]
    np.testing.assert_allclose(gd.end_points(VALLEY, starts, alphas, 20, method).T, alone)


@pytest.mark.parametrize("method", [*REMEMBERING, gd.backtracking])
def test_level_ground_gives_no_step(method):
    assert not gd.descend(SQUARE, 0, 0.1, 5, method).path.any()


@pytest.mark.parametrize("beta", [1, -0.1, np.nan, "high"])
def test_a_bad_beta_is_refused(beta):
    with pytest.raises(ValueError, match="beta"):
        gd.descend(SQUARE, 1, 0.1, method=gd.momentum, beta=beta)


@pytest.mark.parametrize("alpha", [0.001, 1, 1e200])
def test_backtracking_never_climbs_or_leaves_the_hill(alpha):
    assert np.all(np.diff(gd.descend(VALLEY, [-1.2, 1], alpha, 10, gd.backtracking).costs) < 0)
    half_line = gd.Hill(lambda t: t - np.log(t))
    assert gd.descend(half_line, 5, alpha, 10, gd.backtracking).steps == 10


def test_backtracking_refuses_a_crowd():
    with pytest.raises(ValueError, match="one walker"):
        gd.end_points(SQUARE, [1, 2], 0.1, 5, gd.backtracking)


@pytest.mark.parametrize("method", [gd.plain, *REMEMBERING])
def test_one_evaluation_for_each_step(method):
    run, spent = gd.descend_on_budget(SQUARE, 1, 0.1, 25, method)
    assert list(spent) == list(range(26)) and run.method is method
    np.testing.assert_array_equal(run.path, gd.descend(SQUARE, 1, 0.1, 25, method).path)


def test_line_search_pays_for_every_look():
    # The first cost, then a gradient and four trials for each step. A fourth step is too dear.
    run, spent = gd.descend_on_budget(SQUARE, 1, 3, 20, gd.backtracking)
    assert list(spent) == [0, 6, 11, 16] and run.steps == 3


def test_the_budget_stops_a_method_that_never_yields():
    def forgetful(hill, theta, alpha):
        while True:
            theta = theta - alpha * hill.gradient(theta)

    assert gd.descend_on_budget(SQUARE, 1, 0.1, 50, forgetful)[0].steps == 0
