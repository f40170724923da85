from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, SIZES
from tests.known_dice import ORDINARY

AWKWARD_NAMES = ["W" * 30, "مريم عبد الرحمن", "<b>Lee</b>", "美咲" * 15]


@pytest.mark.parametrize("script", [True, False])
def test_two_people_play_a_match(open_screen, script):
    screen = open_screen(PHONE, script=script).go()
    screen.follow("New game")
    screen.page.fill("#player-0", "Ana")
    screen.page.check("[name=length][value='3']")
    expect(screen.page.locator("#player-2")).to_be_hidden()
    screen.press("Start")
    for starter in ("Ana", "Player 2", "Ana"):
        expect(screen.page.locator("[data-player]")).to_have_text(starter)
        screen.finish_round()
        screen.move()
    assert "round 1 of 3" in screen.text


@pytest.mark.parametrize("players", [2, 12])
def test_the_layout_holds_with_awkward_names(open_screen, players):
    query = {
        "players": players,
        "player": AWKWARD_NAMES,
        "tiles": 12,
        "length": 3,
        "code": ORDINARY,
    }
    screen = open_screen(PHONE).go(f"/new/?{urlencode(query, doseq=True)}")
    screen.check()
    screen.press("Start")
    screen.key("Enter")
    expect(screen.page.locator("#announcer")).to_contain_text("W, your turn")
    screen.check()
    screen.shut(1, 2, 3, 4)
    while not screen.scores:
        if "is stuck" in screen.text:
            for width, height in reversed(SIZES):
                screen.page.set_viewport_size({"width": width, "height": height})
                screen.check_fits()
        screen.move()
    screen.check()
    screen.check_fits()
