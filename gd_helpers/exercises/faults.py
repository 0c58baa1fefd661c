"""What can be said about a wrong function in any exercise, with no list of mistakes."""

from typing import TYPE_CHECKING

from ..checks import Array
from .attempt import Attempt
from .cases import floats
from .values import common_factor

if TYPE_CHECKING:
    from .coding import Code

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
CONSTANT = (
    "Your function gives the same answer whatever it is given. "
    "Work the answer out from its arguments."
)
UNEXPLAINED = "Your function gives a different answer from the expected one."


def form(exercise: "Code", given: Attempt, wanted: Attempt) -> Finding | None:
    """Faults that leave no numbers to compare."""
    if isinstance(given.error, TypeError) and not given.place:
        return "error", f"Your function could not be called as `{exercise.header}`."
    if isinstance(given.error, TypeError) and "'function'" in str(given.error):
        return "error", (
            "You use a function as if it were a number. Call it, with its input in brackets "
            "after its name."
        )
    if given.error:
        return "error", "Your function stopped with an error."
    if given.value is None or given.value is ...:
        if given.printed:
            return "printed", (
                "Your function prints, but returns no answer. `print` only shows a value; "
                "`return` hands it back to the code that asked for it."
            )
        return "no_return", "Your function returns no answer here. Is a `return` missing?"
    if not given.parts:
        count = len(exercise.returns)
        things = f"{count} things, ({', '.join(exercise.returns)})"
        return (
            "form",
            f"Your function should return {things if count > 1 else _size(*wanted.parts)}.",
        )
    return None


def shape(exercise: "Code", given: Attempt, wanted: Attempt) -> Finding | None:
    for label, theirs, ours in zip(exercise.returns, given.parts, wanted.parts, strict=True):
        if theirs.shape != ours.shape:
            return "shape", f"Your {label} should be {_size(ours)}, not {_size(theirs)}."
    return None


def factor(exercise: "Code", given: list[Attempt], wanted: list[Attempt]) -> Finding | None:
    """The first wrong part of the result, if it is always one multiple of the right one."""
    if not all(each.parts for each in given):
        return None
    for index, label in enumerate(exercise.returns):
        theirs, ours = ([_part(exercise, each, index) for each in run] for run in (given, wanted))
        ratio = common_factor(theirs, ours, exercise.tolerance)
        if ratio is None:
            return None
        if abs(ratio - 1) > exercise.tolerance:
            return _multiple("step" if exercise.step_from else label, ratio, exercise.tolerance)
    return None


def mutation(name: str) -> Finding:
    return "mutation", (
        f"Your function changes the caller's own `{name}`. `-=` and `{name}[j] = …` write into the "
        f"original, and `new = {name}` only gives it a second name. Make a new one, as "
        f"`{name} = {name} - …` does, or begin with `{name} = np.array({name}, dtype=float)`."
    )


def _part(exercise: "Code", result: Attempt, index: int) -> Array:
    part = result.parts[index]
    if not exercise.step_from:
        return part
    start = floats(result.inputs[exercise.parameters.index(exercise.step_from)])
    return part - start if part.shape == start.shape else part


def _multiple(label: str, ratio: float, tolerance: float) -> Finding:
    if abs(ratio + 1) <= tolerance:
        return "sign", f"Your {label} is the right size, but has the opposite sign."
    times = f"{abs(ratio):.3g} times" if abs(ratio) > 1 else f"1/{1 / abs(ratio):.3g} of"
    flipped = ", with the opposite sign" if ratio < 0 else ""
    return "factor", (
        f"On every input, your {label} is {times} what it should be{flipped}. "
        "Look for a constant that is missing, or is there once too often."
    )


def _size(numbers: Array) -> str:
    if numbers.ndim > 1:
        return f"a {' × '.join(map(str, numbers.shape))} table"
    return f"{numbers.size} numbers" if numbers.ndim else "one number"
