"""Read back what an explorer has drawn."""

import numpy as np

import gd_helpers as gd

EXPLORERS = sorted(
    name for name, value in vars(gd.explorers).items() if callable(value) and name[0] != "_"
)


def plotted(explorer, panel, name):
    """The points, one to a row, of the mark drawn with name= on this panel."""
    (mark,) = [mark for mark in explorer.scene.sheets[panel].marks if mark.get_gid() == name]
    return np.asarray(mark.get_xydata())


def words(explorer):
    """Everything in the report, as one string."""
    return " ".join(
        " ".join([report.headline, report.sentence, *report.numbers, report.goal])
        for report in explorer.reports
    )


def extremes(explorer):
    """Move each control to both of its ends in turn, then all at once; yield after each move."""
    defaults = explorer.values
    for name, control in explorer.controls.items():
        explorer.set(**defaults)
        every = control.values
        for value in every if isinstance(control, gd.live.Choice) else (every[0], every[-1]):
            explorer.set(**{name: value})
            yield explorer.values
    for end in (0, -1):
        with explorer.one_frame():  # one by one, since a choice may change a slider's stops
            for control in explorer.controls.values():
                control.value = control.values[end]
        yield explorer.values
    explorer.set(**defaults)
