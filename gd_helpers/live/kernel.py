"""How widgets live in the kernel: when they are heard, and when they are freed."""

from asyncio import TimerHandle, get_running_loop
from collections.abc import Callable, Iterator
from typing import Any

import ipywidgets as widgets
from IPython import get_ipython

_made_by_cell: dict[str, tuple[str, list[Callable[[], None]]]] = {}


def close_on_rerun(close: Callable[[], None]) -> None:
    """Call `close` when the current cell is run again. ipywidgets keeps widgets for ever."""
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


def later(seconds: float, function: Callable[..., Any], *arguments: Any) -> TimerHandle | None:
    """Have the kernel make a call soon. Outside a notebook, do nothing and return None."""
    try:
        return get_running_loop().call_later(seconds, function, *arguments)
    except RuntimeError:
        return None


def close_tree(root: widgets.Widget) -> None:
    for widget in _tree(root):
        widget.close()


def answer_while_cells_run(root: widgets.Widget) -> None:
    """ipykernel hands a widget's messages to the thread that made it, where they wait for any
    running cell. Let them stay on the spare thread that JupyterLab sends them to."""
    for widget in _tree(root):
        widget.comm._reply_subshell_for = None


def _tree(root: widgets.Widget) -> Iterator[widgets.Widget]:
    parts = [getattr(root, name, None) for name in ("layout", "style")]
    for part in [*getattr(root, "children", ()), *filter(None, parts)]:
        yield from _tree(part)
    yield root
