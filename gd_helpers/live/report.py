"""The words and numbers under an explorer's picture."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import escape

import numpy as np

from ..plots import BLUE, GOLD, GREEN, GREY, ORANGE, PINK, number
from ..run import Run

OUTCOME_COLOURS = {
    "converged": GREEN,
    "still descending": BLUE,
    "bouncing": GOLD,
    "diverging": ORANGE,
    "stalled": PINK,
}


@dataclass(frozen=True)
class Report:
    """All of it is plain text. An explorer returns one, or a list with one for each run."""

    headline: str
    sentence: str = ""
    numbers: Sequence[str] = ()
    colour: str = GREY
    goal: str = ""

    def challenge(self, task: str, met: bool) -> "Report":
        return replace(self, goal=f"✔ Challenge met: {task}" if met else f"Challenge: {task}")

    def html(self) -> str:
        numbers = "".join(f"<span>{escape(text)}</span>" for text in self.numbers)
        goal = f'<div class="gd-goal">{escape(self.goal)}</div>' if self.goal else ""
        return (
            f'<div class="gd-verdict" style="border-color: {self.colour}">'
            f"<div><b>{escape(self.headline)}</b> {escape(self.sentence)}</div>"
            f'<div class="gd-numbers">{numbers}</div>{goal}</div>'
        )


def summary(run: Run, *more: str) -> Report:
    """A run's verdict, with its step, position and cost, then any more numbers."""
    negligible = 1e-9 * np.minimum(abs(run.path[0]), 1)
    theta = run.theta * (abs(run.theta) >= negligible)  # 0 reads better than 3e−28
    numbers = [f"step {run.steps:,}", f"θ = {number(theta)}", f"J = {number(run.costs[-1], 5)}"]
    headline = run.outcome.capitalize() + "."
    return Report(headline, run.explanation, [*numbers, *more], OUTCOME_COLOURS[run.outcome])
