"""A game in which the players roll their own dice, and tap the faces."""

import pytest

from play.household.models import FinishedRound
from tests.helpers.boards import PAIR, prompt, standings
from tests.helpers.known_dice import ORDINARY


def roll(player, first, second="", action="faces"):
    return player.press(action, first_die=first, second_die=second)


def ticked_faces(page):
    return [face["value"] for face in page.having(type="radio") if "checked" in face]


def down_to_low_tiles(player, players=1):
    for first, second in ((4, 5), (4, 4), (3, 4)):
        roll(player, first, second)
        for _ in range(players):
            player.press("shut", [first + second])


def test_the_faces_that_are_tapped_are_the_roll(player):
    page = player.start(real_dice=1)
    assert (page.one(id="primary").text, page.dice) == ("That is my roll", [])
    assert "roll-2" not in page.actions
    assert roll(player, 3, 5).dice == [3, 5]
    assert player.press("shut", [7]).status == 422
    assert 8 not in player.press("shut", [8]).open_tiles


@pytest.mark.parametrize("faces", [(3, ""), ("", 3), ("", ""), (7, 1), (1, 0), ("x", 2), (2, "x")])
def test_a_missing_or_impossible_face_is_refused(player, faces):
    player.start(real_dice=1)
    before, page = player.session, roll(player, *faces)
    assert (page.status, player.session) == (422, before)
    assert prompt(page)[0] == "Roll two dice, and tap both of their faces."


def test_a_refusal_keeps_the_face_that_was_tapped(player):
    player.start(real_dice=1)
    assert ticked_faces(roll(player, "", 3)) == ["3"]


def test_each_kind_of_game_refuses_the_others_roll(player):
    player.start(real_dice=1)
    assert player.press("roll-2").status == 422
    player.start(code=ORDINARY)
    assert roll(player, 6, 6).status == 422


def test_one_face_is_a_roll_once_one_die_is_allowed(player):
    player.start(real_dice=1)
    down_to_low_tiles(player)
    assert roll(player, 4).dice == [4]


def test_one_player_can_take_the_first_die_while_another_takes_both(player):
    player.start(**PAIR, real_dice=1)
    down_to_low_tiles(player, players=2)
    assert "faces:1" in player.press("roll-2").actions
    assert roll(player, 4).status == 422
    assert roll(player, 4, 2, "faces:1").dice == [4, 2]
    assert player.press("shut", [6]).dice == [4]


@pytest.mark.parametrize("quick", ["", 1])
def test_a_slip_can_be_put_right_until_tiles_are_shut(player, quick):
    player.start(real_dice=1, quick=quick)
    assert roll(player, 3, 5).one(id="take-back").text == "Change the dice"
    assert ticked_faces(player.press("take-back")) == ["3", "5"]
    assert roll(player, 3, 6).dice == [3, 6]
    page = player.press("shut", [9])
    assert page.primary == "faces"
    assert "Change the dice" not in page.text


def test_the_dice_cannot_change_once_any_rack_round_the_table_has_shut(player):
    player.start(**PAIR, real_dice=1, layout="table")
    roll(player, 3, 5)
    player.press("shut", [], tile_2=[8])
    assert player.press("take-back").status == 422


@pytest.mark.parametrize("fields", [{}, PAIR, {**PAIR, "length": 3}])
def test_a_slip_that_ended_the_round_leaves_no_result_behind(player, fields):
    player.start(real_dice=1, **fields)
    roll(player, 1, 1)
    for _ in range(fields.get("players", 1)):
        player.press("shut", [2])
    assert "Change the dice" in roll(player, 1, 1).text
    assert FinishedRound.objects.count() == 1
    player.press("take-back")
    assert FinishedRound.objects.count() == 0
    roll(player, 1, 2)
    for _ in range(fields.get("players", 1)):
        player.press("shut", [3])
    roll(player, 1, 1)
    assert set(FinishedRound.objects.values_list("seats__score", flat=True)) == {40}


def test_it_has_a_review_but_no_code_no_retry_and_no_place_in_the_record(player):
    player.start(real_dice=1)
    roll(player, 1, 1)
    player.press("shut", [2])
    page = roll(player, 1, 1)
    assert (page.scores, page.one(id="primary").text) == ([43], "Play again")
    assert "Dice code" not in page.text
    for action in ("retry", "retry-from:0", "computer:gentle"):
        assert action not in page.actions
        assert player.press(action).status == 422
    review = player.get("/review/")
    assert review.status == 200
    assert not [a for a in review.actions if a.startswith("retry")]
    assert not FinishedRound.objects.filter(is_listed=True) | FinishedRound.objects.filter(
        counts=True
    )


def test_a_match_adds_up_its_rounds(player):
    player.start(**PAIR, real_dice=1, length=3)
    for _round in range(3):
        roll(player, 1, 1)
        player.press("shut", [2])
        player.press("shut", [2])
        page = player.press(roll(player, 1, 1).primary)
        if page.primary == "next-round":
            assert player.press("next-round").primary == "faces"
    assert "129" in standings(page)["Ana"].text


@pytest.mark.parametrize("fields", [{"computer": "gentle"}, {"code": ORDINARY}])
def test_the_computer_and_a_dice_code_are_refused(player, fields):
    assert player.start(real_dice=1, **fields).status == 422


def test_putting_a_slip_right_in_a_match_keeps_its_earlier_rounds(player):
    player.start(real_dice=1, length=3)
    for afterwards in ("next-round", "take-back"):
        roll(player, 1, 1)
        player.press("shut", [2])
        roll(player, 1, 1)
        player.press(afterwards)
    assert list(FinishedRound.objects.values_list("round_number", flat=True)) == [1]
