"""Call a learner's function so that, whatever it does, no harm is done."""

import dis
import io
import sys
import sysconfig
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from ..checks import Array
from .values import as_numbers, close, has_dots

PATIENCE = 3.0  # seconds; a loop that appends for ever would otherwise fill the memory
LIBRARIES = (
    str(Path(__file__).parents[1]),
    str(Path(np.__file__).parents[1]),
    sysconfig.get_path("stdlib"),
    "<frozen",
)


class TooLong(BaseException):
    """Not an Exception, so that a learner's `except Exception` cannot swallow it."""


@dataclass
class Attempt:
    """One call: what went in, and everything that came of it."""

    function: Callable[..., Any]
    inputs: tuple[Any, ...]
    inputs_after: tuple[Any, ...]
    value: Any = None
    parts: list[Array] = field(default_factory=list)  # the value as numbers, if it has that form
    error: BaseException | None = None
    place: str = ""  # the learner's line that raised the error
    printed: str = ""

    @property
    def stopped(self) -> bool:
        return isinstance(self.error, KeyboardInterrupt | TooLong)

    @property
    def blank(self) -> bool:
        """Whether the function is still a stub."""
        if self.error or self.printed:
            return isinstance(self.error, NotImplementedError)
        return has_dots(self.value) or (self.value is None and _is_empty(self.function))

    @property
    def met_dots(self) -> bool:
        """Whether the function tried to calculate with a `...` that is still to be filled in."""
        return isinstance(self.error, TypeError) and "'ellipsis'" in str(self.error)

    def changed_inputs(self) -> list[int]:
        """Which arguments the call altered. A nudge that is undone leaves only rounding."""
        numbers = [map(as_numbers, inputs) for inputs in (self.inputs, self.inputs_after)]
        return [
            position
            for position, (before, after) in enumerate(zip(*numbers, strict=True))
            if before is not None and (after is None or not close(after, before, 1e-11))
        ]


def attempt(function: Callable[..., Any], inputs: tuple[Any, ...], count: int = 1) -> Attempt:
    """Call a function that ought to return `count` things."""
    result, output = Attempt(function, inputs, deepcopy(inputs)), io.StringIO()
    with redirect_stdout(output), warnings.catch_warnings(action="ignore"):
        try:
            with np.errstate(all="ignore"), _time_limit():
                result.value = function(*result.inputs_after)
        except BaseException as error:
            result.place = _learners_line(error)
            result.error = error.with_traceback(None)  # lets go of an endless loop's lists
    result.printed = output.getvalue()[:300].rstrip()
    result.parts = _parts(result.value, count)
    return result


def _parts(value: Any, count: int) -> list[Array]:
    if count > 1 and not (np.iterable(value) and hasattr(value, "__len__")):
        return []
    parts = [as_numbers(part) for part in (value if count > 1 else [value])]
    return parts if len(parts) == count and all(part is not None for part in parts) else []


def _is_empty(function: Callable[..., Any]) -> bool:
    """Whether the body is only `pass`, `...` or a docstring."""
    idle = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}
    code = getattr(function, "__code__", None)
    return code is not None and all(step.opname in idle for step in dis.get_instructions(code))


def _learners_line(error: BaseException) -> str:
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if not frame.filename.startswith(LIBRARIES):
            return f"line {frame.lineno}, in {frame.name}: {frame.line}".rstrip(": ")
    return ""


@contextmanager
def _time_limit() -> Iterator[None]:
    """Look at the clock before each line. Unlike an alarm, this works on any thread or system."""
    deadline, debugger = time.monotonic() + PATIENCE, sys.gettrace()

    def look(frame: Any, event: str, argument: Any) -> Any:
        if event == "call" and frame.f_code.co_filename.startswith(LIBRARIES):
            return None
        if time.monotonic() > deadline:
            raise TooLong
        return look

    sys.settrace(look)
    try:
        yield
    finally:
        sys.settrace(debugger)
