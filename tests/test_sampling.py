"""Stochastic and mini-batch descent, against scikit-learn and against counting."""

from itertools import islice

import numpy as np
import pytest
from sklearn.linear_model import SGDRegressor

import gd_helpers as gd
from gd_helpers.sampling import batches

RANDOM = np.random.default_rng(0)
X, Y = gd.with_ones(RANDOM.normal(size=(23, 2))), RANDOM.normal(size=23)
HILL, START = gd.LeastSquares(X, Y), [0, 0, 0]


def walk(steps, **settings):
    return gd.descend(HILL, START, 0.05, steps, gd.stochastic, **settings)


@pytest.mark.parametrize(
    "schedule, shares",
    [
        (gd.constant, [1] * 11),
        (gd.inverse_decay, 1 / np.arange(1, 12)),
        (gd.step_decay, [1] * 5 + [0.5] * 5 + [0.25]),
    ],
)
def test_rows_in_order_agree_with_scikit_learn_after_every_epoch(schedule, shares):
    model = SGDRegressor(penalty=None, fit_intercept=False, shuffle=False, learning_rate="constant")
    run = walk(23 * 11, shuffle=False, schedule=schedule)
    for theta, share in zip(run.path[23::23], shares, strict=True):
        model.set_params(eta0=0.05 * share).partial_fit(X, Y)
        assert theta == pytest.approx(model.coef_, abs=1e-12)


def test_a_mini_batch_step_is_the_mean_of_its_samples_steps():
    run = walk(10, batch_size=5, seed=4)
    for k, (_, rows) in enumerate(islice(batches(23, 5, True, 4), 10)):
        slopes = [(X[i] @ run.path[k] - Y[i]) * X[i] for i in rows]
        assert run.path[k + 1] == pytest.approx(run.path[k] - 0.05 * np.mean(slopes, axis=0))


@pytest.mark.parametrize("size", [23, 1000])
def test_one_batch_of_everything_is_plain_descent(size):
    run, plain = walk(20, batch_size=size), gd.descend(HILL, START, 0.05, 20)
    assert run.path == pytest.approx(plain.path)
    assert list(run.samples_seen) == list(plain.samples_seen) == list(range(0, 21 * 23, 23))


@pytest.mark.parametrize("size", [1, 2, 5, 22, 23])
def test_each_epoch_reads_every_row_once_in_a_new_order_whatever_the_batch_size(size):
    steps = 3 * len(range(0, 23, size))
    epochs, dealt = zip(*islice(batches(23, size, True, 7), steps), strict=True)
    orders, shuffler = np.concatenate(dealt).reshape(3, 23), np.random.default_rng(7)
    assert orders.tolist() == [shuffler.permutation(23).tolist() for _ in range(3)]
    assert list(epochs) == list(np.repeat([0, 1, 2], steps // 3))
    assert list(walk(steps, batch_size=size).samples_seen) == [0, *np.cumsum([*map(len, dealt)])]


def test_the_seed_alone_decides_the_shuffle():
    assert np.array_equal(walk(30, seed=1).path, walk(60, seed=1).path[:31])
    assert not np.allclose(walk(30, seed=1).path, walk(30, seed=2).path)
    assert np.array_equal(walk(30, seed=1, shuffle=False).path, walk(30, shuffle=False).path)


@pytest.mark.parametrize(
    "name, value",
    [("batch_size", 0), ("batch_size", 2.5), ("seed", -1), ("seed", None), ("schedule", "step")],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises((ValueError, TypeError), match=name):
        walk(5, **{name: value})


def test_a_hill_with_no_samples_is_refused():
    with pytest.raises(TypeError, match="made from data"):
        gd.descend(gd.landscapes.parabola(), 1, 0.1, method=gd.stochastic)


def test_wild_batches_are_not_called_a_noise_floor():
    x, y = gd.datasets.population_profit()
    run = gd.descend(gd.LeastSquares(gd.with_ones(x / 10), y), [0, 0], 1, 388, gd.stochastic)
    assert run.costs[-97:].max() > 10 * run.costs[0]
    assert "far above its start" in run.explanation
