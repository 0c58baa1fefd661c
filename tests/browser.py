"""Real Jupyter in real Chromium, for the tests, the benchmark and tests/look.py."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import nbformat
import pytest

from gd_helpers.course.serving import ENCRYPTED, PROMPT

ROOT = Path(__file__).parent.parent
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_chromium = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("GD_REQUIRE_BROWSER"),
    reason="browser tests need chromium on the PATH",
)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for_server(url, seconds=90):
    deadline = time.monotonic() + seconds
    while True:
        try:
            return build_opener(ProxyHandler({})).open(url, timeout=30).close()
        except OSError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)


@contextmanager
def chromium(width=1280, height=720, density=1):
    """A page in a fresh browser. page.errors collects its uncaught errors."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])
        size = {"width": width, "height": height}
        page = browser.new_page(viewport=size, device_scale_factor=density)
        page.set_default_timeout(90_000)
        page.errors = []
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        try:
            yield page
        finally:
            browser.close()


@contextmanager
def jupyter(app="lab", **window):
    """JupyterLab or Notebook ("notebook"), on a scratch copy of the chapters and data."""
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "course")
        for folder in "notebooks", "data":
            shutil.copytree(ROOT / folder, home / folder)
        port, token = free_port(), secrets.token_hex(16)
        private = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
        options = [
            *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"),
            *("--expose-app-in-browser", ENCRYPTED, f"--ServerApp.{PROMPT}"),
            f"--LabApp.app_settings_dir={ROOT / 'gd_helpers/course/lab_settings'}",
        ]
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab" if app == "lab" else "notebook", *options],
            cwd=home,
            env={**os.environ, **{n: f"{scratch}/{n}" for n in private}, "JUPYTER_TOKEN": token},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            wait_for_server(f"http://127.0.0.1:{port}/api")
            with chromium(**window) as page:
                route = "lab/tree" if app == "lab" else "notebooks"
                yield Lab(page, home, f"http://127.0.0.1:{port}/{route}/{{}}?token={token}&reset")
        finally:
            server.terminate()
            server.wait(30)


class Lab:
    PANEL = "window.jupyterapp.shell.currentWidget"

    def __init__(self, page, home, address):
        self.page, self.home, self.address = page, home, address
        page.on("dialog", lambda dialog: dialog.accept())

    def open(self, path):
        self.page.goto(self.address.format(path))
        self.page.wait_for_function(
            f"window.jupyterapp && {self.PANEL}?.sessionContext?.session?.kernel?.status == 'idle'"
        )
        self.page.add_style_tag(content=".Toastify { display: none }")

    def open_chapter(self, number):
        self.open("notebooks/" + next(self.home.glob(f"notebooks/{number:02}_*.ipynb")).name)

    def open_cells(self, *cells):
        """A new notebook of these code cells."""
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        path = f"notebooks/scratch_{secrets.token_hex(4)}.ipynb"
        nbformat.write(notebook, self.home / path)
        self.open(path)

    def command(self, name, wait=True, **arguments):
        call = "window.jupyterapp.commands.execute(name, args)"
        script = f"async ([name, args]) => {{ {'await' if wait else ''} {call} }}"
        self.page.evaluate(script, [name, arguments])

    def run_all(self, wait=True):
        self.command("notebook:run-all-cells", wait)

    def cells(self):
        """The source of each cell."""
        return self.page.evaluate(
            f"{self.PANEL}.content.widgets.map(cell => cell.model.sharedModel.getSource())"
        )

    def explorer(self, call):
        """Scroll to the explorer whose cell contains the text `call`, and return its element."""
        index = next(i for i, text in enumerate(self.cells()) if call in text and text[:2] != "##")
        self.page.evaluate(f"{self.PANEL}.content.scrollToItem({index}, 'start')")
        cell = self.page.locator(f".jp-Notebook:visible [data-windowed-list-index='{index}']")
        found = cell.locator(".gd-explorer")
        traceback = cell.locator("[data-mime-type$='stderr']")
        found.locator("img[src^='data:image/jpeg']").or_(traceback).first.wait_for()
        assert not traceback.count(), traceback.inner_text()
        found.evaluate("element => element.scrollIntoView({block: 'center'})")
        return found


def slider(explorer, label):
    """The handle of the slider whose label contains this text."""
    return explorer.locator(".widget-slider", has_text=label).first.locator(".noUi-handle")
