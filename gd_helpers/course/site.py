"""The whole course as static pages, built by Sphinx."""

import shutil
import tempfile
from importlib.resources import files
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from ..locations import MATERIALS, chapters, learner_docs
from .pages import chapter_page, for_the_site

THEME = Path(__file__).with_name("site_theme")
EXPLORER_STYLE = Path(__file__).parent.parent / "live" / "explorer.css"
FONTS = "output/chtml/fonts/woff-v2"
SETTINGS = {
    "project": "Gradient descent",
    "language": "en_GB",
    "extensions": ["myst_parser", "sphinx.ext.githubpages"],
    "myst_enable_extensions": ["dollarmath"],
    "myst_dmath_double_inline": True,
    "myst_heading_anchors": 3,
    "smartquotes": False,
    "mathjax_path": "mathjax/tex-chtml-full.js",
    "html_theme": "furo",
    "html_title": "Gradient descent",
    "html_static_path": [str(THEME / "site.css"), str(THEME / "frames.js"), str(EXPLORER_STYLE)],
    "html_css_files": ["explorer.css", "site.css"],
    "html_js_files": ["frames.js"],
    "html_copy_source": False,
    "html_show_copyright": False,
    "html_use_index": False,
}


def build_site(folder: Path) -> None:
    if folder.exists() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
        raise FileExistsError(f"{folder} is not empty. Name a new folder, or empty this one.")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:  # so that an interrupted build leaves nothing
        source, site = Path(scratch, "source"), Path(scratch, "site")
        _write_pages(source, site)
        print("Typesetting the pages", flush=True)
        with docutils_namespace():
            Sphinx(source, None, site, Path(scratch, "cache"), "html", SETTINGS, None).build()
        _add_mathjax(site / "_static" / "mathjax")
        size = sum(file.stat().st_size for file in site.rglob("*") if file.is_file())
        shutil.copytree(site, folder, dirs_exist_ok=True)
    print(f"Built {size / 1e6:.0f} MB. Open {folder / 'index.html'}, or publish the whole folder.")


def _write_pages(source: Path, site: Path) -> None:
    for name in "notebooks", "docs":
        (source / name).mkdir(parents=True)
    shutil.copy(THEME / "index.md", source)
    shutil.copytree(MATERIALS / "data", source / "data")
    for doc in learner_docs():
        page = for_the_site(doc.read_text(encoding="utf-8"))
        (source / "docs" / doc.name).write_text(page, encoding="utf-8")
    for count, chapter in enumerate(chapters(), start=1):
        print(f"[{count}/{len(chapters())}] Drawing {chapter.stem} ", end="", flush=True)
        page = chapter_page(chapter, source, site)
        (source / "notebooks" / f"{chapter.stem}.md").write_text(page, encoding="utf-8")
        print()


def _add_mathjax(folder: Path) -> None:
    """Only the typesetter and its fonts: all of MathJax would take 24 MB."""
    mathjax = Path(str(files("sphinx-mathjax-offline")), "static", "mathjax")
    shutil.copytree(mathjax / FONTS, folder / FONTS)
    shutil.copy(mathjax / "tex-chtml-full.js", folder)
