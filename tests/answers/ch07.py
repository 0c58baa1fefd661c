"""Answers as learners spell them, written apart from the solutions and the listed mistakes."""

import numpy as np


def step_in_turn(theta, X, y, alpha):
    theta = theta.copy()
    for j in range(len(theta)):
        theta[j] -= alpha * np.mean((X @ theta - y) * X[:, j])
    return theta


def step_in_place(theta, X, y, alpha):
    theta -= alpha / len(X) * (X @ theta - y) @ X
    return theta


RIGHT = {
    "matrix_shapes": [[200, 5]],
    "matrix_step": [
        lambda t, X, y, a: t + a / len(X) * (y - X.dot(t)).dot(X),
        lambda t, X, y, a: list(t - a * np.einsum("ij,i", X, X @ t - y) / X.shape[0]),
        lambda t, X, y, a: t - a * ((X @ t - y)[:, None] * X).mean(axis=0),
    ],
    "borrowed_alpha": [0.1 / 100],
    "normal_equation": [
        lambda X, y: np.linalg.inv(X.T @ X) @ X.T @ y,
        lambda X, y: np.linalg.pinv(X) @ y.reshape(-1, 1),
        lambda X, y: np.linalg.lstsq(X, y)[0],
    ],
}
WRONG = {
    "matrix_step": [
        ("fit_climbs", lambda t, X, y, a: t - a * (y - X @ t) @ X / len(y)),
        ("no_mean", lambda t, X, y, a: t - a * (X @ t - y) @ X),
        ("counts_columns", lambda t, X, y, a: t - a * (X @ t - y) @ X / X.shape[1]),
        ("five_rows", lambda t, X, y, a: t - a * (X @ t - y) @ X / 5),
        ("no_transpose", lambda t, X, y, a: t - a / len(y) * np.dot(X, X @ t - y)),
        ("elementwise", lambda t, X, y, a: t - a / len(y) * (X.T * (X @ t - y))),
        ("factor", lambda t, X, y, a: t - a * (X @ t - y) @ X / (2 * len(y))),
        ("in_turn", step_in_turn),
        ("mutation", step_in_place),
    ],
    "normal_equation": [
        ("through_every_point", lambda X, y: np.linalg.inv(X) @ y),
        ("wrong_order", lambda X, y: np.linalg.solve(X.dot(X.T), y @ X)),
        ("bare_y", lambda X, y: np.linalg.inv(X.T @ X) @ y),
        ("star_for_at", lambda X, y: np.linalg.inv(X.T * X) @ X.T @ y),
        ("divides", lambda X, y: (1 / (X.T @ X)) @ (y @ X)),
    ],
}
