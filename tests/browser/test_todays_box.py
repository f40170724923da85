from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.screens import LAPTOP, PHONE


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
    screen.follow("Today’s choices")
    answer_all_five(screen)
    assert "of 5 choices best" in screen.text


def answer_all_five(screen):
    for _ in range(5):
        screen.send(lambda: screen.page.locator("[name=answer]").first.press("Enter"))
        screen.send(lambda: screen.page.press(".primary", "Enter"))


def test_the_answers_and_the_way_on_need_no_scrolling_on_a_phone(open_screen):
    screen = open_screen((667, 375), timezone_id="UTC").go("/today/")
    screen.press("Start")
    screen.skip_to_the_score()
    screen.follow("Today’s choices")
    for part in (".box", "[name=answer]"):
        expect(screen.page.locator(part).first).to_be_in_viewport(ratio=1)
    screen.check_layout()
    screen.send(lambda: screen.page.locator("[name=answer]").first.press("Enter"))
    for size in ((667, 375), (375, 553)):
        expect(screen.resize(size).page.locator(".primary")).to_be_in_viewport(ratio=1)


def test_the_big_button_ends_by_opening_the_share_sheet(open_screen):
    screen = open_screen(PHONE, timezone_id="UTC")
    screen.page.add_init_script("navigator.share = async (data) => { window.shared = data.text }")
    screen.go("/today/").press("Start")
    screen.skip_to_the_score()
    screen.follow("Today’s choices")
    answer_all_five(screen)
    screen.skip_pause()
    screen.click("#primary")
    shared = screen.page.evaluate("shared")
    assert shared == screen.page.input_value("#to-share")
    assert sum(map(shared.count, "✅❌")) == 5
