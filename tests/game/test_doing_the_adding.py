import re

import pytest

from tests.helpers.boards import PAIR, plate, prompt, seats
from tests.helpers.known_dice import ORDINARY


def numbers_told(page):
    """Every number on the stage, in words or labels, but for those on the tiles."""
    stage = page.one("stage")
    parts = [*stage.all("prompt"), *stage.all("plate"), *stage.all("baize"), *page.all("unseen")]
    labels = [part["aria-label"] for part in stage.all(aria_label=True)]
    told = " ".join([part.text for part in parts] + labels + page.values("data-total"))
    return {int(number) for number in re.findall(r"\d+", told)}


def get_ana_stuck(player, /, **fields):
    player.start(**{"player": ["Ana"], "adds": [1], "code": ORDINARY} | fields)
    player.shut_in_turn([(1, 2, 3, 4), (9,)])
    return player.press("roll-2")


def test_only_the_player_who_adds_is_told_no_total(player):
    player.start(**PAIR, adds=[1], code=ORDINARY)
    page = player.press("roll-2")
    assert not numbers_told(page) & {10, 45}
    assert not page.all(id="sum")
    assert [status for _, status in seats(page).values()] == ["", ""]
    assert not player.press("combinations").values("data-combination")
    page = player.press("shut", [1, 9])
    assert (page.values("data-total"), plate(page)["Open total"]) == (["10"], 45)


def test_wrong_sums_bring_more_help_each_time_and_no_tile_is_named(player):
    player.start(adds=[1], code=ORDINARY)
    rolled = player.press("roll-2")
    said = []
    for _ in range(4):
        page = player.press("shut", [2, 5])
        assert (page.status, page.ticked, page.revision) == (422, [2, 5], rolled.revision)
        assert page.all("mat")
        said.append((prompt(page)[0], 10 in numbers_told(page)))
    assert said == [
        ("That is not enough.", False),
        ("Every cell is full.", False),
        ("You rolled 10.", True),
        ("You rolled 10.", True),
    ]
    player.press("shut", [1, 9])
    assert not player.press("roll-2").all("mat")


@pytest.mark.parametrize("tiles", [[], [1, 2, 7]])
def test_no_other_refusal_tells_the_total(player, tiles):
    player.start(adds=[1], per_roll=2, code=ORDINARY)
    player.press("roll-2")
    page = player.press("shut", tiles)
    assert (page.status, len(page.all("message"))) == (422, 1)
    assert 10 not in numbers_told(page)


@pytest.mark.parametrize(
    "fields", [{}, PAIR | {"dice": "own"}, PAIR | {"dice": "own", "layout": "table"}]
)
def test_her_score_is_nowhere_until_she_has_said_it(player, fields):
    for page in (get_ana_stuck(player, **fields), player.press("score:0", number=25)):
        assert page.all("number-pad")
        assert "26" not in page.text
        assert not page.scores
    assert prompt(page) == ("Add two tiles at a time.", "6 + 5 makes 11.")
    assert not page.all("die")
    assert player.press("score:0").one("message").text == "Press a number first."
    assert player.press("score:0", number=26).shown.one("plaque").text == "Score 26"


def test_the_pad_works_without_javascript(player):
    get_ana_stuck(player)
    player.press("digit:2")
    page = player.press("digit:6", number="2")
    assert page.one(name="number")["value"] == "26"


def test_own_adding_never_changes_a_score_and_she_can_ask_to_be_told(player):
    get_ana_stuck(player)
    player.press("score:0", number=3)
    assert player.press(player.page.one(id="tell-me")["value"]).scores == [26]


def test_where_open_tiles_are_counted_she_counts_them(player):
    assert prompt(get_ana_stuck(player, score="count"))[1] == "Count your open tiles."
    assert player.press("score:0", number=26).status == 422
    assert player.press("score:0", number=4).scores == [4]


def test_two_who_add_are_asked_in_turn_and_a_second_tap_answers_for_nobody(player):
    player.start(**PAIR, adds=[1, 2], code=ORDINARY)
    for tiles in [(1, 2, 3, 4), (9,)]:
        player.shut_in_turn([tiles])
        player.press("shut", tiles)
    assert player.press("roll-2").one("whose").text == "Ana"
    for _ in range(2):
        assert player.press("score:0", number=26).one("whose").text == "Ben"
    assert prompt(player.press("score:1", number=26))[0] == "Ana and Ben are stuck."


def test_a_stuck_rival_does_not_tell_her_the_total(player):
    player.start(players=2, player=["Ana", "Ben"], adds=1, head_start=[0, 3], code="00000002")
    player.press("roll-2")
    player.press("shut", [3, 9])
    player.press("shut", [1, 2, 4, 5])
    assert player.press("roll-2").shown.one("headline").text == "Ben is stuck."


def test_the_last_result_waits_for_her_answer(player):
    player.start(adds=1, code="25JD4K6M")
    player.shut_in_turn([(2, 4, 6), (1, 7)])
    asked = player.press("roll-2")
    assert asked.actions[0] == "score:0"  # which is what Enter in the pad's field presses
    assert not player.get("/last/").scores
    player.press("score:0", number=25)
    assert player.get("/last/").scores == [25]
