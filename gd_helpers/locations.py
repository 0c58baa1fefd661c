"""Where the chapters, data and docs are: inside an installed wheel, or beside a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
MATERIALS = _PACKAGE / "materials" if (_PACKAGE / "materials").is_dir() else _PACKAGE.parent
