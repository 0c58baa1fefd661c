"""One panel of a live picture. Its backdrop is drawn once; each frame repaints only the marks."""

import inspect
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure

from ..checks import Array

WIDTH, HEIGHT, DPI = 900, 320, 100
LEFT, RIGHT, BOTTOM, TOP = 60, 18, 44, 28  # margins, in pixels


class Panel:
    """`backdrop(ax, ...)` draws what stays still. It is redrawn when a control that it names moves.

    `drag` names the sliders that the pointer sets, across and then up; `click` names a button
    that is pressed when the pointer is let go.
    """

    def __init__(
        self,
        backdrop: Callable[..., Any],
        width: float = 1,
        drag: tuple[str, ...] = (),
        click: str = "",
    ):
        self.width, self.drag, self.click = width, drag, click
        self.needs = list(inspect.signature(backdrop).parameters)[1:]
        # Sheets share renderers. A dropped Figure would hold its own until Python next sweeps up.
        renderers = cache(RendererAgg)
        self.sheet = lru_cache(maxsize=6)(
            lambda pixels, *values: Sheet(pixels, renderers, backdrop, values)
        )


class Sheet:
    """Axes with a finished backdrop, and the marks of the latest frame."""

    def __init__(
        self,
        pixels: int,
        renderers: Callable[..., RendererAgg],
        backdrop: Callable[..., Any],
        values: tuple[Any, ...],
    ):
        self.pixels, self._renderers = pixels, renderers
        self.figure = Figure((pixels / DPI, HEIGHT / DPI), DPI, facecolor="white")
        self.figure.set_layout_engine("none")  # whatever the user's own settings say
        FigureCanvasAgg(self.figure)
        inner = (pixels - LEFT - RIGHT) / pixels, (HEIGHT - BOTTOM - TOP) / HEIGHT
        self.ax = self.figure.add_axes((LEFT / pixels, BOTTOM / HEIGHT, *inner), facecolor="white")
        backdrop(self.ax, *values)
        self.ax.set_autoscale_on(False)
        self.ax.apply_aspect()
        self._fixed = set(self.ax.get_children())
        self._backdrops: dict[int, Any] = {}

    @property
    def marks(self) -> list[Artist]:
        added = (artist for artist in self.ax.get_children() if artist not in self._fixed)
        return sorted(added, key=Artist.get_zorder)

    def wipe(self) -> None:
        for mark in self.marks:
            mark.remove()

    def paint(self, scale: int) -> Array:
        """The panel as rows of RGBA pixels."""
        marks = self.marks
        self.figure.dpi = DPI * scale
        renderer = self._renderers(self.pixels * scale, HEIGHT * scale, DPI * scale)
        if scale not in self._backdrops:
            for mark in marks:
                mark.set_animated(True)  # keeps it out of the backdrop
            self.figure.draw(renderer)
            self._backdrops[scale] = renderer.copy_from_bbox(self.figure.bbox)
        renderer.restore_region(self._backdrops[scale])
        for mark in marks:
            mark.draw(renderer)
        self.figure.dpi = DPI
        return np.asarray(renderer.buffer_rgba())

    def point_at(self, x: float, y: float) -> Array:
        """The data coordinates of a pixel, counted from the panel's top left."""
        return self.ax.transData.inverted().transform((x, HEIGHT - y))
