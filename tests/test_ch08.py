"""Chapter 08: standardising, counting steps, and what the explorers draw."""

import numpy as np
import pytest
from driving import extremes, plotted, words
from numpy.testing import assert_allclose
from sklearn.preprocessing import StandardScaler

import gd_helpers as gd

BIRDS = gd.datasets.penguins()
FLIPPER, MASS = BIRDS["flipper_length_mm"], BIRDS["body_mass_g"]
THREE = gd.with_ones(np.column_stack([FLIPPER, BIRDS["bill_length_mm"], BIRDS["bill_depth_mm"]]))


def after(X, y, start, alpha, steps):
    """Where descent is after so many steps, by squaring the matrix of one step."""
    best = np.linalg.lstsq(X, y)[0]
    step = np.eye(len(best)) - alpha * X.T @ X / len(y)
    return best + np.linalg.matrix_power(step, steps) @ (start - best)


def share_left(hill, theta, start):
    return (hill.cost(theta) - hill.cost(hill.minimum)) / (
        hill.cost(start) - hill.cost(hill.minimum)
    )


def test_standardising_agrees_with_scikit_learn():
    theirs = StandardScaler().fit(THREE[:200, 1:]).transform(THREE[200:, 1:])
    assert_allclose(gd.Scaler(THREE[:200]).standardise(THREE[200:]), gd.with_ones(theirs))


def test_scaled_descent_mapped_back_fits_the_house_prices(reference_data):
    table = np.loadtxt(reference_data / "ex1data2.txt", delimiter=",")
    X = gd.with_ones(table[:, :2])
    scaler = gd.Scaler(X)
    run = gd.descend(gd.LeastSquares(scaler.standardise(X), table[:, 2]), [0, 0, 0], 1, 100)
    expected = [89597.909543, 139.210674, -8738.019112]
    assert_allclose(scaler.original_theta(run.theta), expected, rtol=0, atol=1e-6)


@pytest.mark.parametrize("seed", range(6))
def test_fewest_steps_against_real_walks(seed):
    rng = np.random.default_rng(seed)
    X = gd.with_ones(rng.normal(1, 1 + seed, size=(40, 1 + seed % 3)))
    hill, start = gd.LeastSquares(X, rng.normal(size=40)), rng.normal(size=X.shape[1])
    steps, alpha = gd.fewest_steps(hill, start)
    left = share_left(hill, gd.descend(hill, start, alpha, steps).path.T, start)
    assert left[-1] <= 1e-6 < left[-2]
    rivals = hill.limit * np.linspace(0.002, 1, 500)
    ends = gd.end_points(hill, np.tile(start, (500, 1)).T, rivals, steps - 1)
    assert share_left(hill, ends, start).min() > 1e-6


def test_penguins_need_sixty_million_steps_or_nineteen():
    raw, start = gd.LeastSquares(THREE, MASS), np.zeros(4)
    steps, alpha = gd.fewest_steps(raw, start)
    assert round(steps, -5) == 60_300_000
    assert_allclose(share_left(raw, after(THREE, MASS, start, alpha, steps), start), 1e-6, 1e-4)
    for rival in raw.limit * (1 - np.geomspace(1e-9, 0.5, 30)):
        assert share_left(raw, after(THREE, MASS, start, rival, 60_000_000), start) > 1e-6
    scaled = gd.LeastSquares(gd.Scaler(THREE).standardise(THREE), MASS)
    assert gd.fewest_steps(scaled, start) == (19, pytest.approx(0.859, abs=5e-4))
    assert np.corrcoef(THREE.T[1:3])[0, 1] > 0.6


def test_fewest_steps_at_the_edges():
    round_bowl = gd.LeastSquares(gd.with_ones([-1, 1]), [2, 5])
    assert gd.fewest_steps(round_bowl, [9, 9]) == (1, pytest.approx(1))
    assert gd.fewest_steps(round_bowl, round_bowl.minimum)[0] == 0
    with pytest.raises(ValueError, match="list of 2 numbers"):
        gd.fewest_steps(round_bowl, [0, 0, 0])
    with pytest.raises(TypeError, match="LeastSquares"):
        gd.fewest_steps(gd.landscapes.bumpy(), 0)
    with pytest.raises(ValueError, match="Standardise"):
        gd.fewest_steps(gd.LeastSquares(gd.with_ones(FLIPPER * 1e6), MASS), [0, 0])


def test_stretched_bowl_and_its_walk():
    population, profit = gd.datasets.population_profit()
    z = StandardScaler().fit_transform(population[:, None])[:, 0]
    explorer = gd.explorers.stretch_feature()
    for v in extremes(explorer):
        X, start = gd.with_ones(v["stretch"] * (z + v["shift"])), [v["start0"], v["start1"]]
        path = plotted(explorer, 1, "path")
        path = path[np.abs(path).max(axis=1) < 1000]  # a point further out is drawn nearer
        expected = [after(X, profit, start, v["alpha"], k) for k in range(len(path))]
        assert_allclose(path, expected, atol=1e-9)
        assert np.ptp(((plotted(explorer, 1, "contours")[:73] @ X.T - profit) ** 2).mean(1)) < 1e-9
        assert f"number {gd.plots.number(np.linalg.cond(X.T @ X), 3)} " in words(explorer)
    assert "Challenge:" in words(explorer)
    explorer.shortcuts["Chapter 06's valley"].click()
    assert_allclose(plotted(explorer, 0, "towns")[:, 0], population)
    assert "condition number 456" in words(explorer)


def test_the_larger_the_shift_the_further_short_the_walker_falls():
    explorer, gaps = gd.explorers.stretch_feature(), []
    for shift in 0, 1, 2, 2.5:
        explorer.set(stretch=1, shift=shift)
        slope, intercept = np.polyfit(*plotted(explorer, 0, "towns").T, 1)
        gaps.append(np.hypot(*plotted(explorer, 1, "path")[-1] - [intercept, slope]))
    assert gaps[0] < 0.1 and np.diff(gaps).min() > 1


def test_both_penguin_walks_are_drawn_in_original_units():
    explorer, X = gd.explorers.raw_against_scaled(), gd.with_ones(FLIPPER)
    best = np.array([-5780.831358, 49.685566])
    for v in extremes(explorer):
        start = np.array([v["start0"], v["start1"]])
        raw, scaled = (plotted(explorer, 1, name) for name in ("raw", "standardised"))
        expected = [after(X, MASS, start, v["raw_alpha"], k) for k in range(len(raw))]
        assert_allclose(raw, expected, atol=1e-6)
        factors = (1 - v["alpha"]) ** np.arange(len(scaled))
        assert_allclose(scaled, best + np.outer(factors, start - best), atol=1e-3)
    for raw_alpha in explorer.controls["raw_alpha"].values:
        assert abs(after(X, MASS, np.zeros(2), raw_alpha, 30)[0]) < 1 or raw_alpha > 5e-5
    assert 1.9 < plotted(explorer, 2, "raw")[-1, 1] / gd.LeastSquares(X, MASS).cost(best) < 2.1
