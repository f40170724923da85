from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.screens import LAPTOP, PHONE
from tests.helpers.known_dice import ORDINARY

LEARNING = ["/learn/", "/learn/strategy/", "/learn/history/"]
ODDS = ["/odds/?tiles=12&open=1,2,5&total=7", "/odds/?open=99"]
RECORD = ["/record/", "/record/forget/", "/today/calendar/", "/puzzles/print/"]
AT_HOME = ["/family/", "/my-box/"]


def review_two_tries(screen):
    screen.start(f"code={ORDINARY}&tiles=12").press("Roll two dice")
    screen.shut(1, 2, 3, 4)
    screen.skip_to_the_score()
    screen.follow("Review")
    screen.press("Retry from here")
    screen.skip_to_the_score()
    screen.go("/review/?try=1")


def check_every_page(screen, check):
    screen.follow("Show the best finish")
    screen.page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    check()
    screen.go("/today/").press("Start")
    screen.skip_to_the_score()
    screen.go("/today/choices/")
    check()
    screen.go("/record/move/").press("Make a link")
    check()
    link = urlsplit(screen.page.get_attribute("[data-move-link]", "href")).path
    for path in [link, "/record/move/wrong/", *LEARNING, *ODDS, *RECORD, *AT_HOME]:
        screen.go(path)
        screen.page.evaluate(
            "document.querySelectorAll('.folds > details').forEach(d => d.open = true)"
        )
        check()


def test_the_pages_round_the_game_meet_the_same_standard(open_screen):
    screen = open_screen(PHONE, timezone_id="UTC")
    review_two_tries(screen)
    expect(screen.button("Retry from here")).to_be_in_viewport()
    assert screen.page.evaluate("document.documentElement.scrollHeight") < 2800

    def check():
        screen.check()
        screen.resize(LAPTOP)
        screen.check_layout()
        screen.resize(PHONE)

    check_every_page(screen, check)


def test_reading_pages_fit_a_phone_with_the_text_doubled(open_screen):
    screen = open_screen((390, 844), timezone_id="UTC")
    screen.double_the_text()
    review_two_tries(screen)
    check_every_page(screen, screen.check_layout)


def test_the_odds_follow_each_tap_and_stay_in_the_address(open_screen):
    screen = open_screen(PHONE).go("/odds/?open=1,2,5&total=7&score=count")
    page, loads = screen.page, screen.loads
    page.click("#open-5")
    page.click("#open-4")
    page.wait_for_url("**/odds/?tiles=9&score=count&open=1,2,4")
    assert ("With 1, 2, 4 open" in screen.text, "Ways to make" in screen.text) == (True, False)
    page.click("#total-6")
    page.wait_for_url("**open=1,2,4&total=6")
    assert screen.focused == "total-6"
    page.check("[name=tiles][value='12']")
    page.wait_for_url("**/odds/?tiles=12&score=count&open=1,2,4,10,11,12")
    assert (page.locator(".tile :checked").count(), screen.loads) == (6, loads)


@pytest.mark.parametrize("script", [True, False])
def test_old_figures_never_stay_under_changed_tiles(open_screen, script):
    screen = open_screen(PHONE, script=script).go("/odds/?open=4,5")
    expect(screen.page.locator(".figures")).to_be_visible()
    screen.page.context.set_offline(True)
    screen.page.click("#open-5")
    expect(screen.page.locator(".figures")).to_be_hidden()


def test_the_odds_are_worked_out_by_keyboard_without_javascript(open_screen):
    screen = open_screen(PHONE, script=False).go("/odds/?open=4,5")
    screen.page.press("#open-5", "Space")
    screen.send(lambda: screen.page.keyboard.press("Enter"))
    assert "With 4 open" in screen.text
    assert "open=4" in screen.page.url


def test_trying_again_after_a_lost_connection_keeps_the_tiles_tapped_since(open_screen):
    screen = open_screen(PHONE).go("/odds/?open=1,4,5")
    screen.page.context.set_offline(True)
    screen.page.click("#open-5")
    expect(screen.button("Try again")).to_be_visible()
    with screen.page.expect_event("requestfailed"):
        screen.page.click("#open-2")
    screen.page.context.set_offline(False)
    screen.button("Try again").click()
    screen.page.wait_for_url("**open=1,2,4")
