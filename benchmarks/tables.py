"""How `read_table` and `fit` compare with the usual tools. Run: python benchmarks/tables.py"""

import sys
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import pandas as pd
from sklearn.linear_model import SGDRegressor

import gd_helpers as gd
from gd_helpers.tables import fit, read_table
from gd_helpers.tables.notation import number

ROWS, FEATURES, STEPS, ALPHA = 1_000_000, 10, 1000, 0.1
Job = Callable[[], object]


def seconds(*jobs: Job, repeats: int = 3) -> list[float]:
    """The best time of each job. They take turns, so that a busy spell slows all alike."""
    times = np.empty((repeats, len(jobs)))
    for turn, j in np.ndindex(times.shape):
        start = perf_counter()
        jobs[j]()
        times[turn, j] = perf_counter() - start
    return times.min(axis=0).tolist()


def peak_bytes(job: Job) -> int:
    """The most that Python and numpy held at once, beyond what they held before."""
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def textbook(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    theta = np.zeros(X.shape[1])
    for _ in range(STEPS):
        theta -= ALPHA * (X.T @ (X @ theta - y)) / len(y)
    return theta


def read_afresh(path: Path) -> None:
    number.cache_clear()  # or every reading but the first would know its cells already
    read_table(path)


def report(what: str, top: float, bottom: float, unit: str, least: float, most: float) -> bool:
    met = least <= top / bottom <= most
    target = f"≥ {least}" if least else f"≤ {most}"
    print(
        f"{what:<44}{top / bottom:6.2f}×  target {target:<5} {'met' if met else 'MISSED':<7}"
        f"({top:.3g} / {bottom:.3g} {unit})"
    )
    return met


def main(folder: Path) -> bool:
    random = np.random.default_rng(0)
    features = random.normal(size=(ROWS, FEATURES)).round(6)
    y = (features @ random.normal(size=FEATURES) + 3 + random.normal(size=ROWS)).round(6)
    table = pd.DataFrame(features).add_prefix("x").assign(y=y)
    tenth, X = table.iloc[: ROWS // 10], gd.with_ones(features)
    big, small = folder / "big.csv", folder / "small.csv"
    tenth.to_csv(small, index=False)
    header, body = small.read_text().split("\n", 1)
    big.write_text(f"{header}\n{body * 10}")

    sgd, fitting, fitting_tenth = seconds(
        lambda: SGDRegressor(random_state=0).fit(features, y),
        lambda: fit(table, "y"),
        lambda: fit(tenth, "y"),
    )
    [loop] = seconds(lambda: textbook(X, y), repeats=1)
    [walk] = seconds(lambda: gd.descend(gd.LeastSquares(X, y), [0] * X.shape[1], ALPHA, STEPS))
    theirs, reading = seconds(lambda: pd.read_csv(big), lambda: read_table(big))
    theirs_tenth, reading_tenth = seconds(
        lambda: pd.read_csv(small), lambda: read_afresh(small), repeats=15
    )
    peak, numeric = peak_bytes(lambda: fit(read_table(big), "y")), table.to_numpy().nbytes

    print(f"{ROWS:,} rows, {FEATURES} features")
    results = [
        report("SGDRegressor / fit", sgd, fitting, "s", 2, np.inf),
        report("textbook loop / descend, 1,000 steps", loop, walk, "s", 10, np.inf),
        report("read_table / pandas.read_csv", reading, theirs, "s", 0, 2),
        report("the same on a tenth of the rows", reading_tenth, theirs_tenth, "s", 0, 2),
        report("peak memory of read and fit / numeric data", peak / 1e6, numeric / 1e6, "MB", 0, 4),
        report("fit: all rows / a tenth", fitting, fitting_tenth, "s", 0, 15),
        report("read_table: all rows / a tenth", reading, reading_tenth, "s", 0, 15),
    ]
    return all(results)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
