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
        ("printed", lambda J, t, s: print(t + s)),
    ]
}
