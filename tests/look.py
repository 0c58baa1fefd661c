"""Screenshots from real JupyterLab, to be looked at.

python tests/look.py FOLDER 3               chapter 03 after Run All, from top to bottom
python tests/look.py FOLDER tangent basins  explorers at their defaults and extremes
Add --dark for the dark theme.
"""

import io
import sys
from pathlib import Path

from browser import jupyter
from PIL import Image


def save_grid(shots, path, columns):
    pictures = [Image.open(io.BytesIO(shot)) for shot in shots]
    width, height = (max(p.size[axis] for p in pictures) + 10 for axis in (0, 1))
    grid = Image.new("RGB", (width * columns, height * -(-len(pictures) // columns)), "grey")
    for i, picture in enumerate(pictures):
        grid.paste(picture, (i % columns * width, i // columns * height))
    grid.save(path)
    print(path)


def look_at_chapter(lab, number, folder):
    lab.open_chapter(number)
    lab.run_all()
    lab.page.set_viewport_size({"width": 1280, "height": 1800})
    pane, shots, top = lab.page.locator(".jp-WindowedPanel-outer:visible"), [], 0
    while top < pane.evaluate("pane => pane.scrollHeight - 1500") or not shots:
        pane.evaluate(f"pane => pane.scrollTo(0, {top})")
        lab.page.wait_for_timeout(1200)
        shots.append(pane.screenshot())
        top += 1600
    for i in range(0, len(shots), 2):
        save_grid(shots[i : i + 2], folder / f"chapter{number:02}_{i // 2}.png", columns=2)
    lab.page.set_viewport_size({"width": 1280, "height": 720})


def look_at_explorer(lab, name, folder):
    """Defaults; then the sliders all lowest, all highest, and mixed, with other choices."""
    explorer = lab.explorer(f".{name}()")
    lab.page.wait_for_timeout(500)
    shots = [explorer.screenshot()]
    print(name, "is", round(explorer.bounding_box()["height"]), "px high; 560 fit the window")
    for turn, keys in enumerate([["Home"], ["End"], ["End", "Home", "Home"]], start=1):
        for choice in explorer.locator(".gd-choice:visible").all():
            options = choice.locator("button")
            options.nth(turn % options.count()).click()
            lab.page.wait_for_timeout(200)
        for i, handle in enumerate(
            explorer.locator(".gd-controls > .gd-slider .noUi-handle").all()
        ):
            if handle.is_visible():
                handle.press(keys[i % len(keys)])
        lab.page.wait_for_timeout(1200)
        shots.append(explorer.screenshot())
    save_grid(shots, folder / f"{name}.png", columns=2)


if __name__ == "__main__":
    folder, *targets = [word for word in sys.argv[1:] if word != "--dark"]
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    names = [target for target in targets if not target.isdigit()]
    with jupyter() as lab:
        lab.open_cells("import gd_helpers as gd", *(f"gd.explorers.{name}()" for name in names))
        if "--dark" in sys.argv:
            lab.command("apputils:change-theme", theme="JupyterLab Dark")
            lab.page.wait_for_timeout(2500)
        lab.run_all()
        for name in names:
            look_at_explorer(lab, name, folder)
        for number in filter(str.isdigit, targets):
            look_at_chapter(lab, int(number), folder)
