"""start.py's own job: to install once, and to recover. Here pip and venv are stand-ins."""

import ast
import importlib.util
import shutil
import subprocess
import sys

import pytest
from browser import ROOT


@pytest.fixture
def start(tmp_path, monkeypatch):
    """start.py in a new checkout. start.calls lists what it runs; start.trouble stops pip."""
    for name in "start.py", "pyproject.toml":
        shutil.copy(ROOT / name, tmp_path)
    spec = importlib.util.spec_from_file_location("start", tmp_path / "start.py")
    start = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(start)
    start.calls, start.trouble = [], None

    def check_call(command, cwd=None):
        start.calls.append(command[-1] if "pip" in command else "venv")
        start.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        start.PYTHON.touch()
        if "pip" in command and start.trouble:
            raise start.trouble

    monkeypatch.setattr(subprocess, "check_call", check_call)
    start.run = lambda arguments, folder=None: start.calls.append(arguments)
    return start


def calls(start, *arguments):
    start.calls.clear()
    start.main(list(arguments))
    return start.calls


def test_it_installs_once_and_again_when_the_requirements_change(start):
    opening = ["gd_helpers.course", "open", str(start.ROOT / "my-course")]
    assert calls(start) == ["venv", ".", opening]
    assert calls(start, "--no-browser") == [[*opening, "--no-browser"]]
    (start.ROOT / "pyproject.toml").write_text("changed")
    assert calls(start) == [".", opening]


def test_each_command_gets_its_extra_and_its_arguments(start):
    calls(start)
    assert calls(start, "present", "3") == [".[present]", ["gd_helpers.course", "present", "3"]]
    assert calls(start, "site", "a b") == [".[site]", ["gd_helpers.course", "site", "a b"]]
    assert calls(start, "build", "6") == [".[test]", ["gd_helpers.course.build", "6"]]
    assert calls(start, "test", "-k", "x") == [["pytest", "--numprocesses=2", "-k", "x"]]


@pytest.mark.parametrize("trouble", [KeyboardInterrupt(), subprocess.CalledProcessError(1, "pip")])
def test_a_broken_install_is_explained_and_begun_again(start, trouble):
    start.trouble = trouble
    assert "Run the same command to try again" in start.main([])
    start.trouble = None
    assert calls(start)[:2] == ["venv", "."]


def test_failing_to_fetch_an_extra_leaves_the_course_working_offline(start):
    calls(start)
    start.trouble = subprocess.CalledProcessError(1, "pip")
    assert "failed" in start.main(["present", "3"])
    assert [call[1] for call in calls(start)] == ["open"]


def test_an_old_python_gets_a_plain_message(monkeypatch):
    source = (ROOT / "start.py").read_text(encoding="utf-8")
    newer = (ast.JoinedStr, ast.AnnAssign, ast.NamedExpr, ast.Starred, ast.Match)
    assert not any(isinstance(node, newer) for node in ast.walk(ast.parse(source)))
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="3.11 or later.* 3.9"):
        patch.setattr(sys, "version_info", (3, 9, 18))
        exec(source, {})
