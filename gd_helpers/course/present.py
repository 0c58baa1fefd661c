"""A chapter for the projector: its questions, formulas and explorers, one to a screen."""

import logging
import re
import tempfile
import threading
import webbrowser
from pathlib import Path

import nbformat
from nbformat import NotebookNode, v4
from traitlets import Bool
from voila.app import Voila

from .serving import ENCRYPTED, LOOPBACK, PROMPT, allow_large_uploads, announce, prefer_own_kernel

IMPORTS = "import gd_helpers as gd\nimport numpy as np\n"


def screens(chapter: NotebookNode) -> NotebookNode:
    """A notebook with one cell for each screen."""
    title = chapter.cells[0].source.splitlines()[0].removeprefix("# ")
    cells, section = [v4.new_markdown_cell(f"# {title}")], title
    for cell in chapter.cells:
        tags = cell.metadata.get("tags", [])
        if cell.cell_type == "markdown":
            section = [section, *re.findall(r"^## (.+)", cell.source, re.MULTILINE)][-1]
        if "own-work" in tags:
            continue
        if "screen" in tags:
            idea = re.sub(r"\A##? .+", "", cell.source).strip()
            cells.append(v4.new_markdown_cell(f"## {section}\n\n{idea}"))
        elif "explorer" in tags:
            cells.append(v4.new_code_cell(IMPORTS + cell.source))
    return v4.new_notebook(cells=cells, metadata={**chapter.metadata, "title": title})


class Projector(Voila):
    wants_browser = Bool()

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths.insert(0, str(Path(__file__).with_name("projector")))

    def launch_browser(self) -> None:
        """Called once the port is known. Voilà's own version leaves the token out."""
        announce(self.display_url)
        if self.wants_browser:
            threading.Thread(target=webbrowser.open, args=[self.display_url], daemon=True).start()


def present(chapter: Path, port: int, browser: bool) -> None:
    prefer_own_kernel()
    logging.getLogger("tornado").setLevel(logging.ERROR)  # it grumbles about Voilà's own settings
    with tempfile.TemporaryDirectory() as scratch:
        notebook = Path(scratch, chapter.name)
        nbformat.write(screens(nbformat.read(chapter, as_version=4)), notebook)
        options = [f"--Voila.ip={LOOPBACK}", f"--port={port}", "--Voila.auto_token=True"]
        options += ["--Voila.open_browser=True", "--Voila.log_level=ERROR", "--template=lab"]
        options += [f"--Voila.{PROMPT}", ENCRYPTED]
        Projector.launch_instance(
            [str(notebook), *options], wants_browser=browser, tornado_settings=allow_large_uploads()
        )
