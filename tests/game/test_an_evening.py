"""The race, the result and the scorebook."""

import pytest

from tests.helpers.boards import PAIR, play_badly, prompt, rows, small_box, standings
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY
from tests.helpers.players import Player


def play_out(player):
    return player.play_until(lambda page: page.primary in ("new-dice", "next-round"))


def ana_wins(player):
    """With real dice, so that the scores are known: Ana 39, and Ben 43."""
    player.start(**PAIR, real_dice=1, dice="own")
    for tile in (4, 2):
        player.press("faces", first_die=tile // 2, second_die=tile // 2)
        player.press("shut", [tile])
        if tile == 4:
            player.press("faces", first_die=1, second_die=1)
            player.press("shut", [2])
        player.press(player.press("faces", first_die=1, second_die=1).primary)
    return player.page


def race(page):
    lanes = page.shown.one("race").all(tag="p")
    return {lane.one("who").text: (lane.one(tag="b").text, small_box(lane)) for lane in lanes}


def test_the_race_shows_a_closure_only_once_everyone_has_chosen(player):
    player.start(**PAIR, code=ORDINARY)
    full = ("45", list(range(1, 10)))
    assert race(player.shut_in_turn([(1, 9)])) == {"Ana": full, "Ben": full}
    player.press("shut", [4, 6])
    assert race(player.press("roll-2")) == {
        "Ana": ("35", [2, 3, 4, 5, 6, 7, 8]),
        "Ben": ("35", [1, 2, 3, 5, 7, 8, 9]),
    }


def test_the_race_does_no_adding_for_a_child_who_does_their_own(player):
    scores = {name: lane[0] for name, lane in race(player.start(**PAIR, adds=2)).items()}
    assert scores == {"Ana": "45", "Ben": ""}


def test_the_lid_closes_on_a_shut_box_and_on_no_other(player):
    player.start(code=LUCKY)
    assert not player.shut_in_turn(LUCKY_CLOSURES[:5]).all("lid-down")
    assert (
        player.shut_in_turn(LUCKY_CLOSURES[5:]).one("lid-down").one("plaque").text == "Box shut! 0"
    )
    player.start(code=ORDINARY)
    assert not play_badly(player).all("lid-down")


def test_a_result_is_the_winner_and_play_again_with_the_scores_folded(player):
    page = ana_wins(player)
    assert (page.values("data-champion"), page.one(id="primary").text) == (["Ana"], "Play again")
    assert "open" not in page.one("ledger")
    assert list(standings(page)) == ["Ana", "Ben"]
    assert "open" in player.get("/last/").one("ledger")


@pytest.mark.parametrize(
    ("playing", "offered"), [("gentle", "middling"), ("middling", "sharp"), ("sharp", "gentle")]
)
def test_a_result_against_the_computer_offers_the_next_character(player, playing, offered):
    player.start(computer=playing, code=ORDINARY, dice="own")
    page = play_out(player)
    assert page.one("results").one(id=f"computer-{offered}")["value"] == f"computer:{offered}"
    assert page.actions.count(f"computer:{offered}") == 1


def test_the_scorebook_has_each_game_the_wins_and_who_leads(player):
    assert not player.get("/family/").values("data-game")
    ana_wins(player)
    ana_wins(player)
    page = player.get("/family/")
    assert len(set(page.values("data-game"))) == 2
    assert "Ana 39 ★ Ben 43" in page.all(data_game=True)[0].text
    assert page.all(data_game=True)[0].one(tag="time")["datetime"]
    assert rows(page.one(tag="table")) == [["Ana", "2", "0"], ["Ben", "0", "0"]]
    assert page.one("rivalry").text == "Ana leads Ben by 2 to 0."


def test_the_scorebook_leaves_out_a_retry_an_unfinished_match_and_other_households(player):
    player.start(**PAIR, code=ORDINARY)
    play_out(player)
    player.press("retry")
    play_out(player)
    player.start(**PAIR, length=3)
    play_out(player)
    assert len(player.get("/family/").values("data-game")) == 1
    assert not Player().get("/family/").values("data-game")


def test_the_last_result_is_the_round_before_one_that_the_computer_starts(player):
    player.start(player="Kit", computer="sharp", length=3, dice="own")
    scores = play_out(player).scores
    player.press("next-round")
    assert player.get("/last/").scores == scores


def test_resuming_an_older_match_leaves_the_latest_result(player):
    player.start(players=2, player=["Cy", "Di"], length=3)
    play_out(player)
    older = player.page.hidden_fields["game"]
    ana_wins(player)
    player.post("/games/", {"waiting": older})
    assert list(standings(player.get("/last/"))) == ["Ana", "Ben"]


@pytest.mark.parametrize("by_resuming", [False, True])
def test_a_game_replaced_in_the_computers_last_go_still_tells_its_result(player, by_resuming):
    player.start(code=LUCKY)
    older = player.press("roll-2").hidden_fields["game"]
    player.start(player="Kit", computer="sharp", dice="own", code=ORDINARY)
    play_badly(player)
    page = player.post("/games/", {"waiting": older}) if by_resuming else player.start()
    assert "The last game: Sharp" in prompt(page)[1]


def test_a_friends_head_start_is_for_that_game_alone(player):
    player.start(player="Kit", head_start=1)
    form = player.get(f"/new/?code={ORDINARY}&head_start=3").hidden_fields
    page = player.post(
        "/new/", form | {"players": 1, "player": "Kit", "head_start": 3, "code": ORDINARY}
    )
    assert page.open_tiles == [1, 2, 3, 4, 5, 6]
    assert player.get("/new/?players=1&player=Kit").one(tag="option", selected=True)["value"] == "1"


def test_the_pad_is_cleared_after_a_wrong_count(player):
    player.start(code=ORDINARY, scoring="count", adds=1)
    page = play_badly(player)
    page = player.press(page.primary, number="7")
    assert (page.status, page.one(id="number")["value"]) == (422, "")


def test_who_leads_whom_leaves_out_games_that_they_shared_or_played_apart(player):
    ana_wins(player)
    for names in (["Ana", "Ben"], ["Ana", "Cy"]):  # each is a tie
        player.start(players=2, player=names, code=ORDINARY)
        play_out(player)
    assert [line.text for line in player.get("/family/").all("rivalry")] == [
        "Ana leads Ben by 1 to 0."
    ]
