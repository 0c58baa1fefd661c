"""Sliders, choices and buttons. Each has a fixed list of values, so a setting can be repeated."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import ipywidgets as widgets
import numpy as np
import traitlets

from ..plots import number

ROUND_NUMBERS = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)


def evenly(low: float, high: float, step: float) -> list[float]:
    return [round(low + i * step, 10) for i in range(round((high - low) / step) + 1)]


def ladder(low: float, high: float, leading: Sequence[float] = ROUND_NUMBERS) -> list[float]:
    """Each of `leading` times each power of ten: for α, or anything else best multiplied."""
    powers = range(int(np.floor(np.log10(low))), int(np.ceil(np.log10(high))) + 1)
    rungs = (float(f"{digits}e{power}") for power in powers for digits in leading)
    return [rung for rung in rungs if low <= rung <= high]


class Control:
    """One of `values`, picked by the `index` of a widget."""

    def __init__(self, label: str, values: Sequence[Any], picker: Any):
        self.label, self.values, self.picker = label, values, picker
        self.widget = picker  # what is shown, which may be more than the picker

    @property
    def value(self) -> Any:
        return self.values[self.picker.index]

    @value.setter
    def value(self, wanted: Any) -> None:
        if wanted not in self.values:
            options = ", ".join(self.text(value) for value in self.values[:200])
            raise ValueError(f"{self.label} cannot be {wanted!r}. Choose from {options}.")
        self.pick(self.values.index(wanted))

    def pick(self, index: int) -> None:
        with self.picker.hold_sync():  # so that the picture is sent first
            self.picker.index = index

    def text(self, value: Any) -> str:
        return str(value)

    def on_change(self, callback: Callable[[], None]) -> None:
        self.picker.observe(lambda change: callback(), "index")

    def show(self, visible: bool) -> None:
        """Hide a control that has no effect just now. It keeps its place, so nothing jumps."""
        self.widget.layout.visibility = "visible" if visible else "hidden"


class _QuietSlider(widgets.SelectionSlider):
    # An echo of each move would reach the browser just ahead of the picture, and delay it.
    index = traitlets.Int(0).tag(sync=True, echo_update=False)


class Slider(Control):
    """`limit` is the stability limit: it becomes a stop, and the track is striped beyond it."""

    def __init__(self, label: str, values: Iterable[Any], value: Any, limit: float | None = None):
        super().__init__(label, [], _QuietSlider(options=[""], description=label))
        self._limit, self._stripes = limit, widgets.HTML().add_class("gd-hidden")
        self.widget = widgets.HBox([self.picker, self._stripes]).add_class("gd-slider")
        self.widget.add_class(f"gd-{id(self)}")
        self._lay_out([*values, value, *([limit] if limit else [])])
        self.value = value

    def offer(self, values: Iterable[Any], value: Any) -> None:
        """New stops, inside `one_frame`. Offer no more than at first, or End falls short."""
        self._lay_out(values)
        # One message each: a browser keeps the old range if a new position comes with it.
        self.picker.send_state("index")  # now 0, which is in both ranges
        self.picker.send_state("_options_labels")
        self.value = value
        self.picker.send_state("index")

    def _lay_out(self, values: Iterable[Any]) -> None:
        self.values = sorted(set(values))
        texts = [self.text(stop) for stop in self.values]
        self.picker.options = [(text, i) for i, text in enumerate(texts)]
        self.picker.index, self._longest = 0, max(map(len, texts)) + 1
        self.mark(self._limit)

    def text(self, value: Any) -> str:
        return number(value) + " limit" * (value == self._limit)

    def mark(self, limit: float | None) -> None:
        """Stripe the track from `limit` on. Call it again when the hill changes."""
        share = np.interp(limit or np.inf, self.values, np.linspace(0, 100, len(self.values)))
        sizes = (
            f"--stable: {share:.1f}%; --readout: {self._longest}ch; --label: {len(self.label)}ch"
        )
        self._stripes.value = f"<style>.gd-{id(self)} {{ {sizes} }}</style>"

    def move_near(self, wanted: float) -> None:
        self.pick(int(np.abs(np.subtract(self.values, wanted)).argmin()))


class Choice(Control):
    """A row of named options. Its value is the chosen name."""

    def __init__(self, label: str, names: Iterable[str], value: str | None = None):
        options = list(names)
        picker = widgets.ToggleButtons(
            options=options, value=value or options[0], description=label
        )
        super().__init__(label, options, picker.add_class("gd-choice"))


class Button(Control):
    """Its value is how often it has been pressed, which makes a good seed."""

    def __init__(self, label: str):
        super().__init__(label, range(10), widgets.Button(description=label))
        self._presses = 0
        self._changed: Callable[[], None] = lambda: None
        self.picker.on_click(lambda button: self.press())

    @property
    def value(self) -> int:
        return self._presses

    @value.setter
    def value(self, presses: int) -> None:
        self._presses = presses
        self._changed()

    def press(self) -> None:
        self.value += 1

    def on_change(self, callback: Callable[[], None]) -> None:
        self._changed = callback


def button(label: str, action: Callable[[], Any]) -> widgets.Button:
    """A plain button. It has words, since icons need a font that a projector may not have."""
    widget = widgets.Button(description=label)
    widget.on_click(lambda clicked: action())
    return widget
