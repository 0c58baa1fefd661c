"""What JupyterLab and the projector share: the right kernel, and an address for one person."""

import os
import sys
from pathlib import Path

LOOPBACK = "127.0.0.1"


def look_first_in(*folders: Path) -> None:
    """Put this environment's kernel and widgets ahead of any other `python3` on the machine."""
    paths = [*folders, Path(sys.prefix, "share", "jupyter"), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(str(path) for path in paths if path)


def announce(address: str) -> None:
    print(f"\nIf no browser opens, paste this address into one:\n\n  {address}\n")
    print("Leave this window open while you work. Ctrl-C here stops the course.", flush=True)
