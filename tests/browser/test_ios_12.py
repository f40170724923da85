"""Chromium without what iOS 12 lacks. Scripts are on, but htmx and some of ours do not parse."""

import re
from functools import cache
from urllib.parse import urlsplit

import pytest

from tests.assets.test_old_browsers import NEWER_THAN_IOS_12
from tests.helpers.browser import journeys, measures
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES
from tests.helpers.players import RemotePlayer

IPAD_SIZES = [(768, 954), (1024, 698)]
_UNKNOWN_TO_IOS_12 = re.compile(
    r"clamp\(|(?<=:)(is\(|where\(|has\(|focus-visible)|(?<=\d)[sd]vh|anywhere"
    r"|(?<![\w-])(inset|aspect-ratio|accent-color|(margin|padding)-(inline|block))(?=:)"
)
_CLOSE_FLEX_GAPS = """addEventListener("DOMContentLoaded", () => {
  for (const e of document.querySelectorAll("*")) {
    if (getComputedStyle(e).display.endsWith("flex")) e.style.gap = 0;
  }
})"""


@cache
def _text_at(url):
    return RemotePlayer(urlsplit(url).port).get(urlsplit(url).path).html


def _serve_sheet(route):
    """Misspelt features are dropped by the same rules as unknown ones."""
    css = _UNKNOWN_TO_IOS_12.sub(r"x\g<0>", _text_at(route.request.url))
    route.fulfill(body=css, content_type="text/css")


def _serve_script(route):
    script = _text_at(route.request.url)
    parses = not re.search(NEWER_THAN_IOS_12, re.sub(r"(?m)(^|\s)//.*", "", script))
    route.fulfill(body=script if parses else "", content_type="text/javascript")


def as_on_ios_12(screen):
    screen.page.route("**/*.css", _serve_sheet)
    screen.page.route("**/*.js", _serve_script)
    screen.page.add_init_script(_CLOSE_FLEX_GAPS)
    screen.script = False  # so every press is expected to load a page
    return screen


@pytest.fixture
def ipad(open_screen):
    return as_on_ios_12(open_screen(IPAD_SIZES[0], has_touch=True))


def held_both_ways(ipad):
    return (ipad.resize(size) for size in IPAD_SIZES)


def test_a_round(ipad):
    ipad.start(f"code={LUCKY}&players=1")
    assert ipad.page.evaluate("typeof htmx") == "undefined"
    for tiles in LUCKY_CLOSURES:
        ipad.press("Roll two dice")
        for held in held_both_ways(ipad):
            held.check_fits()
        ipad.shut(*tiles)
    assert ipad.scores == [0]


def test_the_number_pad(ipad):
    ipad.go("/practice/?task=game&level=own").press("Start")
    ipad.press("Roll two dice")
    for held in held_both_ways(ipad):
        held.check_fits(least_target=64)
    for digit in str(sum(ipad.dice)):
        ipad.click(f"[value='digit:{digit}']")
    ipad.press("Check")
    assert ipad.text_of("#primary").strip() == "Shut tiles"


def test_a_class_turn(ipad, open_screen):
    ipad.go(f"/join/?code={journeys.set_up_a_class(open_screen())}").press("Join")
    for held in held_both_ways(ipad):
        held.check_layout()
        assert held.page.evaluate(measures.SPLIT_WORDS, "main") == []
        card = held.page.get_by_role("link", name="fox Amara").bounding_box()
        assert min(card["width"], card["height"]) >= 64
    journeys.begin_a_turn(ipad, "Amara")
    ipad.press("Help me")
    for held in held_both_ways(ipad):
        held.check_fits(least_target=64)
    journeys.answer_every_question(ipad)
    for held in held_both_ways(ipad):
        held.check_layout(least_target=64)
    ipad.press("Next pupil")
    (ticked,) = ipad.page.locator("a:has([aria-label='Had a turn today'])").all()
    assert "Amara" in ticked.inner_text()
