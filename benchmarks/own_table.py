"""A slider's frame on a million rows against a hundred. Run: python benchmarks/own_table.py"""

import sys
from time import process_time

import numpy as np

import gd_helpers as gd

SIZES, FEATURES, MOST = (100, 1_000_000), 10, 1.25
MOVES = {"alpha": gd.live.ladder(0.01, 0.8) * 2, "step": range(0, 200, 5)}


def table(rows: int) -> dict[str, np.ndarray]:
    random = np.random.default_rng(0)
    columns = {f"x{j}": random.normal(j, j + 1, rows) for j in range(FEATURES)}
    return columns | {"y": sum(columns.values()) + random.normal(0, 5, rows)}


def main() -> bool:
    tables, met = [table(rows) for rows in SIZES], True
    for features in ["x9"], [f"x{j}" for j in range(FEATURES)]:
        explorers = [gd.explorers.own_table(each, "y", features) for each in tables]
        for control, stops in MOVES.items():
            times = np.empty((len(stops), len(SIZES)))
            for turn, j in np.ndindex(times.shape):  # in turns, so that a busy spell slows both
                start = process_time()
                explorers[j].set(**{control: stops[turn]})
                times[turn, j] = process_time() - start
            small, large = 1000 * np.median(times, axis=0)
            met &= large <= MOST * small
            print(
                f"{len(features):2} feature(s), moving {control:5}: {large:.1f} ms against "
                f"{small:.1f} ms, a ratio of {large / small:.2f} (target ≤ {MOST})"
            )
    return met


if __name__ == "__main__":
    sys.exit(not main())
