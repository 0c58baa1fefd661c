"""The stopping rules, against the closed form of a walk in a bowl."""

import numpy as np
import pytest

import gd_helpers as gd

RULES = [gd.small_step, gd.small_change, gd.small_gradient]


@pytest.mark.parametrize("seed", range(20))
def test_each_rule_stops_at_the_first_point_that_meets_it(seed):
    random = np.random.default_rng(seed)
    curvatures, start = random.uniform(0.5, 4, 2), random.uniform(-5, 5, 2)
    alpha, epsilon = random.uniform(0.1, 0.95) * 2 / curvatures.max(), 10 ** random.uniform(-6, -1)
    path = start * (1 - alpha * curvatures) ** np.arange(2000)[:, None]
    slopes, costs = curvatures * path, path**2 @ curvatures / 2
    met = {
        gd.small_step: (np.abs(alpha * slopes) < epsilon).all(axis=1),
        gd.small_change: np.r_[False, np.abs(np.diff(costs)) < epsilon],
        gd.small_gradient: np.hypot(*slopes.T) < epsilon,
    }
    for rule in RULES:
        run = gd.descend(gd.landscapes.bowl(*curvatures), start, alpha, 2000, stop=rule(epsilon))
        assert (run.ending, run.steps) == ("rule", met[rule].argmax())
        assert run.theta == pytest.approx(path[run.steps])


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("start", [-3, 3])
def test_a_diverging_walk_is_never_taken_for_a_finished_one(rule, start):
    run = gd.descend(gd.landscapes.parabola(), start, 1.5, 5000, stop=rule(0.01))
    assert (run.ending, run.outcome) == ("overflow", "diverging")


@pytest.mark.parametrize("rule", RULES)
def test_the_budget_still_holds_and_a_rule_can_be_used_again(rule):
    hill, stop = gd.Hill(lambda theta: theta**2), rule(1e-4)
    short, first, second = (gd.descend(hill, 3, 0.1, n, stop=stop) for n in (5, 500, 500))
    assert (short.ending, short.steps) == ("budget", 5)
    assert 5 < first.steps == second.steps < 500


@pytest.mark.parametrize("every", [1, 3, 10])
def test_small_change_compares_costs_a_whole_interval_apart(every):
    costs = 9 * 0.64 ** (every * np.arange(100))
    run = gd.descend(gd.landscapes.parabola(), 3, 0.1, 500, stop=gd.small_change(1e-4, every))
    assert run.steps == every * (1 + np.argmax(-np.diff(costs) < 1e-4))


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("epsilon", [0, -1e-5, np.nan, "small", None])
def test_a_bad_tolerance_is_named(rule, epsilon):
    with pytest.raises(ValueError, match="epsilon"):
        rule(epsilon)


@pytest.mark.parametrize("every", [0, 2.5])
def test_a_bad_interval_is_named(every):
    with pytest.raises(ValueError, match="every"):
        gd.small_change(0.1, every)
