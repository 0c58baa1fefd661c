"""Exercises with no code to write: a prediction to choose, or numbers to work out by hand."""

from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any

import numpy as np

from .base import Exercise
from .display import Verdict
from .values import as_numbers, has_dots, show

EXACT = 1e-5  # relative


@dataclass(kw_only=True, eq=False, repr=False)
class Choice(Exercise):
    options: dict[str, str]  # each option in Markdown, and what to tell someone who picks it
    answer: str  # the letter of the right one

    @property
    def letters(self) -> list[str]:
        return list(ascii_lowercase[: len(self.options)])

    @property
    def prompt(self) -> str:
        pairs = zip(self.letters, self.options, strict=True)
        return "\n".join([self.question, "", *(f"- **({key})** {text}" for key, text in pairs)])

    @property
    def cell(self) -> str:
        return f"answer = ...  # replace the dots with {self._menu}\n{self}.check(answer)"

    @property
    def solution_markdown(self) -> str:
        option = list(self.options)[self.letters.index(self.answer)]
        return f"**({self.answer})** {option}\n\n{self.explanation}"

    @property
    def _menu(self) -> str:
        *most, last = (f'"{letter}"' for letter in self.letters)
        return f"{', '.join(most)} or {last}"

    def judge(self, answer: Any) -> Verdict:
        if answer is None or has_dots(answer):
            return Verdict("unattempted", f"Replace the dots with {self._menu}.")
        letter = answer.strip("(). ").lower() if isinstance(answer, str) else ""
        if letter not in self.letters:
            return Verdict("wrong", f"Answer with one letter, in quotes: {self._menu}.", "form")
        reply = list(self.options.values())[self.letters.index(letter)]
        return Verdict("right", reply) if letter == self.answer else Verdict("wrong", reply, letter)


@dataclass(kw_only=True, eq=False, repr=False)
class Number(Exercise):
    answer: float | tuple[float, ...]
    reply: str  # what to tell someone who is right
    mistakes: dict[Any, str]  # each known wrong answer, and what to tell someone who gives it
    tolerance: float = 1e-3  # relative, so that sensible rounding passes

    @property
    def cell(self) -> str:
        size = np.size(self.answer)
        dots = "..." if size == 1 else f"[{', '.join(['...'] * size)}]"
        return f"answer = {dots}  # replace the dots with {self._wanted}\n{self}.check(answer)"

    @property
    def solution_markdown(self) -> str:
        return f"The answer is **{show(self.answer)}**.\n\n{self.explanation}"

    @property
    def _wanted(self) -> str:
        return "a number" if np.size(self.answer) == 1 else f"{np.size(self.answer)} numbers"

    def judge(self, answer: Any) -> Verdict:
        if answer is None or has_dots(answer):
            return Verdict("unattempted", f"Replace the dots with {self._wanted}.")
        given = as_numbers(answer)
        if given is None or given.shape != np.shape(self.answer):
            wanted = f"Answer with {self._wanted}, without quotes or units."
            if isinstance(answer, tuple) and np.size(self.answer) == 1:
                wanted += " Python reads a comma as the start of a second number."
            return Verdict("wrong", wanted, "form", f"You gave {show(answer)}")
        if _near(given, self.answer, self.tolerance):
            return Verdict("right", self.reply)
        for tolerance in EXACT, self.tolerance:  # two mistakes may differ by less than rounding
            for value, reply in self.mistakes.items():
                if _near(given, value, tolerance):
                    return Verdict("wrong", reply, show(value))
        if _near(-given, self.answer, self.tolerance):
            return Verdict("wrong", "The size is right, but the sign is not.", "sign")
        return Verdict("wrong", f"It is not {show(answer)}. Work through it one line at a time.")


def _near(given: Any, value: Any, tolerance: float) -> bool:
    return np.allclose(given, value, rtol=tolerance, atol=1e-12)
