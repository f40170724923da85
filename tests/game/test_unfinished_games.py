import pytest

from play.household.models import UnfinishedGame
from tests.helpers.boards import PAIR
from tests.helpers.known_dice import ORDINARY


def begin(player, name, **fields):
    player.start(player=name, code=ORDINARY, **fields)
    return player.shut_in_turn([(1, 9)])


def listed(player):
    return [form.one(tag="h2").text for form in player.get("/games/").all("waiting-game")]


def play_this_one(player, place=0):
    form = player.get("/games/").all("waiting-game")[place]
    assert form.one(tag="button").text == "Play this one"
    return player.post("/games/", {"waiting": form.one(name="waiting")["value"]})


def fill_the_list(player):
    for name in "ABCDEF":
        begin(player, name)


@pytest.mark.parametrize(
    "replace",
    [
        lambda player: player.start(code="25JD4K6M"),
        lambda player: player.submit("/new/", **PAIR, end_match="as a release posted it"),
        lambda player: player.press("switch-anyway"),
        lambda player: (player.press("retry"), player.start()),
        lambda player: player.press("new-dice"),
    ],
)
def test_a_replaced_game_is_kept_past_the_first_roll(player, replace):
    before = begin(player, "Ana")
    replace(player)
    assert player.press("roll-2").all(href="/games/")
    assert play_this_one(player).open_tiles == before.open_tiles
    assert len(listed(player)) == 1
    assert player.press("roll-2", on=before).status == 409


def test_going_back_takes_a_game_off_the_list(player):
    begin(player, "Ana", length=3)
    player.start()
    assert listed(player) == ["Ana"]
    player.press("last-game", on=player.get())
    assert listed(player) == []


def test_no_game_is_pushed_out(player):
    fill_the_list(player)
    assert player.start(**PAIR).values("data-player") == ["Ana"]
    assert listed(player) == list("FEDCBA")


def test_changing_places_loses_nothing_and_a_second_tap_does_no_more(player):
    fill_the_list(player)
    oldest = {"waiting": UnfinishedGame.objects.last().game_id}
    for _ in range(2):
        assert player.post("/games/", oldest).primary == "roll-2"
    assert listed(player) == list("FEDCB")
    assert player.post("/games/", {"waiting": "gone"}).status == 409


def test_rounds_given_up_for_new_dice_push_no_game_out(player):
    begin(player, "Ana")
    player.start()
    for _ in range(7):
        player.press("roll-2")
        assert player.press("new-dice").primary == "roll-2"
    assert listed(player) == ["On your own"] * 5 + ["Ana"]


def test_a_damaged_game_does_not_take_the_others_with_it(player):
    fill_the_list(player)
    UnfinishedGame.objects.filter(pk=UnfinishedGame.objects.first().pk).update(state={"version": 2})
    assert listed(player) == list("DCBA")
