"""Call a learner's function so that, whatever it does, no harm is done."""

import io
import sys
import sysconfig
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..checks import Array
from .values import as_numbers, close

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

    inputs: tuple[Any, ...]
    inputs_after: tuple[Any, ...]
    value: Any = None
    error: BaseException | None = None
    place: str = ""  # the learner's line that raised the error
    printed: str = ""

    @property
    def stopped(self) -> bool:
        return isinstance(self.error, KeyboardInterrupt | TooLong)

    def parts(self, count: int) -> list[Array] | None:
        """The `count` things returned, as arrays of floats. None if they are not that."""
        if count > 1 and not (np.iterable(self.value) and hasattr(self.value, "__len__")):
            return None
        parts = [as_numbers(part) for part in (self.value if count > 1 else [self.value])]
        return parts if len(parts) == count and all(part is not None for part in parts) else None

    def changed_inputs(self) -> list[int]:
        """Which arguments the call altered. A nudge that is undone leaves only rounding."""
        numbers = [map(as_numbers, inputs) for inputs in (self.inputs, self.inputs_after)]
        return [
            position
            for position, (before, after) in enumerate(zip(*numbers, strict=True))
            if before is not None and (after is None or not close(after, before, 1e-11))
        ]


def attempt(function: Callable[..., Any], inputs: tuple[Any, ...]) -> Attempt:
    result, output = Attempt(inputs, deepcopy(inputs)), io.StringIO()
    with redirect_stdout(output), warnings.catch_warnings(action="ignore"):
        try:
            with np.errstate(all="ignore"), _time_limit():
                result.value = function(*result.inputs_after)
        except BaseException as error:
            result.place = _learners_line(error)
            result.error = error.with_traceback(None)  # lets go of an endless loop's lists
    result.printed = output.getvalue()[:300].rstrip()
    return result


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
