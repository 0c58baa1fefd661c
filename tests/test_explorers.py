"""What must hold for every explorer. Each chapter's own file checks the plotted numbers."""

import re

import pytest
from driving import EXPLORERS, extremes, words
from matplotlib.text import Text

import gd_helpers as gd


def limits(explorer):
    return [(sheet.ax.get_xlim(), sheet.ax.get_ylim()) for sheet in explorer.scene.sheets]


def clipped_text(sheet):
    """Titles, axis names and labels that run off their panel."""
    ax, renderer = sheet.ax, sheet.figure.canvas.get_renderer()
    texts = [*ax.texts, ax._left_title, *([ax.xaxis.label, ax.yaxis.label] if ax.axison else [])]
    ax.xaxis._update_label_position(renderer)
    ax.yaxis._update_label_position(renderer)
    panel = sheet.figure.bbox.padded(2)
    boxes = {t.get_text(): t.get_window_extent(renderer) for t in texts if isinstance(t, Text)}
    return [text for text, box in boxes.items() if text and panel.count_contains(box.corners()) < 4]


@pytest.mark.parametrize("name", EXPLORERS)
def test_controls_at_their_extremes(name):
    explorer = getattr(gd.explorers, name)()
    views, pictures = {}, set()
    for values in extremes(explorer):
        pictures.add(explorer.picture().tobytes())
        assert explorer.reports[0].headline
        assert not re.search(r"\bnan\b", words(explorer)), values
        for sheet, view in zip(explorer.scene.sheets, limits(explorer), strict=True):
            assert views.setdefault(sheet, view) == view, f"the axes jumped at {values}"
            assert not clipped_text(sheet), values
    assert len(pictures) > 2


@pytest.mark.parametrize("name", EXPLORERS)
def test_main_control_changes_the_picture_and_no_other_explorer(name):
    explorer, twin = getattr(gd.explorers, name)(), getattr(gd.explorers, name)()
    before, control = twin.picture().tobytes(), explorer.controls[explorer.main]
    other = control.values[0] if control.value != control.values[0] else control.values[-1]
    explorer.set(**{explorer.main: other})
    assert explorer.picture().tobytes() != before == twin.picture().tobytes()
