from functools import reduce

import numpy as np


def stepping(sign):
    return lambda slope, start, a, n: reduce(lambda t, _: t + sign * a * slope(t), range(n), start)


RIGHT = {
    "best_of_starts": [
        lambda J, down, starts: sorted((J(down(s)), down(s)) for s in starts)[0][1],
        lambda J, down, starts: down(starts[np.argmin([J(down(s)) for s in starts])]),
    ],
    "climb": [stepping(+1)],
}
WRONG = {
    "best_of_starts": [("returns_cost", lambda J, down, starts: min(J(down(s)) for s in starts))],
    "climb": [("descends", stepping(-1))],
}
