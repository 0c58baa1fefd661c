import numpy as np
import pytest
from sklearn.neural_network import MLPRegressor

import gd_helpers as gd


def network(features, width):
    random = np.random.default_rng(features * width)
    hill = gd.Network(gd.with_ones(random.normal(size=(9, features))), random.normal(size=9), width)
    return hill, random.normal(size=hill.shape)


@pytest.mark.parametrize(("features", "width"), [(1, 1), (1, 6), (3, 1), (3, 4)])
def test_gradient_is_the_slope_of_the_cost(features, width):
    hill, theta = network(features, width)
    measured = gd.finite_difference(hill.cost, theta)
    np.testing.assert_allclose(hill.gradient(theta), measured, atol=1e-8)
    crowd = np.random.default_rng(0).normal(size=(5, theta.size))
    np.testing.assert_allclose(hill.gradient(crowd.T).T, [hill.gradient(t) for t in crowd])
    np.testing.assert_allclose(hill.costs(crowd), [hill.cost(t) for t in crowd])


def test_agrees_with_scikit_learn():
    hill, _ = network(2, 3)
    X, settings = hill.X[:, 1:], {"alpha": 0, "momentum": 0, "learning_rate_init": 0.1}
    theirs = MLPRegressor(
        hidden_layer_sizes=3, activation="tanh", solver="sgd", random_state=0, **settings
    )

    def step():
        theirs.partial_fit(X, hill.y)
        (w, v), (b, d) = theirs.coefs_, theirs.intercepts_
        return np.concatenate([b, w.ravel(), v.ravel(), d])

    theta = step()
    np.testing.assert_allclose(hill.forward(theta, hill.X)[1], theirs.predict(X))
    np.testing.assert_allclose(gd.descend(hill, theta, 0.1, 1).theta, step())


def test_mini_batches_train_it():
    hill, _ = network(1, 5)
    run = gd.descend(hill, hill.random_start(), 0.05, 300, gd.stochastic, batch_size=3)
    assert run.costs[-1] < run.costs[0]


def test_bad_input_is_named():
    hill, _ = network(1, 2)
    with pytest.raises(ValueError, match="width"):
        gd.Network(hill.X, hill.y, 0)
    with pytest.raises(ValueError, match="7 numbers"):
        gd.descend(hill, [0, 0], 0.1)
