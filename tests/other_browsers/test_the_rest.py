"""Beyond the box: what Firefox 102 must draw and do as well as a new browser."""

import pytest

from tests.helpers.browser import journeys
from tests.helpers.known_dice import ORDINARY

pytestmark = pytest.mark.parametrize("browser", ["firefox-102"])

_MARK_ON_TICKED_TILE = """return getComputedStyle(
  document.querySelector('.tile :checked + span'), '::after').content"""


def test_mute_is_remembered(window):
    window.go("/").click("#mute")
    window.go("/").find("#mute[aria-pressed=true]").click()
    assert window.values("#mute", "aria-pressed") == ["false"]


def test_a_ticked_tile_has_its_mark(window):
    window.go("/").press("Roll two dice")
    window.tick(1)
    assert "✓" in window.engine.run(_MARK_ON_TICKED_TILE)


def test_forms_show_only_the_options_that_apply(window):
    window.go("/new/").click("[name=players][value='2']")
    assert window.is_showing("#player-1")
    assert not window.is_showing("#player-2")
    window.go("/practice/").click("[name=task][value=make]")
    assert window.is_showing("[name=target]")
    window.click("[name=task][value=game]")
    assert not window.is_showing("[name=target]")


@pytest.mark.parametrize("layout", ["pass", "table"])
def test_a_round_for_two(window, layout):
    window.go(f"/new/?code={ORDINARY}&players=2&tiles=12&layout={layout}").press("Start")
    window.move()
    window.check_fits()
    window.photograph(f"{layout}-rolled")
    while not window.scores or window.text_of("#primary") == "Carry on":
        window.move()
    window.check_layout()
    window.photograph(f"{layout}-result")


def test_the_reading_pages(window):
    window.go(f"/new/?code={ORDINARY}&players=1&tiles=12").press("Start")
    while not window.scores:
        window.move()
    for page in ("review", "odds", "learn", "record", "today", "new", "practice"):
        window.go(f"/{page}/").check_layout()
        assert window.is_showing(".top a[href='/new/'], .top a[href='/']")
        window.photograph(page)


def test_the_teachers_pages(window):
    journeys.set_up_a_class(window)
    window.check_layout()
    window.photograph("join-code")
    for tab in ("Lesson", "Report", "Progress"):
        window.follow(tab)
        window.check_layout()
        window.photograph(tab.lower())
