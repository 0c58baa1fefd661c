"""Set the course up in an environment of its own, then run it.

python start.py                 open your copy of the course in JupyterLab
python start.py present 3       open chapter 03 for a projector
python start.py site FOLDER     build the course as a static site
python start.py copy FOLDER     only lay out the chapters and data
python start.py test [OPTIONS]  run the tests; the options go to pytest
python start.py build [3 ...]   rebuild the notebooks from notebooks/src
"""

# No f-strings or annotations here: even Python 2 must get as far as this message.
import sys

if sys.version_info < (3, 11):
    sys.exit(
        "This course needs Python 3.11 or later, and this is Python %d.%d.\n" % sys.version_info[:2]
        + "Try `python3 start.py`, or get a newer Python from https://www.python.org/downloads/"
    )

import os
import signal
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".course-env"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {"present": "present", "site": "site", "test": "test", "build": "test"}
RETRY = "Your work is untouched. Run the same command to try again."


def set_up(extra):
    # type: (str | None) -> None
    """Install the course and this extra, unless a receipt shows that it is already done."""
    receipt = ENVIRONMENT / ("installed-" + (extra or "course"))
    wanted = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if not (PYTHON.exists() and any(ENVIRONMENT.glob("installed-*"))):  # new, or left half made
        print("Making an environment in %s" % ENVIRONMENT)
        subprocess.check_call([sys.executable, "-m", "venv", "--clear", ENVIRONMENT])
    elif receipt.exists() and receipt.read_bytes() == wanted:
        return
    print("Installing what is needed. This takes a few minutes, once.")
    sys.stdout.flush()
    project = ".[" + extra + "]" if extra else "."
    install = ["-m", "pip", "install", "--disable-pip-version-check", "--editable", project]
    subprocess.check_call([str(PYTHON)] + install, cwd=ROOT)
    for done in receipt, ENVIRONMENT / "installed-course":
        done.write_bytes(wanted)


def run(arguments, folder=None):
    # type: (list[str], Path | None) -> int
    # -P, so that a stray random.py in the current folder is not taken for the real one.
    child = subprocess.Popen([str(PYTHON), "-P", "-m"] + arguments, cwd=folder)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the child, which decides
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.wait()


def main(arguments):
    # type: (list[str]) -> int | str
    command = arguments[0] if arguments else ""
    if command in ("-h", "--help", "help"):
        print(__doc__)
        return 0
    try:
        set_up(EXTRAS.get(command))
    except KeyboardInterrupt:
        return "\nThe installation was interrupted. " + RETRY
    except (subprocess.CalledProcessError, OSError) as error:
        cause = error if isinstance(error, OSError) else "see above. Is the network on?"
        return "\nThe installation failed: %s\n%s" % (cause, RETRY)
    if command == "test":
        return run(["pytest", "--numprocesses=2"] + arguments[1:], ROOT)
    if command == "build":
        return run(["gd_helpers.course.build"] + arguments[1:])
    if not command or command.startswith("-"):
        arguments = ["open", str(ROOT / "my-course")] + arguments
    return run(["gd_helpers.course"] + arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
