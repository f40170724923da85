"""The computer's go, quick play, remembered people, and the box by lamplight."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser import journeys, measures
from tests.helpers.browser.screens import PHONE
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY

FOUR = "players=4&player=Mum&player=Dad&player=Poppy&player=Sam"


def test_the_first_screen_leads_to_practice_and_to_teachers_on_a_phone(open_screen):
    screen = open_screen(PHONE).go()
    for path in ("/practice/", "/teacher/"):
        expect(screen.page.locator(f".doors [href='{path}']")).to_be_in_viewport(ratio=1)
    screen.press("Play the computer")
    expect(screen.page.locator("[data-seat=Gentle]")).to_be_visible()


def test_the_computers_go_runs_by_itself_and_a_tap_hurries_it(open_screen):
    screen = open_screen(PHONE).start(f"code={ORDINARY}&computer=sharp")
    screen.move()
    screen.shut(4, 6)
    expect(screen.page.locator("#primary")).to_have_text("Roll two dice", timeout=15_000)
    screen.move()
    screen.page.evaluate("document.addEventListener('htmx:beforeSwap', () => setTimeout = () => 0)")
    screen.shut(9)
    screen.page.evaluate("board.removeAttribute('data-rest')")
    screen.send(lambda: screen.click(".stage > .prompt"))
    assert screen.text_of("#primary") == "Roll two dice"


def test_a_quick_round_costs_its_tile_taps_and_two_more(screen):
    screen.start(f"code={LUCKY}&quick=1").press("Roll two dice")
    for tiles in LUCKY_CLOSURES:
        if tiles == (4,):
            screen.press("Roll two dice")
        screen.tick(*tiles[:-1])
        screen.send(lambda last=tiles[-1]: screen.click(f"#tile-{last}"))
    assert screen.scores == [0]


def test_quick_play_does_not_send_more_tiles_than_the_rules_allow(screen):
    screen.start(f"code={ORDINARY}&quick=1&per_roll=2").move()
    screen.page.evaluate("sent = 0; addEventListener('htmx:beforeRequest', () => sent++)")
    screen.tick(1, 2, 7)
    assert screen.page.evaluate("sent") == 0


def test_a_typed_name_brings_its_own_help(screen):
    screen.start("players=2&player=Mum&player=Poppy&adds=2&head_start=0&head_start=2").go("/new/")
    screen.check()
    screen.fill("#player-0", "poppy")
    screen.fill("#player-1", "Gran")
    screen.send(lambda: screen.page.press("#player-1", "Enter"))
    assert (screen.open_tiles[-1], "Open total" in screen.text) == (7, False)


def test_enter_in_the_score_pad_checks_what_was_typed(screen):
    screen.start("code=25JD4K6M&adds=1").skip_to("score:0")
    score = sum(screen.numbers(".tile:not(.shut)", "data-n"))
    screen.fill("#number", str(score))
    screen.send(lambda: screen.page.press("#number", "Enter"))
    assert screen.scores == [score]


def test_a_french_keyboard_ticks_the_tiles_on_its_keys(screen):
    screen.start(f"code={LUCKY}&tiles=12").move()
    keys = [("-", "Digit6"), ("é", "Digit2"), ("à", "Digit0"), (")", "Minus")]
    for key, code in keys:
        screen.page.dispatch_event("#primary", "keydown", {"key": key, "code": code})
    assert screen.numbers(".rack :checked", "value") == [2, 6, 10, 11]


def test_an_arabic_keyboard_has_the_letter_shortcuts_in_their_places(screen):
    screen.start(f"code={LUCKY}").move()
    screen.skip_pause()
    key = {"key": "ؤ", "code": "KeyC"}
    screen.send(lambda: screen.page.dispatch_event("#primary", "keydown", key))
    assert "Hide combinations" in screen.text


@pytest.mark.parametrize("got_through", [False, True])
def test_a_lost_move_is_sent_again_by_itself_and_acts_once(screen, got_through):
    screen.start(f"code={ORDINARY}").move()
    screen.page.route("**/", lambda route: (got_through and route.fetch(), route.abort()), times=1)
    screen.shut(1, 9)
    assert (screen.open_tiles, screen.dice) == ([2, 3, 4, 5, 6, 7, 8], [])
    expect(screen.page.locator("#trouble:visible, .message")).to_have_count(0)


@pytest.mark.parametrize("size", [(375, 553), (667, 320), (568, 320)])
def test_a_short_screen_crops_no_dice_and_shows_what_scrolls(open_screen, size):
    screen = open_screen(size).start(f"{FOUR}&code={LUCKY}&tiles=12")
    screen.move()
    screen.check_fits()
    assert screen.page.evaluate(measures.CUT_OFF, ".dice .die") == []
    screen.press("Show combinations")
    assert screen.page.evaluate(measures.CUT_OFF, ".dice .die") == []
    expect(screen.page.locator(".on-baize[data-more]")).to_have_count(1)
    screen.page.evaluate("document.querySelector('.on-baize').scrollTop = 999")
    expect(screen.page.locator("[data-more]")).to_have_count(0)


def test_a_lone_small_button_keeps_its_place_on_a_phone(open_screen):
    screen, middles = open_screen(PHONE).start(f"code={ORDINARY}"), []
    for name in ("Show combinations", "Take back"):
        screen.move()
        place = screen.button(name).bounding_box()
        middles.append(round(place["x"] + place["width"] / 2))
    assert middles == [PHONE[0] / 2] * 2


def test_pages_read_well_by_lamplight_and_paper_stays_light(open_screen):
    def ink():
        return screen.page.evaluate("getComputedStyle(document.body).color")

    screen = open_screen(color_scheme="light").go()
    by_day = ink()
    screen.page.emulate_media(color_scheme="dark")
    assert ink() != by_day
    screen.start(f"{FOUR}&computer=gentle&code={ORDINARY}").move()
    screen.check()
    screen.skip_to("new-dice")
    for path in ("/", "/review/", "/new/", "/games/", "/odds/"):
        screen.go(path).check()
    journeys.set_up_a_class(screen)
    screen.check()
    screen.page.emulate_media(media="print")
    assert ink() == by_day
