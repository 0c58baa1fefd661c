import numpy as np
import pytest
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

import gd_helpers as gd
from gd_helpers.logistic import Logistic, sigmoid


def overlapping(seed, rows=80):
    random = np.random.default_rng(seed)
    X = gd.with_ones(random.normal(size=(rows, 2)))
    return X, random.random(rows) < expit(X @ [0.3, 1, -1])


def test_sigmoid_matches_scipy_even_far_out():
    z = np.array([-1e308, -700, -30, -1, 0, 1e-9, 2, 40, 800, np.inf])
    np.testing.assert_allclose(sigmoid(z), expit(z), rtol=1e-14)
    assert sigmoid(0) == 0.5


@pytest.mark.parametrize("seed", range(5))
def test_cost_is_log_loss_and_gradient_is_its_slope(seed):
    X, y = overlapping(seed)
    hill, theta = Logistic(X, y), np.random.default_rng(seed).normal(size=3)
    assert hill.cost(theta) == pytest.approx(log_loss(y, expit(X @ theta)))
    measured = gd.finite_difference(hill.cost, theta)
    np.testing.assert_allclose(hill.gradient(theta), measured, atol=1e-8)


def test_many_walkers_at_once():
    hill = Logistic(*overlapping(0))
    points = np.random.default_rng(1).normal(size=(7, 3))
    np.testing.assert_allclose(hill.costs(points), [hill.cost(p) for p in points])
    np.testing.assert_allclose(hill.gradient(points.T).T, [hill.gradient(p) for p in points])


def test_extreme_scores_keep_their_exact_cost():
    hill = Logistic([[1.0], [-1.0]], [1, 0])
    assert hill.cost(np.array([-1e6])) == 1e6
    assert hill.cost(np.array([100.0])) == pytest.approx(np.exp(-100), abs=0)
    assert hill.gradient(np.array([-1e6])) == [-1]


def test_descent_agrees_with_scikit_learn():
    X, y = overlapping(0)
    run = gd.descend(Logistic(X, y), [0, 0, 0], alpha=2, steps=300)
    theirs = LogisticRegression(C=np.inf, fit_intercept=False, tol=1e-12).fit(X, y)
    np.testing.assert_allclose(run.theta, theirs.coef_[0], rtol=1e-6)
    assert run.outcome == "converged"


def test_exam_scores(reference_data):
    data = np.loadtxt(reference_data / "ex2data1.txt", delimiter=",")
    X = gd.with_ones(data[:, :2])
    scaler = gd.Scaler(X)
    run = gd.descend(Logistic(scaler.standardise(X), data[:, 2]), [0, 0, 0], alpha=8, steps=1500)
    expected = [-25.1613336, 0.2062317, 0.2014716]
    np.testing.assert_allclose(scaler.original_theta(run.theta), expected, rtol=1e-6)


def test_other_labels_are_refused():
    with pytest.raises(ValueError, match="0 or 1.*not 2"):
        Logistic([[1], [1]], [1, 2])


@pytest.mark.parametrize("alpha", [0.1, 10, 1000, 1e6])
def test_separable_classes_never_converge(alpha):
    hill = Logistic(gd.with_ones([-2, -1, 0.5, 3]), [0, 0, 1, 1])
    assert gd.descend(hill, [0, 0], alpha, steps=500).outcome != "converged"
