"""Checking and changing a password. Both are slow, so call them outside the session lock.

Each of these is a try at a password: it counts, and it can raise Throttled.
"""

from datetime import timedelta

from django.contrib.auth import authenticate
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils import timezone

from play.classroom.accounts import throttle
from play.classroom.accounts.forms import PasswordForm, typed_username

_JUST_NOW = timedelta(minutes=2)


def change(request: HttpRequest, form: PasswordForm) -> bool:
    """Whether `form.user` now has the new password, by this post or by one just before it."""
    user: User = form.user
    strikes = throttle.count_a_try(throttle.password_limits(request, user.username))
    is_valid, new_password = form.is_valid(), request.POST.get("new_password1", "")
    if is_valid:
        unchanged = User.objects.filter(pk=user.pk, password=user.password)
        user.set_password(new_password)
        if unchanged.update(password=user.password):
            throttle.forgive(strikes)
            return True
        user.refresh_from_db()
        form.add_error("old_password", "Your password has just been changed somewhere else.")
    is_done = "old_password" in form.errors and user.check_password(new_password)
    if is_done or "old_password" not in form.errors:
        throttle.forgive(strikes)
    return is_done


def already_changed(request: HttpRequest) -> User | None:
    """The user, if the new password that was posted is theirs by now."""
    return _user_with(request, typed_username(request.POST), request.POST.get("new_password1", ""))


def already_signed_up(request: HttpRequest) -> User | None:
    """The user, if they have just signed up with the name and password that were posted."""
    username = typed_username(request.POST)
    newcomers = User.objects.filter(date_joined__gt=timezone.now() - _JUST_NOW)
    if not newcomers.filter(username=username).exists():
        return None
    return _user_with(request, username, request.POST.get("password1", ""))


def _user_with(request: HttpRequest, username: str, password: str) -> User | None:
    if not (username and password):
        return None
    strikes = throttle.count_a_try(throttle.password_limits(request, username))
    user = authenticate(request, username=username, password=password)
    if not isinstance(user, User):
        return None
    throttle.forgive(strikes)
    return user
