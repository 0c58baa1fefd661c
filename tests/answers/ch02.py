import numpy as np


def filling_an_array(slope, start, alpha, steps):
    path = np.full(steps + 1, float(start))
    for i in range(steps):
        path[i + 1] = path[i] - slope(path[i]) * alpha
    return path


def appends_before_stepping(slope, theta, alpha, steps):
    path = []
    for _ in range(steps):
        path.append(theta)
        theta -= alpha * slope(theta)
    return path


def slope_outside(slope, theta, alpha, steps):
    move = alpha * slope(theta)
    return [theta - i * move for i in range(steps + 1)]


RIGHT = {
    "step_by_hand": [-3 - 0.1 * -6],
    "step": [lambda t, slope, a: -a * slope(t) + t, lambda t, s, a: np.float32(t - a * s(t))],
    "walk": [filling_an_array, lambda *given: tuple(filling_an_array(*given))],
}
WRONG = {
    "step": [
        ("climbs", lambda t, slope, a: t - -a * slope(t)),
        ("factor", lambda t, slope, a: t - a * slope(t) / 2),
        ("error", lambda t, slope, a: t - a * slope),
    ],
    "walk": [("one_too_few", appends_before_stepping), ("stale_slope", slope_outside)],
}
