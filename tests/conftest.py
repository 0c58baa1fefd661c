import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def reference_data():
    """The folder of other people's data files, which are not ours to ship."""
    folder = os.environ.get("GD_REFERENCE_DATA")
    if not folder:
        pytest.skip("set GD_REFERENCE_DATA to the folder of reference files")
    return Path(folder)
