"""Clicking and dragging on an explorer's picture."""

from typing import TYPE_CHECKING, Any

import numpy as np
from ipyevents import Event

from .panel import WIDTH

if TYPE_CHECKING:
    from .explorer import Explorer


class Pointer:
    """Moves the sliders that the panel under the pointer names in `drag`."""

    def __init__(self, explorer: "Explorer"):
        self.explorer = explorer
        self._held: int | None = None  # the panel in which the button went down
        self._zoom = 1.0
        watched = ["mousedown", "mouseup", "mouseleave"]
        self.events = Event(
            source=explorer.image, watched_events=watched, prevent_default_action=True
        )
        self.events.on_dom_event(self.handle)
        self.events.observe(lambda change: self._move(*change.new) if change.new else None, "xy")

    def handle(self, event: dict[str, Any]) -> None:
        panels, edges = self.explorer.scene.panels, self.explorer.scene.edges
        x, y = event["relativeX"], event["relativeY"]
        if event["event"] == "mousedown":
            self._zoom = WIDTH / event["boundingRectWidth"]
            under = int(np.searchsorted(edges[1:-1], x * self._zoom))
            self._held = under if panels[under].drag and event["button"] == 0 else None
        if self._held is None:
            return
        self._move(x, y)
        if event["event"] == "mouseup" and (name := panels[self._held].click):
            self.explorer.controls[name].press()
        if event["event"] != "mousedown":
            self._held = None
        # Unlike mousemove events, changes of `xy` wait for the kernel and merge: no backlog.
        self.events.xy_coordinate_system = None if self._held is None else "relative"

    def _move(self, x: float, y: float) -> None:
        if self._held is None:
            return
        scene = self.explorer.scene
        across = x * self._zoom - scene.edges[self._held]
        point = scene.sheets[self._held].point_at(across, y * self._zoom)
        with self.explorer.one_frame():
            for name, wanted in zip(scene.panels[self._held].drag, point, strict=False):
                self.explorer.controls[name].move_near(wanted)
