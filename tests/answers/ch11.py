"""Answers as learners spell them, written apart from the solutions and the listed mistakes."""

import numpy as np


def ball(reset=False, sign=-1):
    def momentum_path(gradient, theta, alpha, beta, steps):
        path, move = [theta], np.zeros_like(theta)
        while len(path) <= steps:
            if reset:
                move = 0
            move = beta * move + sign * alpha * gradient(path[-1])
            path.append(path[-1] + move)
        return np.array(path)

    return momentum_path


def adam(correct=True, first=1, overwrite=False):
    def adam_path(gradient, theta, alpha, steps):
        m, v, path = 0.0, 0.0, [theta]
        for t in range(first, steps + first):
            g = gradient(theta)
            m += 0.1 * (g - m)
            v += 0.001 * (g * g - v)
            top, bottom = (m / (1 - 0.9**t), v / (1 - 0.999**t)) if correct else (m, v)
            if overwrite:
                m, v = top, bottom
            theta = theta - alpha * top / (bottom + 1e-8) ** 0.5
            path.append(theta)
        return path

    return adam_path


RIGHT = {
    "velocity_by_hand": [5 - 0.1 * 10 - 0.1 * (0.5 * 10 + 8)],
    "momentum_path": [ball()],
    "adam_path": [adam()],
    "backtrack_by_hand": [3 / 8],
}
WRONG = {
    "momentum_path": [("velocity_reset", ball(reset=True)), ("rolls_uphill", ball(sign=1))],
    "adam_path": [
        ("no_bias_correction", adam(correct=False)),
        ("counts_from_zero", adam(first=0)),
        ("correction_kept", adam(overwrite=True)),
    ],
}
