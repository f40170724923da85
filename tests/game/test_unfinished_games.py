from random import Random
from string import ascii_letters

import pytest
from django.contrib.sessions.models import Session

from play.game import unfinished
from tests.helpers.boards import PAIR, play_badly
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


def test_a_new_game_asks_only_when_an_unfinished_one_would_be_lost(player):
    fill_the_list(player)
    assert listed(player) == list("EDCBA")
    before = player.session
    asked = player.start(**PAIR)
    assert (asked.one("waiting-game").one(tag="h2").text, player.session) == ("A", before)
    answer = PAIR | {"make_room": asked.one(name="make_room")["value"]}
    for _ in range(2):  # a double click
        assert player.post("/new/", answer).values("data-player") == ["Ana"]
    assert listed(player) == list("FEDCB")
    player.press("roll-2", on=player.get())
    assert player.post("/new/", answer).all(name="make_room")  # that answer was about A


def test_very_long_names_leave_room_for_fewer_games_and_it_asks_about_each(player):
    begin(player, "Ana")
    for party in range(2):
        names = [chr(0x4E00 + 12 * party + seat) * 30 for seat in range(12)]
        player.start(players=12, player=names)
        player.press("roll-2")
    asked = player.start()
    assert (len(asked.all("waiting-game")), len(listed(player))) == (2, 2)
    player.start(make_room=asked.one(name="make_room")["value"])
    assert listed(player) == [" ".join(names)]


def test_retry_from_here_asks_too(player):
    player.start(code=ORDINARY)
    play_badly(player)
    fill_the_list(player)
    form = player.get("/review/?last=1").hidden_fields | {"action": "retry-from:1"}
    url = player.page.one(id="retry")["action"]
    asked = player.post(url, form)
    agreed = asked.hidden_fields | {"make_room": asked.one(name="make_room")["value"]}
    assert player.post(asked.one(tag="form")["action"], agreed).dice == [6, 4]
    assert listed(player) == list("FEDCB")


def test_changing_places_loses_nothing_and_a_second_tap_does_no_more(player):
    fill_the_list(player)
    oldest = {"waiting": unfinished.load(player.session)[-1].id}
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
    assert listed(player) == ["On your own"] * 4 + ["Ana"]


def test_a_damaged_game_does_not_take_the_others_with_it(player):
    fill_the_list(player)
    stored = player.session["waiting"]
    stored["games"][0]["game"]["actions"] = "7 7"
    player.change_session(waiting=stored)
    assert listed(player) == list("DCBA")


def test_the_largest_games_and_every_person_leave_room_in_the_session(player):
    """tests/household/test_record.py holds the record's share of the 16 kB."""
    random = Random(1)
    for _ in range(6):
        names = ["".join(random.choices(ascii_letters, k=30)) for _ in range(12)]
        player.start(players=12, player=names, tiles=12, length=5, code=ORDINARY)
        for _ in range(30):
            player.move(htmx=True)
    assert len(listed(player)) == 5
    assert len(Session.objects.get().session_data) < 5_000
