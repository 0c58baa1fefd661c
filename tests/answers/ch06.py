"""Answers as learners spell them, written apart from the solutions and the listed mistakes."""

import numpy as np


def J(theta, X, y):
    return ((X.dot(theta) - y) ** 2).mean() / 2


def grad(theta, X, y):
    return X.T @ (X @ theta - y) / len(y)


def cost_by_loops(theta, X, y):
    total = 0
    for row, target in zip(X, y, strict=True):
        total += (sum(t * x for t, x in zip(theta, row, strict=True)) - target) ** 2
    return total / 2 / len(y)


def cost_by_columns(theta, X, y):
    errors = X @ theta.reshape(-1, 1) - y.reshape(-1, 1)
    return errors.T @ errors / (2 * len(y))


def cost_returning_early(theta, X, y):
    for i in range(len(y)):
        return (X[i] @ theta - y[i]) ** 2 / (2 * len(y))


def gradient_by_loops(theta, X, y, reset=True):
    slopes, total = [], 0
    for j in range(len(theta)):
        total = 0 if reset else total
        for i in range(len(y)):
            total += (np.dot(X[i], theta) - y[i]) * X[i][j]
        slopes.append(total / len(y))
    return slopes


def gradient_into_zeros(theta, X, y):
    slopes = np.zeros(len(theta))
    for row, target in zip(X, y, strict=True):
        slopes += (row @ theta - target) * row / len(y)
    return slopes


def descent(update, start=lambda theta: theta.astype(float), cost=J, extra_steps=0):
    def batch_descent(theta, X, y, steps, alpha):
        theta = start(theta)
        costs = [cost(theta, X, y)]
        for _ in range(steps + extra_steps):
            theta = update(theta, X, y, alpha)
            costs.append(cost(theta, X, y))
        return theta, costs

    return batch_descent


def in_place(theta, X, y, alpha):
    theta -= alpha * grad(theta, X, y)
    return theta


def slopes_first(theta, X, y, alpha):
    for j, slope in enumerate(grad(theta, X, y)):
        theta[j] -= alpha * slope
    return theta


def slopes_in_turn(theta, X, y, alpha):
    for j in range(len(theta)):
        theta[j] -= alpha * np.mean((X @ theta - y) * X[:, j])
    return theta


def descent_in_arrays(theta, X, y, steps, alpha):
    costs = np.empty(steps + 1)
    for k in range(steps + 1):
        costs[k] = J(theta, X, y)
        if k < steps:
            theta = theta - alpha * grad(theta, X, y)
    return [theta[:, None], costs]


def descent_with_aliased_history(theta, X, y, steps, alpha):
    theta = theta.astype(float)
    history = [theta]
    for _ in range(steps):
        history.append(in_place(theta, X, y, alpha))
    return theta, [J(point, X, y) for point in history]


def descent_recording_first(theta, X, y, steps, alpha):
    costs = []
    for _ in range(steps):
        costs.append(J(theta, X, y))
        theta = theta - alpha * grad(theta, X, y)
    return theta, costs


def descent_with_one_gradient(theta, X, y, steps, alpha):
    slopes = grad(theta, X, y)
    return descent(lambda t, X, y, a: t - a * slopes)(theta, X, y, steps, alpha)


RIGHT = {
    "cost": [
        J,
        cost_by_loops,
        cost_by_columns,
        lambda t, X, y: np.einsum("i,i", y - X @ t, y - X @ t) / (2 * len(X)),
        lambda t, X, y: np.float32(np.linalg.norm(X @ t - y) ** 2 / (2 * y.size)),
    ],
    "gradient": [
        grad,
        gradient_by_loops,
        gradient_into_zeros,
        lambda t, X, y: grad(t, X, y)[:, None],
        lambda t, X, y: tuple(np.einsum("ij,i->j", X, X @ t - y) / len(y)),
        lambda t, X, y: np.asmatrix(grad(t, X, y)),
    ],
    "batch_descent": [descent(in_place), descent(slopes_first), descent_in_arrays],
    "predict_profit": [44300, (-3.9 + 1.19 * 7) * 1e4, 44_000],
}

WRONG = {
    "cost": [
        ("no_half", lambda t, X, y: np.mean((y - X @ t) ** 2)),
        ("no_mean", lambda t, X, y: 0.5 * sum((X @ t - y) ** 2)),
        ("missing_brackets", lambda t, X, y: 1 / 2 * len(y) * sum((X @ t - y) ** 2)),
        ("counts_columns", lambda t, X, y: sum((X @ t - y) ** 2) / (2 * X.shape[1])),
        ("over_97", lambda t, X, y: np.sum((X @ t - y) ** 2) / (2 * 97)),
        ("broadcast", lambda t, X, y: J(t.reshape(-1, 1), X, y)),
        ("elementwise", lambda t, X, y: np.square(t * X - y).sum() / (2 * len(y))),
        ("sum_before_square", lambda t, X, y: sum(y - X @ t) ** 2 / (2 * len(y))),
        ("one_feature", lambda t, X, y: np.mean((t[0] + t[1] * X[:, 1] - y) ** 2) / 2),
        ("first_row_only", cost_returning_early),
        ("factor", lambda t, X, y: J(t, X, y) / 2),
        ("sign", lambda t, X, y: -J(t, X, y)),
        ("constant", lambda t, X, y: 4.25),
        ("", lambda t, X, y: J(t, X, y) + 1),
    ],
    "gradient": [
        ("reversed_errors", lambda t, X, y: (y - X @ t) @ X / len(y)),
        ("no_mean", lambda t, X, y: np.dot(X @ t - y, X)),
        ("over_97", lambda t, X, y: X.T @ (X @ t - y) / 97),
        ("error_table", lambda t, X, y: grad(t[:, None], X, y)),
        ("along_rows", lambda t, X, y: np.mean((X @ t - y)[:, None] * X, axis=1)),
        ("along_rows", lambda t, X, y: [np.mean((X @ t - y) * X[j]) for j in range(len(t))]),
        ("means_multiplied", lambda t, X, y: [np.mean(X @ t - y) * np.mean(x) for x in X.T]),
        ("all_added", lambda t, X, y: np.sum((X @ t - y) * X.T) / len(y)),
        ("total_never_reset", lambda t, X, y: gradient_by_loops(t, X, y, reset=False)),
        ("factor", lambda t, X, y: -2 * grad(t, X, y)),
        ("shape", lambda t, X, y: [*grad(t, X, y), 0]),
    ],
    "batch_descent": [
        ("fit_climbs", descent(lambda t, X, y, a: t + a * grad(t, X, y))),
        ("alpha_twice", descent(lambda t, X, y, a: t - a * (a * grad(t, X, y)))),
        ("in_turn", descent(slopes_in_turn)),
        ("in_turn", descent(slopes_in_turn, start=lambda theta: theta)),
        ("stale_gradient", descent_with_one_gradient),
        ("one_too_few", descent(in_place, extra_steps=-1)),
        ("no_final_cost", descent_recording_first),
        ("same_array", descent_with_aliased_history),
        ("mutation", descent(in_place, start=lambda theta: theta)),
        ("integers", descent(slopes_first, start=np.copy)),
        ("factor", descent(in_place, cost=lambda *at: 2 * J(*at))),
        ("form", lambda *arguments: descent(in_place)(*arguments)[1][-1]),
    ],
    "predict_profit": [
        ("4.43", -3.9 + 1.19 * 7),
        ("83300", 1.19 * 7 * 1e4),
        ("83300", 83_000),
        ("83296.1", -3.9 + 1.19 * 70_000),
        ("83296.1", 83_296),
        ("form", (44, 300)),
        ("form", "$44,300"),
    ],
}
