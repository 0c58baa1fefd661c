"""What must hold for every exercise, in whichever chapter it is found."""

import re
import runpy
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest

import gd_helpers as gd
from gd_helpers.exercises.catalogue import chapters, in_chapter
from gd_helpers.exercises.coding import Code
from gd_helpers.exercises.marking import Marking
from gd_helpers.exercises.questions import Choice, Number
from gd_helpers.exercises.values import show

CHAPTER = {exercise: chapter for chapter in chapters() for exercise in in_chapter(chapter)}
EXERCISES = list(CHAPTER)


def each(kind=object):
    chosen = [exercise for exercise in EXERCISES if isinstance(exercise, kind)]
    return pytest.mark.parametrize("exercise", chosen, ids=lambda e: f"ch{CHAPTER[e]:02}-{e.name}")


@cache
def answers(chapter):
    return runpy.run_path(str(Path(__file__).parent / "answers" / f"ch{chapter:02}.py"))


def test_names_are_unique_and_every_chapter_has_three():
    assert len({exercise.name for exercise in EXERCISES}) == len(EXERCISES)
    assert all(len(in_chapter(chapter)) >= 3 for chapter in chapters())


@pytest.mark.parametrize("chapter", chapters())
def test_spellings_belong_to_real_exercises(chapter):
    named = {*answers(chapter)["RIGHT"], *answers(chapter)["WRONG"]}
    assert named <= {exercise.name for exercise in in_chapter(chapter)}


@each()
def test_stub_is_unattempted(exercise):
    *stub, check = exercise.cell.splitlines()
    namespace = {"gd": gd, "np": np}
    exec("\n".join(stub), namespace)
    argument = re.fullmatch(rf'gd\.exercise\("{exercise.name}"\)\.check\((\w+)\)', check)[1]
    verdict = replace(exercise).check(namespace[argument])
    assert verdict.status == "unattempted"
    assert ".hint()" in verdict.message and ".solution()" in verdict.message
    assert len(stub) < 11


@pytest.mark.parametrize("command", [["check", "--ignore=I,E402"], ["format", "--diff"]])
def test_cells_satisfy_ruff(command, tmp_path):
    for exercise in EXERCISES:
        imports = "import numpy as np  # noqa: F401\n\nimport gd_helpers as gd\n\npass\n"
        gap = "\n\n" * isinstance(exercise, Code)
        (tmp_path / f"{exercise.name}.py").write_text(f"{imports}{gap}{exercise.cell}\n", "utf-8")
    settings = Path(__file__).parents[1] / "pyproject.toml"
    ruff = [sys.executable, "-m", "ruff", *command, "--no-cache", "--config", settings, tmp_path]
    result = subprocess.run(ruff, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


@each()
def test_has_its_words(exercise):
    assert exercise.title and exercise.hints and exercise.explanation
    for markdown in [exercise.prompt, exercise.solution_markdown, *exercise.hints]:
        assert markdown.replace(r"\$", "").count("$") % 2 == 0
        assert not re.search(r"[\t\a\b\f\r\v]", markdown), "a formula needs a raw string"


@each()
def test_solution_and_its_other_spellings_are_right(exercise):
    spellings = answers(CHAPTER[exercise])["RIGHT"].get(exercise.name, [])
    assert spellings or not isinstance(exercise, Code), "add some to tests/answers"
    for answer in [exercise.answer, *getattr(exercise, "also_right", []), *spellings]:
        verdict = exercise.judge(answer)
        assert (verdict.status, verdict.diagnosis) == ("right", ""), (answer, verdict)


@each()
def test_other_spellings_of_mistakes_are_recognised(exercise):
    for diagnosis, answer in answers(CHAPTER[exercise])["WRONG"].get(exercise.name, []):
        verdict = exercise.judge(answer)
        assert (verdict.status, verdict.diagnosis) == ("wrong", diagnosis), (answer, verdict)


@each(Code)
def test_each_mistake_gets_its_own_diagnosis_and_no_other(exercise):
    for name, sentence, function in exercise.mistakes:
        marking = Marking(exercise, function)
        verdict = marking.verdict()
        assert (verdict.status, verdict.diagnosis, verdict.summary) == ("wrong", name, sentence)
        assert {mistake.name for mistake in marking.matching_mistakes()} == {name}
        assert sentence != "None", "a mistake needs a docstring"


@each(Code)
def test_the_solution_works_when_pasted_into_a_fresh_notebook(exercise):
    exec(
        exercise.solution_markdown.split("```")[1].removeprefix("python"),
        names := {"gd": gd, "np": np},
    )
    assert exercise.judge(names[exercise.answer.__name__]).status == "right"


@each(Code)
def test_a_memorised_answer_fails(exercise):
    for inputs in exercise.cases:
        remembered = exercise.answer(*inputs)
        assert exercise.judge(lambda *_, value=remembered: value).status == "wrong"


@pytest.mark.parametrize("name", ["lower_side", "step", "walk"])
def test_no_lambda_is_shown_before_chapter_03_explains_it(name):
    def miscalls_the_function(*inputs):
        return next(filter(callable, inputs))(1, 2)

    exercise = gd.exercise(name)
    assert "takes 1 positional argument" in exercise.judge(miscalls_the_function).message
    for answer in [miscalls_the_function, *(mistake.function for mistake in exercise.mistakes)]:
        assert "lambda" not in exercise.judge(answer).message


@each(Choice)
def test_each_option_has_its_own_reply(exercise):
    verdicts = {letter: exercise.judge(letter) for letter in exercise.letters}
    assert [key for key in verdicts if verdicts[key].status == "right"] == [exercise.answer]
    assert len({verdict.summary for verdict in verdicts.values()}) == len(exercise.options)
    assert all(f"**({letter})**" in exercise.prompt for letter in verdicts)


@each(Number)
def test_each_wrong_number_has_its_own_reply(exercise):
    for value, reply in exercise.mistakes.items():
        verdict = exercise.judge(value)
        assert (verdict.status, verdict.diagnosis, verdict.summary) == ("wrong", show(value), reply)
