import getpass
import unicodedata
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.utils import timezone

from play.base.database import sweep
from play.classroom.models import Strike, Teacher
from tests.helpers.cast import PASSWORD, at, signed_in
from tests.helpers.players import Tablet


def sign_up(browser, username="new", **fields):
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    return browser.submit("/teacher/sign-up/", username=username, **passwords | fields)


def is_signed_in(browser):
    return "Your classes" in browser.get("/teacher/").text


@pytest.mark.parametrize(("sent", "kept"), [("Pacific/Auckland",) * 2, ("../etc", "UTC")])
def test_signing_up_takes_the_browsers_time_zone(player, sent, kept):
    assert "Your classes" in sign_up(player, time_zone=sent).text
    assert Teacher.objects.get().zone.key == kept
    player.submit("/teacher/account/", time_zone="Europe/London")
    assert Teacher.objects.get().zone.key == "Europe/London"


@pytest.mark.parametrize(
    "fields", [{"username": "OWNER"}, {"password1": "password", "password2": "password"}]
)
def test_a_taken_name_or_weak_password_is_refused(player, oak, fields):
    assert sign_up(player, **fields).status == 422
    assert User.objects.count() == 1


def test_sign_up_can_be_closed(player, settings):
    settings.SIGN_UP_CLOSED = True
    assert sign_up(player).status == 403
    assert "Sign up" not in player.get("/teacher/").text
    assert not User.objects.exists()


def test_the_game_and_record_survive_every_change_of_role(oak):
    browser = Tablet()
    browser.board = "/"
    browser.finish_round()
    kept = browser.session
    signed_in("Owner", browser)
    new = {"new_password1": "another horse", "new_password2": "another horse"}
    browser.submit("/teacher/account/password/", old_password=PASSWORD, **new)
    assert is_signed_in(browser)
    user = User.objects.get()
    user.set_password(PASSWORD)
    user.save()
    assert not is_signed_in(browser)
    browser.join(oak.join_code)
    signed_in("owner", browser).post("/teacher/sign-out/")
    assert browser.session == kept


def test_joining_signs_out_and_signing_in_unjoins(owner, oak):
    key = owner.client.session.session_key
    assert "Amara" in owner.join(oak.join_code).text
    assert owner.client.session.session_key != key
    assert not is_signed_in(owner)
    assert "Amara" not in signed_in("owner", owner).get("/join/").text


def test_thirty_idle_minutes_sign_out_and_polling_is_not_activity(owner, oak, wait):
    wait(29)
    assert is_signed_in(owner)
    wait(29)
    poll = at(oak, "report/?poll=x")
    assert "Amara" in owner.get(poll, **{"HX-Request": "true"}).text
    wait(2)
    page = owner.get(poll, **{"HX-Request": "true"})
    assert (page.html, page.headers["HX-Redirect"]) == ("", "/teacher/sign-in/")
    assert not is_signed_in(owner)


def test_wrong_passwords_are_throttled_without_stopping_a_colleague(oak, other_class):
    def attempt(password):
        return Tablet().submit("/teacher/sign-in/", username="owner", password=password).status

    assert [attempt("wrong") for _ in range(11)] == [422] * 10 + [429]
    assert attempt(PASSWORD) == 429
    assert is_signed_in(signed_in("other"))
    Strike.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert attempt(PASSWORD) == 200


@pytest.mark.slow
def test_wrong_codes_stop_the_guesser_and_not_the_class(oak):
    guesser = Tablet()
    assert [guesser.join("0000-0000-0000").status for _ in range(12)] == [422] * 10 + [429] * 2
    assert guesser.join(oak.join_code).status == 429
    for _ in range(30):
        classmate = Tablet()
        classmate.join("typo")
        assert "Amara" in classmate.join(oak.join_code).text


@pytest.mark.slow
def test_sign_ups_are_throttled(db):
    assert [sign_up(Tablet(), f"t{n}").status for n in range(31)] == [200] * 30 + [429]
    assert User.objects.count() == 30


def test_a_password_reset_lifts_the_lock_out(oak, monkeypatch):
    def attempt(password):
        return Tablet().submit("/teacher/sign-in/", username="Owner", password=password).status

    assert [attempt("wrong") for _ in range(11)][-1] == 429
    monkeypatch.setattr(getpass, "getpass", lambda prompt: "another horse")
    call_command("changepassword", "owner")
    assert attempt("another horse") == 200


def test_a_lock_out_does_not_grow_when_the_clock_goes_back(oak):
    for _ in range(10):
        Tablet().submit("/teacher/sign-in/", username="owner", password="wrong")
    Strike.objects.update(expires_at=timezone.now() + timedelta(days=1))
    assert is_signed_in(signed_in("owner"))


def test_guessing_the_old_password_is_throttled_too(owner):
    form = {"old_password": "wrong", "new_password1": "new horse!", "new_password2": "new horse!"}
    statuses = [owner.post("/teacher/account/password/", form).status for _ in range(11)]
    assert statuses == [422] * 10 + [429]
    assert User.objects.get().check_password(PASSWORD)


def test_no_long_text_is_normalised(owner, monkeypatch):
    """Normalising takes time with the square of the length of a run of accents."""
    lengths, normalize = [], unicodedata.normalize

    def measuring(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measuring)
    fields = "username password password1 password2 old_password new_password1 name code"
    form = dict.fromkeys(fields.split(), "a" + "\u0301" * 5000)
    for page in ("", "invitation/", "account/password/", "sign-in/", "sign-up/"):
        assert owner.post(f"/teacher/{page}", form).status == 422
        Tablet().post(f"/teacher/{page}", form)
    signed_in("owner")
    assert max(lengths) <= 200


def test_an_account_that_is_switched_off_is_signed_out(owner):
    User.objects.update(is_active=False)
    assert not is_signed_in(owner)


def test_signing_out_changes_the_session_key(owner):
    owner.submit("/", action="roll-2")
    key = owner.client.session.session_key
    owner.post("/teacher/sign-out/")
    assert owner.client.session.session_key not in (key, None)


def test_right_passwords_do_not_count_towards_a_lock_out(oak):
    assert all(is_signed_in(signed_in("owner")) for _ in range(11))


def test_the_sweep_keeps_strikes_that_are_in_force(oak):
    Tablet().submit("/teacher/sign-in/", username="owner", password="wrong")
    in_force = set(Strike.objects.all())
    Strike.objects.create(key="old", expires_at=timezone.now() - timedelta(seconds=1))
    sweep.send(sender=None)
    assert set(Strike.objects.all()) == in_force != set()


def test_signing_in_abroad_keeps_the_chosen_time_zone(oak):
    Teacher.objects.update(time_zone="Europe/London")
    form = {"username": "owner", "password": PASSWORD, "time_zone": "Asia/Tokyo"}
    assert "Your classes" in Tablet().submit("/teacher/sign-in/", **form).text
    assert Teacher.objects.get().time_zone == "Europe/London"


def test_a_wrong_old_password_is_refused_though_the_new_one_is_hers(owner):
    form = {"old_password": "wrong", "new_password1": PASSWORD, "new_password2": PASSWORD}
    assert owner.submit("/teacher/account/password/", **form).status == 422
    page = Tablet().post("/teacher/account/password/", form | {"username": "owner"})
    assert "Your password is changed" not in page.text


def test_accented_capitals_do_not_matter_in_a_user_name(db):
    sign_up(Tablet(), "Élodie")
    assert is_signed_in(signed_in("élodie"))
    assert sign_up(Tablet(), "éLODIE").status == 422
