"""Answers as learners spell them, written apart from the solutions and the listed mistakes."""

import math

import numpy as np
from scipy.special import expit


def textbook(h, y, tiny=0):
    return -(y @ np.log(h + tiny) + (1 - y) @ np.log(1 - h + tiny)) / len(y)


def by_loop(z, y):
    total = 0
    for score, target in zip(z, y, strict=True):
        h = 1 / (1 + math.exp(-score))
        total -= target * math.log(h) + (1 - target) * math.log(1 - h)
    return total / len(y)


RIGHT = {
    "ascent_step": [
        lambda t, X, y, a: t - a * (expit(X.dot(t)) - y).dot(X) / len(X),
        lambda t, X, y, a: [t[j] + a * np.mean((y - expit(X @ t)) * x) for j, x in enumerate(X.T)],
    ],
    "log_loss": [
        lambda z, y: np.mean(np.logaddexp(0, z) - y * z),
        lambda z, y: np.mean(np.maximum(z, 0) - z * y + np.log1p(np.exp(-abs(z)))),
    ],
}
WRONG = {
    "ascent_step": [
        ("wrong_way", lambda t, X, y, a: t + a * (expit(X @ t) - y) @ X / len(y)),
        ("no_sigmoid", lambda t, X, y, a: t - a * (X @ t - y) @ X / len(y)),
        ("no_mean", lambda t, X, y, a: t + a * (y - expit(X @ t)) @ X),
    ],
    "log_loss": [
        ("log_of_zero", lambda z, y: textbook(1 / (1 + np.exp(-z)), y)),
        ("log_of_zero", by_loop),
        ("clipped", lambda z, y: textbook(np.clip(expit(z), 1e-15, 1 - 1e-15), y)),
        ("clipped", lambda z, y: textbook(expit(z), y, tiny=1e-9)),
        ("overflows", lambda z, y: np.mean(np.log1p(np.exp(z)) - y * z)),
        ("targets_unused", lambda z, y: np.logaddexp(0, z).mean()),
        ("sign", lambda z, y: np.mean(y * z - np.logaddexp(0, z))),
    ],
}
