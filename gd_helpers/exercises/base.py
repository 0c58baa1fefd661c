"""What every kind of exercise has: a prompt, a check, hints in steps and a solution."""

from dataclasses import dataclass, field, replace
from inspect import cleandoc
from typing import Any

from .display import Note, Verdict


@dataclass(kw_only=True, eq=False, repr=False)
class Exercise:
    name: str
    title: str
    question: str  # Markdown, as are the hints and the explanation
    hints: list[str]
    explanation: str
    standing: str = field(default="unattempted", init=False)
    _hints_given: int = field(default=0, init=False)
    _solution_seen: bool = field(default=False, init=False)
    _solved_alone: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        self.question, self.explanation = cleandoc(self.question), cleandoc(self.explanation)
        self.hints = [cleandoc(hint) for hint in self.hints]

    @property
    def prompt(self) -> str:
        return self.question

    @property
    def cell(self) -> str:
        """The code cell that the learner fills in."""
        raise NotImplementedError

    @property
    def solution_markdown(self) -> str:
        raise NotImplementedError

    def judge(self, answer: Any) -> Verdict:
        """The verdict on an answer, leaving no mark on the learner's progress."""
        raise NotImplementedError

    def check(self, answer: Any = ...) -> Verdict:
        """Say whether the answer is unattempted, wrong or right, and why."""
        verdict = self.judge(answer)
        if verdict.status != "right":
            self.standing = verdict.status
            return replace(verdict, advice=f"For help, run `{self}.hint()` or `{self}.solution()`.")
        self._solved_alone |= not self._solution_seen
        self.standing = "solved" if self._solved_alone else "solved after seeing the solution"
        return verdict

    def hint(self) -> Note:
        """The hints so far, and one more each time."""
        total = len(self.hints)
        self._hints_given = min(self._hints_given + 1, total)
        given = enumerate(self.hints[: self._hints_given], start=1)
        lines = [f"**Hint {number} of {total}.** {hint}" for number, hint in given]
        if self._hints_given < total:
            return Note("\n\n".join([*lines, "*Run this again for the next hint.*"]))
        return Note("\n\n".join([*lines, f"*Still stuck? Run* `{self}.solution()`."]))

    def solution(self) -> Note:
        """The answer and its explanation."""
        self._solution_seen = True
        return Note(self.solution_markdown)

    def __repr__(self) -> str:
        return f'gd.exercise("{self.name}")'
