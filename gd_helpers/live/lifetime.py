"""Free a cell's old explorers when it is run again. ipywidgets would keep them for ever."""

from collections.abc import Callable

import ipywidgets as widgets
from IPython import get_ipython

_made_by_cell: dict[str, tuple[str, list[Callable[[], None]]]] = {}


def close_on_rerun(close: Callable[[], None]) -> None:
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    cell = request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code")
    if not cell:
        return
    this_run = request["header"]["msg_id"]
    last_run, closers = _made_by_cell.get(cell, (this_run, []))
    while closers and last_run != this_run:
        closers.pop()()
    _made_by_cell[cell] = this_run, [*closers, close]


def close_tree(widget: widgets.Widget) -> None:
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in [*getattr(widget, "children", ()), *filter(None, parts)]:
        close_tree(part)
    widget.close()
