"""Read someone's own table and fit a model to it. `docs/tables.md` is the manual.

A file goes through source (bytes to text), delimited (a survey of its first and last lines),
parsing (pandas) and tidying. A fit goes through prepared, fitting and model.

pandas, chardet and openpyxl are slow to import, so they wait until a function needs them.
"""

from .fitting import fit
from .model import Model, NoBestFit
from .prepared import Prepared, prepare
from .reading import read_table
