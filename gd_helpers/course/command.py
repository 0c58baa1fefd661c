"""The `gd-course` command. start.py runs it too."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from ..locations import chapters
from .working_copy import lay_out

EXTRAS = {"present": ["voila"], "site": ["sphinx", "myst_parser", "furo", "sphinx-mathjax-offline"]}


def folder(name: str) -> Path:
    path = Path(name).expanduser().resolve()
    if path.is_file():
        raise argparse.ArgumentTypeError(f"{path} is a file. Name a folder.")
    return path


def chapter(number: str) -> Path:
    numbered = {path.name[:2]: path for path in chapters()}
    if number.zfill(2) not in numbered:
        choices = ", ".join(numbered)
        raise argparse.ArgumentTypeError(f"there is no chapter {number}. Choose from {choices}.")
    return numbered[number.zfill(2)]


def parse(arguments: list[str]) -> argparse.Namespace:
    serving = argparse.ArgumentParser(add_help=False)
    serving.add_argument("--no-browser", action="store_true", help="only print the address")
    serving.add_argument("--port", type=int, default=8888, help="the first port to try")

    about = "A course on gradient descent. `gd-course [FOLDER]` is short for `open`."
    parser = argparse.ArgumentParser(prog="gd-course", description=about)
    commands = parser.add_subparsers(dest="command")
    add = commands.add_parser
    add("open", parents=[serving], help="lay out the course and open JupyterLab").add_argument(
        "folder", type=folder, nargs="?", default="my-course", help="default: my-course"
    )
    add("copy", help="only lay out the chapters and data").add_argument("folder", type=folder)
    add("present", parents=[serving], help="open a chapter for a projector").add_argument(
        "chapter", type=chapter, help="its number"
    )
    add("site", help="build the course as static pages").add_argument("folder", type=folder)

    named = arguments and arguments[0] in [*commands.choices, "-h", "--help"]
    return parser.parse_args(arguments if named else ["open", *arguments])


def require_extra(name: str) -> None:
    if not all(find_spec(module) for module in EXTRAS[name]):
        sys.exit(
            f"`gd-course {name}` needs packages that a learner does not. Install the course again "
            f'with [{name}] added. In its checkout, that is:\n  pip install ".[{name}]"'
        )


def run(options: argparse.Namespace) -> None:
    """Each command imports its own machinery, which is slow to load and may not be installed."""
    match options.command:
        case "copy":
            print(lay_out(options.folder))
        case "open":
            from .lab import open_lab

            print(lay_out(options.folder), flush=True)
            open_lab(options.folder, options.port, not options.no_browser)
        case "present":
            require_extra("present")
            from .present import present

            present(options.chapter, options.port, not options.no_browser)
        case "site":
            require_extra("site")
            from .site import build_site

            build_site(options.folder)


def main() -> None:
    try:
        run(parse(sys.argv[1:]))
    except OSError as error:
        sys.exit(f"gd-course: {error}")
    except KeyboardInterrupt:
        sys.exit("\nStopped.")
