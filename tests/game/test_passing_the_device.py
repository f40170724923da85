from tests.helpers.boards import (
    PAIR,
    TRIO,
    open_in,
    plate,
    prompt,
    reach_one_die_or_two,
    rest,
    seats,
)
from tests.helpers.known_dice import ORDINARY

FULL = list(range(1, 10))


def test_a_closure_stays_hidden_until_everyone_has_moved(player):
    player.start(**TRIO, code=ORDINARY)
    player.press("roll-2")
    page = player.press("shut", [1, 9], htmx=True)
    assert (page.values("data-player"), page.dice) == (["Ben"], [6, 4])
    assert seats(page) == {
        "Ana": (FULL, "Has moved"),
        "Ben": (FULL, "Open 45"),
        "Cy": (FULL, "Open 45"),
    }
    assert "1 + 9" not in page.text
    player.press("shut", [4, 6])
    assert seats(player.press("shut", [3, 7])) == {
        "Ana": ([2, 3, 4, 5, 6, 7, 8], "Open 35"),
        "Ben": ([1, 2, 3, 5, 7, 8, 9], "Open 35"),
        "Cy": ([1, 2, 4, 5, 6, 8, 9], "Open 35"),
    }


def test_the_seat_marked_as_up_is_the_one_whose_go_it_is(player):
    player.start(**TRIO, code=ORDINARY)
    page = player.shut_in_turn([(1, 9)])
    assert [seat["data-seat"] for seat in page.all("seat", aria_current=True)] == ["Ben"]


def test_a_player_sees_her_own_tiles_fall_before_the_box_passes(player):
    for htmx in (True, False):
        player.start(**PAIR, code=ORDINARY)
        player.press("roll-2")
        page = player.press("shut", [1, 9], htmx=htmx)
        hers = page.one(data_moved="Ana")
        assert open_in(hers) == [2, 3, 4, 5, 6, 7, 8]
        assert [tile["data-n"] for tile in hers.all("falling")] == ["1", "9"]
        assert page.values("data-event") == ["shut"]
        # It costs no tap: the form beneath is already Ben's.
        assert (page.values("data-player"), page.open_tiles) == (["Ben"], FULL)
        assert (page.primary, rest(page)) == ("shut", "long")


def test_the_next_player_cannot_bring_the_move_back_by_opening_the_box(player):
    player.start(**PAIR, code=ORDINARY)
    player.shut_in_turn([(1, 9)])
    assert not player.get().values("data-moved")
    assert not player.press("combinations").values("data-moved")


def test_nothing_passes_when_the_mover_is_also_the_next_to_play(player):
    player.start(**PAIR, code=ORDINARY)
    player.shut_in_turn([(1, 9)])
    page = player.press("shut", [4, 6], htmx=True)
    assert (page.values("data-player"), page.values("data-moved")) == (["Ben"], [])
    assert [tile["data-n"] for tile in page.all("falling")] == ["4", "6"]
    assert rest(page) == "short"


def test_every_prompt_names_its_player(player):
    assert prompt(player.start(**PAIR, code=ORDINARY))[0] == "Roll for everyone, Ana."
    assert prompt(player.press("roll-2"))[0] == "You rolled 10, Ana."
    assert prompt(player.press("shut", [1, 9]))[0] == "You rolled 10, Ben."
    assert prompt(reach_one_die_or_two(player))[0] == "One die or two, Ben?"
    assert prompt(player.start(**PAIR, dice="own", code=ORDINARY))[0] == "Over to Ana."
    assert prompt(player.shut_in_turn([(1, 9)]))[0] == "Roll again, Ana."


def test_no_dice_show_until_everyone_has_chosen_how_many(player):
    assert reach_one_die_or_two(player).values("data-player") == ["Ben"]
    page = player.press("roll-1")
    assert (page.values("data-player"), page.dice) == (["Ana"], [])
    assert rest(page) == "long"
    assert page.one("dice")["tag"] != "button"
    page = player.press("roll-2")
    assert (page.values("data-player"), page.dice) == (["Ana"], [1, 3])
    assert player.press("shut", [4]).scores == [0, 4]


def test_own_dice_show_the_score_to_beat(player):
    player.start(**PAIR, dice="own", code=ORDINARY)
    player.shut_in_turn([(1, 2, 3, 4), (9,)])
    player.press("roll-2")
    page = player.press("carry-on:0")
    assert (page.values("data-player"), page.dice) == (["Ben"], [])
    assert plate(page)["Score to beat"] == 26


def test_take_back_leaves_the_tiles_ticked_and_says_so(player):
    for htmx in (True, False):
        player.start(**PAIR, code=ORDINARY)
        assert player.shut_in_turn([(1, 9)]).one(id="take-back").text == "Take back Ana’s move"
        page = player.press("take-back", htmx=htmx)
        assert (page.values("data-player"), page.ticked) == (["Ana"], [1, 9])
        assert prompt(page)[0] == "Taken back. Your tiles are still ticked."


def test_take_back_cannot_reach_an_earlier_move(player):
    player.start(**PAIR, code=ORDINARY)
    player.shut_in_turn([(1, 9)])
    player.press("shut", [4, 6])
    assert "take-back" not in player.press("take-back").actions
    assert player.press("take-back").status == 422


def test_the_last_player_on_a_roll_sees_no_closure_while_they_can_take_back(player):
    player.start(**PAIR, code=ORDINARY)
    player.shut_in_turn([(1, 9)])
    page = player.press("shut", [4, 6])
    assert "take-back" in page.actions
    assert seats(page)["Ana"] == (FULL, "Has moved")
    assert seats(player.press("roll-2"))["Ana"][0] == [2, 3, 4, 5, 6, 7, 8]


def test_the_last_player_cannot_take_back_once_a_rivals_box_is_on_show(player):
    player.start(**TRIO, code=ORDINARY)
    player.shut_in_turn([(1, 9)])
    player.press("shut", [4, 6])
    page = player.press("shut", [3, 7])
    assert (page.values("data-player"), "take-back" in page.actions) == (["Ben"], False)
    refused = player.press("take-back")
    assert (refused.status, refused.revision) == (422, page.revision)
