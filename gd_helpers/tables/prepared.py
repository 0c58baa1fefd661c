"""From a table and a choice of columns to the X and y that descent needs."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..checks import Array
from ..hills import DataHill
from ..least_squares import LeastSquares, condense, exact_least_squares
from ..logistic import Logistic
from ..scaling import Scaler
from .columns import as_table, find_column, is_numeric, numbers_in
from .limits import check_size
from .wording import counted, listed, quoted, rows_named

BLOCK = 2048  # rows
REPEATS = 1e-7  # a feature repeats the earlier ones if they leave less than this share of it


@dataclass(frozen=True, eq=False, repr=False)
class Prepared:
    """The complete rows of the chosen columns, without constant or repeated features."""

    target: Any
    features: list[Any]  # as chosen
    used: list[Any]  # those that have a column in X, after its ones
    X: Array
    y: Array
    scaler: Scaler
    condensed: tuple[Array, Array]  # a few rows with the same least squares as scaled X and y
    left_out: Array  # the labels of the incomplete rows
    classify: bool
    notes: list[str]

    def hill(self, scaled: bool = True) -> DataHill:
        """The cost to bring down. For least squares, its size does not depend on the rows."""
        if self.classify:
            return Logistic(self.scaler.standardise(self.X) if scaled else self.X, self.y)
        X, y = self.condensed
        if not scaled:  # undo the scaling, as a sum of columns: x = std·z + mean·1
            X = X * self.scaler.std + np.outer(X[:, 0], self.scaler.mean)
        return LeastSquares(X, y)


def prepare(table: Any, target: Any, features: Any = None, classify: bool = False) -> Prepared:
    table, notes = as_table(table), list[str]()
    target = find_column(table, target)
    y = numbers_in(table[target])
    features = _chosen(table, target, features, notes)
    X, y, complete = _complete_rows(table, target, y, features, notes)
    _check_target(target, y, classify)
    scaler = Scaler(X)
    small_X, small_y = _condensed(X, y, scaler)
    kept = _independent(small_X, features, notes)
    if len(kept) <= len(features):
        X, small_X = X[:, kept], small_X[:, kept]
        scaler = Scaler(X)
    used, left_out = [features[j - 1] for j in kept[1:]], table.index[~complete].to_numpy()
    condensed = small_X, small_y
    return Prepared(target, features, used, X, y, scaler, condensed, left_out, classify, notes)


def _chosen(table: Any, target: Any, features: Any, notes: list[str]) -> list[Any]:
    if features is None:
        others = [name for name in table if name != target]
        check_size("The fit", len(others), "features")
        features = [name for name in others if is_numeric(table[find_column(table, name)])]
        if unused := [quoted(name) for name in others if name not in features]:
            notes.append(f"Not used, since they do not hold numbers: {listed(unused)}.")
    features = [features] if np.isscalar(features) else list(features)
    check_size("The fit", len(features), "features")
    features = [find_column(table, name) for name in features]
    if not features:
        raise ValueError(f"There are no numeric columns to predict {quoted(target)} from.")
    if target in features:
        raise ValueError(f"{quoted(target)} is the target, so it cannot be a feature too.")
    return features


def _complete_rows(
    table: Any, target: Any, y: Array, features: list[Any], notes: list[str]
) -> tuple[Array, Array, Array]:
    columns = {target: y} | {name: numbers_in(table[name]) for name in features}
    complete, gaps = np.ones(len(y), dtype=bool), []
    for name, column in columns.items():
        complete &= (present := np.isfinite(column))
        if not present.all():
            gaps.append(f"{(~present).sum():,} in {quoted(name)}")
    rows, cause = int(complete.sum()), f"missing or infinite values ({listed(gaps)})"
    if rows <= len(features):
        raise ValueError(
            f"Too few complete rows: {rows:,} of {len(y):,}{f', because of {cause}' * bool(gaps)}. "
            f"A fit with {counted(len(features), 'feature')} needs at least {len(features) + 1}."
        )
    if gaps:
        labels = rows_named(table.index, table.index[~complete])
        notes.append(f"Left out {counted(len(y) - rows, 'row')} for {cause}: {labels}.")
    X = np.ones((rows, len(features) + 1), order="F")  # each column in one piece: quick to scale
    for j, name in enumerate(features, start=1):
        X[:, j] = _squarable(name, columns[name][complete])
    return X, _squarable(target, y[complete]), complete


def _squarable(name: Any, column: Array) -> Array:
    size = np.abs(column).max()
    if size and not 1e-100 < size < 1e100:
        raise ValueError(
            f"Numbers like {size:g} are too extreme to square. Rescale {quoted(name)}."
        )
    return column


def _check_target(target: Any, y: Array, classify: bool) -> None:
    if classify and len(others := y[(y != 0) & (y != 1)]):
        raise ValueError(f"To classify, {quoted(target)} must be 0 or 1, not {others[0]:g}.")
    if np.ptp(y) == 0:
        raise ValueError(f"{quoted(target)} is {y[0]:g} in every row: there is nothing to predict.")


def _condensed(X: Array, y: Array, scaler: Scaler) -> tuple[Array, Array]:
    """Scale and condense a block at a time, so that a large X is never copied whole."""
    blocks = (slice(top, top + BLOCK) for top in range(0, len(y), BLOCK))
    scaled = (np.column_stack([scaler.standardise(X[block]), y[block]]) for block in blocks)
    rows = np.vstack([np.linalg.qr(block, mode="r") for block in scaled])
    rows *= np.sqrt(len(rows) / len(y))  # the cost is a mean over the rows
    return condense(rows[:, :-1], rows[:, -1])


def _independent(X: Array, features: list[Any], notes: list[str]) -> list[int]:
    """The columns of scaled X that add something to those before them."""
    kept = list(range(X.shape[1]))
    while True:
        # R's diagonal holds the length of what the earlier columns leave of each one.
        left = np.abs(np.diag(np.linalg.qr(X[:, kept], mode="r")))
        if left.min() > REPEATS * left[0]:
            return kept
        first = int(np.argmax(left <= REPEATS * left[0]))
        j = kept.pop(first)
        shares = exact_least_squares(X[:, kept[:first]], X[:, j])
        sources = [quoted(features[kept[i] - 1]) for i in range(1, first) if abs(shares[i]) > 1e-6]
        reason = f"can be worked out from {listed(sources)}" if sources else "is constant"
        notes.append(
            f"{quoted(features[j - 1])} {reason}, so it adds nothing and its coefficient is 0."
        )
