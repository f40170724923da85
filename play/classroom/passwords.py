"""Checking and changing a password. Both are slow, so call them outside the session lock."""

from django.contrib.auth import authenticate
from django.contrib.auth.models import User
from django.http import HttpRequest

from play.classroom import throttle


def user_with(request: HttpRequest, username: str, password: str) -> User | None:
    """A try at a password like any other: it counts, and it can raise Throttled."""
    strikes = throttle.count_a_try(throttle.password_limits(request, username))
    user = authenticate(request, username=username, password=password)
    if not isinstance(user, User):
        return None
    throttle.forgive(strikes)
    return user


def replace(user: User, new_password: str) -> bool:
    """False, with nothing changed, if another request has changed it since `user` was read."""
    unchanged = User.objects.filter(pk=user.pk, password=user.password)
    user.set_password(new_password)
    return bool(unchanged.update(password=user.password))
