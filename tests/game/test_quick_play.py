from tests.helpers.boards import PAIR, prompt, rest
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY


def test_the_next_roll_comes_with_the_closure_until_there_is_a_choice_of_dice(player):
    player.start(code=LUCKY, quick=1)
    player.press("roll-2")
    for tiles in LUCKY_CLOSURES[:4]:
        page = player.press("shut", tiles, htmx=True)
        assert (page.primary, page.values("data-event")) == ("shut", ["shut-roll"])
        assert tuple(int(tile["data-n"]) for tile in page.all("falling")) == tiles
    page = player.press("shut", LUCKY_CLOSURES[4])
    assert (prompt(page)[0], rest(page), page.dice) == ("One die or two?", "short", [])
    assert "take-back" not in page.actions
    assert player.press("take-back").status == 422


def test_quick_play_is_off_at_first_is_remembered_and_warns_once(player):
    assert not player.get().all(data_quick=True)
    assert "no Take back" in player.press("quick:on").text
    assert "Take back." not in player.press("roll-2").text
    assert player.press("new-dice").all(data_quick=True)
    assert "checked" in player.get("/new/").one(name="quick")
    assert "no Take back" not in player.start(quick=1).text
    assert not player.press("quick:off").all(data_quick=True)


def test_quick_play_stops_while_the_end_of_a_go_is_on_show(player):
    player.start(**PAIR, code=LUCKY, dice="own", length=3, quick=1)
    while not player.move().primary.startswith("carry-on"):
        pass
    assert player.move().primary == "roll-2"


def test_whoever_does_the_adding_still_says_when_the_tiles_are_right(player):
    player.start(code=ORDINARY, adds=1, quick=1)
    assert not player.press("roll-2").values("data-total")
    assert player.press("shut", [1, 9]).dice == [6, 3]


def test_the_news_of_quick_play_leaves_what_to_do_in_sight(player):
    shown = player.start(quick=1).one("prompt").without_hidden()
    assert shown.text == "Roll the dice. Quick play is on. It has no Take back."


def test_the_board_rests_long_when_a_quick_roll_follows_the_computers_move(player):
    player.start(player="Kit", computer="sharp", quick=1, code=ORDINARY)
    page = player.shut_in_turn([(4, 6)])
    assert rest(page) == "short"  # so that a tap can hurry it
    page = player.press(page.primary, htmx=True)
    assert (page.primary, page.dice, rest(page)) == ("shut", [6, 3], "long")
