"""Compare what a learner's function does with the right answer and with each known mistake."""

import dis
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from .attempt import Attempt, attempt
from .display import Verdict
from .values import close, common_factor, floats, has_dots, show, show_input

if TYPE_CHECKING:
    from .coding import Code, Mistake

Finding = tuple[str, str]  # the name of a diagnosis, and its sentence

STOPPED = (
    "Your function had not finished, so it was stopped. Is there a loop that never ends? "
    "Nothing is lost: change it and check again."
)
INTEGERS = (
    "It fails on an array of integers, such as `np.array([1, 2])`. That array cannot hold a "
    "fraction, and nor can a copy of it or `np.zeros_like`: 0.9 is cut down to 0. "
    "Make your arrays with `dtype=float`."
)


class Marking:
    def __init__(self, exercise: "Code", function: Callable[..., Any]):
        self.exercise, self.function = exercise, function
        self.count = len(exercise.returns)
        self.given = self._run(function, exercise.cases)
        # Of several right answers, judge against the one that the learner is nearest to.
        rights = [self._run(f, exercise.cases) for f in (exercise.answer, *exercise.also_right)]
        self.wanted = max(rights, key=lambda right: sum(map(self._agree, self.given, right)))
        self.pairs = list(zip(self.given, self.wanted, strict=False))

    @np.errstate(all="ignore")
    def verdict(self) -> Verdict:
        if self.given[-1].stopped:
            return self._wrong(("stopped", STOPPED), *self.pairs[-1])
        if all(map(self._blank, self.given)) or any(map(_met_dots, self.given)):
            name = self.exercise.answer.__name__
            return Verdict("unattempted", f"Replace the dots in `{name}` with your code.")
        failures = [pair for pair in self.pairs if not self._agree(*pair)]
        if failures and (known := self.matching_mistakes()):
            return self._wrong((known[0].name, known[0].sentence), *failures[0])
        if failures and (finding := self._form(*failures[0]) or self._factor()):
            return self._wrong(finding, *failures[0])
        for given, wanted in self.pairs:
            if changed := given.changed_inputs():
                return self._wrong(_mutation(self.exercise.parameters[changed[0]]), given, wanted)
        if failures:
            return self._wrong(self._unexplained(*failures[0]), *failures[0])
        return self._on_integers()

    def matching_mistakes(self) -> list["Mistake"]:
        return [mistake for mistake in self.exercise.mistakes if self._behaves_like(mistake)]

    def _run(self, function: Callable[..., Any], cases: list[Any]) -> list[Attempt]:
        attempts = []
        for inputs in cases:
            attempts.append(attempt(function, inputs))
            if attempts[-1].stopped:
                break
        return attempts

    def _agree(self, one: Attempt, other: Attempt) -> bool:
        ours, theirs = one.parts(self.count), other.parts(self.count)
        if ours is None or theirs is None:
            return False
        return all(close(a, b, self.exercise.tolerance) for a, b in zip(ours, theirs, strict=True))

    def _behaves_like(self, mistake: "Mistake") -> bool:
        """The same numbers wherever the mistake gives numbers, and wrong in the same way."""
        same_numbers = same_wrong_numbers = False
        same_errors = True
        for given, wanted in self.pairs:
            known = attempt(mistake.function, given.inputs)
            if known.parts(self.count) is None:  # how it crashes depends on how it is spelt
                same_errors &= type(known.error) is type(given.error)
            elif self._agree(given, known):
                same_numbers = True
                same_wrong_numbers |= not self._agree(known, wanted)
            else:
                return False
        return same_wrong_numbers or (same_numbers and same_errors)

    def _blank(self, given: Attempt) -> bool:
        if given.error or given.printed:
            return isinstance(given.error, NotImplementedError)
        return has_dots(given.value) or (given.value is None and _is_empty(self.function))

    def _form(self, given: Attempt, wanted: Attempt) -> Finding | None:
        """Faults that leave no numbers to compare."""
        if isinstance(given.error, TypeError) and not given.place:
            return "error", f"Your function could not be called as `{self.exercise.header}`."
        if given.error:
            return "error", "Your function stopped with an error."
        if given.value is None or given.value is ...:
            if given.printed:
                return "printed", (
                    "Your function prints, but returns no answer. `print` only shows a value; "
                    "`return` hands it back to the code that asked for it."
                )
            return "no_return", "Your function returns no answer here. Is a `return` missing?"
        if given.parts(self.count) is None:
            things = f"{self.count} things, ({', '.join(self.exercise.returns)})"
            shape = things if self.count > 1 else _size(floats(wanted.value).squeeze())
            return "form", f"Your function should return {shape}."
        return None

    def _factor(self) -> Finding | None:
        """The first wrong part of the result, if it is always one multiple of the right one."""
        exercise = self.exercise
        if any(given.parts(self.count) is None for given in self.given):
            return None
        for index, label in enumerate(exercise.returns):
            given, wanted = (
                [self._part(a, index) for a in run] for run in (self.given, self.wanted)
            )
            factor = common_factor(given, wanted, exercise.tolerance)
            if factor is None:
                return None
            if abs(factor - 1) > exercise.tolerance:
                return _multiple(
                    "step" if exercise.step_from else label, factor, exercise.tolerance
                )
        return None

    def _part(self, result: Attempt, index: int) -> Any:
        part = (result.parts(self.count) or [])[index]
        if not self.exercise.step_from:
            return part
        start = floats(result.inputs[self.exercise.parameters.index(self.exercise.step_from)])
        return part - start.squeeze() if part.shape == start.squeeze().shape else part

    def _unexplained(self, given: Attempt, wanted: Attempt) -> Finding:
        """Say what can be seen, and guess at no cause."""
        parts = given.parts(self.count) or [], wanted.parts(self.count) or []
        for label, theirs, ours in zip(self.exercise.returns, *parts, strict=True):
            if theirs.shape != ours.shape:
                return "shape", f"Your {label} should be {_size(ours)}, not {_size(theirs)}."
        if all(self._agree(other, given) for other in self.given):
            return "constant", (
                "Your function gives the same answer whatever it is given. "
                "Work the answer out from its arguments."
            )
        return "", "Your function gives a different answer from the expected one."

    def _on_integers(self) -> Verdict:
        """The last hurdle for a function that is right on floats."""
        praise = f"Your function gives the right answer on all {len(self.pairs)} test inputs."
        for wanted in self.wanted:
            inputs = tuple(map(_as_integers, wanted.inputs))
            if all(a is b for a, b in zip(inputs, wanted.inputs, strict=True)):
                continue
            given = attempt(self.function, inputs)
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


def _met_dots(given: Attempt) -> bool:
    """Whether the function tried to calculate with a `...` that is still to be filled in."""
    return isinstance(given.error, TypeError) and "'ellipsis'" in str(given.error)


def _is_empty(function: Callable[..., Any]) -> bool:
    """Whether the body is only `pass`, `...` or a docstring."""
    idle = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}
    code = getattr(function, "__code__", None)
    return code is not None and all(step.opname in idle for step in dis.get_instructions(code))


def _as_integers(value: Any) -> Any:
    whole = isinstance(value, np.ndarray) and value.dtype == float and np.all(value % 1 == 0)
    return value.astype(int) if whole else value


def _mutation(name: str) -> Finding:
    return "mutation", (
        f"Your function changes the caller's own `{name}`. `-=` and `{name}[j] = …` write into the "
        f"original, and `new = {name}` only gives it a second name. Build a new one instead."
    )


def _multiple(label: str, factor: float, tolerance: float) -> Finding:
    if abs(factor + 1) <= tolerance:
        return "sign", f"Your {label} is the right size, but has the opposite sign."
    times = f"{abs(factor):.3g} times" if abs(factor) > 1 else f"1/{1 / abs(factor):.3g} of"
    flipped = ", with the opposite sign" if factor < 0 else ""
    return "factor", (
        f"On every input, your {label} is {times} what it should be{flipped}. "
        "Look for a constant that is missing, or is there once too often."
    )


def _size(numbers: Any) -> str:
    if numbers.ndim > 1:
        return f"a {' × '.join(map(str, numbers.shape))} table"
    return f"{numbers.size} numbers" if numbers.ndim else "one number"
