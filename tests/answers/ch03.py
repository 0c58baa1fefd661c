import math

import numpy as np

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
        ("returns_cost", lambda cost, alphas: np.nanmin([cost(a) for a in alphas])),
    ]
}
