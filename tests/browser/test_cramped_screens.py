"""Large text on a phone, and laptops whose browser leaves little height."""

from tests.helpers.browser import journeys, measures
from tests.helpers.browser.screens import PHONE, SIZES
from tests.helpers.known_dice import ORDINARY
from tests.helpers.players import RemoteTablet

LARGE_PHONE = (390, 844)


def test_a_finished_box_holds_at_double_text(open_screen):
    screen = open_screen(LARGE_PHONE).double_the_text().start(f"code={ORDINARY}&players=1&tiles=12")
    assert screen.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    screen.move()
    screen.check_layout()
    screen.skip_to_the_score()
    screen.check_layout()
    assert screen.page.evaluate(measures.CUT_OFF, ".tile, .plaque, .die") == []
    screen.follow("Review")
    screen.check_layout()


def test_the_other_pages_hold_at_double_text(open_screen):
    screen = open_screen(LARGE_PHONE).double_the_text()
    screen.go("/odds/?tiles=12&open=1,2,5,12&total=7").check_layout()
    for page in ("new", "learn", "record", "today", "practice", "teacher", "join"):
        screen.go(f"/{page}/").check_layout()
    screen.go("/practice/?task=game&level=own").press("Start")
    screen.press("Roll two dice")
    screen.check_layout()


def test_practice_buttons_keep_their_pictures_on_a_short_screen(open_screen):
    screen = open_screen((1024, 510))
    screen.go("/practice/?task=game&level=show").press("Start")
    screen.press("Roll two dice")
    buttons = screen.page.locator("#board .controls button").all()
    assert len(buttons) > 1
    assert all(button.locator("svg").is_visible() for button in buttons)


def test_every_way_to_make_12_shows_on_a_short_screen(open_screen, site):
    tablet, dice = RemoteTablet(site.port), []
    while dice != [6, 6]:
        tablet.begin("task=game&tiles=12&level=own")
        dice = tablet.press("roll-2").dice
    screen = open_screen((1280, 595))
    screen.take_over(tablet)
    screen.go("/practice/play/").fill("#number", "12")
    screen.press("Check")
    screen.press("Show combinations")
    assert screen.page.locator("[data-combination]").count() == 15
    for measure in (measures.CUT_OFF, measures.OFF_SCREEN):
        assert screen.page.evaluate(measure, "[data-combination], #primary") == []


def test_no_name_is_split_on_its_card(open_screen):
    teacher = open_screen(LARGE_PHONE).double_the_text()
    code = journeys.set_up_a_class(teacher)
    teacher.check_layout()
    teacher.follow("Cards")
    assert teacher.page.evaluate(measures.SPLIT_WORDS, "main") == []

    screen = open_screen(PHONE).go(f"/join/?code={code}")
    screen.press("Join")
    assert "Muhammad" in screen.text
    for size in [*SIZES, (600, 960), (768, 1024), (1280, 595)]:
        assert screen.resize(size).page.evaluate(measures.SPLIT_WORDS, "main") == [], size
