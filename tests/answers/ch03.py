import math

import numpy as np


def beating_the_first(cost, alphas):
    best, lowest = None, cost(alphas[0])
    for alpha in alphas:
        if cost(alpha) < lowest:
            best, lowest = alpha, cost(alpha)
    return best


RIGHT = {
    "stability_limit": [2 / 8],
    "best_alpha": [
        lambda cost, alphas: alphas[np.nanargmin([cost(a) for a in alphas])],
        lambda cost, alphas: min((cost(a), a) for a in alphas if math.isfinite(cost(a)))[1],
    ],
}
WRONG = {
    "best_alpha": [
        ("nan_wins", lambda cost, alphas: alphas[np.argmin([cost(a) for a in alphas])]),
        ("nan_wins", beating_the_first),
        ("returns_cost", lambda cost, alphas: np.nanmin([cost(a) for a in alphas])),
    ]
}
