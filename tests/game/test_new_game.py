import pytest
from django.contrib.sessions.models import Session

from tests.helpers.known_dice import ORDINARY


def chosen(page):
    return {e["name"]: e["value"] for e in page.having(type="radio") if "checked" in e}


def typed_names(page):
    return [field["value"] for field in page.having(name="player") if field["value"]]


def test_the_default_is_two_players_on_the_same_dice(player):
    page = player.get("/new/")
    assert (chosen(page)["players"], chosen(page)["dice"]) == ("2", "same")
    assert "open" not in page.having(tag="details")[0]
    assert not Session.objects.exists()


def test_blank_names_get_defaults_that_clash_with_nobody(player):
    player.start(players=3, player=["player 2", " ", ""])
    assert player.session["game"]["game"]["setup"]["players"] == [
        "player 2",
        "Player 3",
        "Player 4",
    ]


def test_the_set_up_is_remembered_without_its_code(player):
    player.start(players=3, player=["Ana", "Ben", "Cy"], dice="own", tiles=10, code=ORDINARY)
    page = player.get("/new/")
    assert typed_names(page) == ["Ana", "Ben", "Cy"]
    assert chosen(page).items() >= {"players": "3", "dice": "own", "tiles": "10"}.items()
    assert "value" not in page.having(name="code")[0]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"player": ["Zoë", " ZOE\u0308"]}, "already has that name"),
        ({"player": ["x" * 31, "Ben"]}, "30 characters at most"),
        ({"players": 13}, "1 to 12 players"),
        ({"players": 12, "player": [f"P{n}" for n in range(13)]}, "1 to 12 players"),
        ({"code": "nope"}, "not a dice code"),
        ({"tiles": 11}, "9, 10 or 12"),
        ({"one_die": "sometimes"}, "not one of the choices"),
        ({"length": "to100", "score": "count"}, "Playing to 100 needs"),
    ],
)
def test_a_bad_set_up_is_explained_with_everything_kept(player, fields, message):
    fields = {"players": 2, "player": ["Ana", "Ben"], "dice": "own"} | fields
    page = player.start(**fields)
    assert page.status == 422
    assert message in page.text
    assert (typed_names(page), chosen(page)["dice"]) == (fields["player"], "own")
    assert not Session.objects.exists()


def test_names_stay_text(player):
    name = '<b>"Lee"</b> & 美咲'
    page = player.start(players=2, player=[name, "مريم"], length=3)
    assert page.values("data-player") == [name]
    assert "<b>&quot;Lee" not in page.html
    assert name in player.finish_round().text


def test_house_rules_are_named_on_the_board(player):
    page = player.start(tiles=10, one_die="never", per_roll=2, score="count")
    named = "10 tiles. At most two tiles a roll. The score is how many are open. Always two dice."
    assert named in page.text


def test_a_shared_link_only_fills_in_the_form(player, settings):
    settings.PUBLIC_URL = "https://box.example.org"
    player.start(tiles=12, one_die="never", code="k7qm 3xpd")
    (link,) = [href for href in player.finish_round().values("href") if "code=" in href]
    assert link == "https://box.example.org/new/?code=K7QM-3XPD&players=1&tiles=12&one_die=never"
    assert "Best" not in player.page.text

    player.start(players=4, per_roll=2)
    before = player.session
    form = chosen(player.get(link.removeprefix(settings.PUBLIC_URL)))
    assert form.items() >= {"players": "1", "one_die": "never", "per_roll": "any"}.items()
    assert player.session == before


@pytest.mark.parametrize("dice", ["same", "own"])
def test_a_seats_dice_stay_the_same_when_a_second_player_joins(player, dice):
    def first_roll(**fields):
        player.start(code=ORDINARY, **fields)
        return player.press("roll-2").dice

    assert first_roll(seat=2, players=2, dice=dice) == first_roll(seat=2) != first_roll()
