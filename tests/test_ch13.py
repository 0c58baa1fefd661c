"""Chapter 13: the network fits its wave, and fails where the prose says that it does."""

import numpy as np
from driving import plotted, words

import gd_helpers as gd
from gd_helpers.explorers.ch13 import wave


def miss(explorer, name="fit"):
    """The largest gap between a plotted curve and the true wave, among the samples."""
    x, h = plotted(explorer, 0, name).T
    return np.abs(h - (np.sin(2.5 * x) + 0.3 * x + 0.5))[np.abs(x) <= 2].max()


def test_fits_at_the_defaults_from_every_seed():
    explorer = gd.explorers.learn_curve()
    assert miss(explorer) < 0.2 and "Challenge met" not in words(explorer)
    shares = plotted(explorer, 1, "units")[:, 1].reshape(6, -1)[:, :-1]
    assert np.ptp(plotted(explorer, 0, "fit")[:, 1] - shares.sum(axis=0)) < 1e-9  # all but d
    for seed in explorer.controls["seed"].values:
        explorer.set(seed=seed)
        assert plotted(explorer, 2, "costs")[-1, 1] < 0.003


def test_width_method_and_challenge():
    explorer = gd.explorers.learn_curve()

    def cost(**settings):
        explorer.set(**settings)
        return plotted(explorer, 2, "costs")[-1, 1]

    assert cost(method="Plain") > 2 * cost(method="Momentum")
    assert cost(width=1) > 0.1 and cost(width=2) < 0.01
    assert cost(width=3, seed=6) < 0.001 and "Challenge met" in words(explorer)


def test_equal_starts_stay_equal():
    explorer = gd.explorers.learn_curve()
    explorer.set(start="All 0")
    np.testing.assert_allclose(plotted(explorer, 0, "fit")[:, 1], 0.5, atol=1e-6)  # the mean y
    assert "Stalled" in words(explorer)
    explorer.set(start="All 0.5")
    shares = plotted(explorer, 1, "units")[:, 1].reshape(6, -1)[:, :-1]
    assert np.ptp(shares, axis=0).max() < 1e-6 and miss(explorer) > 0.5


def test_a_run_that_blows_up_is_not_called_level():
    assert gd.descend(wave(3), np.full(10, 0.5), 1, 400).outcome == "diverging"


def test_several_starts():
    explorer, hill = gd.explorers.several_starts(), wave(2)
    costs = {name: plotted(explorer, 1, name)[:, 1] for name in "ABCD"}
    for seed, name in enumerate("ABCD", start=4):
        alone = gd.descend(hill, hill.random_start(seed), 0.1, 400, gd.momentum)
        np.testing.assert_allclose(costs[name], alone.costs, rtol=1e-6)
    assert costs["B"][300] > 0.9 * costs["B"][200] > 2 * costs["B"][400]
    assert costs["C"][400] > 0.95 * costs["C"][200] > 0.08
    explorer.set(width=6)
    assert max(miss(explorer, name) for name in "ABCD") < 0.25
