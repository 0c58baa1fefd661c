"""What JupyterLab and the projector share: the right kernel, and an address for one person."""

import os
import sys
from pathlib import Path

LOOPBACK = "127.0.0.1"
ENCRYPTED = "--KernelManager.transport_encryption=auto"  # or other users can overhear the kernel


def prefer_own_kernel() -> None:
    """Put this environment's kernel and widgets ahead of any other `python3` on the machine."""
    paths = [str(Path(sys.prefix, "share", "jupyter")), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))


def announce(address: str) -> None:
    print(f"\nIf no browser opens, paste this address into one:\n\n  {address}\n")
    print("Leave this window open while you work. Ctrl-C here stops the course.", flush=True)
