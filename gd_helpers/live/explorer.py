"""A live picture: controls above it, and a report below."""

import asyncio
import gc
import io
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any

import ipywidgets as widgets
from PIL import Image

from ..plots import ORANGE
from .controls import Choice, Control, button
from .kernel import answer_while_cells_run, close_on_rerun, close_tree, later
from .panel import Panel
from .pointer import Pointer
from .report import Report
from .still import SHARP, Still

REST = 0.3  # seconds without a change before the picture is redrawn sharply
HEAD_START = 0.015  # seconds in which the browser has only the new picture to deal with
STYLE = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")


class Explorer:
    """Calls `draw(*axes, **values)` when a control moves, and shows the Report that it returns.

    The first control is the main one. `shortcuts` are buttons: {label: {control: value}}.
    """

    def __init__(
        self,
        panels: list[Panel],
        draw: Callable[..., Report | list[Report]],
        shortcuts: dict[str, dict[str, Any]] | None = None,
        **controls: Control,
    ):
        self.controls: dict[str, Any] = controls
        self.main = next(iter(controls))
        self.scene = Still(panels, draw, **self.values)
        self._drawn, self._holding = self.values, False
        self._lock = RLock()  # a cell and a slider can run on different threads
        self._sharpening: asyncio.TimerHandle | None = None
        self.image = widgets.Image(format="url").add_class("gd-picture")
        self._words = widgets.HTML(self.report).add_class("gd-report")
        self.shortcuts = {
            label: button(label, partial(self.set, **values))
            for label, values in (shortcuts or {}).items()
        }
        inputs = [control.widget for control in controls.values()]
        if self.shortcuts:
            inputs.append(widgets.Box([*self.shortcuts.values()]).add_class("gd-shortcuts"))
        style = widgets.HTML(f"<style>{STYLE}</style>").add_class("gd-hidden")
        parts = [style, widgets.Box(inputs).add_class("gd-controls"), self.image, self._words]
        self.widget = widgets.VBox(parts).add_class("gd-explorer")
        self.pointer = Pointer(self) if any(panel.drag for panel in panels) else None
        if self.pointer:
            self.image.add_class("gd-draggable")
            answer_while_cells_run(self.pointer.events)
        answer_while_cells_run(self.widget)
        for control in controls.values():
            control.on_change(self._refresh)
        close_on_rerun(self.close)

    @property
    def values(self) -> dict[str, Any]:
        return {name: control.value for name, control in self.controls.items()}

    @property
    def reports(self) -> list[Report]:
        result = self.scene.result
        return result if isinstance(result, list) else [result]

    @property
    def report(self) -> str:
        several = " gd-several" * (len(self.reports) > 2)
        lines = "".join(report.html() for report in self.reports)
        return f'<div class="gd-verdicts{several}" role="status">{lines}</div>'

    def set(self, **values: Any) -> None:
        """Move controls by name, as in explorer.set(alpha=0.1, start=2)."""
        if unknown := values.keys() - self.controls.keys():
            raise ValueError(f"No control is named {min(unknown)}. Use {', '.join(self.controls)}.")
        with self.one_frame():
            for name, value in values.items():
                self.controls[name].value = value

    @contextmanager
    def one_frame(self) -> Iterator[None]:
        """Move several controls, and draw once."""
        with self._lock, ExitStack() as unsent:
            for control in self.controls.values():
                unsent.enter_context(control.picker.hold_sync())
            already, self._holding = self._holding, True
            try:
                yield
            finally:
                self._holding = already
                self._refresh()

    def picture(self, scale: int = 1) -> Image.Image:
        with self._lock:
            return self.scene.picture(scale).convert("RGB")

    def close(self) -> None:
        if not vars(self):  # closed already
            return
        if self._sharpening:
            self._sharpening.cancel()
        if self.pointer:
            self.pointer.events.close()
        close_tree(self.widget)
        vars(self).clear()  # IPython's Out keeps this object, so leave nothing in it
        gc.collect()  # figures are full of cycles, and dozens could pile up before Python looks

    def _refresh(self) -> None:
        with self._lock:
            if self._holding or self._drawn == self.values:
                return
            self._drawn = self.values
            if self._sharpening:
                self._sharpening.cancel()
            try:
                self.scene.redraw(self._drawn)
                self.send(scale=1)
            except Exception as error:  # JupyterLab would hide it in its log console
                trouble = f"{type(error).__name__}: {error}"
                self._say(Report("Could not draw this.", trouble, colour=ORANGE).html())
                raise
            self._say(self.report)
            self._sharpening = later(REST, self.send, SHARP)

    def _say(self, html: str) -> None:
        if not later(HEAD_START, setattr, self._words, "value", html):
            self._words.value = html

    def send(self, scale: int) -> None:
        with self._lock:
            jpeg = io.BytesIO()  # several times quicker to write than a PNG
            quality, colour_detail = (88, "4:4:4") if scale == SHARP else (72, "4:2:0")
            self.scene.picture(scale).save(jpeg, "jpeg", quality=quality, subsampling=colour_detail)
            # Given bare bytes, the browser makes a blob of them first, which takes 2 to 3 ms.
            self.image.value = b"data:image/jpeg;base64," + b64encode(jpeg.getvalue())

    def _get_ready(self) -> None:
        """Draw the quick backdrops now, for every choice on offer, so that no first move waits."""
        needed = {name for panel in self.scene.panels for name in panel.needs}
        choices = [name for name in needed if isinstance(self.controls[name], Choice)]
        others = [{name: option} for name in choices for option in self.controls[name].values]
        for change in [*others, {}]:
            for sheet in self.scene.sheets_for(self.values | change):
                sheet.paint(scale=1)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The widget, and a still picture for where there is no kernel."""
        with self._lock:
            self._get_ready()
            self.send(SHARP)
            words = [f"{report.headline} {report.sentence}" for report in self.reports]
            caption = "\n".join([*words, "A still picture. In Jupyter, run the cell to move it."])
            data, metadata = self.scene.bundle(caption)
        return {**self.widget._repr_mimebundle_(), **data}, metadata
