"""Hold the docs to the code."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_path_exists(page):
    text = page.read_text(encoding="utf-8")
    links = [page.parent / link for link in re.findall(r"\]\(([^)#]+)", text)]
    paths = re.findall(r"`((?:play|shutbox_site|templates|tests|scripts|\.ci)/[\w./-]*)", text)
    assert [path for path in [*links, *(ROOT / p for p in paths)] if not path.exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_heading_finds_it(page):
    for file, anchor in re.findall(r"\]\(([^)#]+)#([^)]+)\)", page.read_text(encoding="utf-8")):
        headings = re.findall(r"^#+ (.*)", (page.parent / file).read_text(encoding="utf-8"), re.M)
        assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_links_to_every_page():
    linked = re.findall(r"\]\(docs/([\w-]+\.md)", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert set(linked) == {page.name for page in (ROOT / "docs").glob("*.md")}


def test_the_hosting_page_lists_every_variable():
    source = "".join(file.read_text() for file in (ROOT / "shutbox_site").rglob("*.py"))
    read = set(re.findall(r"SHUTBOX_[A-Z_]+|DATABASE_URL", source)) - {"SHUTBOX_LISTEN_HOST"}
    listed = re.findall(r"^\| `([A-Z_]+)`", (ROOT / "docs" / "hosting.md").read_text(), re.M)
    assert set(listed) == read
