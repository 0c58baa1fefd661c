"""Record the README's animation from chapter 06's explorer in JupyterLab."""

import io
import sys
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from browser import jupyter, slider  # noqa: E402

frames = []
with jupyter() as lab:
    lab.open_cells("import gd_helpers as gd\ngd.explorers.fit_by_descent()")
    lab.run_all()
    page, explorer = lab.page, lab.explorer("fit_by_descent")

    def snap():
        page.wait_for_timeout(550)
        frames.append(Image.open(io.BytesIO(explorer.screenshot())).convert("RGB"))

    slider(explorer, "learning rate").press("Home")
    for key in ["ArrowRight"] * 26 + ["ArrowLeft"] * 4:
        snap()
        page.keyboard.press(key)
    box = explorer.locator("img").bounding_box()
    route = [(0.57, 0.7), (0.6, 0.5), (0.6, 0.3), (0.55, 0.2), (0.48, 0.16), (0.42, 0.2)]
    for x, y in [*route, (0.41, 0.4), (0.41, 0.6), (0.45, 0.74), (0.52, 0.76)]:
        page.mouse.click(box["x"] + x * box["width"], box["y"] + y * box["height"])
        snap()

palette = frames[24].quantize(255, Image.Quantize.MEDIANCUT)
first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
durations = [110] * 20 + [380] * (len(frames) - 20)
target = Path(__file__).with_name("explorer.gif")
first.save(target, save_all=True, append_images=rest, duration=durations, loop=0)
