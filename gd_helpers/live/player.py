"""The step slider, with Reset, Back, Step and Play."""

from collections.abc import Iterable
from typing import Any

import ipywidgets as widgets

from .controls import Slider, button

PLAY_TIME, QUICKEST_TICK, SLOWEST_TICK = 6000, 60, 500  # milliseconds


class Player(Slider):
    """`steps` is the last step, or a list of the steps to stop at. It begins at the last."""

    def __init__(self, steps: int | Iterable[int], at: int | None = None, label: str = "step"):
        stops = list(range(steps + 1) if isinstance(steps, int) else steps)
        super().__init__(label, stops, stops[-1] if at is None else at)
        self._last = len(self.values) - 1
        moves = max(self._last, 1)
        self._stride = max(1, round(moves * QUICKEST_TICK / PLAY_TIME))
        # The browser keeps time, and merges the ticks that the kernel is too busy for: no backlog.
        interval = min(max(PLAY_TIME * self._stride // moves, QUICKEST_TICK), SLOWEST_TICK)
        self.clock = widgets.Play(max=10**9, interval=interval).add_class("gd-hidden")
        self.clock.observe(self._tick, "value")
        self.buttons = {
            "Reset": button("Reset", lambda: self._go(0)),
            "Back": button("Back", lambda: self._go(max(self._here - 1, 0))),
            "Step": button("Step", lambda: self._go((self._here + 1) % (self._last + 1))),
            "Play": button("Play", lambda: self._play(not self.clock.playing)),
        }
        parts = [self.widget, *self.buttons.values(), self.clock]
        self.widget = widgets.HBox(parts).add_class("gd-player")

    def end_at(self, step: int) -> None:
        """The run stopped early: have the buttons treat this step as the last."""
        self._last = self.values.index(step)

    @property
    def _here(self) -> int:
        return min(self.picker.index, self._last)

    def _go(self, index: int) -> None:
        self._play(False)
        self._reach(index)

    def _reach(self, index: int) -> None:
        """The end of a run is the end of the slider, so that a longer run is then shown whole."""
        self.pick(len(self.values) - 1 if index >= max(self._last, 1) else index)

    def _play(self, playing: bool) -> None:
        if playing and self._here == self._last:
            self.pick(0)
        self.clock.playing = playing
        self.buttons["Play"].description = "Pause" if playing else "Play"

    def _tick(self, ticks: Any) -> None:
        if self.clock.playing:
            ahead = self.picker.index + self._stride * max(ticks.new - ticks.old, 0)
            self._reach(ahead)
            if ahead >= self._last:
                self._play(False)
