import pytest

from tests.browser.screens import LAPTOP, PHONE
from tests.known_dice import ORDINARY


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_the_pages_round_the_game_meet_the_same_standard(open_screen, size):
    screen = open_screen(size).go()
    screen.finish_round()
    screen.start(f"code={ORDINARY}&tiles=12").finish_round()
    screen.press("Retry")
    screen.press("Roll two dice")
    screen.shut(1, 2, 3, 4)
    screen.finish_round()
    screen.follow("Review")
    screen.follow("Show the best finish")
    screen.check()
    learning = ["/learn/", "/learn/strategy/", "/learn/history/"]
    odds = ["/odds/?tiles=12&open=1,2,5&total=7", "/odds/?open=99"]
    for path in [*learning, *odds, "/record/", "/record/forget/"]:
        screen.go(path).check()


def test_the_odds_are_worked_out_by_keyboard_without_javascript(open_screen):
    screen = open_screen(PHONE, script=False).go("/odds/?open=4,5")
    screen.page.press("#tile-5", "Space")
    screen.send(lambda: screen.page.keyboard.press("Enter"))
    assert "With 4 open" in screen.text
    assert "open=4" in screen.page.url
