"""The numbers that the first six chapters plot, and the claims that their prose makes."""

import numpy as np
import pytest
from driving import extremes, plotted, words
from numpy.testing import assert_allclose
from scipy import optimize

import gd_helpers as gd
from gd_helpers import explorers
from gd_helpers.explorers.ch01 import TRAILHEAD, hidden_valley


def assert_drawn(explorer, panel, name, expected):
    """A curve is drawn as far as it stays in view."""
    ax, expected = explorer.scene.sheets[panel].ax, np.asarray(expected, dtype=float)
    low, high = np.transpose([ax.get_xlim(), ax.get_ylim()])
    inside = ((low <= expected) & (expected <= high)).all(axis=1).nonzero()[0]
    if len(inside):
        assert_allclose(plotted(explorer, panel, name)[inside], expected[inside], atol=1e-6)


def by_hand(slope, start, alpha, steps):
    path = [np.array(start, dtype=float)]
    with np.errstate(all="ignore"):
        for _ in range(steps):
            path.append(path[-1] - alpha * np.array(slope(path[-1])))
    return np.array(path)


def bumpy(t):
    return t**2 / 10 + np.cos(2 * t) + np.sin(t) ** 3 / 2 + 1.5


def slope_of(function):
    """By the complex step, which is exact and shares nothing with the library."""
    return lambda t: function(t + 1e-30j).imag / 1e-30


@pytest.mark.parametrize(
    "name, bottom, lift",
    [
        ("first_descent", 3, 1),
        ("step_by_step", 0, 0),
        ("learning_rate", 0, 0),
        ("steps_needed", 0, 0),
    ],
)
def test_walks_on_parabolas(name, bottom, lift):
    explorer = getattr(explorers, name)()
    for v in extremes(explorer):
        c, steps = v.get("c", 2), np.arange(v["step"] + 1)
        gaps = (v["start"] - bottom) * (1 - v["alpha"] * c) ** steps
        costs = c * gaps**2 / 2 + lift
        assert_drawn(explorer, 0, "path", np.c_[bottom + gaps, costs])
        assert_drawn(explorer, 1, "costs", np.c_[steps, costs])


def test_fog_game():
    game = explorers.fog_game()
    spots = [TRAILHEAD, *[(east, 0) for east in range(-3, 5)]]
    for east, north in spots[1:]:
        game.set(east=east, north=north)
        game.controls["probe"].press()
    assert_allclose(plotted(game, 1, "probes")[:, 1], hidden_valley(0).costs(np.array(spots[:7])))
    assert "Probes left: 0" in words(game)
    game.controls["valley"].press()
    assert "Probes left: 6" in words(game)
    east, north = np.round(hidden_valley(1).minimum, 1)
    game.set(east=east, north=north, probe=99)
    assert "Challenge met" in words(game)


@pytest.mark.parametrize("valley", range(10))
def test_in_every_valley_the_walk_bends_and_gets_down(valley):
    game, hill = explorers.fog_game(), hidden_valley(valley)
    game.set(valley=valley, weather="Reveal")
    path = plotted(game, 0, "path")
    assert_allclose(optimize.minimize(hill.cost, TRAILHEAD).x, hill.minimum, atol=1e-3)
    first, straight = path[1] - path[0], hill.minimum - path[0]
    assert first @ straight / np.hypot(*first) / np.hypot(*straight) < np.cos(np.radians(20))
    assert hill.cost(path[0]) == pytest.approx(100) and hill.cost(path[-1]) < 1


def test_tangent():
    explorer = explorers.tangent()
    for v in extremes(explorer):
        slope = slope_of(bumpy if v["hill"] == "Bumpy" else np.square)(v["theta"])
        run, rise = np.diff(plotted(explorer, 0, "tangent"), axis=0)[0]
        assert_allclose([rise / run, plotted(explorer, 1, "slope")[0, 1]], slope, atol=1e-12)


@pytest.mark.parametrize("alpha, c, start", [(0.1, 2, 3), (0.4, 2.5, 3), (0.9, 2, -5), (0.3, 1, 0)])
def test_steps_needed_counts_real_steps(alpha, c, start):
    explorer = explorers.steps_needed()
    explorer.set(alpha=alpha, c=c, start=start)
    path = by_hand(lambda t: c * t, start, alpha, 100)
    assert plotted(explorer, 2, "need")[1, 1] == np.argmax(np.abs(path) < 0.01)


@pytest.mark.parametrize("name", ["bumpy_start", "ascent"])
def test_walks_on_the_bumpy_hill(name):
    explorer = getattr(explorers, name)()
    for v in extremes(explorer):
        alpha = -v["alpha"] if v.get("way") == "Climb J" else v["alpha"]
        path = by_hand(slope_of(bumpy), v["start"], alpha, min(v["step"], 15))  # later is chaos
        assert_drawn(explorer, 0, "path", np.c_[path, bumpy(path)])


def test_a_bold_walker_leaps_the_ridge_from_one_start_and_bounces_from_another():
    leaper, bouncer = by_hand(slope_of(bumpy), [5.3, 5.8], 0.6, 40).T
    ridge, bottom = (optimize.brentq(slope_of(bumpy), *span) for span in [(3, 4), (1, 2)])
    assert leaper[1] < ridge and leaper[-1] == pytest.approx(bottom)
    assert bouncer.min() > ridge and np.ptp(bouncer[-10:]) > 0.5


def test_a_climber_is_told_that_the_falling_cost_is_minus_j():
    explorer = explorers.ascent()
    explorer.set(step=3)
    assert (np.diff(plotted(explorer, 2, "costs")[:, 1]) > 0).all()
    assert "The cost −J is falling" in words(explorer)


def test_many_walkers_keeps_the_lowest_and_a_quarter_find_the_deepest_valley():
    explorer = explorers.many_walkers()
    for v in extremes(explorer):
        ends = plotted(explorer, 0, "walkers")
        assert len(ends) == v["walkers"]
        assert_allclose(ends[:, 1], bumpy(ends[:, 0]))
        assert plotted(explorer, 1, "costs")[-1, 1] == pytest.approx(ends[:, 1].min(), abs=1e-3)
    ends = by_hand(slope_of(bumpy), np.linspace(-6, 6, 1000), 0.05, 200)[-1]
    assert np.mean(bumpy(ends) < 0.5) == pytest.approx(0.25, abs=0.04)


def test_compass():
    explorer = explorers.compass()
    for v in extremes(explorer):
        bearings, slopes = plotted(explorer, 1, "slopes").T
        east, north = v["theta0"], 4 * v["theta1"]
        angles = np.radians(bearings)
        assert_allclose(slopes, east * np.cos(angles) + north * np.sin(angles), atol=1e-12)
        assert_allclose(np.diff(plotted(explorer, 0, "gradient"), axis=0), [[east / 4, north / 4]])


@pytest.mark.parametrize("name, panel", [("surface_walk", 1), ("basins", 0)])
def test_walks_in_two_directions(name, panel):
    heights = {
        "Bowl": lambda a, b: a**2 / 2 + 2 * b**2,
        "Saddle": lambda a, b: a**2 / 2 + (b**2 - 4) ** 2 / 8,
        None: lambda a, b: ((a**2 + b - 11) ** 2 + (a + b**2 - 7) ** 2) / 20,
    }
    explorer = getattr(explorers, name)()
    for v in extremes(explorer):
        height = heights[v.get("hill")]

        def gradient(t, height=height):
            return [height(*(t + 1e-30j * axis)).imag / 1e-30 for axis in np.eye(2)]

        path = by_hand(gradient, [v["start0"], v["start1"]], v["alpha"], min(v["step"], 15))
        assert_drawn(explorer, panel, "path", path)


def test_fitting_a_line():
    x, y = gd.datasets.population_profit()
    X = np.c_[np.ones(97), x]
    explorer = explorers.fit_by_hand()
    for v in extremes(explorer):
        cost = np.mean((v["theta0"] + v["theta1"] * x - y) ** 2) / 2
        assert f"J = {cost:.5g}" in words(explorer)
    explorer = explorers.fit_by_descent()
    for v in extremes(explorer):
        start = [v["start0"], v["start1"]]
        path = by_hand(lambda t: X.T @ (X @ t - y) / 97, start, v["alpha"], v["step"])
        assert_drawn(explorer, 1, "path", path)
        costs = ((path @ X.T - y) ** 2).mean(axis=1) / 2
        assert_drawn(explorer, 2, "costs", np.c_[range(len(path)), costs])
    ends, heights = plotted(explorer, 0, "fit").T
    assert_allclose(heights, -2.28286727 + 1.03099898 * ends, atol=1e-6)


@pytest.mark.parametrize(
    "name, winning",
    [
        ("first_descent", {"alpha": 0.5}),
        ("steps_needed", {"alpha": 0.2, "c": 5}),
        ("bumpy_start", {"start": 0}),
        ("compass", {"facing": 35}),
        ("fit_by_hand", {"theta0": -3.9, "theta1": 1.2}),
        ("fit_by_descent", {"alpha": 0.024}),
    ],
)
def test_challenges_can_be_met(name, winning):
    explorer = getattr(explorers, name)()
    assert "Challenge:" in words(explorer)
    explorer.set(**winning)
    assert "Challenge met" in words(explorer)


def test_the_rates_tried_on_the_mystery_hill():
    hill = gd.Hill(lambda t: 8 * t**2 + t**4)
    runs = {alpha: gd.descend(hill, 1.5, alpha, 20) for alpha in [0.001, 0.003, 0.01, 0.03, 0.1]}
    assert runs.pop(0.1).outcome == "diverging"
    assert min(runs, key=lambda alpha: runs[alpha].costs[-1]) == 0.03
