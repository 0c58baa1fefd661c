"""Chapter 09: what its explorers draw, and the numbers in its prose."""

import numpy as np
import pytest
from driving import extremes, plotted, words

import gd_helpers as gd
from gd_helpers.explorers.ch09 import RULES, shelf


def stop_of(explorer, **values):
    """The steps taken, and the distance left."""
    explorer.set(**values)
    return tuple(plotted(explorer, 2, "distance")[-1])


def test_stopping_rules_draws_the_closed_form():
    explorer, curvatures = gd.explorers.stopping_rules(), np.array([0.2, 2])
    for v in extremes(explorer):
        factors = (1 - v["alpha"] * curvatures) ** np.arange(301)[:, None]
        path = np.array([v["start0"], v["start1"]]) * factors
        sizes = {
            "Small step": np.abs(v["alpha"] * curvatures * path).max(axis=1),
            "Small change": np.r_[np.nan, np.abs(np.diff(path**2 @ curvatures / 2))],
            "Small gradient": np.hypot(*(curvatures * path).T),
        }[v["rule"]]
        kept = slice(min([v["step"], *np.flatnonzero(sizes < v["epsilon"])]) + 1)
        assert plotted(explorer, 2, "watched")[:, 1] == pytest.approx(sizes[kept], nan_ok=True)
        assert plotted(explorer, 2, "distance")[:, 1] == pytest.approx(np.hypot(*path[kept].T))
        assert plotted(explorer, 2, "epsilon")[0, 1] == v["epsilon"]


def test_stopping_rules_try_this():
    explorer = gd.explorers.stopping_rules()
    for epsilon in 0.001, 0.01:
        assert stop_of(explorer, epsilon=epsilon)[1] == pytest.approx(50 * epsilon, rel=0.03)
    assert "✔" not in words(explorer)
    assert stop_of(explorer, alpha=0.002)[0] == 0
    assert [stop_of(explorer, alpha=0.1, rule=rule)[0] for rule in RULES] == [97, 41, 211]
    assert stop_of(explorer, rule="Small change", alpha=1)[1] > 2
    assert "stopped by the rule" in words(explorer)
    explorer.set(rule="Small gradient", alpha=0.8, epsilon=0.001)
    assert "✔" in words(explorer)


def test_the_shelf_has_one_level_spot_and_a_true_gradient():
    hill, thetas = shelf(), np.linspace(-1.5, 5, 100)
    measured = (hill.cost(thetas + 1e-6) - hill.cost(thetas - 1e-6)) / 2e-6
    assert hill.gradient(thetas) == pytest.approx(measured, abs=1e-7)
    assert np.all(measured * thetas > 0)


@pytest.mark.parametrize("rule", RULES)
def test_the_plateau_fools_every_rule_until_epsilon_passes_under_the_dip(rule):
    explorer = gd.explorers.plateau_trap()
    assert stop_of(explorer, rule=rule)[1] > 3
    assert "Stalled" in words(explorer) and "✔" not in words(explorer)
    explorer.set(epsilon=1e-7)
    assert "Converged" in words(explorer)
    assert ("✔" in words(explorer)) == (rule == "Small change")
    dip = np.nanmin(plotted(explorer, 2, "watched")[:200, 1])
    for epsilon in explorer.controls["epsilon"].values:
        assert (stop_of(explorer, epsilon=epsilon)[1] < 0.1) == (epsilon < dip)


def test_the_ground_gives_way_after_about_200_steps():
    explorer = gd.explorers.plateau_trap()
    assert stop_of(explorer, epsilon=0.001, step=180)[1] > 2.5
    assert stop_of(explorer, step=220)[1] < 0.1


def test_the_five_points_in_batch():
    X, y = gd.datasets.five_points()
    run = gd.descend(gd.LeastSquares(X, y), [0, 0, 0], 0.01, 100_000, stop=gd.small_step(1e-5))
    assert run.steps == 21_127
    assert run.theta == pytest.approx([98.078133, -13.028591, 1.141012], abs=5e-7)
    assert np.linalg.eigvalsh(X.T @ X / 5)[0] == pytest.approx(0.0385, abs=5e-5)
    assert np.linalg.lstsq(X, y)[0][0] - run.theta[0] == pytest.approx(0.026, abs=5e-4)


def test_the_distance_exercise():
    run = gd.descend(gd.landscapes.parabola(), 3, 0.002, 5000, stop=gd.small_step(0.001))
    assert gd.exercise("distance_left").judge(run.theta).status == "right"


def test_a_run_played_to_its_early_stop_is_shown_whole_when_it_grows():
    explorer = gd.explorers.plateau_trap()
    player = explorer.controls["step"]
    explorer.set(step=72)
    player.buttons["Step"].click()
    assert "step 73" in words(explorer)
    explorer.set(epsilon=0.001)
    assert "step 73" not in words(explorer)
