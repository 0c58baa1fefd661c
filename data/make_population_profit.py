"""Write population_profit.csv: synthetic towns with five statistics fixed in advance.

The least-squares cost depends on the data through these five alone.
"""

from pathlib import Path

import numpy as np

ROWS = 97
MEAN_X, MEAN_Y = 8.1598, 5.839135051546393
VAR_X, VAR_Y, COVARIANCE = 14.821606782061851, 30.049969604713656, 17.682675551948453


def standardised(values: np.ndarray) -> np.ndarray:
    return (values - values.mean()) / values.std()


def csv_text(seed: int = 25) -> str:
    random = np.random.default_rng(seed)
    size = standardised(random.gamma(0.7, size=ROWS))  # many small towns, a few large
    luck = random.normal(size=ROWS)
    luck = standardised(luck - size * np.mean(luck * size))  # uncorrelated with size
    explained = COVARIANCE / np.sqrt(VAR_X)
    x = MEAN_X + np.sqrt(VAR_X) * size
    y = MEAN_Y + explained * size + np.sqrt(VAR_Y - explained**2) * luck
    return "population,profit\n" + "".join(f"{a:.9f},{b:.9f}\n" for a, b in zip(x, y, strict=True))


if __name__ == "__main__":
    Path(__file__).with_name("population_profit.csv").write_text(csv_text(), newline="\n")
