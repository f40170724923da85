import pytest
from django.contrib.sessions.models import Session

from tests.helpers.boards import plate
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY


def test_the_box_opens_ready_to_roll_and_saves_nothing(player):
    page = player.get()
    assert (page.open_tiles, page.dice, page.primary) == (list(range(1, 10)), [], "roll-2")
    assert "One die unlocks once every tile above 6 is shut" in page.text
    assert "Best" not in page.text
    assert "no-store" in page.headers["Cache-Control"]
    assert not Session.objects.exists()


def test_htmx_gets_the_same_board_that_the_page_includes(player, deal):
    deal(ORDINARY)
    fragment = player.press("roll-2", htmx=True)
    assert fragment.elements[0]["id"] == "board"
    assert fragment.dice == [6, 4]
    assert fragment.text in player.get().text


def test_a_wrong_sum_costs_nothing_and_keeps_the_selection(player, deal):
    deal(ORDINARY)
    revision = player.press("roll-2").revision
    page = player.press("shut", [3, 4])
    assert (page.status, page.ticked, page.revision) == (422, [3, 4], revision)
    assert "3 + 4 makes 7. You need 10" in page.text


def test_combinations_are_listed_only_on_request_and_choosing_one_only_ticks(player, deal):
    deal(ORDINARY)
    assert not player.press("roll-2").values("data-combination")
    assert player.press("combinations").values("data-combination") == [
        *("1+2+3+4", "1+2+7", "1+3+6", "1+4+5", "1+9", "2+3+5", "2+8", "3+7", "4+6")
    ]
    page = player.press("pick:3+7")
    assert (page.ticked, len(page.open_tiles)) == ([3, 7], 9)


def test_a_closure_can_be_taken_back_until_the_next_dice(player, deal):
    deal(ORDINARY)
    player.shut_in_turn([(1, 9)])
    page = player.press("take-back")
    assert (len(page.open_tiles), page.dice, page.revision) == (9, [6, 4], 3)
    player.press("shut", [3, 7])
    assert "take-back" not in player.press("roll-2").actions
    assert player.press("take-back").status == 422


def test_the_last_roll_stays_on_show_with_the_reason(player, deal):
    deal(ORDINARY)
    player.shut_in_turn([(1, 2, 3, 4), (9,)])
    page = player.press("roll-2")
    assert (page.dice, page.scores) == ([4, 6], [26])
    assert "No open tiles make 10. You score 5 + 6 + 7 + 8 = 26." in page.text
    assert plate(page) == {"Open total": 26, "Actions": 5, "Best": 26}


def test_one_die_is_optional_once_unlocked_and_is_the_first_of_the_pair(player, deal):
    deal(LUCKY)
    page = player.shut_in_turn(LUCKY_CLOSURES[:5])
    assert {"roll-1", "roll-2"} <= set(page.actions)
    assert "unlocks" not in page.text
    assert player.press("roll-1").dice == [1]


def test_zero_shuts_the_box(player, deal):
    deal(LUCKY)
    page = player.shut_in_turn(LUCKY_CLOSURES)
    assert page.scores == [0]
    assert "You shut the box!" in page.text


def test_the_dice_code_stays_on_the_server_until_the_round_is_over(player, deal):
    deal(ORDINARY)
    while not player.move().scores:
        seen = player.page.html + str(player.client.cookies) + player.get("/new/").html
        assert "3XPD" not in seen
        player.get()
    assert "K7QM-3XPD" in player.page.text


def test_retry_repeats_the_dice_and_never_counts_as_a_best(player, deal):
    deal(LUCKY)
    player.press("roll-2")
    player.press("retry")
    page = player.shut_in_turn(LUCKY_CLOSURES)
    assert page.scores == [0]
    assert "Best" not in page.text


def test_new_dice_leaves_the_attempt_unrecorded(player, deal):
    deal(ORDINARY)
    player.press("roll-2")
    deal(LUCKY)
    assert "Best" not in player.press("new-dice").text
    assert "Best 0" in player.shut_in_turn(LUCKY_CLOSURES).text


def test_each_board_has_its_own_best(player):
    (score,) = player.finish_round().scores
    page = player.press("switch")
    assert len(page.open_tiles) == 12
    assert "Best" not in page.text
    assert f"Best {score}" in player.press("switch").text


@pytest.mark.parametrize(("answer", "tiles"), [("board", 9), ("switch-anyway", 12)])
def test_switching_boards_mid_round_asks_first(player, answer, tiles):
    player.press("roll-2")
    assert "Switch to 12 tiles?" in player.press("switch").text
    assert len(player.press(answer).open_tiles) == tiles


def test_taking_back_does_not_look_or_sound_like_a_new_roll(player):
    assert player.move(htmx=True).values("data-event") == ["roll"]
    player.move()
    page = player.press("take-back", htmx=True)
    assert page.values("data-event") == [""]
    assert "tumbling" not in page.html


def test_the_reminders_stop_once_a_round_has_been_played_out(player):
    for is_first_round in (True, False):
        player.start(code="25JD4K6M")
        assert (
            "One die unlocks" in player.shut_in_turn([(2, 4, 6), (1, 7)]).text
        ) == is_first_round
        page = player.press("roll-2")
        assert ("Lower is better" in page.text, "Well done" in page.text) == (is_first_round, False)


def test_a_good_score_earns_a_good_word(player):
    player.start(code="00000002")
    player.shut_in_turn([(5, 7), (2, 3), (6,), (8,), (1, 9)])
    assert "You score 4. Brilliant!" in player.press("roll-1").text


def test_a_move_that_is_sent_twice_acts_once_and_needs_no_warning(player):
    form = player.press("roll-2").hidden_fields
    action, tiles = player.next_move()
    form |= {"action": action, "tile": tiles}
    first = player.post("/", form, **{"HX-Request": "true"})
    again = player.post("/", form, **{"HX-Request": "true", "X-Repeated": "true"})
    assert (again.status, again.revision, again.all("message")) == (409, first.revision, [])
