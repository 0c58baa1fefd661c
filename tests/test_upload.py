"""The launcher lifts Jupyter's limit on one message, so that a large file can be uploaded."""

from urllib.parse import urlsplit

import nbformat
from browser import chromium, needs_chromium
from launch import serving
from nbformat import v4


@needs_chromium
def test_a_file_above_jupyters_usual_limit_is_fitted(tmp_path):
    rows = "".join(f"{i % 97},{2 * (i % 97) + 1},{'z' * 990}\n" for i in range(12_000))
    file, course = tmp_path / "big.csv", tmp_path / "course"
    file.write_text("x,y,padding\n" + rows)
    assert file.stat().st_size > 10 * 2**20
    cell = v4.new_code_cell("import gd_helpers as gd\ngd.explorers.own_table()")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    with serving(tmp_path / "home", str(course)) as address, chromium() as page:
        nbformat.write(v4.new_notebook(cells=[cell], metadata=kernel), course / "mine.ipynb")
        page.goto(urlsplit(address)._replace(path="/lab/tree/mine.ipynb").geturl())
        page.get_by_text("Python 3 (ipykernel) | Idle").wait_for()
        page.locator(".jp-Cell .cm-content").press("Control+Enter")
        with page.expect_file_chooser() as dialog:
            page.get_by_text("Upload, at most 100 MB").click()
        dialog.value.set_files(file)
        page.get_by_text("y = 1 + 2 × x").wait_for()
        assert "big.csv: 12,000 rows" in page.locator(".gd-notes").inner_text()
