"""Hold the docs to the code."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_path_exists(page):
    text = page.read_text(encoding="utf-8")
    links = [page.parent / link for link in re.findall(r"\]\(([^)#]+)", text)]
    paths = re.findall(r"`((?:play|shutbox_site|templates|tests|scripts|\.ci)/[\w./-]*)", text)
    assert [path for path in [*links, *(ROOT / p for p in paths)] if not path.exists()] == []


def test_the_hosting_page_lists_every_variable():
    source = "".join(file.read_text() for file in (ROOT / "shutbox_site").rglob("*.py"))
    read = set(re.findall(r"SHUTBOX_[A-Z_]+|DATABASE_URL", source)) - {"SHUTBOX_LISTEN_HOST"}
    listed = re.findall(r"^\| `([A-Z_]+)`", (ROOT / "docs" / "hosting.md").read_text(), re.M)
    assert set(listed) == read
