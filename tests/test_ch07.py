"""Chapter 07: the exact answer, the five points, and what the explorers draw."""

import numpy as np
import pytest
from driving import extremes, plotted, words
from numpy.testing import assert_allclose

import gd_helpers as gd
from gd_helpers.explorers.ch07 import BOX

X, y = gd.datasets.five_points()
EXACT = np.linalg.lstsq(X, y)[0]


def path_by_powers(start, alpha, steps):
    step = np.eye(3) - alpha * X.T @ X / 5
    return np.array([EXACT + np.linalg.matrix_power(step, k) @ (start - EXACT) for k in steps])


def tracks(explorer):
    branches = [plotted(explorer, 1, name) for name in ("θ₀", "θ₁", "θ₂")]
    return np.column_stack([points[points[:, 0].argsort()[:-1], 1] for points in branches])


def test_least_squares_and_batch_rows_of_the_five_points_table():
    assert_allclose(gd.exact_least_squares(X, y), [98.104083, -13.028774, 1.132818], atol=5e-7)
    run = gd.descend(gd.LeastSquares(X, y), [0, 0, 0], 0.01, 100_000, stop=gd.small_step(1e-5))
    assert run.steps == 21_127
    assert_allclose(run.theta, [98.078133, -13.028591, 1.141012], atol=5e-7)
    assert round(EXACT[0] - run.theta[0], 3) == 0.026


@pytest.mark.parametrize("seed", range(10))
def test_least_squares_agrees_with_numpy(seed):
    rng = np.random.default_rng(seed)
    features = rng.normal(size=(30, seed + 1)) * 10 ** rng.uniform(-2, 2, seed + 1)
    X, y = gd.with_ones(features), rng.normal(size=30)
    assert_allclose(gd.exact_least_squares(X, y), np.linalg.lstsq(X, y)[0], rtol=1e-8)


def test_least_squares_agrees_with_nist(reference_data):
    y, x = np.loadtxt(reference_data / "Norris.dat", skiprows=60, unpack=True)
    certified = [-0.262323073774029, 1.00211681802045]
    assert_allclose(gd.exact_least_squares(gd.with_ones(x), y), certified, rtol=1e-11)


def test_a_copied_feature_still_gets_an_answer():
    twice = np.column_stack([X, X[:, 1]])
    assert_allclose(twice @ gd.exact_least_squares(twice, y), X @ EXACT)


def test_plane_by_hand_draws_its_predictions_and_errors():
    explorer = gd.explorers.plane_by_hand()
    assert "Challenge:" in words(explorer)
    for values in extremes(explorer):
        predictions = X @ [values[f"theta{j}"] for j in range(3)]
        assert_allclose(plotted(explorer, 1, "errors")[1::3, 1], predictions - y)
        assert gd.plots.number(np.mean((predictions - y) ** 2) / 2, 5) in words(explorer)
        if np.abs(predictions - y).max() < 150:
            spots = gd.plots.Surface(*BOX, values["turn"]).project(*X.T[1:], predictions)
            assert_allclose(plotted(explorer, 0, "predictions").T, spots)
    explorer.set(theta0=101, theta1=-13)  # as the chapter suggests, with θ₂ left alone
    assert "Challenge met" in words(explorer)


def test_tracks_follow_the_closed_form():
    explorer = gd.explorers.parameter_tracks()
    for values in extremes(explorer):
        start, drawn = [values[f"start{j}"] for j in range(3)], tracks(explorer)
        steps = [k for k in (0, 1, 2, 15, 999, 1000) if k < len(drawn)]
        expected = path_by_powers(start, values["alpha"], steps)
        assert_allclose(drawn[steps], expected.clip(-1e4, 1e4), atol=1e-6)


def test_what_the_chapter_says_about_the_tracks():
    explorer = gd.explorers.parameter_tracks()
    path = tracks(explorer)
    assert "Challenge:" in words(explorer) and len(path) == 1001
    assert np.all(np.diff(plotted(explorer, 2, "costs")[:, 1]) < 0)
    assert path[:, 2].max() > 25 and np.abs(path[100:, 1] - EXACT[1]).max() < 1
    assert np.all(np.diff(path[100:, 0]) > 0) and np.all(np.diff(path[100:, 2]) < 0)
    assert path[1, 2] > path[1, 0] > 0
    explorer.set(alpha=0.12)
    assert "Challenge met" in words(explorer)
    explorer.set(alpha=gd.LeastSquares(X, y).limit)
    assert np.abs(np.diff(tracks(explorer)[-2:], axis=0)).min() > 5  # a visible fork
