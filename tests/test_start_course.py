"""The working copy, the command line, and a newcomer's first screen, also in Notebook 7."""

import sys
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from browser import chromium, jupyter, needs_chromium
from launch import serving, watch_requests

from gd_helpers.course import command
from gd_helpers.course.working_copy import lay_out
from gd_helpers.locations import LEARNER_DOCS, chapters


def test_a_copy_has_the_learners_pages_and_nothing_of_the_teachers(tmp_path):
    lay_out(tmp_path)
    assert {entry.name for entry in tmp_path.iterdir()} == {"notebooks", "data", "docs"}
    assert {page.name for page in (tmp_path / "docs").iterdir()} == set(LEARNER_DOCS)
    assert sorted(file.name for file in tmp_path.glob("notebooks/*")) == [
        chapter.name for chapter in chapters()
    ]


def test_work_is_kept_and_renaming_a_chapter_gets_the_current_one(tmp_path):
    assert "Kept: 0" in lay_out(tmp_path)
    mine = tmp_path / "notebooks" / chapters()[0].name
    mine.write_text("my work")
    message = lay_out(tmp_path)
    assert mine.read_text() == "my work"
    assert "added: 0" in message and mine.name in message and "rename or delete" in message

    renamed = mine.rename(mine.with_name("mine.ipynb"))
    assert "added: 1." in lay_out(tmp_path)
    assert mine.read_bytes() == chapters()[0].read_bytes() and renamed.read_text() == "my work"


def test_a_folder_alone_means_open(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for arguments, name in ([], "my-course"), (["a b"], "a b"), (["--port=9000"], "my-course"):
        options = command.parse(arguments)
        assert (options.command, options.folder) == ("open", tmp_path.resolve() / name)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["present", "99"], "no chapter 99. Choose from 01"),
        (["copy", __file__], "is a file"),
        (["site"], "required: folder"),
    ],
)
def test_a_mistaken_command_names_the_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        command.parse(arguments)
    assert cause in capsys.readouterr().err


def test_a_missing_extra_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "voila", None)
    with pytest.raises(SystemExit, match=r'pip install "\.\[present\]"'):
        command.run(command.parse(["present", "1"]))


@needs_chromium
def test_the_first_screen_is_chapter_one_with_its_pictures_and_our_kernel(tmp_path):
    with serving(tmp_path / "home", str(tmp_path / "my course")) as address, chromium() as page:
        server = f"http://127.0.0.1:{urlsplit(address).port}"
        with pytest.raises(HTTPError, match="403"):
            build_opener(ProxyHandler({})).open(f"{server}/api/contents")
        trouble = watch_requests(page, server)
        page.set_viewport_size({"width": 1280, "height": 2500})
        page.goto(address)
        page.locator(".jp-Notebook h1", has_text="01 · ").wait_for()
        page.locator(".jp-RenderedImage img").first.wait_for()
        page.get_by_text("Python 3 (ipykernel) | Idle").wait_for()
        assert page.locator(".jp-Dialog, .Toastify__toast").count() == 0

        page.locator(".jp-BreadCrumbs-home").click()
        for name in "docs", "troubleshooting.md":
            page.locator(".jp-DirListing-itemText", has_text=name).dblclick()
        page.locator(".jp-MarkdownViewer h1", has_text="Troubleshooting").wait_for()
        assert [url for url in trouble if not url.startswith(server)] == []


@needs_chromium
def test_a_chapter_runs_in_notebook_7():
    with jupyter("notebook") as notebook:
        notebook.open_chapter(3)
        notebook.run_all()
        explorer = notebook.explorer("learning_rate()")
        picture = explorer.locator(".gd-picture")
        before = picture.screenshot()
        explorer.locator(".noUi-handle").first.press("End")
        explorer.locator(".gd-report", has_text="Diverging").wait_for()
        assert picture.screenshot() != before

        picture.click(position={"x": 150, "y": 150})  # on the hill, to move the start
        explorer.locator(".widget-slider", has_text="start").get_by_text("−").wait_for()
        assert notebook.page.locator("[data-mime-type$='error']").count() == 0
