"""Exercises that name the learner's mistake. `docs/exercises.md` says how to write one."""

from .catalogue import exercise, progress
