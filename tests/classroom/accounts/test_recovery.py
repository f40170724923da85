import pytest
from django.contrib.auth.models import User

from play.classroom.accounts import recovery
from play.classroom.models import Teacher
from tests.helpers.cast import PASSWORD, double_click
from tests.helpers.players import Tablet

MAKE, RECOVER = "/teacher/account/recovery-code/", "/teacher/recover/"
WRONG = "0000-0000-0000-0000-0000"


def fields(code, password="another horse", **changes):
    new = {"new_password1": password, "new_password2": password}
    return {"username": "Owner", "code": code, **new, **changes}


def recover(code, password="another horse", **changes):
    return Tablet().submit(RECOVER, **fields(code, password, **changes))


def has_password(password):
    return User.objects.get(username="owner").check_password(password)


@pytest.fixture
def code(oak):
    return recovery.issue(oak.teacher)


def test_a_code_is_shown_once_stored_hashed_and_works_once(owner):
    assert "Print a recovery code" in owner.get("/teacher/").text
    (code,) = owner.submit(MAKE, password=PASSWORD).values("data-recovery-code")
    assert code not in owner.get(MAKE).html
    assert "Print a recovery code" not in owner.get("/teacher/").text
    assert code.replace("-", "") not in repr([Teacher.objects.values().get(), owner.session])

    page = recover(code.lower())
    assert ("Your classes" in page.text, "Print a recovery code" in page.text) == (True, True)
    assert "Your classes" not in owner.get("/teacher/").text
    assert recover(code, "a third horse").status == 422
    assert has_password("another horse")


def test_making_a_code_needs_the_password_and_ends_the_last(owner, code):
    assert owner.submit(MAKE, password="wrong").status == 422
    assert recovery.is_current(Teacher.objects.get(), code)
    owner.submit(MAKE, password=PASSWORD)
    assert recover(code).status == 422


@pytest.mark.parametrize(
    "mistake", [{"password": "short"}, {"new_password2": "other"}, {"username": "nobody"}]
)
def test_a_mistake_does_not_use_the_code_up(code, mistake):
    assert (recover(code, **mistake).status, has_password(PASSWORD)) == (422, True)
    assert recover(code).status == 200


def test_a_code_opens_no_other_account_and_none_opens_one_without(code, other_class):
    for typed in (code, WRONG, ""):
        assert recover(typed, username="other").status == 422
    assert recover(WRONG, PASSWORD).status == 422


def test_guesses_are_throttled(code):
    assert [recover(WRONG).status for _ in range(11)] == [422] * 10 + [429]
    assert (recover(code).status, has_password(PASSWORD)) == (429, True)


def test_recovery_works_after_too_many_wrong_passwords(code):
    for _ in range(10):
        Tablet().submit("/teacher/sign-in/", username="owner", password="wrong")
    assert "Your classes" in recover(code).text


@pytest.mark.parametrize("is_late", [False, True])
def test_a_double_click_on_recover_signs_in(code, is_late):
    browser = Tablet(enforce_csrf_checks=True)
    assert "Your classes" in double_click(browser, RECOVER, is_late, **fields(code)).text


def test_a_double_click_shows_the_code_that_works(owner):
    (code,) = double_click(owner, MAKE, password=PASSWORD).values("data-recovery-code")
    assert recover(code).status == 200
