"""A learner's own copy of the course. A file that exists is never overwritten."""

import textwrap
from pathlib import Path

from ..locations import MATERIALS, chapters, data_files, learner_docs


def lay_out(folder: Path) -> str:
    """Add the files that `folder` lacks, and say what was added and what was kept."""
    added, changed, same = 0, [], 0
    for source in chapters() + data_files() + learner_docs():
        name, content = source.relative_to(MATERIALS), source.read_bytes()
        if _write_new(folder / name, content):
            added += 1
        elif (folder / name).is_file() and (folder / name).read_bytes() == content:
            same += 1
        else:
            changed.append(name.as_posix())
    lines = [f"Your course is in {folder}", f"Files added: {added}. Kept: {same + len(changed)}."]
    if changed:
        lines += ["Kept as you have them, though they differ from the course's current ones:"]
        lines += [textwrap.indent("\n".join(changed), "  ")]
    if changed or same:
        lines += ["To get a chapter's current version, rename or delete yours and run this again."]
    return "\n".join(lines)


def _write_new(path: Path, content: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()  # or half a file would be kept for ever
        raise
    return True
