"""Rebuild notebooks/ from notebooks/src/: every chapter, or those whose numbers are given."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from traitlets.config import Config

from ..locations import MATERIALS
from .sources import read_source

WIDGET = "application/vnd.jupyter.widget-view+json"


def build(source: Path, folder: Path) -> Path:
    notebook = read_source(source)
    NotebookClient(
        notebook,
        config=Config(KernelManager=Config(transport_encryption="auto")),
        timeout=120,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": source.parent.parent}},
    ).execute()
    notebook.metadata.language_info = {"name": "python"}  # without this machine's versions
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET, None)  # leaves the still picture
    chapter = folder / source.with_suffix(".ipynb").name
    chapter.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    return chapter


if __name__ == "__main__":
    notebooks = MATERIALS / "notebooks"
    for number in sys.argv[1:] or ["*"]:
        sources = sorted(
            notebooks.glob(f"src/{number.zfill(2) if number.isdigit() else number}_*.md")
        )
        if not sources:
            sys.exit(f"There is no source for chapter {number} in {notebooks / 'src'}.")
        for source in sources:
            print("Built", build(source, notebooks).name, flush=True)
