"""A line with markers, handed straight to matplotlib's renderer.

A frame makes and draws about ten. As Line2D objects, their bookkeeping took a quarter of its time.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.colors import to_rgba
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, IdentityTransform

from ..checks import Array

DASHES = {"-": None, "--": (3.7, 1.6), "-.": (6.4, 1.6, 1, 1.6), ":": (1, 1.65)}  # in line widths
IN_PIXELS = IdentityTransform()


@cache
def _outline(marker: str) -> Path:
    style = MarkerStyle(marker)
    return style.get_path().transformed(style.get_transform())


@dataclass(eq=False)
class Stroke(Artist):
    """The styles have Line2D's names and meanings. `turn` rotates the markers, in radians."""

    points: Array
    colour: Any
    width: float
    linestyle: str = "-"
    solid_capstyle: str = "projecting"
    marker: str = ""
    markersize: float = 6
    markerfacecolor: Any = None
    markeredgecolor: Any = None
    markeredgewidth: float = 1
    markevery: Any = None
    turn: float = 0
    alpha: float | None = None
    clip_on: bool = True
    transform: Any = None
    zorder: float = 2
    name: str | None = None  # lets a test find it again

    def __post_init__(self) -> None:
        super().__init__()
        self.set_gid(self.name)

    def get_xydata(self) -> Array:
        return self.points

    def set_clip_path(self, *args: Any, **kwargs: Any) -> None:
        """Nothing to work out: a stroke is clipped to its axes."""

    def draw(self, renderer: Any) -> None:
        ax: Any = self.axes
        pixels = (self.transform or ax.transData).transform(self.points)
        pen = renderer.new_gc()
        pen.set_clip_rectangle(ax.bbox if self.clip_on else None)
        if self.linestyle != "none":
            dashes = DASHES[self.linestyle]
            pen.set_foreground(to_rgba(self.colour, self.alpha), isRGBA=True)
            pen.set_linewidth(self.width)
            pen.set_capstyle("butt" if dashes else self.solid_capstyle)
            pen.set_dashes(0, dashes and [length * self.width for length in dashes])
            renderer.draw_path(pen, Path(pixels), IN_PIXELS)
        if self.marker:
            every = self.markevery
            spots = pixels[slice(None, None, every) if isinstance(every, int | None) else every]
            size = Affine2D().rotate(self.turn).scale(renderer.points_to_pixels(self.markersize))
            face = to_rgba(self.markerfacecolor or self.colour, self.alpha)
            pen.set_foreground(to_rgba(self.markeredgecolor or self.colour, self.alpha), True)
            pen.set_linewidth(self.markeredgewidth)
            pen.set_dashes(0, None)
            pen.set_snap(False)
            spots = Path(spots[np.isfinite(spots).all(axis=1)])
            renderer.draw_markers(pen, _outline(self.marker), size, spots, IN_PIXELS, face)
