"""Colours, from Okabe and Ito's colour-blind-safe set, and how numbers are written."""

import numpy as np
from matplotlib.colors import LinearSegmentedColormap, to_rgb

from ..checks import Array

INK, GREY = "#22303c", "#6b7682"
ORANGE, BLUE, GREEN = "#d55e00", "#0072b2", "#009e73"
PINK, GOLD, SKY = "#cc79a7", "#e69f00", "#56b4e9"
PALETTE = [ORANGE, BLUE, GREEN, PINK, GOLD, SKY, INK]
GROUND = LinearSegmentedColormap.from_list("ground", ["#fbfdff", "#a9c6dd"])  # low to high
TYPE_SIZE = 10


def tint(colour: str, strength: float = 0.25) -> tuple[float, float, float]:
    red, green, blue = (1 - strength * (1 - part) for part in to_rgb(colour))
    return red, green, blue


def number(value: Array, digits: int = 4) -> str:
    """A number, or a vector in brackets, to a few significant digits."""
    if np.ndim(value) > 0:
        # Commas part the components, so thousands get a narrow space instead.
        parts = (number(part, digits).replace(",", "\N{NARROW NO-BREAK SPACE}") for part in value)
        return f"({', '.join(parts)})"
    in_full = min(10**digits, 10_000) <= abs(value) < 1e7
    text = f"{value:,.0f}" if in_full else f"{value + 0.0:.{digits}g}"
    return text.replace("e-0", "e-").replace("e+0", "e").replace("e+", "e").replace("-", "−")
