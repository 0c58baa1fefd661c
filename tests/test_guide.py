"""The teacher's guide: its settings show what it says they do, and its answers are right."""

import doctest
import re
from pathlib import Path

import numpy as np
import pytest
from driving import words

import gd_helpers as gd

ROOT = Path(__file__).parent.parent
CHAPTERS = sorted(source.name[:2] for source in ROOT.glob("notebooks/src/*.md"))
SETTING = re.compile(r"^\| `(\w+)` \| (.+?) \| (.+?) \|", re.MULTILINE)


def page(chapter):
    return (ROOT / "docs" / "guide" / f"{chapter}.md").read_text(encoding="utf-8")


def set_as_a_teacher_would(explorer, settings):
    """Settings read "label = value; ...". A choice with no label is given by its option alone."""
    for setting in settings.split("; ") if settings != "as it opens" else []:
        label, _, shown = setting.rpartition(" = ")
        ((name, value),) = [
            (name, value)
            for name, control in explorer.controls.items()
            for value in control.values
            if control.label == label and control.text(value) == shown
        ]
        explorer.set(**{name: value})


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_settings_show_what_the_guide_says(chapter):
    rows = SETTING.findall(page(chapter))
    assert len(rows) >= 2
    for name, settings, shows in rows:
        explorer = getattr(gd.explorers, name)()
        set_as_a_teacher_would(explorer, settings)
        quotes = re.findall("“(.+?)”", shows)
        assert quotes, f"{name}: quote something from the report"
        for quote in quotes:
            assert quote in words(explorer), (name, settings)


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_worked_answers(chapter):
    text = page(chapter).replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {"gd": gd, "np": np}, chapter, None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.failed == 0
    if int(chapter) <= 10:
        assert text.count("**Answer.**") == 2 and result.attempted >= 2
    for heading in "## Settings", "## Questions for the room", "## Listen for":
        assert heading in text


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_guide_links_to_the_chapters_page(chapter):
    assert f"(guide/{chapter}.md)" in (ROOT / "docs/teachers-guide.md").read_text(encoding="utf-8")
