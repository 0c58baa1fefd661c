"""Chapter 12: the penguins against scikit-learn, and what the prose claims."""

import numpy as np
import pytest
from driving import plotted, words
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

import gd_helpers as gd
from gd_helpers.explorers.ch12 import LENGTH, PAIRS, adelie_against, squared_error

BILLS = adelie_against("Chinstrap", LENGTH)


def best(hill):
    model = LogisticRegression(C=np.inf, fit_intercept=False, tol=1e-10)
    return model.fit(hill.X, hill.y).coef_[0]


def test_sigmoid_by_hand():
    explorer = gd.explorers.sigmoid_by_hand()
    x, h = plotted(explorer, 0, "curve").T
    np.testing.assert_allclose(h, expit(x))
    assert f"J = {log_loss(BILLS.y, expit(BILLS.X[:, 1])):.4g}." in words(explorer)
    for theta1 in [1, 5, 20]:
        explorer.set(theta1=theta1)
        assert "19 of 219 wrong" in words(explorer) and "met" not in words(explorer)
    explorer.set(theta0=-2.3, theta1=5.75)
    assert "Challenge met" in words(explorer)
    assert min(BILLS.cost([theta0, 20]) for theta0 in np.linspace(-8, 8, 50)) > 0.12


@pytest.mark.parametrize("start", [(-1, 2), (-4, -12), (14, 6)])
def test_boundary_ends_where_scikit_learn_puts_it(start):
    explorer, theta = (
        gd.explorers.decision_boundary(),
        best(adelie_against("Chinstrap", *PAIRS["Chinstrap"])),
    )
    explorer.set(start0=start[0], start1=start[1], alpha=15)
    assert "Converged" in words(explorer)
    np.testing.assert_allclose(plotted(explorer, 1, "path")[-1], theta[1:], atol=1e-3)
    for chance in [0.1, 0.5, 0.9]:
        ends = gd.with_ones(plotted(explorer, 0, f"h = {chance}"))
        np.testing.assert_allclose(expit(ends @ theta), chance, atol=1e-3)


def test_separable_penguins_never_converge():
    explorer = gd.explorers.decision_boundary()
    for alpha in [8, 30, 200]:
        explorer.set(species="Gentoo", alpha=alpha)
        assert "0 of 274 wrong" in words(explorer) and "Converged" not in words(explorer)


def test_no_weights_draw_no_boundary():
    explorer = gd.explorers.decision_boundary()
    explorer.set(start0=0, start1=0, step=0)
    assert np.isnan(plotted(explorer, 0, "h = 0.5")).all()


def test_squared_error_and_its_gradient():
    hill, theta = squared_error(BILLS), np.array([0.7, -1.3])
    assert hill.cost(theta) == pytest.approx(np.mean((expit(BILLS.X @ theta) - BILLS.y) ** 2) / 2)
    np.testing.assert_allclose(hill.gradient(theta), gd.finite_difference(hill.cost, theta), 1e-6)


def test_only_log_loss_recovers_from_a_confident_mistake():
    explorer = gd.explorers.two_losses()

    def wrong():
        return [int(report.numbers[1].split()[0]) for report in explorer.reports]

    for alpha in [3, 100]:
        explorer.set(alpha=alpha)
        assert wrong()[0] <= 11 and wrong()[1] == 151
    explorer.set(alpha=3, start0=0, start1=0)
    assert max(wrong()) <= 11
    explorer.set(alpha=30)
    np.testing.assert_allclose(plotted(explorer, 0, "path")[-1], best(BILLS), rtol=1e-5)
