"""The wheel and a git URL, installed away from the checkout. Their dependencies are borrowed."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest
from browser import ROOT

from gd_helpers.locations import MATERIALS, chapters, data_files, learner_docs


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not shutil.which("git"):
        pytest.skip("needs git")
    for name in "gd_helpers", "notebooks", "data", "docs":
        shutil.copytree(ROOT / name, folder / name)
    for name in "pyproject.toml", ".gitignore", "LICENSE":
        shutil.copy(ROOT / name, folder)
    author = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for command in ["init"], ["add", "."], ["commit", "-m", "The course"]:
        run("git", *author, *command, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_course_lays_out_and_runs_a_chapter(package, tmp_path):
    home = tmp_path / "an environment"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    python, command = (os.path.join(paths["scripts"], name) for name in ("python", "gd-course"))
    with open(os.path.join(paths["purelib"], "borrowed.pth"), "w") as link:
        link.write(sysconfig.get_path("purelib"))
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(python, "-m", "pip", "install", *offline, package(tmp_path / "source"), cwd=tmp_path)

    copy = tmp_path / "hand out"
    run(command, "copy", copy, cwd=tmp_path)
    expected = {file.relative_to(MATERIALS) for file in chapters() + data_files() + learner_docs()}
    for folder in copy, next(home.rglob("gd_helpers/materials")):
        found = {file.relative_to(folder) for file in folder.rglob("*.*") if file.suffix != ".pyc"}
        assert found == expected

    script = "import gd_helpers as gd; print(gd.__file__, len(gd.datasets.penguins()))"
    printed = run(python, "-c", script, cwd=copy)
    assert str(home) in printed and printed.endswith(" 342\n")
    nbval = ["--nbval", "--nbval-current-env", "--nbval-cell-timeout=120"]
    first = copy / "notebooks" / chapters()[0].name
    assert " passed" in run(python, "-m", "pytest", *nbval, first, cwd=copy)
