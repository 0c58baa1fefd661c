"""A view in three dimensions, projected onto ordinary axes: several times quicker than mplot3d."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from ..checks import Array
from .backdrops import Span, frame
from .marks import label, line
from .style import GREY, GROUND

TILT = np.radians(35)


@dataclass(frozen=True)
class Surface:
    """The box x × y × z, seen from above its rim and turned by `turn` degrees."""

    x: Span
    y: Span
    z: Span
    turn: float

    def project(self, x: Any, y: Any, z: Any) -> tuple[Array, Array]:
        """Where points of the box fall on the picture."""
        across, away, up = self._turned(x, y, z)
        return across, away * np.sin(TILT) + up * np.cos(TILT)

    def floor(self, ax: Axes, title: str, names: tuple[str, str] = ("θ₀", "θ₁")) -> None:
        frame(ax, (-0.78, 0.78), (-0.78, 0.72), title=title)
        ax.set_axis_off()
        (x0, x1), (y0, y1), ground = self.x, self.y, self.z[0]
        line(
            ax, *self.project([x0, x1, x1, x0, x0], [y0, y0, y1, y1, y0], ground), GREY, 1, zorder=0
        )
        middle_x, middle_y = np.mean(self.x), np.mean(self.y)
        sides: Any = [[(middle_x, y0), (middle_x, y1)], [(x0, middle_y), (x1, middle_y)]]
        for name, pair in zip(names, sides, strict=True):
            nearer = min((self.project(x, y, ground) for x, y in pair), key=lambda at: at[1])
            label(ax, *nearer, name, shift=(np.sign(nearer[0]) * 5, -4), bbox=None)

    def sheet(self, ax: Axes, height: Callable[[Array], Array], tiles: int = 26) -> None:
        """The graph of height([x, y]), painted from the farthest tile to the nearest."""
        x, y = np.meshgrid(np.linspace(*self.x, tiles + 1), np.linspace(*self.y, tiles + 1))
        z = height(np.array([x, y]))
        x, y, z = (
            np.stack([v[:-1, :-1], v[:-1, 1:], v[1:, 1:], v[1:, :-1]], -1).reshape(-1, 4)
            for v in (x, y, z)
        )
        order = np.argsort(-self._turned(x, y, z)[1].mean(axis=1))
        corners: Any = np.stack(self.project(x, y, z), -1)[order]
        colours = GROUND(np.interp(z.mean(axis=1), self.z, (0, 1))[order] ** 0.5)
        ax.add_artist(PolyCollection(corners, fc=colours, ec="#7d9db8", lw=0.35, zorder=1))

    def _turned(self, x: Any, y: Any, z: Any) -> tuple[Array, Array, Array]:
        spans = zip((x, y, z), (self.x, self.y, self.z), strict=True)
        x, y, z = ((np.asarray(v) - low) / (high - low) - 0.5 for v, (low, high) in spans)
        cos, sin = np.cos(np.radians(self.turn)), np.sin(np.radians(self.turn))
        return x * cos + y * sin, y * cos - x * sin, 0.8 * z
