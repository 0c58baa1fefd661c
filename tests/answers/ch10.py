import numpy as np


def epoch(gradient, count=lambda m, size: -(-m // size)):
    def answer(theta, X, y, alpha, size):
        for k in range(count(len(y), size)):
            rows = range(k * size, min((k + 1) * size, len(y)))
            opinions = [(np.dot(X[i], theta) - y[i]) * X[i] for i in rows]
            theta = theta - alpha * gradient(opinions, len(y), size)
        return list(theta)

    return answer


def mean(opinions, m, size):
    return np.mean(opinions, axis=0)


def still_in_turn(theta, x, target, alpha):
    new = list(theta)
    for j, feature in enumerate(x):
        new[j] += alpha * (target - np.dot(new, x)) * feature
    return new


def in_place(theta, x, target, alpha):
    theta -= alpha * (x @ theta - target) * x
    return theta


RIGHT = {
    "one_epoch": [epoch(mean)],
    "repair_the_step": [
        lambda t, x, y, a: [t[j] + a * (y - sum(t * x)) * x[j] for j in range(len(t))]
    ],
}
WRONG = {
    "one_epoch": [
        ("drops_the_short_batch", epoch(mean, count=lambda m, size: m // size)),
        ("first_batch_only", epoch(mean, count=lambda m, size: 1)),
        ("ninety_seven_rows", epoch(mean, count=lambda m, size: -(-97 // size))),
        ("divides_by_size", epoch(lambda opinions, m, size: sum(opinions) / size)),
        ("divides_by_m", epoch(lambda opinions, m, size: sum(opinions) / m)),
        ("sums_the_batch", epoch(lambda opinions, m, size: sum(opinions))),
        ("fit_climbs", epoch(lambda opinions, m, size: -np.mean(opinions, axis=0))),
    ],
    "repair_the_step": [
        ("in_turn", still_in_turn),
        ("mutation", in_place),
        ("sign", lambda t, x, y, a: t - a * (y - x @ t) * x),
        ("factor", lambda t, x, y, a: t - a * (x @ t - y) * x / 5),
    ],
}
