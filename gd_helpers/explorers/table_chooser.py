"""The widgets that choose a file, its target and its features."""

import io
import os
from collections.abc import Callable
from html import escape
from typing import IO, Any

import ipywidgets as widgets

from ..live.controls import button

# A server drops any message above its limit, and the kernel never hears of it. Jupyter's own
# limit is 10 MiB. `gd-course` raises it, and says so in this environment variable.
UPLOAD_VARIABLE = "GD_UPLOAD_LIMIT"
STYLE = """<style>
.gd-explorer .gd-chooser { display: grid; grid-template-columns: 4fr 3fr; gap: 0.2em 1.2em; }
.gd-explorer .gd-chooser :is(.widget-text, .widget-dropdown, .widget-select-multiple) {
  width: 100%; min-width: 0; flex: 1; }
.gd-explorer .gd-chooser .widget-hbox { gap: 0.3em; align-items: center; }
.gd-explorer .gd-chooser .widget-select-multiple { grid-area: 1 / 2 / 3; height: auto; }
.gd-explorer .gd-chooser .widget-select-multiple .widget-label { white-space: normal; width: 6em;
  line-height: 1.25; height: auto; text-align: left; }
.gd-explorer .gd-chooser .widget-select-multiple select { overflow: auto; }
.gd-explorer .gd-notes { margin: 0 0 0.3em; }
.gd-explorer .gd-notes .widget-html-content { font-size: inherit; line-height: 1.35;
  max-height: 9.5em; overflow: auto; }
.gd-trouble { border-left: 0.35em solid #d55e00; padding-left: 0.6em; }
</style>"""


class Chooser:
    """Calls `read(source, name)` for a new file, and `choose(target, features)` for new columns."""

    def __init__(self, read: Callable[[str | IO[bytes], str], bool], choose: Callable[..., Any]):
        self._read, self._choose, self._listening = read, choose, True
        self._columns: list[Any] = []
        self.path = widgets.Text(
            description="file", placeholder="type a path", continuous_update=False
        )
        self.open = button("Open", self._open_path)
        self.upload = widgets.FileUpload(
            description=f"Upload, at most {os.environ.get(UPLOAD_VARIABLE, '10 MB')}",
            icon="",
            tooltip="A larger file may jam this button until you rerun the cell. Type its path.",
        )
        self.target = widgets.Dropdown(description="target")
        self.features = widgets.SelectMultiple(description="features (Ctrl or ⌘ adds more)", rows=3)
        self.message = widgets.HTML().add_class("gd-notes")
        self.path.observe(lambda change: self._open_path(), "value")
        self.upload.observe(lambda change: self._open_upload(), "value")
        for picker in self.target, self.features:
            picker.observe(lambda change: self._columns_picked(), "value")
        pickers = [widgets.HBox([self.path, self.open, self.upload]), self.target, self.features]
        grid = widgets.Box(pickers).add_class("gd-controls").add_class("gd-chooser")
        self.widget = widgets.VBox([widgets.HTML(STYLE).add_class("gd-hidden"), grid, self.message])

    def offer(self, columns: list[Any], target: Any, features: list[Any]) -> None:
        """Show these columns, with these picked."""
        self._listening, self._columns = False, columns
        options = [(str(name), j) for j, name in enumerate(columns)]
        self.target.options = options
        self.target.value = columns.index(target)
        self.features.options = [option for option in options if option[1] != self.target.value]
        self.features.value = [j for j, name in enumerate(columns) if name in features]
        self._listening = True

    def say(self, notes: list[str], trouble: str = "") -> None:
        alert = f'<div class="gd-trouble" role="alert"><b>{escape(trouble)}</b></div>'
        self.message.value = alert * bool(trouble) + escape(" ".join(notes))

    def _columns_picked(self) -> None:
        if self._listening:
            features = [self._columns[j] for j in self.features.value if j != self.target.value]
            self._choose(self._columns[self.target.value], features or None)

    def _open_path(self) -> None:
        path = self.path.value.strip().strip('"')  # Windows copies a path with quotes round it
        if path and self._read(path, path):
            self.path.value = ""

    def _open_upload(self) -> None:
        for file in self.upload.value:
            self.upload.value = ()  # or a notebook saved with its widgets would hold the file
            self._read(io.BytesIO(file["content"]), file["name"])
