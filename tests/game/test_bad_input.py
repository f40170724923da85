import pytest
from django.conf import settings
from django.contrib.sessions.models import Session

from tests.helpers.known_dice import ORDINARY
from tests.helpers.players import Player, with_changes


@pytest.mark.parametrize(
    ("action", "tiles", "message"),
    [
        ("shut", [9], "9 is already shut"),
        ("shut", [2, 2, 5], "There is only one 2"),
        ("shut", [40], "not in this box"),
        ("shut", ["nine"], "not in this box"),
        ("shut", ["²", 7], "not in this box"),
        ("shut", ["9" * 5000], "not in this box"),
        ("shut", [], "Pick some tiles first"),
        ("roll-2", [], "already rolled"),
        ("next-round", [], "Finish this round"),
        ("retry-from:0", [], "Finish this round"),
        ("dance", [], "not something the box can do"),
    ],
)
def test_an_illegal_move_is_explained_and_changes_nothing(player, action, tiles, message):
    player.start(code=ORDINARY)
    player.shut_in_turn([(1, 9)])
    player.press("roll-2")
    before = player.session
    page = player.press(action, tiles)
    assert (page.status, page.primary, player.session) == (422, "shut", before)
    assert message in page.text


@pytest.mark.parametrize(
    ("action", "message"), [("roll-1", "locked"), ("shut", "Roll the dice first")]
)
def test_an_illegal_first_move_starts_no_game(player, action, message):
    page = player.press(action, [1])
    assert page.status == 422
    assert message in page.text
    assert not Session.objects.exists()


def test_a_stale_form_gets_the_current_board(player):
    fresh = player.get()
    dice = player.press("roll-2").dice
    page = player.press("new-dice", on=fresh)
    assert (page.status, page.dice) == (409, dice)
    assert "already moved on" in page.text


@pytest.mark.parametrize(
    "damage", [{"expire_date": "2001-01-01T00:00Z"}, {"session_data": "not signed"}]
)
def test_a_lost_session_gives_a_fresh_box_that_plays(player, damage):
    player.press("roll-2")
    Session.objects.update(**damage)
    page = player.move()
    assert page.status == 409
    assert "could not find your last game" in page.text
    assert player.press("roll-2").dice


@pytest.mark.parametrize(
    "change",
    [
        {"game.actions": "r2 r2"},
        {"game.setup.rules": "7"},
        {"game.setup.players": []},
        {"game.earlier_rounds": [[1, 2]]},
        {"id": None, "revision": "x"},
    ],
)
def test_an_unreadable_game_gives_a_fresh_box_that_plays(player, change):
    player.press("roll-2")
    player.change_session(game=with_changes(player.session["game"], change), record=[1], setup=3)
    assert "could not find your last game" in player.get().text
    assert player.finish_round().scores
    assert player.get("/new/").status == 200


def test_an_oversized_body_is_refused_kindly(player):
    page = player.press("roll-2", padding="x" * settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    assert page.status == 413
    assert "Back to the box" in page.text


def test_blocked_cookies_are_explained(db):
    player = Player(enforce_csrf_checks=True)
    player.get()
    player.client.cookies.clear()
    page = player.press("roll-2")
    assert page.status == 403
    assert "needs cookies" in page.text


def test_a_missing_page_leads_back_to_the_box(player):
    page = player.get("/nowhere/")
    assert page.status == 404
    assert page.having(tag="a", href="/")


def test_a_crash_after_saving_rolls_the_move_back(db, monkeypatch):
    player = Player(raise_request_exception=False)
    rolled = player.press("roll-2")
    with monkeypatch.context() as patch:
        patch.setattr("play.game.views.screen", lambda *_: 1 / 0)
        assert player.move(htmx=True).status == 500
        assert "Back to the box" in player.get().text
    assert player.get().revision == rolled.revision
