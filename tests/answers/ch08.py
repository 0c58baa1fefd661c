"""Answers as learners spell them, written apart from the solutions and the listed mistakes."""

import statistics

import numpy as np

import gd_helpers as gd


def by_columns(X, spread=statistics.pstdev, source=None):
    scaled, source = X.astype(float), X if source is None else source
    for j in range(1, X.shape[1]):
        column = source[:, j].tolist()
        scaled[:, j] = (X[:, j] - statistics.mean(column)) / spread(column)
    return scaled


def features_only(X, **over):
    features = X[:, 1:]
    return np.c_[X[:, 0], (features - np.mean(features, **over)) / np.std(features, **over)]


def statistics_of(X, **over):
    mean, std = X.mean(**over), X.std(**over)
    mean[0], std[0] = 0, 1
    return mean, std


def with_statistics(X, mean, std):
    return (X - mean) / std


def in_place(X):
    X[:, 1:] = by_columns(X)[:, 1:]
    return X


RIGHT = {
    "standardise": [
        by_columns,
        lambda X: by_columns(X, statistics.stdev).tolist(),
        lambda X: features_only(X, axis=0),
        lambda X: gd.Scaler(X).standardise(X),
    ],
    "predict_new": [
        lambda t, old, new: by_columns(new, source=old).dot(t),
        lambda t, old, new: by_columns(new, statistics.stdev, old).dot(t),
        lambda t, old, new: new @ gd.Scaler(old).original_theta(t),
    ],
}
WRONG = {
    "standardise": [
        ("ones_standardised", lambda X: (X - np.mean(X, 0)) / np.std(X, 0)),
        ("ones_standardised", lambda X: (X - np.mean(X, 0)) / (np.std(X, 0, ddof=1) + 1e-8)),
        ("along_rows", lambda X: features_only(X, axis=1, keepdims=True)),
        ("along_rows", lambda X: np.array([(row - row.mean()) / row.std() for row in X])),
        ("along_rows", lambda X: with_statistics(X, *statistics_of(X, axis=1))),
        ("along_rows", lambda X: features_only(X, axis=1)),
        ("whole_table", features_only),
        ("whole_table", lambda X: (X - np.mean(X)) / np.std(X)),
        ("variance", lambda X: by_columns(X, statistics.variance)),
        ("ones_dropped", lambda X: by_columns(X)[:, 1:]),
        ("mutation", in_place),
    ],
    "predict_new": [
        ("unscaled_input", lambda t, old, new: [row @ t for row in new]),
        ("recomputed", lambda t, old, new: by_columns(new) @ t),
        ("recomputed", lambda t, old, new: by_columns(new, statistics.stdev) @ t),
        ("recomputed", lambda t, old, new: by_columns(np.r_[old, new])[len(old) :] @ t),
        ("intercept_lost", lambda t, old, new: (new - old.mean(0)) / (old.std(0) + 1e-9) @ t),
        ("intercept_lost", lambda t, old, new: (new - old.mean(0)) / old.std(0, ddof=1) @ t),
        (
            "row_statistics",
            lambda t, old, new: with_statistics(new, *statistics_of(old, axis=1)) @ t,
        ),
        ("training_rows", lambda t, old, new: by_columns(old) @ t),
        (
            "converted_twice",
            lambda t, old, new: by_columns(new, source=old) @ gd.Scaler(old).original_theta(t),
        ),
    ],
}
