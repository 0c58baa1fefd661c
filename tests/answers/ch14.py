"""Answers as learners spell them, written apart from the solutions and the listed mistakes."""

RIGHT = {"paddock": [lambda w, f: 2 * w**2 - f * w, lambda w, f: -(w * (f - w - w))]}
WRONG = {
    "paddock": [
        ("area_itself", lambda w, f: w * (f - 2 * w)),
        ("four_sides", lambda w, f: -w * (f / 2 - w)),
        ("four_sides", lambda w, f: w * (f - 2 * w) / 2),
        ("one_width", lambda w, f: w * w - w * f),
        ("one_over_area", lambda w, f: 1 / (w * (f - 2 * w))),
        ("fixed_fence", lambda w, f: 2 * w * w - 100 * w),
    ]
}
