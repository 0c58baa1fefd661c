"""What a learner can do to a check, and what comes back."""

import sys
from dataclasses import replace

import numpy as np
import pytest
from driving import extremes, plotted, words
from numpy.testing import assert_allclose

import gd_helpers as gd
from gd_helpers.exercises import attempt, catalogue
from gd_helpers.exercises.ch06 import batch_descent, cost, gradient


def fresh(name):
    return replace(gd.exercise(name))


def test_an_exception_is_reported_with_the_learners_line():
    def broken(theta, X, y):
        return X @ theta[:1] - y

    verdict = fresh("cost").check(broken)
    assert verdict.status == "wrong"
    assert "ValueError" in verdict.message and "return X @ theta[:1] - y" in verdict.message


def test_a_function_that_was_not_called_is_named_as_the_cause():
    verdict = fresh("step").check(lambda theta, slope, alpha: theta - alpha * slope)
    assert verdict.status == "wrong" and "Call it" in verdict.message


@pytest.mark.parametrize("trouble", [KeyboardInterrupt, SystemExit, RecursionError, MemoryError])
def test_a_check_never_raises(trouble):
    def raises(*inputs):
        raise trouble

    assert fresh("cost").check(raises).status == "wrong"


@pytest.mark.parametrize(
    "answer", ["4.7", 4.7, object(), lambda: 1, lambda *_: {}, lambda *_: [[1], []]]
)
@pytest.mark.parametrize("name", ["cost", "batch_descent", "which_way", "gradient_by_hand"])
def test_nonsense_is_wrong_and_can_be_shown(name, answer):
    verdict = fresh(name).check(answer)
    assert verdict.status == "wrong" and "<object" not in verdict._repr_html_()


def test_an_endless_loop_is_stopped_without_harm(monkeypatch):
    def endless(theta, X, y):
        while True:
            theta = theta + 0

    monkeypatch.setattr(attempt, "PATIENCE", 0.2)
    tracer = sys.gettrace()
    assert fresh("cost").check(endless).diagnosis == "stopped"
    assert sys.gettrace() is tracer and fresh("cost").check(cost).status == "right"


def test_changing_the_inputs_cannot_spoil_the_next_check():
    def vandal(theta, X, y):
        X[:] = y[:] = theta[:] = 0
        return 0.0

    assert fresh("cost").check(vandal).status == "wrong"
    assert fresh("cost").check(cost).status == "right"


def test_an_unknown_mistake_shows_the_smallest_input_and_guesses_nothing():
    verdict = fresh("cost").check(lambda theta, X, y: cost(theta, X, y) + theta[0])
    assert verdict.diagnosis == ""
    assert "expected  4.25" in verdict.message and "returned  5.25" in verdict.message


def test_hints_come_one_at_a_time():
    exercise = fresh("cost")
    counts = [exercise.hint().markdown.count("**Hint") for _ in range(4)]
    assert counts == [1, 2, 3, 3]


def test_the_closing_cell_tells_the_four_standings_apart(monkeypatch):
    exercises = [replace(each) for each in catalogue.in_chapter(6)]
    monkeypatch.setattr(catalogue, "in_chapter", lambda chapter: exercises)
    exercises[0].check(cost)
    exercises[0].solution()  # looking afterwards costs nothing
    exercises[0].check(cost)
    exercises[1].solution()
    exercises[1].check(gradient)
    exercises[2].check(lambda *inputs: 1)
    standings = [how for _, how in gd.progress(6).standings]
    assert standings == ["solved", "solved after seeing the solution", "wrong", "unattempted"]


@pytest.mark.parametrize("answer", [gradient, batch_descent])
def test_a_right_answer_walks_on_the_true_path(answer):
    explorer = gd.exercise(answer.__name__).watch(answer)
    for panel, name in [(1, "path"), (2, "costs")]:
        true = plotted(explorer, panel, name)[explorer.controls["step"].values]
        assert_allclose(plotted(explorer, panel, f"your {name}"), true, atol=1e-9)


def test_a_wrong_answer_walks_its_own_way_and_is_diagnosed():
    explorer = gd.exercise("gradient").watch(lambda *inputs: -gradient(*inputs))
    assert_allclose(plotted(explorer, 1, "your path")[1], -plotted(explorer, 1, "path")[1])
    assert all("wrong sign" in words(explorer) for _ in extremes(explorer))


@pytest.mark.parametrize("name", ["gradient", "batch_descent"])
@pytest.mark.parametrize(
    "answer, said",
    [
        (lambda *_: ..., "Not attempted"),
        (lambda *_: 1 / 0, "division by zero"),
        (lambda *_: np.ones((97, 97)), "could not walk"),
    ],
)
def test_an_answer_that_cannot_walk_leaves_the_true_path(name, answer, said):
    explorer = gd.exercise(name).watch(answer)
    assert said in words(explorer) and len(plotted(explorer, 1, "path")) == 101
