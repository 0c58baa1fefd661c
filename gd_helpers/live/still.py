"""Pictures that need no kernel."""

import io
import textwrap
from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib import get_data_path
from PIL import Image, ImageDraw, ImageFont

from ..plots import INK
from .panel import WIDTH, Panel, Sheet

SHARP = 2  # pixels for each pixel of the page, on a high-density screen


class Still:
    """Panels side by side, with `draw(*axes)` adding the marks. A notebook shows it as a PNG."""

    def __init__(self, panels: list[Panel], draw: Callable[..., Any], **values: Any):
        self.panels, self._draw = panels, draw
        shares = np.cumsum([0] + [panel.width for panel in panels])
        self.edges = (shares / shares[-1] * WIDTH).round().astype(int)
        self.redraw(values)

    @np.errstate(all="ignore")
    def sheets_for(self, values: dict[str, Any]) -> list[Sheet]:
        return [
            panel.sheet(int(pixels), *(values[name] for name in panel.needs))
            for panel, pixels in zip(self.panels, np.diff(self.edges), strict=True)
        ]

    @np.errstate(all="ignore")
    def redraw(self, values: dict[str, Any]) -> None:
        self.sheets = self.sheets_for(values)
        for sheet in self.sheets:
            sheet.wipe()
        self.result = self._draw(*(sheet.ax for sheet in self.sheets), **values)

    @np.errstate(all="ignore")
    def picture(self, scale: int = 1) -> Image.Image:
        pixels = np.hstack([sheet.paint(scale) for sheet in self.sheets])
        return Image.frombuffer("RGBX", pixels.shape[1::-1], pixels, "raw", "RGBX", 0, 1)

    def bundle(self, caption: str = "") -> tuple[dict[str, Any], dict[str, Any]]:
        """What a notebook stores: the picture, over a caption."""
        picture = self.picture(SHARP)
        lines = [line for part in caption.splitlines() for line in textwrap.wrap(part, 125)]
        page = Image.new("RGB", (picture.width, picture.height + 38 * len(lines)), "white")
        page.paste(picture)
        font = ImageFont.truetype(f"{get_data_path()}/fonts/ttf/DejaVuSans.ttf", 25)
        for i, line in enumerate(lines):
            ImageDraw.Draw(page).text((24, picture.height + 38 * i), line, INK, font)
        png = io.BytesIO()
        page.quantize(255, Image.Quantize.MAXCOVERAGE).save(png, "png")
        data = {"image/png": png.getvalue(), "text/plain": caption or "A picture."}
        return data, {"image/png": {"width": WIDTH}}

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return self.bundle()
