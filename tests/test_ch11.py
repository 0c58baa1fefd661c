"""Chapter 11: the α–β map, the fairness of the race, and what the prose claims."""

import re

import numpy as np
import pytest
from browser import jupyter, needs_chromium, slider
from driving import plotted, words

import gd_helpers as gd
from gd_helpers.explorers.ch11 import regions
from gd_helpers.explorers.racing import METHODS, TRACKS, best_rate
from gd_helpers.live import evenly, ladder

SQUARE = gd.landscapes.parabola(2)


def test_map_agrees_with_the_known_stability_region():
    alpha, beta = np.meshgrid(evenly(0.02, 2.1, 0.02), evenly(0, 0.98, 0.02))
    found, excess = regions(SQUARE, alpha, beta, 60), (alpha * 2 - 2 * (1 + beta)).round(9)
    np.testing.assert_array_equal(found <= 1, excess < 0)
    np.testing.assert_array_equal(found == 2, excess == 0)
    np.testing.assert_array_equal(found == 3, excess > 0)
    outcomes = np.array(["converged", "still descending", "bouncing", "diverging"])[found]
    for i in range(0, alpha.size, 13):
        run = gd.descend(SQUARE, 3, alpha.flat[i], 60, gd.momentum, beta=beta.flat[i])
        assert run.outcome == outcomes.flat[i], (run.alpha, run.settings)


@pytest.mark.parametrize(
    ("alpha", "beta", "steps", "outcome"),
    [
        (0.1, 0.98, 60, "still descending"),
        (1.7, 0.8, 10, "still descending"),
        (1.8, 0.8, 60, "bouncing"),
    ],
)
def test_swings_that_grow_before_they_settle(alpha, beta, steps, outcome):
    assert gd.descend(SQUARE, 3, alpha, steps, gd.momentum, beta=beta).outcome == outcome


def test_a_smooth_swing_is_an_overshoot():
    run = gd.descend(TRACKS["Ravine"].hill, [-3.5, 2], 0.12, 300, gd.adam)
    assert "overshooting" in run.explanation


def test_momentum_map():
    explorer = gd.explorers.momentum_map()
    move = np.array([[1 + 0.9 - 0.1 * 2, -0.9], [1, 0]])  # takes (θ, the θ before) one step on
    expected = [(np.linalg.matrix_power(move, n) @ [3, 3])[0] for n in range(61)]
    np.testing.assert_allclose(plotted(explorer, 1, "path")[:, 0], expected)
    assert "met" not in words(explorer)
    for alpha, beta, shown in [
        (1.2, 0, "Diverging"),
        (1.2, 0.5, "Converged"),
        (0.5, 0.9, "Still descending"),
        (0.02, 0.64, "Challenge met"),
    ]:
        explorer.set(alpha=alpha, beta=beta)
        assert shown in words(explorer)


@pytest.mark.parametrize("name", TRACKS)
def test_every_rate_comes_from_the_same_search(name):
    track = TRACKS[name]
    assert track.rates == tuple(best_rate(track, method) for method in METHODS.values())
    measured = gd.finite_difference(track.hill.cost, track.start)
    np.testing.assert_allclose(track.hill.gradient(np.array(track.start)), measured, rtol=1e-6)


def finishes(explorer):
    return {
        report.headline.split(":")[0]: int(report.numbers[1].split()[-1])
        for report in explorer.reports
        if "finished" in report.numbers[1]
    }


def test_race():
    explorer = gd.explorers.race()
    factors = (1 - 0.12 * np.array([0.15, 15])) ** np.arange(301)[:, None]
    np.testing.assert_allclose(plotted(explorer, 0, "Plain"), factors * [-3.5, 2], atol=1e-12)
    costs = (factors * [-3.5, 2]) ** 2 @ [0.15, 15] / 2
    assert finishes(explorer)["Plain"] == np.argmax(costs < 0.001)
    assert np.diff(plotted(explorer, 1, "Backtracking")[:, 0]).min() >= 2
    explorer.set(step=60)
    assert list(finishes(explorer)) == ["Nesterov"]
    explorer.set(hill="Rosenbrock", step=300)
    assert not finishes(explorer)
    explorer.set(boost=3)
    assert list(finishes(explorer)) == ["Momentum"]
    explorer.set(hill="Valleys")
    assert min(finishes(explorer), key=finishes(explorer).get) == "Plain"
    explorer.set(hill="Saddle", start1=0)
    assert not any(plotted(explorer, 0, name)[:, 1].any() for name in METHODS)


def test_a_learners_method_joins_the_race():
    def signs(hill, theta, alpha):
        while True:
            theta -= alpha * np.sign(hill.gradient(theta))
            alpha = 0.97 * alpha
            yield theta

    explorer = gd.explorers.race(mine=signs)
    assert finishes(explorer)["Mine"] < finishes(explorer)["Adam"]
    explorer.set(hill="Rosenbrock")
    costs = [plotted(explorer, 1, name)[-1, 1] for name in [*METHODS, "Mine"]]
    assert np.argmax(costs) == 6


@pytest.mark.parametrize(
    ("mine", "said"),
    [
        (lambda hill, theta, alpha: ..., "no steps yet"),
        (lambda hill, theta, alpha: (1 / 0 for _ in "x"), "ZeroDivisionError"),
        (lambda hill, theta, alpha: iter([1.0]), "two numbers"),
    ],
)
def test_a_broken_method_leaves_the_others_racing(mine, said):
    explorer = gd.explorers.race(mine=mine)
    assert said in explorer.reports[-1].sentence and "Mine: did not run" in words(explorer)
    assert "Plain: still descending" in words(explorer)


def test_numbers_in_the_prose():
    assert len(ladder(0.0005, 10)) == 44
    lopsided, turn = gd.landscapes.bowl(0.01, 100), np.array([[1, 1], [1, -1]]) / np.sqrt(2)
    turned = gd.Hill(
        lambda t: lopsided.cost(turn @ t), lambda t: turn @ lopsided.gradient(turn @ t)
    )
    for alpha in [0.01, 0.1, 1, 3]:  # no other rate rescues Adam
        assert np.linalg.norm(gd.descend(turned, turn @ [3, 3], alpha, 100, gd.adam).theta) > 2.5
    for alpha, outcome in [(0.675, "converged"), (0.685, "diverging")]:
        assert gd.descend(SQUARE, 3, alpha, 2000, gd.nesterov).outcome == outcome
    ramp = gd.Hill(lambda t: t, lambda t: 1)
    assert np.diff(gd.descend(ramp, 0, 1, 200, gd.momentum).path)[-1] == pytest.approx(-10)
    for alpha in [0.3, 0.9, 7, 100]:
        assert gd.descend(SQUARE, 3, alpha, 20, gd.backtracking).path.min() >= 0


@pytest.mark.parametrize("hill", TRACKS)
def test_the_start_sliders_span_the_chosen_map(hill):
    explorer = gd.explorers.race()
    explorer.set(hill="Valleys", start0=5)
    explorer.set(hill=hill)
    spans = [(c.values[0], c.values[-1]) for c in map(explorer.controls.get, ["start0", "start1"])]
    assert tuple(spans) == TRACKS[hill].hill.view


@needs_chromium
def test_the_start_sliders_follow_the_hill_in_a_browser():
    with jupyter() as lab:
        lab.open_cells("import gd_helpers as gd\ngd.explorers.race()")
        lab.run_all()
        race = lab.explorer("race")
        readout = race.locator(".widget-slider", has_text="start θ₁").locator(".widget-readout")
        for hill, start, top in ("Rosenbrock", 1, 3), ("Ravine", 2, 3), ("Valleys", "−1.5", 5):
            race.get_by_role("button", name=hill).click()
            plain = re.compile(rf"^\s*Plain[^α]*α = {TRACKS[hill].rates[0]}")
            race.locator(".gd-report", has_text=plain).wait_for(timeout=20_000)
            assert readout.inner_text() == str(start)
            slider(race, "start θ₁").press("End")
            assert readout.inner_text() == str(top)
