import re
import tomllib

import yaml
from browser import ROOT


def test_conda_and_pip_ask_for_the_same_things():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    environment = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
    *from_conda, from_pip = environment["dependencies"]
    listed = [re.sub("^matplotlib-base", "matplotlib", name) for name in from_conda]  # without Qt
    expected = [*project["dependencies"], "python" + project["requires-python"], "pip", "-e ."]
    assert sorted(listed + from_pip["pip"]) == sorted(expected)
    assert environment["channels"] == ["conda-forge", "nodefaults"]
