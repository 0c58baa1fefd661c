"""Chapter 06 in real JupyterLab: keys, drags, clicks and Play, also while a cell is running."""

import re

import pytest
from browser import jupyter, needs_chromium, slider

pytestmark = needs_chromium


@pytest.fixture(scope="module")
def lab():
    with jupyter() as lab:
        yield lab
        assert not lab.page.errors


def shows(explorer, text):
    explorer.locator(".gd-report", has_text=text).wait_for(timeout=20_000)


def picture(explorer):
    """The pixels, once the picture has come to rest and been sharpened."""
    image = explorer.locator("img")
    image.page.wait_for_function("img => img.naturalWidth == 1800", arg=image.element_handle())
    return image.screenshot()


def use_every_input(page, explorer):
    pictures = [picture(explorer)]

    def changes(text):
        shows(explorer, text)
        pictures.append(picture(explorer))
        assert pictures[-1] != pictures[-2]

    rate = slider(explorer, "learning rate")
    box = rate.bounding_box()
    rate.hover()
    page.mouse.down()
    page.mouse.move(box["x"] + 300, box["y"], steps=40)
    page.mouse.up()
    changes("Diverging")
    rate.press("Home")
    changes("Still descending")
    explorer.get_by_role("button", name="Reset").press("Space")
    changes("step 0")

    box = explorer.locator("img").bounding_box()
    page.mouse.click(box["x"] + 0.5 * box["width"], box["y"] + 0.4 * box["height"])
    changes(re.compile(r"θ = \(−3(\.1)?, 1\.(28|3)\)"))  # the middle of the map, to a pixel
    page.mouse.down()
    page.mouse.move(box["x"] + 0.9 * box["width"], box["y"] + 2, steps=40)
    page.mouse.move(box["x"] + 0.9 * box["width"], box["y"] + 3, steps=20)
    changes("θ = (4, 2.5)")  # before letting go
    page.mouse.up()

    explorer.get_by_role("button", name="Step").click()
    changes("step 1")
    explorer.get_by_role("button", name="Play").click()
    shows(explorer, re.compile(r"step \d\d"))
    explorer.get_by_role("button", name="Pause").click()
    explorer.get_by_role("button", name="Play").wait_for()
    assert picture(explorer) != pictures[-1]


def test_a_chapter_shows_stills_and_then_comes_alive(lab):
    lab.open_chapter(6)
    lab.page.locator(".jp-RenderedImage img").first.wait_for(state="attached")
    lab.run_all()
    explorer = lab.explorer("fit_by_descent")
    shows(explorer, "J = 4.7138")
    assert explorer.bounding_box()["height"] < 560
    use_every_input(lab.page, explorer)
    assert not lab.page.locator("[data-mime-type$='stderr']").count()


def test_an_explorer_answers_while_another_cell_draws(lab):
    busy = "while True:\n    gd.explorers.tangent().picture()\n    time.sleep(0.2)"
    lab.open_cells("import time, gd_helpers as gd\ngd.explorers.fit_by_descent()", busy)
    lab.run_all(wait=False)
    use_every_input(lab.page, lab.explorer("fit_by_descent"))
    assert "*" in lab.page.locator(".jp-InputPrompt:visible").nth(1).inner_text()


def test_running_a_cell_again_frees_its_old_explorer(lab):
    figures = "sum(type(each).__name__ == 'Figure' for each in gc.get_objects())"
    count = f"gc.collect(); print('widgets:', len(ipywidgets.widgets.widget._instances), {figures})"
    lab.open_cells("import gc, ipywidgets, gd_helpers as gd\ngd.explorers.first_descent()", count)
    counts = set()
    for _ in range(3):
        lab.run_all()
        counts.add(
            lab.page.locator(".jp-OutputArea-output:visible", has_text="widgets:").inner_text()
        )
    assert len(counts) == 1
