"""Where the chapters, data and docs are: inside an installed wheel, or beside a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
MATERIALS = _PACKAGE / "materials" if (_PACKAGE / "materials").is_dir() else _PACKAGE.parent

# Not the teacher's guide, which holds the homework's answers.
LEARNER_DOCS = ["cheat-sheet.md", "glossary.md", "tables.md", "reference.md", "troubleshooting.md"]


def chapters() -> list[Path]:
    return sorted(MATERIALS.glob("notebooks/[0-9][0-9]_*.ipynb"))


def learner_docs() -> list[Path]:
    return [page for name in LEARNER_DOCS for page in MATERIALS.glob(f"docs/{name}")]


def data_files() -> list[Path]:
    return sorted(file for file in MATERIALS.glob("data/[!.]*") if file.is_file())
