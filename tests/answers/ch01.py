RIGHT = {
    "which_way": ["B", "(b)"],
    "lower_side": [
        lambda J, t, s: min([t + s, t - s], key=J),
        lambda J, t, s: t + s if J(t + s) <= J(t - s) else t - s,
    ],
}
WRONG = {
    "lower_side": [
        ("higher_side", lambda J, t, s: t - s if J(t - s) > J(t + s) else t + s),
        ("always_left", lambda J, t, s: min(t - s, t + s)),
        ("compares_with_here", lambda J, t, s: t + s if J(t + s) < J(t) else t - s),
        ("compares_with_here", lambda J, t, s: min([t, t + s, t - s], key=J)),
        ("printed", lambda J, t, s: print(t + s)),
    ]
}
