"""What JupyterLab and the projector share: the right kernel, a quick line, a private address."""

import os
import sys
from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

from ..explorers.table_chooser import UPLOAD_VARIABLE
from ..tables.limits import MOST

LOOPBACK = "127.0.0.1"
ENCRYPTED = "--KernelManager.transport_encryption=auto"  # or other users can overhear the kernel
PROMPT = f"kernel_websocket_connection_class={__name__}.PromptConnection"


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Sends each message at once. TCP would otherwise hold small ones back, for about 40 ms."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def prefer_own_kernel() -> None:
    """Put this environment's kernel and widgets ahead of any other `python3` on the machine."""
    paths = [str(Path(sys.prefix, "share", "jupyter")), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))


def allow_large_uploads() -> dict[str, int]:
    """Settings that lift Tornado's cap of 10 MiB on a message, since an upload is just one."""
    os.environ[UPLOAD_VARIABLE] = "100 MB"  # kernels inherit it, for the upload button to show
    return {"websocket_max_message_size": MOST["bytes"]}


def announce(address: str) -> None:
    print(f"\nIf no browser opens, paste this address into one:\n\n  {address}\n")
    print("Leave this window open while you work. Ctrl-C here stops the course.", flush=True)
