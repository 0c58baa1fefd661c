from urllib.parse import urlsplit

import nbformat
import pytest
from browser import chromium, needs_chromium
from launch import serving, watch_requests
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from gd_helpers.course.present import IMPORTS, screens
from gd_helpers.locations import chapters


def test_only_questions_formulas_and_explorers_are_shown_each_under_its_heading():
    chapter = new_notebook()
    chapter.cells = [
        new_markdown_cell("# 03 · Rates\n\nProse."),
        new_markdown_cell("Why?", metadata={"tags": ["screen"]}),
        new_markdown_cell("## Too far\n\nThe answer."),
        new_markdown_cell("$x$", metadata={"tags": ["screen"]}),
        new_code_cell("print(1)"),
        new_code_cell("one()", metadata={"tags": ["explorer"]}),
        new_code_cell("mine()", metadata={"tags": ["explorer", "own-work"]}),
        new_code_cell("stub", metadata={"tags": ["exercise"]}),
        new_markdown_cell("## Last\nHow?", metadata={"tags": ["screen"]}),
    ]
    assert [cell.source for cell in screens(chapter).cells] == [
        "# 03 · Rates",
        "## 03 · Rates\n\nWhy?",
        "## Too far\n\n$x$",
        IMPORTS + "one()",
        "## Last\n\nHow?",
    ]


@pytest.mark.parametrize("chapter", chapters(), ids=lambda path: path.stem)
def test_every_chapter_has_something_to_ask_and_something_to_move(chapter):
    title, *cells = screens(nbformat.read(chapter, as_version=4)).cells
    assert title.source.startswith(f"# {chapter.name[:2]} · ")
    assert {cell.cell_type for cell in cells} == {"markdown", "code"}


@needs_chromium
def test_chapter_three_on_a_projector_with_no_network(tmp_path):
    with serving(tmp_path, "present", "3") as address, chromium() as page:
        server = f"http://127.0.0.1:{urlsplit(address).port}"
        page.goto(server)
        assert "/login" in page.url

        trouble = watch_requests(page, server)
        page.goto(address)
        explorers = page.locator(".jp-CodeCell")
        for explorer in explorers.all():
            explorer.locator("img[src^='data:image/jpeg']").wait_for()
        page.locator("mjx-container").first.wait_for()
        assert "gd.explorers" not in page.inner_text("body")
        assert "$" not in page.inner_text("body")
        page.wait_for_function(
            "[...document.querySelectorAll('.jp-Cell')].every(cell => cell.offsetHeight <= 720)"
        )

        picture = explorers.first.locator(".gd-picture")
        report = explorers.first.locator(".gd-report")
        before = picture.get_attribute("src"), report.inner_text()
        explorers.first.evaluate("cell => cell.closest('[cell-index]').scrollIntoView()")
        handle = explorers.first.locator(".noUi-handle").first
        handle.press("End")
        page.wait_for_function(
            "([report, old]) => report.innerText != old", arg=[report.element_handle(), before[1]]
        )
        assert picture.get_attribute("src") != before[0]

        top, setting = picture.bounding_box()["y"], handle.get_attribute("aria-valuenow")
        page.keyboard.press("PageDown")  # moves on a screen, and leaves the slider alone
        assert picture.bounding_box()["y"] == pytest.approx(top - 720, abs=20)
        assert handle.get_attribute("aria-valuenow") == setting
        assert trouble == [] and page.errors == []
