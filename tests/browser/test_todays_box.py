import re
from datetime import datetime, timedelta
from itertools import product
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.screens import LAPTOP, PHONE
from tests.helpers.puzzles import solve


# These are 25 hours apart, so at least one is always on another day than the server.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_first_visit_already_shows_the_players_own_day(open_screen, zone):
    screen = open_screen(PHONE, timezone_id=zone).go("/today/")
    day = datetime.now(ZoneInfo(zone)).date().isoformat()
    expect(screen.page.locator("time")).to_have_attribute("datetime", day)


def test_todays_box_is_one_tap_away_and_ends_with_par_and_a_result_to_copy(open_screen):
    screen = open_screen(PHONE, timezone_id="UTC")
    screen.page.add_init_script("delete Navigator.prototype.clipboard")  # as on plain HTTP
    screen.go().follow("Today")
    screen.check()
    screen.press("Start")
    screen.finish_round()
    for size in (LAPTOP, (844, 390), PHONE):
        screen.resize(size)
        screen.check_fits()
        for line in ("[data-par]", "[data-choices]", ".day-line", "[data-cost]"):
            expect(screen.page.locator(line)).to_be_in_viewport(ratio=1)
    screen.check()

    result = screen.page.input_value("#to-share")
    screen.button("Copy").click()
    expect(screen.page.locator("#copied")).to_have_text("Copied.")
    screen.page.set_content("<textarea></textarea>")
    screen.page.press("textarea", "ControlOrMeta+v")
    assert screen.page.input_value("textarea") == result


def test_a_page_woken_the_next_morning_asks_again(open_screen):
    screen = open_screen(PHONE, timezone_id="UTC").go("/today/")
    screen.page.clock.set_fixed_time(datetime.now() + timedelta(days=1))
    screen.send(
        lambda: screen.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    )
    assert screen.loads == 2


def test_todays_box_is_played_without_javascript(open_screen):
    screen = open_screen(PHONE, script=False).go("/today/")
    screen.press("Start")
    screen.finish_round()
    assert "Par was" in screen.page.input_value("#to-share")
    assert not screen.button("Copy").is_visible()
    screen.follow("Today’s puzzle")
    solve_the_puzzle(screen)
    assert "solved on try 1" in screen.text


def solve_the_puzzle(screen):
    rolls = screen.page.get_attribute("[data-rolls]", "data-rolls").split(",")
    for closure in solve([*map(int, rolls)]):
        screen.shut(*closure)


def test_seven_rolls_and_three_tries_fit_any_screen(open_screen):
    screen = open_screen(PHONE).go("/puzzles/?rolls=11,6,8,5,2,3,10")
    for is_last in (False, False, True):
        screen.shut(2, 9)
        screen.shut(1, 5)
        screen.shut(8)
        if not is_last:
            screen.press("Retry")
    for size in (LAPTOP, (640, 360), (375, 553), PHONE):
        screen.resize(size).check_fits()
        expect(screen.page.locator(".all-rolls")).to_be_in_viewport(ratio=1)
    screen.check()


_IS_ON_THE_BAIZE = """() => {
  const baize = document.querySelector('.baize').getBoundingClientRect();
  return [...document.querySelectorAll('.baize .dice, .plaque')].every((part) => {
    const { top, bottom, left, right } = part.getBoundingClientRect();
    return top >= baize.top && bottom <= baize.bottom && left >= baize.left && right <= baize.right;
  });
}"""


def test_a_late_days_ending_clips_nothing_in_long_words_or_large_text(open_screen):
    screen = open_screen(PHONE, timezone_id="UTC")
    late = f"/today/?day={datetime.now().date() - timedelta(days=3)}"
    screen.go(late).press("Start")
    screen.skip_to_the_score()
    devtools = screen.page.context.new_cdp_session(screen.page)
    for language, text_size in product(("pl", "cy"), (16, 20, 24, 32)):
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
        screen.go(f"/language/{language}/?next={late}")
        for size in (PHONE, (640, 360), LAPTOP):
            assert screen.resize(size).page.evaluate(_IS_ON_THE_BAIZE), (language, text_size, size)


def test_a_new_browser_sees_the_record_in_its_own_time(open_screen):
    screen = open_screen(PHONE, timezone_id="Asia/Tokyo").go()
    screen.move()
    screen.skip_to_the_score()
    screen.go("/record/")
    now = datetime.now(ZoneInfo("Asia/Tokyo"))
    times = "|".join(f"{now - timedelta(minutes=ago):%H:%M}" for ago in range(3))
    expect(screen.page.locator("#recent")).to_contain_text(re.compile(times))


def test_the_big_button_ends_by_opening_the_share_sheet(open_screen):
    screen = open_screen(PHONE, timezone_id="UTC")
    screen.page.add_init_script("navigator.share = async (data) => { window.shared = data.text }")
    screen.go("/today/").press("Start")
    screen.skip_to_the_score()
    screen.follow("Today’s puzzle")
    solve_the_puzzle(screen)
    screen.skip_pause()
    screen.click("#primary")
    shared = screen.page.evaluate("shared")
    assert shared == screen.page.input_value("#to-share")
    assert "🟩" * 4 in shared
