import pytest

from tests.helpers.boards import PAIR, rest, standings
from tests.helpers.known_dice import ORDINARY

TWELVE = {"players": 12, "code": ORDINARY}
REPLACEMENTS = {
    "Retry": lambda player: player.press("retry"),
    "New dice": lambda player: player.press("new-dice"),
    "a friend's link": lambda player: player.submit("/new/?code=25JD4K6M", code="25JD4K6M"),
}


def game_in(player):
    return {key: value for key, value in player.session["game"].items() if key != "revision"}


@pytest.mark.parametrize("replace", REPLACEMENTS.values(), ids=REPLACEMENTS)
def test_a_replaced_game_comes_back_whole(player, replace):
    player.start(**TWELVE)
    before, saved = player.shut_in_turn([(1, 9)]), game_in(player)
    page = replace(player)
    assert page.one(id="last-game").text == "Back to the last game"
    assert player.press("last-game").revision > page.revision
    assert game_in(player) == saved
    assert player.press("shut", [4, 6], on=before).status == 409


def test_switching_the_box_can_be_undone(player):
    player.shut_in_turn([])
    player.press("roll-2")
    saved = game_in(player)
    assert len(player.press("switch-anyway").open_tiles) == 12
    player.press("last-game")
    assert game_in(player) == saved


def test_two_new_games_by_mistake_still_lead_back_to_the_last(player):
    player.start(**TWELVE)
    player.shut_in_turn([(1, 9)])
    saved = game_in(player)
    player.press("new-dice")
    player.press("new-dice")
    player.press("last-game")
    assert game_in(player) == saved


def test_the_first_roll_closes_the_way_back(player):
    player.press("roll-2")
    player.press("new-dice")
    assert "last-game" not in player.press("roll-2").actions
    refused = player.press("last-game")
    assert refused.status == 422
    assert refused.one("message").text == "There is no last game to go back to."


def test_going_back_to_a_finished_round_does_not_record_it_twice(player):
    player.finish_round()
    record = player.kept[1]
    player.press("new-dice")
    assert player.press("last-game").scores
    assert player.kept[1] == record


def test_the_last_result_stays_reachable_until_another_finishes(player):
    assert "No result yet" in player.get("/last/").text
    player.start(**PAIR, dice="own", length=3, code=ORDINARY)
    for _ in range(3):
        player.finish_round()
        ended = player.press("carry-on:0")
    player.press("new-dice")
    assert player.press("roll-2").all(href="/last/")

    kept = player.get("/last/")
    assert kept.values("data-champion") == ended.values("data-champion")
    assert [row.text for row in standings(kept).values()] == [
        row.text for row in standings(ended).values()
    ]
    assert kept.one(tag="code").text == ended.one(tag="code").text
    assert kept.one(id="review")["href"] == "/review/?last=1"

    player.get()
    player.finish_round()
    assert player.get("/last/").one(tag="code").text != ended.one(tag="code").text


def test_a_game_of_an_unknown_version_is_not_guessed_at(player):
    player.press("roll-2")
    player.change_session(game=player.session["game"] | {"version": 99})
    assert "could not find your last game" in player.get().one("message").text


def test_the_board_rests_long_when_the_way_back_leads_to_another_players_go(player):
    player.start(**PAIR, length=3, code=ORDINARY)
    player.shut_in_turn([(1, 9)])
    assert rest(player.start()) == "short"
    page = player.press("last-game")
    assert (rest(page), "take-back" in page.actions) == ("long", True)
