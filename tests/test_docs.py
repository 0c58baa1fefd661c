"""The docs name what exists, and their links lead somewhere."""

import re
from types import ModuleType

import pytest

import gd_helpers as gd
from gd_helpers.locations import MATERIALS

PAGES = [MATERIALS / "README.md", *sorted(MATERIALS.glob("docs/**/*.md"))]


def test_the_reference_has_every_public_name():
    reference = (MATERIALS / "docs/reference.md").read_text(encoding="utf-8")
    names = [n for n, v in vars(gd).items() if n[0] != "_" and not isinstance(v, ModuleType)]
    assert [name for name in names if not re.search(rf"[`=]{name}[`(]", reference)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\(([\w./-]+)[)#]", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
