"""A whole lesson: three tablets and the teacher's page, side by side."""

from playwright.sync_api import expect

from tests.helpers.browser.journeys import PUPILS, TARGET, set_up_a_class
from tests.helpers.browser.screens import PHONE, TABLET


def answer(tablet):
    tablet.skip_pause()
    tablet.shut(TARGET - tablet.numbers("[data-part]", "data-part")[0])


def test_a_lesson_with_one_child_a_pair_and_a_tablet_with_no_scripts(open_screen):
    teacher = open_screen()
    code = set_up_a_class(teacher)
    teacher.go("/teacher/").follow("Lesson")
    alone, pair, plain = open_screen(TABLET), open_screen(PHONE), open_screen(TABLET, script=False)
    for tablet in (alone, pair, plain):
        tablet.go(f"/join/?code={code}").press("Join")
    for tablet, taps in (
        (alone, PUPILS[:1]),
        (pair, ["Two of us", *PUPILS[1:3]]),
        (plain, ["Ben"]),
    ):
        for tap in taps:
            tablet.follow(tap)
        tablet.press("Yes")
    answer(pair)
    pair.skip_pause()
    pair.check_fits()
    pair.check()
    assert pair.page.get_attribute("[data-player]", "data-player") == PUPILS[2]

    [part] = alone.numbers("[data-part]", "data-part")
    alone.tick(TARGET - part)
    teacher.button("Pause the tablets").click()
    for tablet in (alone, pair):
        expect(tablet.page.locator("[data-paused]")).to_be_visible(timeout=15_000)
    alone.check(least_target=64)
    answer(plain)
    assert "Eyes on me" in plain.text
    teacher.button("Let them carry on").click()
    for tablet in (alone, pair, plain):
        expect(tablet.page.locator("[data-paused]")).to_have_count(0, timeout=15_000)
    for tablet in (alone, plain):  # each has kept its tile
        tablet.press("Shut tiles")
        assert len(tablet.open_tiles) == TARGET

    while not alone.scores:
        answer(alone)
    alone.check(least_target=64)
    alone.press("Next pupil")
    assert alone.page.locator(".played").count() == 3  # the partner has not answered yet

    while not pair.page.inner_text("#primary").startswith("Another box"):
        pair.press("Carry on") if pair.scores else answer(pair)
    pair.press("Another box")
    pair.skip_pause()
    pair.check_fits()
    pair.check()
