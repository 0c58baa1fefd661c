"""The built notebooks are up to date. `--nbval` checks their printed output; this, the rest."""

import base64
import io
import re

import nbformat
import numpy as np
import pytest
from PIL import Image

import gd_helpers as gd
from gd_helpers.course.build import build
from gd_helpers.course.sources import read_source
from gd_helpers.locations import MATERIALS

NOTEBOOKS = MATERIALS / "notebooks"
SOURCES = sorted(NOTEBOOKS.glob("src/*.md"))
STALE = "run `python start.py build`"
each_chapter = pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.stem)


def built(source):
    return nbformat.read(NOTEBOOKS / f"{source.stem}.ipynb", 4)


def tagged(notebook, tag):
    return [cell for cell in notebook.cells if tag in cell.metadata.get("tags", [])]


def test_every_notebook_has_a_source():
    assert sorted(path.stem for path in NOTEBOOKS.glob("*.ipynb")) == [s.stem for s in SOURCES]


@each_chapter
def test_cells_match_the_source(source):
    def written(notebook):
        return [(cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]

    assert written(built(source)) == written(read_source(source)), STALE


@each_chapter
def test_stills_show_what_the_code_draws_now(source):
    def blurred(png):  # lettering differs a little between versions of matplotlib
        return np.asarray(Image.open(io.BytesIO(png)).convert("RGB").reduce(16), dtype=float)

    for cell in tagged(built(source), "explorer"):
        *setup, call = re.split(r"\n(?=gd\.)", cell.source)
        exec("\n".join(setup), names := {"gd": gd, "np": np})
        fresh = eval(call, names)._repr_mimebundle_()[0]["image/png"]
        stored = base64.b64decode(cell.outputs[-1].data["image/png"])
        assert np.abs(blurred(fresh) - blurred(stored)).max() < 60, f"{call}: {STALE}"


@each_chapter
def test_a_chapter_is_complete_and_clean(source):
    notebook = built(source)
    assert len(tagged(notebook, "explorer")) >= 2 and len(tagged(notebook, "exercise")) >= 2 * 3
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert all(cell.execution_count for cell in code)
    assert "jupyter.widget" not in nbformat.writes(notebook)
    assert not [out for cell in code for out in cell.outputs if out.get("name") == "stderr"]
    for link in re.findall(r"\]\(([\w./-]+\.\w+)[)#]", source.read_text(encoding="utf-8")):
        assert (NOTEBOOKS / link).exists(), link


def test_building_twice_gives_the_same_bytes(tmp_path):
    first = build(SOURCES[1], tmp_path).read_bytes()
    assert build(SOURCES[1], tmp_path).read_bytes() == first
