"""The limits on accounts in docs/classes.md and docs/hosting.md, each from both sides."""

from datetime import timedelta

import pytest
from django.utils import timezone

from play.classroom.accounts import throttle


def guess_password(request, who):
    throttle.count_a_try(throttle.password_limits(request, f"teacher{who}"))


def guess_join_code(request, who):
    request.META["CSRF_COOKIE"] = f"browser{who}"
    throttle.count_a_try(throttle.join_limits(request))


@pytest.mark.parametrize("guess", [guess_password, guess_join_code])
def test_ten_wrong_guesses_mean_a_wait_of_15_minutes(db, rf, monkeypatch, guess):
    request, start = rf.get("/"), timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: start)
    for _ in range(10):
        guess(request, 1)
    monkeypatch.setattr(timezone, "now", lambda: start + timedelta(minutes=15, seconds=-1))
    with pytest.raises(throttle.Throttled):
        guess(request, 1)
    monkeypatch.setattr(timezone, "now", lambda: start + timedelta(minutes=15, seconds=1))
    guess(request, 1)


@pytest.mark.parametrize(("guess", "most"), [(guess_password, 200), (guess_join_code, 500)])
def test_an_address_has_a_looser_limit(db, rf, guess, most):
    request = rf.get("/")
    for who in range(most):
        guess(request, who)
    with pytest.raises(throttle.Throttled):
        guess(request, most)


@pytest.mark.parametrize(("minutes", "path"), [(29.8, "/teacher/"), (30.1, "/teacher/sign-in/")])
def test_a_teacher_is_signed_out_after_30_idle_minutes(owner, wait, minutes, path):
    wait(minutes)
    owner.get("/teacher/")
    assert owner.path == path
