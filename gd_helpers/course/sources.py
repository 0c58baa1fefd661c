"""Read a chapter's jupytext source as a notebook that has not been run."""

import re
from pathlib import Path

import jupytext
from nbformat import NotebookNode, v4

from ..exercises import exercise

KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
EXERCISE = re.compile(r"<!-- exercise: (\w+) -->")


def read_source(source: Path) -> NotebookNode:
    text = source.read_text(encoding="utf-8")
    written = jupytext.reads(text, {"extension": ".md", "split_at_heading": True})
    cells = [part for cell in written.cells for part in _with_exercises(cell)]
    for position, cell in enumerate(cells):
        cell.id = f"cell-{position}"  # not random, so that a rebuild changes nothing
        cell.metadata = {k: v for k, v in cell.metadata.items() if k in ("tags", "exercise")}
    return v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL})


def _with_exercises(cell: NotebookNode) -> list[NotebookNode]:
    """Replace each line <!-- exercise: NAME --> by that exercise's question and its stub."""
    if cell.cell_type != "markdown":
        return [cell]
    cells = []
    for position, piece in enumerate(EXERCISE.split(cell.source)):
        if position % 2:
            task, metadata = exercise(piece), {"tags": ["exercise"], "exercise": piece}
            question = f"### Exercise: {task.title}\n\n{task.prompt.strip()}"
            cells.append(v4.new_markdown_cell(question, metadata=metadata))
            cells.append(v4.new_code_cell(task.cell.strip(), metadata=metadata))
        elif piece.strip():
            cells.append(v4.new_markdown_cell(piece.strip(), metadata=cell.metadata))
    return cells
