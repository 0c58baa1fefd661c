"""An exercise whose answer is a function, judged by what it does on several inputs."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from textwrap import indent
from typing import Any, NamedTuple

from ..live import Explorer
from .base import Exercise
from .display import Verdict
from .marking import Marking
from .watch import watch

Function = Callable[..., Any]


class Mistake(NamedTuple):
    name: str
    sentence: str
    function: Function


@dataclass(kw_only=True, eq=False, repr=False)
class Code(Exercise):
    answer: Function  # its name, parameters and docstring make the stub
    cases: list[tuple[Any, ...]]  # arguments to try, smallest first
    also_right: list[Function] = field(default_factory=list)  # right, with other numbers
    returns: tuple[str, ...] = ("result",)  # a name for each thing that the function returns
    step_from: str = ""  # the parameter that the result is one step away from, if any
    tolerance: float = 1e-5  # relative
    integers: bool = False  # whether being wrong on an array of integers fails the exercise
    starter: str = "return ...  # replace the dots with your code"
    mistakes: list[Mistake] = field(default_factory=list)

    def mistake(self, function: Function) -> Function:
        """Decorate a wrong function. Whoever behaves like it is told its docstring."""
        sentence = " ".join(str(function.__doc__).split())
        self.mistakes.append(Mistake(function.__name__, sentence, function))
        return function

    def variant(self, function: Function) -> Function:
        """Decorate another form of the mistake just above, one that gives other numbers."""
        self.mistakes.append(self.mistakes[-1]._replace(function=function))
        return function

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.answer).parameters)

    @property
    def header(self) -> str:
        return f"{self.answer.__name__}({', '.join(self.parameters)})"

    @property
    def cell(self) -> str:
        body = indent(f'"""{self.answer.__doc__}"""\n{inspect.cleandoc(self.starter)}', "    ")
        return f"def {self.header}:\n{body}\n\n\n{self}.check({self.answer.__name__})"

    @property
    def solution_markdown(self) -> str:
        return f"```python\n{inspect.getsource(self.answer)}```\n\n{self.explanation}"

    def judge(self, answer: Any) -> Verdict:
        if answer is None or answer is ...:
            return Verdict("unattempted", f"Write `{self.header}`, then check it.")
        if not callable(answer):
            call = f"`check({self.answer.__name__})`"
            advice = f"Give the check the function itself, with no brackets after its name: {call}."
            return Verdict("wrong", advice, "form")
        return Marking(self, answer).verdict()

    def watch(self, answer: Function) -> Explorer:
        """An explorer in which this answer walks beside the true path."""
        return watch(self.name, answer, self.judge(answer))
