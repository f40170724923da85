"""Each of a teacher's posts is done once, however soon or late the second click comes."""

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session

from play.classroom.accounts import passwords
from play.classroom.classes import invitations, transfers
from play.classroom.models import Classroom, Invitation, PupilTurn
from play.rules.codes import spell_code
from tests.helpers.cast import PASSWORD, at, double_click, play_a_turn, signed_in
from tests.helpers.players import Tablet

NEW_PASSWORD = {"new_password1": "another horse", "new_password2": "another horse"}
SIGN_UP = {"username": "new", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture(params=[False, True], ids=["quick", "late"])
def twice(request):
    return lambda *where, **fields: double_click(*where, is_late=request.param, **fields)


@pytest.fixture
def browser(db):
    """A browser that checks CSRF tokens, which change on signing in, and has a game to lose."""
    browser = Tablet(enforce_csrf_checks=True)
    browser.submit("/", action="roll-2")
    return browser


def game_in(browser):
    """The game's id. A quick second click starts a session of its own, and the game waits."""
    on_the_box = browser.session.get("game", {}).get("id")
    return on_the_box or browser.get("/games/").hidden_fields["waiting"]


def test_signing_up_twice_is_done_once(twice, browser):
    game = game_in(browser)
    assert "Your classes" in twice(browser, "/teacher/sign-up/", **SIGN_UP).text
    assert (User.objects.count(), game_in(browser)) == (1, game)


def test_a_name_just_taken_is_not_opened_by_another_password(browser):
    Tablet().submit("/teacher/sign-up/", **SIGN_UP)
    guess = SIGN_UP | {"password1": "another horse", "password2": "another horse"}
    assert browser.submit("/teacher/sign-up/", **guess).status == 422
    assert "Your classes" not in browser.get("/teacher/").text


def test_signing_in_twice_is_done_once(twice, browser, oak):
    game = game_in(browser)
    page = twice(browser, "/teacher/sign-in/", username="owner", password=PASSWORD)
    assert "Your classes" in page.text
    assert game_in(browser) == game


def test_a_bad_token_signs_nobody_in(browser, oak):
    form = {"username": "owner", "password": PASSWORD, "csrfmiddlewaretoken": "x" * 64}
    assert browser.post("/teacher/sign-in/", form).status == 403
    assert "Your classes" not in browser.get("/teacher/").text


def test_the_session_key_from_before_signing_in_is_no_teachers(browser, oak):
    onlooker = Tablet()
    onlooker.client.cookies["shutbox_session"] = browser.client.session.session_key
    signed_in("owner", browser)
    assert "Your classes" not in onlooker.get("/teacher/").text


def test_changing_the_password_twice_is_done_once(twice, browser, oak):
    game = game_in(signed_in("owner", browser))
    page = twice(browser, "/teacher/account/password/", old_password=PASSWORD, **NEW_PASSWORD)
    assert "Your password is changed" in page.text
    assert User.objects.get().check_password("another horse")
    assert "Your classes" in browser.get("/teacher/").text
    assert game_in(browser) == game


def test_a_change_of_password_that_its_twin_overtakes_stays_signed_in(browser, oak, monkeypatch):
    change = passwords.change

    def overtaken(request, form):
        Session.objects.all().delete()
        return change(request, form)

    signed_in("owner", browser)
    monkeypatch.setattr(passwords, "change", overtaken)
    browser.submit("/teacher/account/password/", old_password=PASSWORD, **NEW_PASSWORD)
    assert "Your classes" in browser.get("/teacher/").text


def test_a_stranger_cannot_change_a_password(browser, oak):
    form = browser.get("/teacher/").hidden_fields | {"username": "owner", "old_password": PASSWORD}
    browser.post("/teacher/account/password/", form | NEW_PASSWORD)
    assert browser.path == "/teacher/sign-in/"
    assert User.objects.get().check_password(PASSWORD)


def test_deleting_the_account_twice_is_done_once(twice, browser, oak):
    game = game_in(signed_in("owner", browser))
    assert "Your account is deleted" in twice(browser, "/teacher/account/delete/").text
    assert (browser.path, game_in(browser)) == ("/teacher/sign-in/", game)
    assert not User.objects.exists()


def test_adding_a_class_twice_is_done_once(twice, owner):
    twice(owner, "/teacher/", name="Elm")
    assert owner.path == at(Classroom.objects.get(name="Elm"), "list/")


def test_deleting_a_class_twice_is_done_once(twice, owner, oak):
    assert "The class is deleted" in twice(owner, at(oak, "delete/")).text
    assert owner.get(at(oak, "delete/")).status == 404


def test_deleting_a_pupil_twice_is_done_once(twice, owner, oak, pupils):
    assert "The pupil is deleted" in twice(owner, at(oak, f"pupils/{pupils[0].pk}/delete/")).text
    assert oak.register() == pupils[1:]
    assert owner.post(at(oak, "pupils/999/delete/")).status == 404


@pytest.mark.parametrize(("page", "said"), [("delete", "is deleted"), ("move", "has moved")])
def test_deleting_or_moving_several_twice_is_done_once(
    twice, owner, oak, next_door, pupils, page, said
):
    query = f"?pupil={pupils[0].pk}&to={next_door.pk}"
    assert f"1 pupil {said}" in twice(owner, at(oak, f"pupils/{page}/"), query=query).text
    assert oak.register() == pupils[1:]


def test_deleting_a_turn_twice_is_done_once(twice, owner, oak, pupils, tablet):
    turn = play_a_turn(tablet, pupils[0])
    assert "The turn is deleted" in twice(owner, at(oak, f"turns/{turn.pk}/delete/")).text
    assert not PupilTurn.objects.exists()


def test_a_double_click_makes_one_new_join_code(owner, oak):
    form = owner.get(at(oak, "code/new/")).hidden_fields
    owner.post(at(oak, "code/new/"), form)
    code = Classroom.objects.get().join_code
    assert code != oak.join_code
    assert spell_code(code) in owner.post(at(oak, "code/new/"), form).text
    assert (owner.path, Classroom.objects.get().join_code) == (at(oak, "code/"), code)


def test_inviting_twice_is_done_once(twice, owner, oak):
    page = twice(owner, at(oak, "colleagues/invite/"))
    assert page.values("data-invitation") == [str(Invitation.objects.get())]


@pytest.mark.parametrize("hands_over", [False, True])
def test_accepting_twice_is_done_once(twice, oak, other_class, hands_over):
    code = invitations.invite(oak, hands_over).code
    assert "Amara" in twice(signed_in("other"), "/teacher/invitation/", code=code).text


def test_removing_a_colleague_twice_is_done_once(twice, owner, oak, colleague):
    page = twice(owner, at(oak, f"colleagues/remove/?colleague={oak.colleagues.get().pk}"))
    assert "no longer in this class" in page.text
    assert not oak.colleagues.exists()


def test_leaving_twice_is_done_once(twice, oak, colleague):
    assert "You have left the class" in twice(colleague, at(oak, "leave/")).text


def test_a_second_click_that_finds_a_move_half_done(owner, oak, next_door, pupils):
    transfers.move_pupils(pupils[:1], next_door)
    form = {"pupil": [pupil.pk for pupil in pupils], "to": next_door.pk}
    assert "4 pupils have moved" in owner.post(at(oak, "pupils/move/"), form).text
    assert next_door.register() == pupils
