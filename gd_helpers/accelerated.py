"""Faster ways down. Each remembers something of the walk so far, or looks before it steps."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from .checks import Array
from .hills import Hill
from .methods import Method, plain


def momentum(hill: Hill, theta: Array, alpha: float, beta: float = 0.9) -> Iterator[Array]:
    velocity = 0.0
    while True:
        velocity = beta * velocity + hill.gradient(theta)
        theta = theta - alpha * velocity
        yield theta


def nesterov(hill: Hill, theta: Array, alpha: float, beta: float = 0.9) -> Iterator[Array]:
    velocity = 0.0
    while True:
        ahead = theta - alpha * beta * velocity
        velocity = beta * velocity + hill.gradient(ahead)
        theta = theta - alpha * velocity
        yield theta


def rmsprop(
    hill: Hill, theta: Array, alpha: float, beta: float = 0.9, epsilon: float = 1e-8
) -> Iterator[Array]:
    square = 0.0
    while True:
        gradient = hill.gradient(theta)
        square = beta * square + (1 - beta) * gradient**2
        theta = theta - alpha * gradient / (np.sqrt(square) + epsilon)
        yield theta


def adam(
    hill: Hill,
    theta: Array,
    alpha: float,
    beta1: float = 0.9,
    beta2: float = 0.999,
    epsilon: float = 1e-8,
) -> Iterator[Array]:
    mean = square = 0.0
    for t in count(1):
        gradient = hill.gradient(theta)
        mean = beta1 * mean + (1 - beta1) * gradient
        square = beta2 * square + (1 - beta2) * gradient**2
        fair_mean, fair_square = mean / (1 - beta1**t), square / (1 - beta2**t)
        theta = theta - alpha * fair_mean / (np.sqrt(fair_square) + epsilon)
        yield theta


def backtracking(hill: Hill, theta: Array, alpha: float) -> Iterator[Array]:
    cost = hill.cost(theta)
    while True:
        gradient, rate = hill.gradient(theta), alpha
        promise = np.dot(gradient, gradient)  # the fall for each unit of rate
        while rate > 0:
            new_cost = hill.cost(theta - rate * gradient)
            if new_cost <= cost - rate * promise / 2:
                break
            rate = rate / 2
        theta, cost = theta - rate * gradient, new_cost
        yield theta


def stability_limit(hill: Hill, method: Method, beta: float = 0.9) -> float | None:
    """The α above which this method diverges, where that is known: on a bowl."""
    gains: dict[Method, float] = {plain: 1, momentum: 1 + beta}
    gains[nesterov] = (1 + beta) / (1 + 2 * beta)
    gain = gains.get(method)
    return hill.limit * gain if hill.limit and gain else None
