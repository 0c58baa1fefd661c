"""An explorer that is built afresh whenever another file or column is chosen."""

from pathlib import Path
from typing import IO, Any
from warnings import catch_warnings

import ipywidgets as widgets
import numpy as np

from ..live import Explorer
from ..live.kernel import close_on_rerun, close_tree
from ..live.still import SHARP
from ..locations import MATERIALS
from ..tables import prepare, read_table
from ..tables.columns import as_table, find_column, is_numeric
from ..tables.wording import counted, listed, quoted
from .table_chooser import Chooser
from .table_fit import fit_explorer


class TableExplorer:
    """A chooser above the latest Explorer that could be built, whose attributes it shares."""

    _table: Any

    def __init__(self, table: Any, target: Any, features: Any):
        table, name = MATERIALS / "data" / "penguins.csv" if table is None else table, "Your table"
        if isinstance(table, str | Path):
            table, name = read_table(table, quiet=True), Path(table).name
        self._take(as_table(table), name)
        self.chooser = Chooser(self._read, self._choose)
        self.widget = widgets.VBox().add_class("gd-explorer")
        self._explorer: Explorer | None = None
        close_on_rerun(self.close)
        self._show(target, features)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__dict__.get("_explorer"), name)

    def close(self) -> None:
        if self._explorer:
            self._explorer.close()
        close_tree(self.chooser.widget)
        close_tree(self.widget)
        self._table = None

    def _take(self, table: Any, name: str) -> None:
        numeric = [column for column in table if is_numeric(table[find_column(table, column)])]
        others = listed(quoted(column) for column in table if column not in numeric)
        unusable = [f"Not numbers, so not offered: {others}."] if others else []
        if len(numeric) < 2:
            raise ValueError(
                f"A fit needs two numeric columns, and {name} has {len(numeric)}. "
                + "".join(unusable)
            )
        self._table, self._name, self._numeric = table, name, numeric
        size = f"{name}: {counted(len(table), 'row')}."
        self._notes = [size, *table.attrs.get("notes", []), *unusable]

    def _show(self, target: Any, features: Any) -> None:
        table = self._table
        target = self._likely_target() if target is None else find_column(table, target)
        features = [self._likely_feature(target)] if features is None else features
        if target in self._numeric:  # so that a choice which fails can be changed
            self.chooser.offer(self._numeric, target, [*np.ravel(features)])
        data = prepare(table, target, features)
        self.chooser.offer(self._numeric, data.target, data.features)
        notes = [self._notes[0], *data.notes, *self._notes[1:]]  # rows left out come early
        old, self._explorer = self._explorer, fit_explorer(data, list(table), notes)
        self._pictured, self._shown_notes = f"{data.target} from {self._name}", notes
        self.chooser.say(notes)
        self._explorer.send(SHARP)
        self.widget.children = [self.chooser.widget, *self._explorer.widget.children]
        if old:
            old.close()

    def _clean(self, names: list[Any]) -> list[Any]:
        """Those with no stray word among their numbers, if there are any."""
        return [name for name in names if self._table[name].dtype.kind in "biuf"] or names

    def _likely_target(self) -> Any:
        """The last column that is a measurement, and not a code with a few values."""
        top = self._table.head(2000)
        return max(
            reversed(self._clean(self._numeric)), key=lambda name: min(top[name].nunique(), 15)
        )

    def _likely_feature(self, target: Any) -> Any:
        """The column that follows the target most closely, going by the first rows."""
        import pandas as pd

        top = self._table.head(2000)
        others = top[self._clean([name for name in self._numeric if name != target])]
        with catch_warnings(action="ignore"):  # a constant column has no correlation
            closeness = others.apply(pd.to_numeric, errors="coerce").corrwith(
                pd.to_numeric(top[target], errors="coerce")
            )
        return (closeness.abs().fillna(0) * others.count()).idxmax()

    def _read(self, source: str | IO[bytes], name: str) -> bool:
        self.chooser.say([f"Reading {name}…"])
        try:
            self._take(read_table(source, quiet=True), Path(name).name)
        except Exception as error:  # JupyterLab would hide it in its log console
            self._complain(error, self._shown_notes)
            return False
        self._choose(None, None)
        return True

    def _choose(self, target: Any, features: Any) -> None:
        try:
            self._show(target, features)
        except Exception as error:
            self._complain(error, self._notes)

    def _complain(self, error: Exception, notes: list[str]) -> None:
        advice = [f"The picture still shows {self._pictured}."]
        if "=" in str(error):
            advice += ["To give an argument, run gd.explorers.own_table(gd.read_table(path, …))."]
        self.chooser.say([*advice, *notes], str(error))

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        assert self._explorer
        data, metadata = self._explorer._repr_mimebundle_(**options)
        view = self.widget._repr_mimebundle_()
        return {**data, **view, "text/plain": data["text/plain"]}, metadata
