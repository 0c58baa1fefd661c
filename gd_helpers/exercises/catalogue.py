"""Find the exercises. Each module chNN.py is a chapter, loaded when first needed."""

from collections.abc import Iterator
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path

from .base import Exercise
from .display import Progress


def chapters() -> list[int]:
    return sorted(int(file.stem[2:]) for file in Path(__file__).parent.glob("ch[0-9][0-9].py"))


def in_chapter(chapter: int) -> list[Exercise]:
    module = import_module(f".ch{chapter:02}", __package__)
    return [value for value in vars(module).values() if isinstance(value, Exercise)]


def every_exercise() -> Iterator[Exercise]:
    for chapter in chapters():
        yield from in_chapter(chapter)


def exercise(name: str) -> Exercise:
    """The exercise of this name, with its `check`, `hint` and `solution`."""
    for each in every_exercise():
        if each.name == name:
            return each
    names = [each.name for each in every_exercise()]
    likely = get_close_matches(str(name), names) or names
    raise ValueError(f"There is no exercise called {name!r}. Try one of: {', '.join(likely)}.")


def progress(chapter: int) -> Progress:
    """How each exercise of a chapter stands, by its latest check since the kernel started."""
    if chapter not in chapters():
        raise ValueError(f"chapter must be one of {chapters()}, not {chapter!r}.")
    chapter = int(chapter)
    return Progress(chapter, [(each.title, each.standing) for each in in_chapter(chapter)])
