"""Run `gd-course` as a user would."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

from browser import free_port, wait_for_server

COMMAND = [sys.executable, "-m", "gd_helpers.course"]


def awkward_home(folder):
    """The environment of a user with another `python3` kernel, who has turned tokens off."""
    kernel = folder / "kernels" / "python3"
    kernel.mkdir(parents=True)
    spec = {"argv": ["no-such-python"], "display_name": "Another Python", "language": "python"}
    (kernel / "kernel.json").write_text(json.dumps(spec))
    (folder / "jupyter_server_config.json").write_text('{"IdentityProvider": {"token": ""}}')
    names = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    return {**os.environ, **dict.fromkeys(names, str(folder)), "JUPYTER_PREFER_ENV_PATH": "0"}


@contextmanager
def serving(home, *arguments):
    """The address that the command prints, while it is running."""
    command = [*COMMAND, *arguments, "--no-browser", f"--port={free_port()}"]
    with subprocess.Popen(command, env=awkward_home(home), stdout=subprocess.PIPE) as server:
        try:
            address = next(line for line in server.stdout if b"token=" in line).decode().strip()
            wait_for_server(f"http://{urlsplit(address).netloc}/login")
            yield address
        finally:
            server.terminate()


def watch_requests(page, allowed):
    """A growing list of the requests that failed, or were stopped for going anywhere else."""
    trouble = []

    def stop(route):
        trouble.append(route.request.url)
        route.abort()

    page.route(lambda url: not url.startswith(allowed), stop)
    page.on("requestfailed", lambda r: "ABORTED" in r.failure or trouble.append(r.url))
    page.on("response", lambda response: response.status < 400 or trouble.append(response.url))
    return trouble
