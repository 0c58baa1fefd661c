"""Each chapter's Run All time against a minimal notebook's, and the kernel's memory."""

import time
from statistics import median

import nbformat
import psutil
from nbclient import NotebookClient

from gd_helpers.locations import MATERIALS

NOTEBOOKS = MATERIALS / "notebooks"
MINIMAL = "import numpy, ipywidgets, matplotlib.pyplot as plt\nplt.plot([0, 1]);"
MOVES = """
import asyncio
explorers = [shown for shown in Out.values() if hasattr(shown, "controls")]
for i in range(500):
    explorer = explorers[i * len(explorers) // 500]
    name = list(explorer.controls)[i % len(explorer.controls)]
    values = explorer.controls[name].values
    explorer.set(**{name: values[i * 7 % len(values)]})
    if i % 5 == 0:
        explorer.picture(2)
await asyncio.sleep(0.5)  # for the messages that wait their turn
"""


def notebook_of(*cells):
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])


def run(notebook):
    """Seconds from starting the kernel to the end of the last cell, and MB after each cell."""
    megabytes, began, ended = [], time.perf_counter(), []

    def note(**cell):
        megabytes.append(psutil.Process(client.km.provisioner.pid).memory_info().rss / 1e6)
        ended.append(time.perf_counter())

    where = {"metadata": {"path": NOTEBOOKS}}
    client = NotebookClient(
        notebook, timeout=300, on_cell_executed=note, store_widget_state=False, resources=where
    )
    client.execute()
    return ended[-1] - began, megabytes


if __name__ == "__main__":
    print("| Chapter | Run All, s | ÷ minimal | MB | After 1,000 moves | After 2,000 |")
    print("|---|---|---|---|---|---|")
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        pairs = [(run(nbformat.read(path, 4)), run(notebook_of(MINIMAL))) for _ in range(3)]
        seconds, minimal = (median(pair[side][0] for pair in pairs) for side in (0, 1))
        played = nbformat.read(path, 4)
        played.cells += notebook_of(*[MOVES] * 4).cells
        memory = " | ".join(f"{size:.0f}" for size in run(played)[1][-5::2])
        print(f"| {path.stem} | {seconds:.1f} | {seconds / minimal:.1f} | {memory} |", flush=True)

    heaviest = nbformat.read(NOTEBOOKS / "14_your_hill_your_data.ipynb", 4)
    heaviest.cells += notebook_of(*["gd.explorers.own_hill()"] * 50).cells
    rerunning = run(heaviest)[1][-50:]
    print("\nMB after 10, 20, … 50 runs of a cell:", [round(size) for size in rerunning[9::10]])
