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
        numbers = "".join(f"<span>{escape(text)}</span>" for text in self.numbers if text)
        goal = f'<div class="gd-goal">{escape(self.goal)}</div>' if self.goal else ""
        return (
            f'<div class="gd-verdict" style="border-color: {self.colour}">'
            f"<div><b>{escape(self.headline)}</b> {escape(self.sentence)}</div>"
            f'<div class="gd-numbers">{numbers}</div>{goal}</div>'
        )


def verdict(run: Run, *numbers: str, name: str = "", colour: str = "") -> Report:
    """A run's verdict, over these numbers. Where there are several runs, give each a name."""
    headline = f"{name}: {run.outcome}." if name else f"{run.outcome.capitalize()}."
    return Report(headline, run.explanation, numbers, colour or OUTCOME_COLOURS[run.outcome])


def summary(run: Run, *more: str, name: str = "") -> Report:
    """The verdict, with the step, position and cost, then any more numbers."""
    negligible = 1e-9 * np.minimum(abs(run.path[0]), 1)
    theta = run.theta * (abs(run.theta) >= negligible)  # 0 reads better than 3e−28
    return verdict(run, f"step {run.steps:,}", f"θ = {number(theta)}", cost(run), *more, name=name)


def cost(run: Run, digits: int = 5) -> str:
    last = run.costs[-1]
    return f"J = {number(last, digits if 1e-4 <= abs(last) < 1e7 else 2)}"


def stability(run: Run, digits: int = 4) -> str:
    return f"stable for α < {number(run.limit, digits)}" if run.limit else ""
