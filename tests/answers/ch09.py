import numpy as np


def with_a_loop(step, epsilon):
    for part in step:  # noqa: SIM110
        if abs(part) >= epsilon:
            return False
    return True


def returns_too_soon(step, epsilon):
    for part in step:
        return abs(part) < epsilon


def guarded(test):
    return lambda costs, epsilon: False if len(costs) < 2 else test(costs) < epsilon


RIGHT = {
    "distance_left": [0.001 / (0.002 * 2), 0.249],
    "step_is_small": [
        with_a_loop,
        lambda s, e: max(abs(s)) <= e,
        lambda s, e: not any(abs(part) > e for part in s),
        lambda s, e: np.linalg.norm(s, np.inf) < e,
        lambda s, e: ((-e < s) & (s < e)).all(),
    ],
    "cost_has_settled": [
        guarded(lambda c: abs(c[-2] - c[-1])),
        guarded(lambda c: np.abs(np.diff(c))[-1]),
    ],
}
WRONG = {
    "step_is_small": [
        ("no_absolute_value", lambda s, e: max(s) < e),
        ("no_absolute_value", lambda s, e: all(abs(s < e))),
        ("any_for_all", lambda s, e: min(abs(s)) < e),
        ("any_for_all", lambda s, e: any(abs(part) < e for part in s)),
        ("any_and_signed", lambda s, e: (s < e).any()),
        ("absolute_value_too_late", lambda s, e: np.abs(np.max(s)) < e),
        ("whole_length", lambda s, e: sum(abs(s)) < e),
        ("first_only", returns_too_soon),
        ("keeps_going", lambda s, e: max(abs(s)) > e),
        ("one_for_each", lambda s, e: [abs(part) < e for part in s]),
    ],
    "cost_has_settled": [
        ("any_fall_stops", guarded(lambda c: np.diff(c)[-1])),
        ("any_fall_stops", lambda c, e: c[-1] - c[-2] < e),
        ("any_rise_stops", guarded(lambda c: c[-2] - c[-1])),
        ("oldest_two", guarded(lambda c: abs(c[0] - c[1]))),
        ("no_guard", lambda c, e: abs(c[-1] - c[-2]) < e),
    ],
}
