import numpy as np


def in_place(theta, gradient, alpha):
    theta -= alpha * gradient(theta)
    return theta


def into_a_copy(theta, gradient, alpha):
    moved = theta.copy()
    moved[:] = theta - alpha * gradient(theta)
    return moved


def one_then_the_other(theta, gradient, alpha):
    first = theta[0] - alpha * gradient(theta)[0]
    return [first, theta[1] - alpha * gradient([first, theta[1]])[1]]


def nudging(h, copy):
    def measured(J, theta):
        slopes = []
        for j in range(len(theta)):
            ahead = copy(theta)
            ahead[j] += h
            slopes.append((J(ahead) - J(theta)) / h)
        return slopes

    return measured


RIGHT = {
    "gradient_by_hand": [[12, -10], np.array([12.0, -10.0])],
    "step_both": [
        lambda t, g, a: [t[0] - a * g(t)[0], t[1] - a * g(t)[1]],
        lambda t, g, a: (t - a * g(t))[:, None],
    ],
    "measured_gradient": [
        nudging(1e-3, list),
        nudging(1e-8, lambda theta: theta.astype(float)),
        lambda J, t: [(J(t + e) - J(t - e)) / 0.002 for e in 0.001 * np.eye(len(t))],
    ],
}
WRONG = {
    "step_both": [
        ("mutation", in_place),
        ("integers", into_a_copy),
        ("in_turn", one_then_the_other),
    ],
    "measured_gradient": [
        ("integers", nudging(1e-5, np.copy)),
        ("no_rise", nudging(1e-5, lambda theta: theta)),
        ("all_at_once", lambda J, t: (J(t + 1e-5) - J(t - 1e-5)) / 2e-5),
    ],
}
