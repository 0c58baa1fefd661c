"""Compare what a learner's function does with the right answer and with each known mistake."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from . import faults
from .attempt import Attempt, attempt
from .display import Verdict
from .faults import CONSTANT, INTEGERS, STOPPED, UNEXPLAINED, Finding
from .values import close, show, show_input

if TYPE_CHECKING:
    from .coding import Code, Mistake


class Marking:
    def __init__(self, exercise: "Code", function: Callable[..., Any]):
        self.exercise, self.function = exercise, function
        self.given = self._run(function)
        # Of several right answers, judge against the one that the learner is nearest to.
        rights = [self._run(f) for f in (exercise.answer, *exercise.also_right)]
        self.wanted = max(rights, key=lambda right: sum(map(self._agree, self.given, right)))
        self.pairs = list(zip(self.given, self.wanted, strict=False))

    @np.errstate(all="ignore")
    def verdict(self) -> Verdict:
        exercise = self.exercise
        if self.given[-1].stopped:
            return self._wrong(("stopped", STOPPED), *self.pairs[-1])
        if all(each.blank for each in self.given) or any(each.met_dots for each in self.given):
            name = exercise.answer.__name__
            return Verdict("unattempted", f"Replace the dots in `{name}` with your code.")
        failure = next((pair for pair in self.pairs if not self._agree(*pair)), None)
        if failure and (cause := self._cause(*failure)):
            return self._wrong(cause, *failure)
        for given, wanted in self.pairs:
            if changed := given.changed_inputs():
                return self._wrong(faults.mutation(exercise.parameters[changed[0]]), given, wanted)
        if failure:
            return self._wrong(self._symptom(*failure), *failure)
        return self._on_integers()

    def matching_mistakes(self) -> list["Mistake"]:
        return [mistake for mistake in self.exercise.mistakes if self._behaves_like(mistake)]

    def _cause(self, given: Attempt, wanted: Attempt) -> Finding | None:
        if known := self.matching_mistakes():
            return known[0].name, known[0].sentence
        no_numbers = faults.form(self.exercise, given, wanted)
        return no_numbers or faults.factor(self.exercise, self.given, self.wanted)

    def _symptom(self, given: Attempt, wanted: Attempt) -> Finding:
        """Say what can be seen, and guess at no cause."""
        if wrong_shape := faults.shape(self.exercise, given, wanted):
            return wrong_shape
        constant = all(self._agree(other, given) for other in self.given)
        return ("constant", CONSTANT) if constant else ("", UNEXPLAINED)

    def _call(self, function: Callable[..., Any], inputs: tuple[Any, ...]) -> Attempt:
        return attempt(function, inputs, len(self.exercise.returns))

    def _run(self, function: Callable[..., Any]) -> list[Attempt]:
        attempts = []
        for inputs in self.exercise.cases:
            attempts.append(self._call(function, inputs))
            if attempts[-1].stopped:
                break
        return attempts

    def _agree(self, one: Attempt, other: Attempt) -> bool:
        if not (one.parts and other.parts):
            return False
        parts = zip(one.parts, other.parts, strict=True)
        return all(close(a, b, self.exercise.tolerance) for a, b in parts)

    def _behaves_like(self, mistake: "Mistake") -> bool:
        """The same numbers wherever the mistake gives numbers, and wrong in the same way."""
        same_numbers = same_wrong_numbers = False
        same_errors = True
        for given, wanted in self.pairs:
            known = self._call(mistake.function, given.inputs)
            if not known.parts:  # how it crashes depends on how it is spelt
                same_errors &= type(known.error) is type(given.error)
            elif self._agree(given, known):
                same_numbers = True
                same_wrong_numbers |= not self._agree(known, wanted)
            else:
                return False
        return same_wrong_numbers or (same_numbers and same_errors)

    def _on_integers(self) -> Verdict:
        """The last hurdle for a function that is right on floats."""
        praise = f"Your function gives the right answer on all {len(self.pairs)} test inputs."
        for wanted in self.wanted:
            inputs = tuple(map(_as_integers, wanted.inputs))
            if all(a is b for a, b in zip(inputs, wanted.inputs, strict=True)):
                continue
            given = self._call(self.function, inputs)
            if given.stopped:
                return self._wrong(("stopped", STOPPED), given, wanted)
            if self._agree(given, wanted):
                continue
            if self.exercise.integers and not given.error:
                sentence = f"Your function is right on floats. {INTEGERS}"
                return self._wrong(("integers", sentence), given, wanted)
            return Verdict("right", f"{praise} One thing to know. {INTEGERS}", "integers")
        return Verdict("right", praise, advice=f"To compare, run `{self.exercise}.solution()`.")

    def _wrong(self, finding: Finding, given: Attempt, wanted: Attempt) -> Verdict:
        names = self.exercise.parameters
        inputs = [f"{name} = {show_input(v)}" for name, v in zip(names, given.inputs, strict=True)]
        rows = {"With": "\n".join(inputs), "expected": show(wanted.value), "printed": given.printed}
        if given.error is None:
            rows["returned"] = show(given.value)
        elif not given.stopped:
            rows["raised"] = f"{type(given.error).__name__}: {given.error}"[:400].strip()
        rows["at"] = given.place
        rows["left"] = "\n".join(
            f"{names[i]} = {show(given.inputs_after[i])}" for i in given.changed_inputs()
        )
        lines = [
            f"{label:<10}" + text.replace("\n", "\n" + " " * 10)
            for label, text in rows.items()
            if text
        ]
        return Verdict("wrong", finding[1], finding[0], "\n".join(lines))


def _as_integers(value: Any) -> Any:
    whole = isinstance(value, np.ndarray) and value.dtype == float and np.all(value % 1 == 0)
    return value.astype(int) if whole else value
