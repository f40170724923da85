"""A win goes to the person who sat down, whatever has become of their name since."""

import pytest

from play.household.joining import join
from play.household.models import ChildsBox, Household, Member
from tests.helpers.boards import rows
from tests.helpers.known_dice import ORDINARY
from tests.helpers.players import Player


def begin(device, **fields):
    """On the same dice and with the same choices, Ana and Kit will share the win."""
    device.start(**{"players": 2, "player": ["Ana", "Kit"], "code": ORDINARY} | fields)
    return device.press("roll-2").hidden_fields["game"]


def play_out(device):
    device.get("/")
    if device.page.primary != "new-dice":
        device.play_until(lambda page: page.primary == "new-dice")


def wins(device):
    return {name: int(won) for name, won, _ in rows(device.get("/family/").one(tag="table"))}


def names_on_the_form(device):
    return [field["value"] for field in device.get("/new/").having(name="player") if field["value"]]


def kits_box(device):
    device.post("/my-box/", {"name": "Kit"})
    return ChildsBox.objects.latest("pk")


def rename_kit(device):
    device.post(f"/my-box/{kits_box(device).pk}/", {"name": "Sam"})


def join_the_later_to_the_earlier():
    join(Household.objects.latest("pk"), Household.objects.earliest("pk"))


def as_release_1_2_left_it(device):
    """Ana and Kit have one game on the box and one waiting, with names alone."""
    game = {"setup": {"players": ["Ana", "Kit"]}, "code": ORDINARY, "actions": "r2"}
    device.change_session(
        game={"version": 2, "game": game, "id": "on-the-box"},
        waiting={"version": 1, "games": [{"game": game, "id": "waiting"}]},
        people={"version": 1, "people": ["0 0 0 0 Ana", "1 0 0 0 Kit"]},
        setup={"version": 2, "fields": {"players": ["2"], "player": ["Ana", "Kit"]}},
    )
    device.get("/record/")
    return "waiting"


def as_this_release_leaves_it(device):
    waiting = begin(device)
    begin(device)
    return waiting


TWO_GAMES = pytest.mark.parametrize("leave", [as_this_release_leaves_it, as_release_1_2_left_it])


def play_both(device, waiting):
    play_out(device)
    device.post("/games/", {"waiting": waiting})
    play_out(device)


@TWO_GAMES
def test_games_on_another_device_follow_a_rename(player, leave):
    waiting, phone = leave(player), Player()
    phone.start(player="Ana")
    join_the_later_to_the_earlier()
    rename_kit(phone)
    assert "Kit" not in player.get("/").text + player.get("/games/").text
    play_both(player, waiting)
    assert wins(player) == {"Ana": 2, "Sam": 2}
    assert names_on_the_form(player) == ["Ana", "Sam"]


@TWO_GAMES
def test_a_child_who_is_given_a_number_by_a_join_keeps_their_games(player, leave):
    phone = Player()
    for device in (phone, player):
        waiting = leave(device)
        kits_box(device)
    Household.objects.earliest("pk").unfinished_games.all().delete()  # 1.2's have one id here
    ChildsBox.objects.update(summary={})
    join_the_later_to_the_earlier()
    play_both(player, waiting)
    assert wins(player) == {"Ana": 2, "Kit": 0, "Kit 2": 2}
    assert names_on_the_form(player) == ["Ana", "Kit 2"]


def test_somebody_forgotten_leaves_their_seat_to_nobody(player):
    waiting = begin(player)
    kit = Member.objects.get(name="Kit").pk
    player.post("/new/", {"forget": "Kit", "is_sure": 1})
    player.start(player="Kit")
    Member.objects.filter(name="Kit").update(id=kit)
    player.post("/games/", {"waiting": waiting})
    play_out(player)
    assert wins(player) == {"Ana": 1, "Kit": 0}


@pytest.mark.parametrize("fields", [{}, {"computer": "gentle", "dice": "own"}])
def test_playing_again_seats_somebody_who_was_forgotten_and_added_again(player, fields):
    begin(player, **fields)
    player.post("/new/", {"forget": "Kit", "is_sure": 1})
    kit = kits_box(player).person
    for games in range(3):  # each seat starts one
        play_out(player)
        assert kit.seats.count() == games
        player.press("new-dice")


def test_a_seat_never_credits_another_household(player):
    begin(player)
    stranger = Player()
    stranger.start(player="Kit")
    stranger.change_session(game=player.session["game"])
    play_out(stranger)
    assert (wins(player), wins(stranger)) == ({"Ana": 0, "Kit": 0}, {"Kit": 0})


@pytest.mark.parametrize(
    ("fields", "action"),
    [({}, "new-dice"), ({}, "own-dice"), ({"length": 3}, "new-dice"), ({}, "computer:sharp")],
)
def test_the_next_game_has_the_same_people(player, fields, action):
    begin(player, computer="gentle", **fields)
    play_out(player)
    player.press(action)
    rename_kit(player)
    play_out(player)
    assert Member.objects.get(name="Sam").seats.count() == 2 * fields.get("length", 1)
    for path in ("/family/", "/last/", "/review/"):
        assert ("Sam" in player.get(path).text, "Kit" in player.page.text) == (True, False)


def test_a_game_stored_with_names_alone_credits_the_people_of_those_names(player):
    begin(player)
    player.change_session(game={k: v for k, v in player.session["game"].items() if k != "people"})
    play_out(player)
    assert wins(player) == {"Ana": 1, "Kit": 1}
