"""JupyterLab, open at the first chapter of a working copy."""

import secrets
from pathlib import Path

from jupyterlab.labapp import LabApp

from ..locations import chapters
from .serving import ENCRYPTED, LOOPBACK, PROMPT, allow_large_uploads, announce, prefer_own_kernel


def open_lab(folder: Path, port: int, browser: bool) -> None:
    prefer_own_kernel()
    token, page = secrets.token_hex(24), f"/lab/tree/notebooks/{chapters()[0].name}"
    options = {  # these win over the user's own Jupyter configuration
        "ServerApp.ip": LOOPBACK,
        "ServerApp.port": port,
        "ServerApp.root_dir": folder,
        "ServerApp.allow_root": True,
        "ServerApp.log_level": "ERROR",
        "IdentityProvider.token": token,
        "LabApp.log_level": "ERROR",
        "LabApp.open_browser": browser,
        "LabApp.default_url": page,
        "LabApp.app_settings_dir": Path(__file__).with_name("lab_settings"),
    }
    arguments = [f"--{name}={value}" for name, value in options.items()]
    arguments += [ENCRYPTED, f"--ServerApp.{PROMPT}"]
    server = LabApp.initialize_server(arguments, tornado_settings=allow_large_uploads())
    announce(f"{server.connection_url.rstrip('/')}{page}?token={token}")
    server.start()
