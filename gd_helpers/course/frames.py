"""An explorer without a kernel: a picture for each stop of its main control."""

import ast
import json
import math
from concurrent.futures import ThreadPoolExecutor
from html import escape
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

import gd_helpers

from ..live.controls import Button, Control
from ..live.explorer import Explorer
from ..live.panel import HEIGHT, WIDTH
from ..live.still import SHARP

MOST_FRAMES = 160
FRAME_SIZE = (WIDTH * 3 // 2, HEIGHT * 3 // 2)  # sharp enough, and keeps the site under 60 MB


def make_explorer(code: str) -> Explorer:
    """Run an explorer's cell, whose last line is the explorer."""
    cell, names = ast.parse(code), {"gd": gd_helpers, "np": np}
    last = cell.body.pop()
    exec(ast.unparse(cell), names)
    return eval(ast.unparse(last), names)


def stops(control: Control) -> list[Any]:
    """The control's values, thinned evenly if there are too many, but keeping its own."""
    count, own = len(control.values), control.values.index(control.value)
    stride = math.ceil(count / MOST_FRAMES)
    return [control.values[i] for i in sorted({0, *range(own % stride, count, stride), count - 1})]


def _save(picture: Image.Image, path: Path) -> None:
    picture.resize(FRAME_SIZE).save(path, quality=65, method=2)


def render(explorer: Explorer, folder: Path, address: str) -> str:
    """Save the frames in `folder`, which a page finds at `address`, and return the page's HTML."""
    main = explorer.controls[explorer.main]
    values, frames, saving = stops(main), [], []
    first = values.index(main.value)
    fixed = [
        f"{control.label} = {control.text(control.value)}".removeprefix(" = ")
        for control in explorer.controls.values()
        if control is not main and not isinstance(control, Button)
    ]
    folder.mkdir(parents=True)
    with ThreadPoolExecutor() as pool:  # compress one picture while the next is drawn
        for i, value in enumerate(values):
            explorer.set(**{explorer.main: value})
            saving.append(pool.submit(_save, explorer.picture(SHARP), folder / f"{i}.webp"))
            frames.append(
                {"src": f"{address}/{i}.webp", "text": main.text(value), "report": explorer.report}
            )
    for save in saving:
        save.result()

    shown = frames[first]
    panels = "".join(  # each is a window on the one picture, so that a phone can stack them
        f'<div style="--left: {left}; --width: {right - left}">'
        f'<img src="{shown["src"]}" loading="lazy" width="{WIDTH}" height="{HEIGHT}" '
        f'alt="{"" if left else "The picture that the words below describe"}"></div>'
        for left, right in pairwise(explorer.scene.edges)
    )
    note = f"The other controls move in Jupyter. Here, {'; '.join(fixed)}." if fixed else ""
    return f"""\
<div class="gd-frames" style="--whole: {WIDTH}" \
data-frames="{escape(json.dumps(frames, ensure_ascii=False))}">
<label><span>{escape(main.label)}</span>
<input type="range" max="{len(frames) - 1}" value="{first}" autocomplete="off">
<output>{escape(shown["text"])}</output></label>
<div class="gd-panels">{panels}</div>
<div class="gd-report">{shown["report"]}</div>
<div class="gd-fixed">{escape(note)}</div>
</div>"""
