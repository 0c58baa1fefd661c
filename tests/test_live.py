"""The controls, the pointer and the report, without a browser."""

import re

import numpy as np
import pytest
from driving import plotted
from numpy.testing import assert_allclose

import gd_helpers as gd
from gd_helpers.live import Explorer, Panel, Report, Slider
from gd_helpers.locations import MATERIALS


def test_reset_step_back_and_play():
    player = gd.explorers.first_descent().controls["step"]
    for button, step in [("Back", 19), ("Reset", 0), ("Back", 0), ("Step", 1), ("Step", 2)]:
        player.buttons[button].click()
        assert player.value == step
    player.buttons["Play"].click()
    player.clock.value += 3  # three ticks, merged into one message
    assert player.value == 5 and player.buttons["Play"].description == "Pause"
    player.clock.value += 99
    assert player.value == 20 and not player.clock.playing
    player.buttons["Play"].click()
    assert player.value == 0


def test_back_and_play_go_by_where_a_rule_stopped_the_run():
    player = gd.explorers.stopping_rules().controls["step"]
    player.buttons["Back"].click()
    assert player.value == 96
    player.buttons["Play"].click()
    player.clock.value += 50
    assert player.value == 300 and not player.clock.playing


@pytest.mark.parametrize("shown_width", [450, 900])
def test_dragging_sets_the_start_and_hovering_does_not(shown_width):
    explorer = gd.explorers.fit_by_descent()

    def pixel(theta):
        x, y = explorer.scene.sheets[1].ax.transData.transform(theta)
        return [(explorer.scene.edges[1] + x) * shown_width / 900, (320 - y) * shown_width / 900]

    def mouse(event, theta):
        x, y = pixel(theta)
        place = {"relativeX": x, "relativeY": y, "boundingRectWidth": shown_width}
        explorer.pointer.handle({"event": event, "button": 0, **place})

    mouse("mousedown", (-6, 2))
    assert_allclose(plotted(explorer, 1, "path")[0], (-6, 2))
    explorer.pointer.events.xy = pixel((1, 0.5))
    assert_allclose(plotted(explorer, 1, "path")[0], (1, 0.5))
    mouse("mouseup", (99, 0.5))
    explorer.pointer.events.xy = pixel((0, 0))
    assert_allclose(plotted(explorer, 1, "path")[0], (4, 0.5))


def test_a_path_that_leaves_is_marked_on_the_edge():
    explorer = gd.explorers.learning_rate()
    explorer.set(alpha=1.4)
    assert plotted(explorer, 0, "exit").max() == pytest.approx(0.97)


def test_an_error_is_shown_as_text_and_the_explorer_recovers():
    def draw(ax, size):
        return Report(str({1: "<b>one</b>"}[size]))

    explorer = Explorer([Panel(lambda ax: None)], draw, size=Slider("size", [1, 2], 1))
    report = explorer.widget.children[-1]
    with pytest.raises(KeyError):
        explorer.set(size=2)
    assert "KeyError" in report.value
    explorer.set(size=1)
    assert "&lt;b&gt;one" in report.value


def test_a_report_rounds_only_what_is_negligible():
    hill = gd.Hill(lambda t: (t[0] - 3) ** 2 + t[1] ** 2, lambda t: 2 * (t - [3, 0]))
    run = gd.descend(hill, [1e12, 1], 0.25, 100)
    assert "θ = (3, 0)" in gd.live.summary(run).numbers
    assert gd.plots.number([15233, 2671809]).count(",") == 1


def test_a_setting_that_does_not_exist_is_refused():
    explorer = gd.explorers.learning_rate()
    with pytest.raises(ValueError, match="Choose from 0.01, 0.02"):
        explorer.set(alpha=77)
    with pytest.raises(ValueError, match="Use alpha, start, step"):
        explorer.set(rate=0.1)


def test_the_example_in_the_docs():
    page = (MATERIALS / "docs/developing.md").read_text(encoding="utf-8")
    exec(re.search("```python(.*?)```", page, re.DOTALL)[1], names := {})
    explorer = names["flat_bottom"]()
    explorer.set(alpha=0.1, start=1, step=1)
    assert_allclose(plotted(explorer, 0, "path"), [[1, 1], [0.6, 0.6**4]])


def test_the_sharp_picture_is_the_same_picture():
    explorer = gd.explorers.fit_by_descent()
    quick, sharp = explorer.picture(1), explorer.picture(2)
    assert sharp.size == (1800, 640)
    assert np.abs(np.asarray(sharp.reduce(8), float) - quick.reduce(4)).mean() < 3
