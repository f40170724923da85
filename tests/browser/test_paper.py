import re

import pytest

from play.learning.facts import PAIRS
from tests.helpers.browser.screens import LAPTOP, PHONE

LONGEST_FACTS = ",".join(f"{pair.low}-{pair.high}" for pair in PAIRS[-20:])
PAGES = {
    "worksheet/?step=within-5": 2,
    "worksheet/?step=bonds-to-20&ways=take": 2,
    "worksheet/?facts=3-4": 2,
    f"worksheet/?facts={LONGEST_FACTS}": 2,
    f"worksheet/?facts={LONGEST_FACTS}&example=8%2B5": 2,
    "worksheet/?step=within-5&example=3%2B2": 2,
    "paper-box/": 1,
    "paper-box/?tiles=12": 1,
}


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_sheet_takes_one_side_of_paper(screen, paper):
    printed = {
        address: screen.go(f"/practice/{address}").page.pdf(format=paper) for address in PAGES
    }
    assert {name: len(re.findall(rb"/Type /Page\b", pdf)) for name, pdf in printed.items()} == PAGES


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_choosing_what_to_print(open_screen, size):
    screen = open_screen(size).go("/practice/worksheet/?facts=3-4")
    screen.follow("Taking away")
    assert sorted(screen.numbers("[data-answer]", "data-answer")) == [3, 4]
    screen.follow("Bonds to 20")
    assert len(screen.numbers("[data-answer]", "data-answer")) == 20
    screen.check()
    screen.follow("Print a paper box")
    screen.follow("12 tiles")
    assert screen.page.locator(".flaps li").all_inner_texts() == [str(n) for n in range(1, 13)]
    screen.check()
