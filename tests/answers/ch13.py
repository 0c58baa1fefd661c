"""Answers as learners spell them, written apart from the solutions and the listed mistakes."""

import numpy as np

RIGHT = {
    "count_parameters": [10 * 4 + 1],
    "bias_slopes": [
        lambda a, v, e: e @ (1 - a * a) * v / len(e),
        lambda a, v, e: [np.mean(e * v[k] * (1 - a[:, k] ** 2)) for k in range(len(v))],
    ],
}
WRONG = {
    "bias_slopes": [
        ("no_tanh_link", lambda a, v, e: np.outer(e, v).mean(axis=0)),
        ("tanh_twice", lambda a, v, e: e @ np.cosh(a) ** -2 * v / len(e)),
        ("no_output_weight", lambda a, v, e: e @ (1 - a * a) / len(e)),
        ("no_outer", lambda a, v, e: np.mean(v * e * (1 - a * a), axis=0)),
        ("blame_summed", lambda a, v, e: e @ (1 - a * a) * v),
    ],
}
