"""A built chapter as a page of MyST Markdown."""

import base64
import re
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from ..exercises import exercise
from . import frames

CHAPTER_LINK = re.compile(r"(\]\([\w./]*\d\d_\w+)\.ipynb")
ONE_LINE_OF_MATHS = re.compile(r"^\$\$((?:(?!\\begin)[^$\n])+)\$\$$", re.MULTILINE)


def for_the_site(markdown: str) -> str:
    """Link to pages, not notebooks, and let formulas that stand side by side wrap on a phone."""

    def wrapping(line: re.Match[str]) -> str:
        formulas = "".join(f"$${part}$$\n\n" for part in re.split(r"(?:\\qquad\s*)+", line[1]))
        return f'\n<div class="gd-formulas">\n\n{formulas}</div>\n'

    return ONE_LINE_OF_MATHS.sub(wrapping, CHAPTER_LINK.sub(r"\1.md", markdown))


def chapter_page(chapter: Path, source: Path, site: Path) -> str:
    """Still pictures are saved in Sphinx's `source` folder, and frames straight in the `site`."""
    parts = []
    for position, cell in enumerate(nbformat.read(chapter, as_version=4).cells):
        name, tags = f"{chapter.stem[:2]}-{position}", cell.metadata.get("tags", [])
        if cell.cell_type == "markdown":
            parts.append(for_the_site(cell.source))
        elif "explorer" in tags:
            if not cell.source.startswith("gd.explorers."):  # so the code is part of the lesson
                parts.append(_fenced("python", cell.source))
            explorer = frames.make_explorer(cell.source)
            html = frames.render(explorer, site / "frames" / name, f"../frames/{name}")
            explorer.close()
            parts.append(_fenced("{raw} html", html))
            print(".", end="", flush=True)
        else:
            parts.append(_fenced("python", cell.source))
            if "exercise" in tags:
                parts.extend(_help(cell.metadata.exercise))
            elif "own-work" not in tags:  # its output is about work that the reader has not done
                for i, output in enumerate(cell.outputs):
                    parts.append(_output(output, source / "notebooks" / f"{name}-{i}.png"))
    return "\n\n".join(parts)


def _fenced(kind: str, text: str) -> str:
    return f"~~~~~~{kind}\n{text.rstrip()}\n~~~~~~"


def _help(name: str) -> Iterator[str]:
    task = exercise(name)
    hints = [(f"Hint {i}", hint) for i, hint in enumerate(task.hints, start=1)]
    for title, text in [*hints, ("Solution", task.solution_markdown)]:
        yield f"<details><summary>{title}</summary>\n\n{text}\n\n</details>"


def _output(output: NotebookNode, picture: Path) -> str:
    data = output.get("data") or {"text/plain": output.text}
    if "image/png" in data:
        picture.write_bytes(base64.b64decode(data["image/png"]))
        return f"![The picture that this code draws]({picture.name})"
    if "text/markdown" in data:
        return data["text/markdown"]
    if "text/html" in data:
        return _fenced("{raw} html", f'<div class="gd-output">{data["text/html"]}</div>')
    return _fenced("text", data["text/plain"])
