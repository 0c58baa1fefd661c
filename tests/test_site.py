"""The whole site, but with two frames for each slider, to be quick."""

import json
import re
from statistics import fmean
from urllib.parse import unquote, urlsplit

import pytest
from browser import chromium, needs_chromium
from bs4 import BeautifulSoup
from launch import watch_requests

from gd_helpers.course import frames
from gd_helpers.course.site import build_site
from gd_helpers.live.controls import Slider
from gd_helpers.locations import LEARNER_DOCS, chapters


@pytest.fixture(scope="module")
def full_counts():
    """How many frames each explorer has in the real site."""
    return []


@pytest.fixture(scope="module")
def site(tmp_path_factory, full_counts):
    def two_stops(control, stops=frames.stops):
        full_counts.append(len(stops(control)))
        return list(dict.fromkeys([control.value, control.values[-1]]))

    folder = tmp_path_factory.mktemp("site") / "a site"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(frames, "stops", two_stops)
        build_site(folder)
    return folder


@pytest.fixture(scope="module")
def pages(site):
    return {page: BeautifulSoup(page.read_bytes(), "html.parser") for page in site.rglob("*.html")}


def test_it_has_every_chapter_in_order_and_only_the_learners_docs(site, pages):
    names = [f"{chapter.stem}.html" for chapter in chapters()]
    for name, following in zip(names, names[1:], strict=False):
        assert pages[site / "notebooks" / name].select_one("a.next-page")["href"] == following
        assert pages[site / "notebooks" / following].select_one("a.prev-page")["href"] == name
    assert {f"{page.stem}.md" for page in (site / "docs").iterdir()} == set(LEARNER_DOCS)


def test_no_link_picture_or_frame_is_missing(pages):
    broken = []
    for page, soup in pages.items():
        links = [tag.get("href") or tag.get("src") for tag in soup.select("[href], [src]")]
        for explorer in soup.select(".gd-frames"):
            links += [frame["src"] for frame in json.loads(explorer["data-frames"])]
        for link in (urlsplit(link) for link in links if link and not urlsplit(link).scheme):
            target = (page.parent / unquote(link.path)).resolve() if link.path else page
            anchor = unquote(link.fragment)
            if not target.is_file() or (anchor and not pages[target].find(id=anchor)):
                broken.append(f"{page.name}: {link.geturl()}")
    assert broken == []


def test_a_long_slider_is_thinned_but_keeps_its_ends_and_its_setting():
    assert frames.stops(Slider("α", [0.1, 0.2, 0.5], 0.2)) == [0.1, 0.2, 0.5]
    thinned = frames.stops(Slider("step", range(5000), 1237))
    assert {0, 1237, 4999} <= set(thinned) and 100 < len(thinned) <= frames.MOST_FRAMES + 2


def test_with_all_its_frames_it_would_be_under_60_megabytes(site, full_counts):
    folders = sorted(site.glob("frames/*"), key=lambda f: [int(n) for n in f.name.split("-")])
    size = sum(file.stat().st_size for file in site.rglob("*.*"))
    for folder, count in zip(folders, full_counts, strict=True):
        size += count * (1000 + fmean(frame.stat().st_size for frame in folder.iterdir()))
    assert size < 60e6


def test_a_folder_that_has_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(FileExistsError, match="not empty"):
        build_site(tmp_path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@needs_chromium
def test_on_a_phone_with_no_network(site):
    with chromium(width=390, height=800) as page:
        trouble = watch_requests(page, site.as_uri())
        for file in [*site.glob("notebooks/*.html"), *site.glob("docs/*.html")]:
            page.goto(file.as_uri())
            page.wait_for_function("!document.querySelector('.math:not(:has(mjx-container))')")
            assert page.locator("mjx-merror, mjx-mtext[style*='red']").count() == 0, file.name
            prose = " ".join(page.locator("article p").all_inner_texts())
            assert not re.search(r"\$\$|\\[a-z]{3,}", prose), file.name
            assert page.evaluate("document.documentElement.scrollWidth") <= 390, file.name

        fetched = set()
        page.on("request", lambda request: fetched.add(request.url))
        page.goto(next(site.glob("notebooks/03_*.html")).as_uri())
        assert page.locator("mjx-container").count() > 0
        explorer = page.locator(".gd-frames").first
        explorer.scroll_into_view_if_needed()
        picture, report = explorer.locator("img").first, explorer.locator(".gd-report")
        before = picture.screenshot(), report.inner_text()
        assert sum(".webp" in url for url in fetched) <= page.locator(".gd-frames").count()
        explorer.locator("input").press("End")
        picture.evaluate("picture => picture.decode()")
        assert picture.screenshot() != before[0] and report.inner_text() != before[1]

        explorer.locator("img").last.evaluate("last => last.scrollIntoView({behavior: 'instant'})")
        assert explorer.locator("input").bounding_box()["y"] > 0  # still in reach

        solution = page.locator("details", has=page.get_by_text("Solution", exact=True)).first
        assert not solution.locator("p").first.is_visible()
        solution.locator("summary").click()
        assert solution.locator("p").first.is_visible()
        assert trouble == [] and page.errors == []
