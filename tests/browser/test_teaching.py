import pytest

from tests.helpers.browser.screens import PHONE


def test_the_arrow_keys_and_a_clicker_walk_through_a_strategy(screen):
    page = screen.go("/practice/teach/?sum=8%2B5").page
    for key, step in (("ArrowRight", 1), ("PageDown", 2), ("PageUp", 1), ("ArrowLeft", 0)):
        page.keyboard.press(key)
        page.wait_for_url(f"**step={step}")
    assert screen.text_of(".saying") == "What is 8 + 5?"


def test_next_ignores_the_second_half_of_a_double_tap(open_screen):
    page = open_screen(PHONE, reduced_motion="reduce").go("/practice/teach/?sum=8%2B5&step=2").page
    at = """(link, time) => {
        const walk = link.parentNode;
        walk.replaceWith(walk);  // as on arrival
        walk.getAnimations()[0].currentTime = time;
        return getComputedStyle(link).pointerEvents;
    }"""
    assert [page.locator("[rel=next]").evaluate(at, ms) for ms in (340, 360)] == ["none", "auto"]


@pytest.mark.parametrize(
    ("options", "frames"),
    [
        ({"reduced_motion": "no-preference"}, 1),
        ({"reduced_motion": "reduce"}, 2),
        ({"reduced_motion": "no-preference", "script": False}, 2),
    ],
)
def test_without_movement_the_picture_shows_before_and_after(open_screen, options, frames):
    page = open_screen(PHONE, **options).go("/practice/teach/?sum=8%2B5&step=1").page
    assert page.locator(".frames:visible").count() == frames


def test_the_pages_are_usable_on_a_phone(open_screen):
    screen = open_screen(PHONE)
    for query in ("", "first=8", "sum=8-7&step=2", "sum=8%2B7&show=ways", "sum=8-7&show=family"):
        screen.go(f"/practice/teach/?{query}").check()
