"""Chapter 10: what its explorers draw, whether their verdicts are true, and its prose."""

from itertools import product

import numpy as np
import pytest
from driving import plotted, words

import gd_helpers as gd
from gd_helpers.exercises.ch10 import in_turn

POPULATION, PROFIT = gd.datasets.population_profit()
TOWNS = gd.with_ones(POPULATION / 10)
SCALED = gd.with_ones((POPULATION - POPULATION.mean()) / POPULATION.std())


def by_hand(X, start, alphas, size, seed):
    """The path, and the samples seen along it, with one α for each epoch."""
    random, path, seen = np.random.default_rng(seed), [np.array(start, dtype=float)], [0]
    for alpha in alphas:
        for rows in np.split(random.permutation(97), range(size, 97, size)):
            errors = X[rows] @ path[-1] - PROFIT[rows]
            path.append(path[-1] - alpha * (errors[:, None] * X[rows]).mean(axis=0))
            seen.append(seen[-1] + len(rows))
    return np.array(path), np.array(seen)


def excess(X, path):
    best = np.polyfit(X[:, 1], PROFIT, 1)[::-1]
    return (((path - best) @ X.T) ** 2).mean(axis=-1) / 2


def floor(explorer, panel, **values):
    """The mean height of the last quarter of the cost curve."""
    explorer.set(**values)
    return np.array_split(plotted(explorer, panel, "costs")[:, 1], 4)[-1].mean()


def test_both_walkers_are_drawn_by_samples_seen_and_only_the_button_reshuffles():
    explorer = gd.explorers.batch_sizes()
    for seed in 0, 1:
        for size, alpha, seen in [(1, 0.1, 388), (10, 0.5, 205), (50, 0.003, 96), (97, 1, 388)]:
            explorer.set(size=size, alpha=alpha, start0=2, seen=seen)
            for batch, names in [(size, ("path", "costs")), (97, ("full path", "full costs"))]:
                path, counts = by_hand(TOWNS, [2, 0], [alpha] * 4, batch, seed)
                curve = np.column_stack([counts, np.maximum(excess(TOWNS, path), 2e-3)])
                assert plotted(explorer, 1, names[0]) == pytest.approx(path[counts <= seen])
                assert plotted(explorer, 2, names[1]) == pytest.approx(curve[counts <= seen])
        explorer.controls["seed"].press()


@pytest.mark.parametrize("seen, first", [(0, 0), (13, 10), (20, 10), (97, 90)])
def test_the_marked_towns_are_those_read_for_this_step(seen, first):
    explorer, order = gd.explorers.batch_sizes(), np.random.default_rng(0).permutation(97)
    explorer.set(size=10, seen=seen)
    assert list(plotted(explorer, 0, "batch")[:, 1]) == list(PROFIT[order[first:seen]])


def test_batch_sizes_try_this():
    explorer = gd.explorers.batch_sizes()
    assert "✔" not in words(explorer)
    for seed in range(5):
        explorer.set(seed=seed)
        assert "noise floor" in words(explorer)
        costs, full = (plotted(explorer, 2, name)[:, 1] for name in ("costs", "full costs"))
        assert costs[97] < full[1] / 3 and (np.diff(full) < 0).all() and (np.diff(costs) > 0).any()
    assert floor(explorer, 2, seed=0, size=10, alpha=0.3) < floor(explorer, 2, alpha=0.1) / 2
    assert floor(explorer, 2, size=1, alpha=1) > 10
    explorer.set(size=5, alpha=0.2)
    assert "✔" in words(explorer)


@pytest.mark.parametrize("alpha", [0.003, 0.5])
def test_schedules_draws_each_schedule(alpha):
    explorer, epochs = gd.explorers.schedules(), np.arange(30)
    for name, shares in [
        ("Constant", np.ones(30)),
        ("Inverse decay", 1 / (1 + epochs)),
        ("Step decay", np.repeat([1, 1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32], 5)),
    ]:
        explorer.set(schedule=name, alpha=alpha)
        path, seen = by_hand(SCALED, [3.5, 2.5], alpha * shares, 10, 0)
        curve = np.column_stack([seen / 97, np.maximum(excess(SCALED, path), 1e-5)])
        assert plotted(explorer, 0, "path") == pytest.approx(path)
        assert plotted(explorer, 1, "costs") == pytest.approx(curve)
        assert plotted(explorer, 2, "shares")[::2, 1] == pytest.approx(shares)


def test_schedules_try_this():
    explorer = gd.explorers.schedules()
    bold = floor(explorer, 1)
    assert floor(explorer, 1, alpha=0.05) < bold / 10
    timid = floor(explorer, 1, alpha=0.02)
    for decay in "Inverse decay", "Step decay":
        assert floor(explorer, 1, schedule=decay, alpha=0.5) < bold / 100
        assert floor(explorer, 1, alpha=0.02) > 10 * timid
        assert "Still descending" in words(explorer)


@pytest.mark.parametrize("X, start", [(TOWNS, [0, 0]), (TOWNS, [-8, 2]), (SCALED, [3.5, 2.5])])
def test_verdicts_tell_the_noise_floor_from_a_descent(X, start):
    """A twin begins at the minimum and reads the same rows. Its cost is all noise, and the gap
    between the two walkers is what is left of the descent."""
    hill, judged = gd.LeastSquares(X, PROFIT), set()
    for size, alpha in product([1, 2, 5, 10], [0.003, 0.01, 0.03, 0.1, 0.3]):
        twin, _ = by_hand(X, hill.minimum, [alpha] * 4, size, 0)
        run = gd.descend(hill, start, alpha, len(twin) - 1, gd.stochastic, batch_size=size)
        left, half = excess(X, run.path - twin + hill.minimum), run.steps // 2
        noise = excess(X, twin[half:]).mean()
        if left[-1] > 5 * noise:
            assert run.outcome == "still descending", (size, alpha)
        elif left[half] < noise / 5:
            assert "noise floor" in run.explanation, (size, alpha)
        judged.add(run.outcome)
    assert judged == {"still descending", "bouncing"}


def test_a_blow_up_is_no_noise_floor_and_a_noise_floor_is_no_blow_up():
    explorer = gd.explorers.batch_sizes()
    for seen in 194, 388:
        explorer.set(alpha=1.2, seen=seen)
        assert "Diverging" in words(explorer)
    explorer.set(size=50, alpha=0.2, start0=-4, start1=12, seed=3)
    assert "Diverging" not in words(explorer)


def buggy(hill, theta, alpha):
    while True:
        for x, target in zip(hill.X, hill.y, strict=True):
            yield (theta := in_turn(theta, x, target, alpha))


@pytest.mark.parametrize(
    "method, settings, passes, theta",
    [
        (gd.stochastic, {"shuffle": False}, 3432, [97.985810, -13.221178, 1.257443]),
        (buggy, {}, 4865, [96.849969, -13.279365, 1.673554]),
    ],
)
def test_the_five_points_per_sample(method, settings, passes, theta):
    hill, stop = gd.LeastSquares(*gd.datasets.five_points()), gd.small_change(2e-6, every=5)
    run = gd.descend(hill, [0, 0, 0], 0.01, 100_000, method, stop, **settings)
    assert run.steps == 5 * passes
    assert run.theta == pytest.approx(theta, abs=5e-7)
    later = gd.descend(hill, run.theta, 0.01, 20_000, method, **settings)
    assert later.path[-6] == pytest.approx(later.theta, abs=1e-4)  # a loop of five positions
    assert np.linalg.norm(later.theta - hill.minimum) > 0.2


def test_the_share_of_the_error_that_reaches_the_last_parameter():
    X, y = gd.datasets.five_points()
    for row, share in [(0, 0.99), (4, 0.83)]:
        heard = in_turn(np.zeros(3), X[row], y[row], 0.01)[2] / (0.01 * y[row] * X[row, 2])
        assert heard == pytest.approx(share, abs=0.005)
