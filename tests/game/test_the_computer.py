import pytest

from tests.helpers.boards import PAIR, prompt, rest, seats, standings
from tests.helpers.known_dice import ORDINARY

ANA = {"player": "Ana", "code": ORDINARY}


def to_the_result(player):
    return player.play_until(lambda page: page.scores and not page.primary.startswith("carry-on"))


def actions(player):
    return player.session["game"]["game"]["actions"]


def test_one_tap_starts_a_round_against_the_computer(player):
    page = player.press(player.get().one(id="computer")["value"])
    assert list(seats(page)) == ["Player 1", "Gentle"]
    result = to_the_result(player)
    assert "Nothing here yet" in player.get("/record/").text
    player.get()
    assert list(seats(player.press(result.one(id="computer-sharp")["value"])))[1] == "Sharp"


@pytest.mark.parametrize("character", ["gentle", "middling", "sharp"])
@pytest.mark.parametrize("dice", ["same", "own"])
def test_a_link_to_a_computer_game_replays_the_same_game(player, character, dice):
    player.start(**ANA, computer=character, dice=dice, head_start=1)
    url, first = to_the_result(player).one("dice-code").all(tag="a")[0]["href"], actions(player)
    form = player.get(url)
    ticked = {e["name"]: e["value"] for e in form.having(type="radio") if "checked" in e}
    player.post("/new/", ticked | {"code": ORDINARY, "head_start": 1})
    to_the_result(player)
    assert actions(player) == first


def test_the_computers_go_is_shown_a_step_at_a_time_and_a_second_tap_skips_nothing(player):
    player.start(**ANA, computer="sharp")
    assert seats(player.press("roll-2"))["Sharp"][0] == list(range(1, 10))
    watching = player.press("shut", [4, 6])
    assert (watching.all(data_watching=True) != [], prompt(watching)[0]) == (
        True,
        "Sharp needs 10.",
    )
    assert seats(watching)["Sharp"][0] == list(range(1, 10))
    page = player.press(watching.primary)
    assert "Sharp shut 1 + 9." in page.one("passing").text
    assert (page.primary, "take-back" in page.actions) == ("roll-2", False)
    assert player.press(watching.primary, on=watching).primary == "roll-2"
    assert player.press("take-back").status == 422


@pytest.mark.parametrize("layout", ["pass", "table"])
@pytest.mark.parametrize(("dice", "quick"), [("same", ""), ("same", "1"), ("own", "")])
def test_a_tap_to_hurry_the_computer_never_lands_on_a_persons_go(player, layout, dice, quick):
    page = player.start(
        **PAIR, code=ORDINARY, computer="gentle", layout=layout, dice=dice, quick=quick
    )
    rests = []
    while page.primary != "new-dice":
        was_watching, page = page.all(data_watching=True), player.move(htmx=True)
        if was_watching and not page.all(data_watching=True):
            rests.append(rest(page))
    assert set(rests) == {"long"}


def test_a_program_may_post_its_next_move_without_watching(player):
    player.start(**ANA, computer="sharp")
    player.shut_in_turn([(4, 6), (9,)])
    assert actions(player).startswith("r2 4+6 1+9 r2 9 ")


@pytest.mark.parametrize(
    ("layout", "dice", "quick"),  # each two choices meet in some row
    [("pass", "same", ""), ("pass", "own", "1"), ("table", "same", "1"), ("table", "own", "")],
)
def test_the_computer_plays_a_whole_match_under_house_rules(player, deal, layout, dice, quick):
    deal(ORDINARY)
    rules = {"per_roll": 2, "score": "count", "tiles": 10, "length": 3}
    player.start(**PAIR, **rules, computer="middling", layout=layout, dice=dice, quick=quick)
    player.play_until(lambda page: page.primary == "new-dice")
    assert set(standings(player.page)) == {"Ana", "Ben", "Middling"}
    assert "Middling’s round" in player.get("/review/?player=3").text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"computer": "genius"}, "Choose Gentle, Middling or Sharp."),
        ({"computer": "sharp", "players": 12}, "Leave one for the computer."),
        ({"computer": "sharp", "player": "SHARP"}, "already has that name"),
        ({"head_start": 4}, "from 0 to 3 tiles"),
    ],
)
def test_a_bad_seat_is_explained(player, fields, message):
    page = player.start(**fields)
    assert (page.status, message in page.text) == (422, True)


def test_the_computer_cannot_take_over_a_round_in_progress(player):
    player.press("roll-2")
    assert player.press("computer:gentle").status == 422
